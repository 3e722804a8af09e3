#include "hanoi-messages.h"
#include "playing.h"

static char *message;

static void
on_outcome(HanoiGame *game, const HanoiOutcome *outcome)
{
  g_free(message);
  message = hanoi_message_outcome(game, outcome);
}

static HanoiGame *
new_game(HanoiRulesId id, const char *text)
{

  HanoiGame *game = hanoi_game_new();

  g_signal_connect(game, "outcome", G_CALLBACK(on_outcome), NULL);
  start_at(game, id, text);
  return game;
}

static const char *
after(HanoiGame *game, const char *pegs)
{
  for (const char *peg = pegs; *peg; peg++)
    hanoi_game_choose_peg(game, *peg - '1');
  return message;
}

static const char *
after_command(HanoiGame *game, void (*command)(HanoiGame *))
{
  command(game);
  return message;
}

static void
test_every_outcome(void)
{
  g_autoptr(HanoiGame) game = new_game(HANOI_RULES_CLASSIC, "2,1//");

  g_assert_cmpstr(message, ==, "The little one must wait on the middle peg.");
  g_assert_cmpstr(after_command(game, hanoi_game_undo), ==, "There is no move to undo.");
  g_assert_cmpstr(after_command(game, hanoi_game_redo), ==, "There is no move to redo.");
  g_assert_cmpstr(after_command(game, hanoi_game_cancel), ==, "No disc is selected.");
  g_assert_cmpstr(after(game, "2"), ==, "Peg 2 is empty. Choose a peg with a disc.");
  g_assert_cmpstr(after(game, "1"), ==, "Disc 1 selected on peg 1.");
  g_assert_cmpstr(after(game, "1"), ==, "Disc 1 put back on peg 1.");
  g_assert_cmpstr(after(game, "12"), ==, "Disc 1 moved to peg 2.");
  g_assert_cmpstr(after(game, "12"), ==,
                  "A larger disc cannot sit on a smaller one. Disc 2 is still selected.");
  g_assert_cmpstr(after_command(game, hanoi_game_undo), ==, "Undone: disc 1 is back on peg 1.");
  g_assert_cmpstr(after_command(game, hanoi_game_redo), ==, "Redone: disc 1 moved to peg 2.");
  g_assert_cmpstr(after_command(game, hanoi_game_hint), ==,
                  "Hint: move disc 2 from peg 1 to peg 3. Choose peg 3.");
  g_assert_cmpstr(after(game, "323"), ==, "2 discs in 3 moves. A perfect path.");
  g_assert_cmpstr(after(game, "3"), ==,
                  "2 discs in 3 moves. A perfect path. Undo or restart to play on.");
}

static void
test_a_tower_on_the_wrong_peg(void)
{
  g_autoptr(HanoiGame) game = new_game(HANOI_RULES_FOUR_PEGS, "1///");

  g_assert_cmpstr(after(game, "13"), ==,
                  "Disc 1 moved to peg 3. The tower is whole, but it must go to peg 4, HOME.");
  g_assert_cmpstr(after(game, "34"), ==, "1 disc in 2 moves. The minimum is 1.");
}

static void
test_other_puzzles(void)
{
  g_autoptr(HanoiGame) game = new_game(HANOI_RULES_ADJACENT, "1/2/");
  const HanoiRules *classic = hanoi_rules_get(HANOI_RULES_CLASSIC);
  const HanoiPuzzle tower = hanoi_puzzle_tower(classic, 2);
  const HanoiPuzzle scrambled = hanoi_puzzle_from(classic, &hanoi_game_get_puzzle(game)->start);
  g_autoptr(HanoiSolver) adjacent = solver_for(HANOI_RULES_ADJACENT, 2);
  g_autoptr(HanoiRecord) record =
      hanoi_record_new(hanoi_solver_get_puzzle(adjacent), &(HanoiMove){1, 0, 1}, 1);

  g_assert_cmpstr(message, ==,
                  "A fresh start with 2 discs. Gather every disc on peg 3, HOME. "
                  "A disc moves only to a neighbouring peg.");
  g_assert_cmpstr(after(game, "13"), ==,
                  "A disc cannot skip a peg: it moves only to a neighbour. "
                  "Disc 1 is still selected.");
  assert_text(hanoi_message_puzzle_name(&tower), NULL);
  assert_text(hanoi_message_puzzle_name(&scrambled), "Mixed-Up Discs");
  assert_text(hanoi_message_puzzle_name(&record->puzzle), "No Jumping");

  hanoi_game_resume(game, adjacent, record);
  g_assert_true(g_str_has_prefix(message, "The game goes on after 1 move. Move the whole tower"));
}

static void
test_reading_the_board(void)
{
  g_autoptr(HanoiGame) game = new_game(HANOI_RULES_CLASSIC, "4,3,2,1//");

  after(game, "123");
  g_assert_true(g_str_has_prefix(message, "Peg 3 is empty."));
  after(game, "1");
  assert_text(hanoi_message_game_peg(game, 0),
              "Peg 1, START. Discs from the top: 2, 3, 4. Disc 2 is selected.");
  assert_text(hanoi_message_board(game),
              "Peg 1, START. Discs from the top: 2, 3, 4. Peg 2, REST. Disc 1. "
              "Peg 3, HOME. Empty. Disc 2 is selected. Moves: 1. Minimum: 15.");
}

static void
test_the_welcome(void)
{
  assert_text(hanoi_message_welcome(HANOI_INPUT_USUAL),
              "Drag every disc to HOME. Never put a larger disc on a smaller one.");
  assert_text(hanoi_message_welcome(HANOI_INPUT_SWITCH),
              "Move every disc to HOME. Never put a larger disc on a smaller one. "
              "Press your switch to begin.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/messages/every-outcome", test_every_outcome);
  g_test_add_func("/messages/a-tower-on-the-wrong-peg", test_a_tower_on_the_wrong_peg);
  g_test_add_func("/messages/other-puzzles", test_other_puzzles);
  g_test_add_func("/messages/reading-the-board", test_reading_the_board);
  g_test_add_func("/messages/the-welcome", test_the_welcome);
  return g_test_run();
}
