#include "hanoi-book.h"
#include "hanoi-spoken.h"
#include "playing.h"

#define BRAILLE_CELLS 40

static char *brief;
static char *full;

static void
on_outcome(HanoiGame *game, const HanoiOutcome *outcome)
{
  g_free(brief);
  g_free(full);
  brief = hanoi_spoken_outcome(game, outcome, HANOI_SPEECH_BRIEF);
  full = hanoi_spoken_outcome(game, outcome, HANOI_SPEECH_FULL);
}

static HanoiGame *
new_game(const char *text)
{
  HanoiGame *game = hanoi_game_new();
  HanoiPuzzle puzzle;

  g_assert_true(hanoi_puzzle_parse(text, &puzzle, NULL));

  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  g_signal_connect(game, "outcome", G_CALLBACK(on_outcome), NULL);
  hanoi_game_start(game, solver);
  return game;
}

static const char *
after(HanoiGame *game, const char *pegs)
{
  play_moves(game, pegs);
  return brief;
}

static const char *
after_command(HanoiGame *game, void (*command)(HanoiGame *))
{
  command(game);
  return brief;
}

static guint
count_words(const char *text)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);

  return g_strv_length(words);
}

static void
test_every_outcome(void)
{
  g_autoptr(HanoiGame) game = new_game("2,1//");

  g_assert_cmpstr(brief, ==, "2 discs. HOME 3.");
  g_assert_cmpstr(after_command(game, hanoi_game_undo), ==, "Nothing to undo.");
  g_assert_cmpstr(after_command(game, hanoi_game_redo), ==, "Nothing to redo.");
  g_assert_cmpstr(after_command(game, hanoi_game_cancel), ==, "No disc is selected.");
  g_assert_cmpstr(after(game, "2"), ==, "Peg 2 is empty.");
  g_assert_cmpstr(after(game, "1"), ==, "Disc 1.");
  g_assert_cmpstr(after(game, "1"), ==, "Put back.");
  g_assert_cmpstr(after(game, "12"), ==, "Moved.");
  g_assert_cmpstr(full, ==, "Disc 1 moved to peg 2.");
  g_assert_cmpstr(after(game, "12"), ==, "Too large. Holding 2.");
  g_assert_cmpstr(after_command(game, hanoi_game_undo), ==, "Undone: 1 to 1.");
  g_assert_cmpstr(after_command(game, hanoi_game_redo), ==, "Redone: 1 to 2.");
  g_assert_cmpstr(after_command(game, hanoi_game_hint), ==, "Disc 2 to 3?");
  g_assert_cmpstr(after(game, "3 23"), ==, "Solved perfectly: 3 moves.");
  g_assert_cmpstr(full, ==, "Beautifully balanced. 2 discs in 3 moves. A perfect path.");
  g_assert_cmpstr(after(game, "3"), ==, "Already solved.");
}

static void
test_other_rules(void)
{
  g_autoptr(HanoiGame) game = new_game("adjacent: 1//");

  g_assert_cmpstr(brief, ==, "1 disc. HOME 3. No Jumping");
  g_assert_cmpstr(after(game, "13"), ==, "Wrong way. Holding 1.");
  g_assert_cmpstr(after(game, "2"), ==, "Not HOME.");

  g_autoptr(HanoiRecord) record = hanoi_record_copy(hanoi_game_get_record(game));

  hanoi_game_resume(game, hanoi_game_get_solver(game), record);
  g_assert_cmpstr(brief, ==, "Move 2. HOME 3. No Jumping");
  g_assert_cmpstr(after(game, "21 12 23"), ==, "Solved in 4 moves.");
}

static void
test_the_words_of_a_perfect_game(void)
{
  g_autoptr(HanoiGame) game = new_game("4,3,2,1//");
  guint brief_words = 0;
  guint full_words = 0;

  for (const char *key = "121323123132121323213123121323"; *key; key++) {
    hanoi_game_choose_peg(game, *key - '1');
    brief_words += count_words(brief);
    full_words += count_words(full);
  }
  g_assert_true(hanoi_game_get_finished(game));
  g_assert_cmpuint(brief_words, ==, 48);
  g_assert_cmpuint(full_words, ==, 184);
}

static void
test_the_welcome(void)
{
  g_autoptr(HanoiGame) game = new_game("4,3,2,1//");

  assert_text(hanoi_spoken_welcome(game, HANOI_INPUT_USUAL, HANOI_SPEECH_FULL),
              "Move the whole tower to peg 3, HOME. Never put a larger disc on a smaller one. "
              "Press a peg’s number to lift a disc, and another to place it. B reads the board. "
              "For brief speech, open Preferences with Control comma.");
  assert_text(hanoi_spoken_welcome(game, HANOI_INPUT_USUAL, HANOI_SPEECH_BRIEF),
              "HOME 3. B reads all.");
  assert_text(hanoi_spoken_welcome(game, HANOI_INPUT_SWITCH, HANOI_SPEECH_FULL),
              "Move the whole tower to peg 3, HOME. Never put a larger disc on a smaller one. "
              "Press your switch to begin.");
  assert_text(hanoi_spoken_welcome(game, HANOI_INPUT_SWITCH, HANOI_SPEECH_BRIEF),
              "HOME 3. Press your switch to begin.");
}

static void
test_only_the_ear_is_told_of_keys(void)
{
  g_autoptr(HanoiGame) game = new_game("6,5,4,3,2/1/ to 1/6,2/5,4,3");

  assert_text(hanoi_message_outcome(game, &(HanoiOutcome){.kind = HANOI_OUTCOME_STARTED}),
              "A fresh start with 6 discs. Make the board look like the picture.");
  g_assert_cmpstr(full, ==,
                  "A fresh start with 6 discs. Make the board look like the picture. "
                  "B reads the goal.");
}

static void
test_a_puzzle_of_the_book_opens_with_its_idea(void)
{
  g_autoptr(HanoiGame) game = new_game("3/2,1/ to 2,1/3/");
  const HanoiBookEntry *entry = hanoi_book_find(hanoi_game_get_puzzle(game));
  g_autofree char *heard = g_strdup_printf(
      "%s. %s Make the board look like the picture. B reads the goal.", entry->name, entry->idea);

  assert_text(hanoi_message_outcome(game, &(HanoiOutcome){.kind = HANOI_OUTCOME_STARTED}),
              entry->idea);
  g_assert_cmpstr(full, ==, heard);
}

static void
test_reading(void)
{
  g_autoptr(HanoiGame) game = new_game("4,3,2/1/");

  after(game, "1");
  assert_text(hanoi_spoken_board(game, HANOI_SPEECH_BRIEF), "1: 2 3 4. 2: 1. Holding 2.");
  assert_text(hanoi_spoken_peg(game, 0, HANOI_SPEECH_BRIEF), "1: 2 3 4. Holding 2.");
  assert_text(hanoi_spoken_peg(game, 2, HANOI_SPEECH_BRIEF), "3: empty.");
  assert_text(hanoi_spoken_peg(game, 1, HANOI_SPEECH_FULL), "Peg 2, REST. Disc 1.");
  assert_text(hanoi_spoken_peg_label(game, 0), "Peg 1, START: discs 2 3 4. Holding 2.");
  assert_text(hanoi_spoken_peg_label(game, 1), "Peg 2, REST: disc 1");
  assert_text(hanoi_spoken_peg_label(game, 2), "Peg 3, HOME: empty");
  assert_text(hanoi_message_counts(game), "Moves: 0. Minimum: 14.");
}

static void
test_the_longest_lines_fit_a_display(void)
{
  g_autoptr(HanoiGame) spread = new_game("five-pegs: 7,1/6,2/5/4/3");
  g_autoptr(HanoiGame) tall = new_game("10,9,8,7,6,5,4,3,2,1//");
  g_autofree char *board = hanoi_spoken_board(spread, HANOI_SPEECH_BRIEF);
  g_autofree char *peg = hanoi_spoken_peg_label(tall, 0);

  g_assert_cmpstr(board, ==, "1: 1 7. 2: 2 6. 3: 5. 4: 4. 5: 3.");
  g_assert_cmpstr(peg, ==, "Peg 1, START: discs 1 2 3 4 5 6 7 8 9 10");
  g_assert_cmpuint(strlen(board), <=, BRAILLE_CELLS);
  g_assert_cmpuint(strlen(peg), <=, BRAILLE_CELLS);
}

static void
assert_no_home(char *text)
{
  g_assert_null(strstr(text, "HOME"));
  g_free(text);
}

static void
test_a_pattern_has_no_home(void)
{
  g_autoptr(HanoiGame) game = new_game("3/2,1/ to 2,1/3/");

  g_assert_cmpstr(brief, ==, "3 discs. A pattern.");
  assert_text(hanoi_spoken_board(game, HANOI_SPEECH_BRIEF), "1: 3. 2: 1 2. Goal. 1: 1 2. 2: 3.");
  assert_text(hanoi_spoken_peg(game, 2, HANOI_SPEECH_BRIEF), "3: empty. Goal: empty.");
  assert_text(hanoi_spoken_peg_label(game, 0), "Peg 1: disc 3. Goal: 1, 2.");
  assert_text(hanoi_message_puzzle_name(hanoi_game_get_puzzle(game)), "Match the Picture");

  /* On the way, a whole tower stands on peg 3. */
  for (const char *key = "1321231312322131"; *key; key++) {
    for (HanoiSpeech speech = HANOI_SPEECH_FULL; speech <= HANOI_SPEECH_BRIEF; speech++) {
      assert_no_home(hanoi_spoken_welcome(game, HANOI_INPUT_USUAL, speech));
      assert_no_home(hanoi_spoken_board(game, speech));
    }
    assert_no_home(g_strconcat(brief, full, NULL));
    hanoi_game_choose_peg(game, *key - '1');
  }
}

static void
test_home_on_another_peg(void)
{
  g_autoptr(HanoiGame) game = new_game("2,1// to /2,1/");

  assert_text(hanoi_spoken_board(game, HANOI_SPEECH_BRIEF), "1: 1 2. HOME 2.");
  assert_text(hanoi_spoken_peg_label(game, 1), "Peg 2, HOME: empty");
  assert_text(hanoi_message_puzzle_name(hanoi_game_get_puzzle(game)), "Tower to Peg 2");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/spoken/every-outcome", test_every_outcome);
  g_test_add_func("/spoken/other-rules", test_other_rules);
  g_test_add_func("/spoken/the-words-of-a-perfect-game", test_the_words_of_a_perfect_game);
  g_test_add_func("/spoken/the-welcome", test_the_welcome);
  g_test_add_func("/spoken/only-the-ear-is-told-of-keys", test_only_the_ear_is_told_of_keys);
  g_test_add_func("/spoken/a-puzzle-of-the-book", test_a_puzzle_of_the_book_opens_with_its_idea);
  g_test_add_func("/spoken/reading", test_reading);
  g_test_add_func("/spoken/the-longest-lines-fit-a-display", test_the_longest_lines_fit_a_display);
  g_test_add_func("/spoken/a-pattern-has-no-home", test_a_pattern_has_no_home);
  g_test_add_func("/spoken/home-on-another-peg", test_home_on_another_peg);
  return g_test_run();
}
