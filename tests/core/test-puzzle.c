#include "notation.h"

static HanoiPuzzle
puzzle_from(const char *text)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle = {0};

  hanoi_puzzle_parse(text, &puzzle, &error);
  g_assert_no_error(error);
  return puzzle;
}

static void
test_text_form(void)
{
  static const char *const cases[][2] = {
      {"4,1/3/2 to 3/4,2/1"},
      {"cyclic: 2,1// to 1/2/"},
      {"five-pegs: 1//// to ////1"},
      {"classic: 2,1// to //2,1", "2,1// to //2,1"},
      {"2/1/", "2/1/ to //2,1"},
      {"2/1//", "four-pegs: 2/1// to ///2,1"},
      {"2/1/// to e", "five-pegs: 2/1/// to ////2,1"},
      {"adjacent:2,1//to 2", "adjacent: 2,1// to /2,1/"},
      {" Four Pegs : 2, 1 / / /  TO  1/2//\r\n", "four-pegs: 2,1/// to 1/2//"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const HanoiPuzzle puzzle = puzzle_from(cases[i][0]);

    assert_text(hanoi_puzzle_to_string(&puzzle), cases[i][1] ? cases[i][1] : cases[i][0]);
    g_assert_true(hanoi_puzzle_is_meant(cases[i][0]));
  }

  const HanoiPuzzle largest = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), 64);
  g_autofree char *text = hanoi_puzzle_to_string(&largest);
  const HanoiPuzzle again = puzzle_from(text);

  g_assert_true(hanoi_puzzle_equal(&largest, &again));
}

static void
assert_sent(const char *text, const char *expected)
{
  g_test_message("Sent: %s", text);

  const HanoiPuzzle puzzle = puzzle_from(text);

  assert_text(hanoi_puzzle_to_string(&puzzle), expected);
  g_assert_true(hanoi_puzzle_is_meant(text));
}

static void
test_a_line_in_any_wrapping(void)
{
  static const char *const lines[] = {
      "4,1/3/2 to 3/4,2/1",    "3,2,1// to //3,2,1",        "/2,1/3 to 3,2,1//",
      "cyclic: 2,1// to 1/2/", "five-pegs: 1//// to ////1",
  };
  static const char *const wrappings[][2] = {
      {"“", "”"},
      {"„", "“"},
      {"«\u00a0", "\u00a0»"},
      {"「", "」。"},
      {"'", "'"},
      {"\"", "\""},
      {"`", "`"},
      {"```\n", "\n```\n"},
      {"**", "**"},
      {"(", ")"},
      {"> ", ""},
      {"- ", ""},
      {"\ufeff", "\r\n"},
      {"\u200f\u202a", "\u202c\u200e"},
      {"\u2066", "\u2069"},
      {"", "."},
      {"", "!"},
      {"", ", if you dare"},
      {"", " 🙂"},
      {"", " (in 13 moves)"},
      {"Try ", " in under a minute."},
      {"Try this: ", ""},
      {"Puzzle: ", ""},
      {"Puzzle 2: ", ""},
      {"1. ", ""},
      {"I want you to solve “", "”. Good luck!"},
      {"试试这个：", "。"},
      {"Hi Sam,\n\nhere is one for you:\n", "\n\nSee you at 10:30"},
      {"[12/03/26, 10:15] Ann: ", ""},
      {"hanoi --puzzle='", "'"},
      {"$ hanoi --puzzle=\"", "\""},
  };

  for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
    for (guint w = 0; w < G_N_ELEMENTS(wrappings); w++) {
      g_autofree char *text = g_strconcat(wrappings[w][0], lines[i], wrappings[w][1], NULL);

      assert_sent(text, lines[i]);
    }
  }
}

static void
test_a_line_as_people_write_it(void)
{
  static const char *const cases[][2] = {
      {"3,\u00a02/1/\u00a0to\u202f1/2/3", "3,2/1/ to 1/2/3"},
      {"cyclic：３，２／１／\u3000to\u3000Ｂ", "cyclic: 3,2/1/ to /3,2,1/"},
      {"3、2/1/ to 3،2//1", "3,2/1/ to 3,2//1"},
      {"3,\u200e2/\u200b1/", "3,2/1/ to //3,2,1"},
      {"3/2/1 to\n1/2/3", "3/2/1 to 1/2/3"},
      {"“3/2/1”", "3/2/1 to //3,2,1"},
      {"Can you do 3/2/1?", "3/2/1 to //3,2,1"},
      {"3/2/1 to B. Good luck!", "3/2/1 to /3,2,1/"},
      {"No Jumping: 2/1/ to A", "adjacent: 2/1/ to 2,1//"},
      {"Try this cyclic one: 2/1/ to A", "cyclic: 2/1/ to 2,1//"},
      {"2/1/ to A (one way round)", "cyclic: 2/1/ to 2,1//"},
      {"A classic! adjacent: 2/1/ to A", "adjacent: 2/1/ to 2,1//"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_sent(cases[i][0], cases[i][1]);
}

static void
test_faults_name_their_cause(void)
{
  g_autofree char *endless = g_strnfill(100000, '1');
  const char *const cases[][2] = {
      {"", "The position must list 3 pegs"},
      {"3/1/", "Disc 2 is missing."},
      {"3/1/ to //3,2,1", "In the start: Disc 2 is missing."},
      {"2/1/ to 1,2//", "In the goal: Disc 2 cannot sit"},
      {"2/1/ to 2/1//", "In the goal: The position must list 3 pegs"},
      {"2/1/ to 3/2/1", "The start has 2 discs, but the goal has 3."},
      {"2/1/ to D", "The goal must be a position, or a peg from A to C or from 1 to 3, not “D”."},
      {"2/1/ to 0", "The goal must be"},
      {"2/1/ to", "The goal must be"},
      {"2/1/ to B to C", "The goal must be"},
      {"circular: 2/1/", "“circular” is not a set of rules. Choose from: classic, four-pegs"},
      {"five-pegs: 2/1/", "The position must list 5 pegs, separated by slashes, as in 4,3/2/1//."},
      {"\xff\033: \xff", "The position must list 3 pegs"},
      {"\xff\033//", "“"},
      {"Try this: cylic: 2/1/ to B", "“cylic” is not a set of rules."},
      {"Try “3/1/ to B”.", "In the start: Disc 2 is missing."},
      {"3/2/1 to B or 2/1/ to A", "This text has more than one puzzle."},
      {"3/2/1 to B, or 2/1/ to A", "This text has more than one puzzle."},
      {"3/2/1 to B\n2/1/ to A", "This text has more than one puzzle."},
      /* A part of each of these is a puzzle, but not the one that was meant. */
      {"4.3/2/1 to B", "In the start: “4.3” is not a disc number"},
      {"4,x,3/2/1", "“x” is not a disc number"},
      {"3/2/1 -> 1/2/3", "“->” is not a disc number"},
      {"3/2/1 nach B", "“nach” is not a disc number"},
      {"3/2/1 to a friend", "The goal must be"},
      {"2/1/ to 2,1", "The goal must be"},
      {"2/1/ to 1//2x", "In the goal: “2x” is not a disc number"},
      {"2/1/ to 1/2/ to 2/1/", "This text has more than one puzzle."},
      {"1// to \xff\033", "The goal must be"},
      {endless, "This text is too long"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    HanoiPuzzle puzzle = puzzle_from("1//");

    if (hanoi_puzzle_parse(cases[i][0], &puzzle, &error))
      g_error("Not refused: %s", cases[i][0]);
    g_assert_error(error, HANOI_POSITION_ERROR, HANOI_POSITION_ERROR_INVALID);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_null(strchr(error->message, '\033'));
    if (!g_str_has_prefix(error->message, cases[i][1]))
      g_error("Case %u gave: %s", i, error->message);
    assert_text(hanoi_puzzle_to_string(&puzzle), "1// to //1");
  }
}

static void
test_a_puzzle_is_told_from_a_list(void)
{
  static const char *const puzzles[] = {
      "1/3,2/4",         "4,2/1/",     "3,2/1",
      "4,x/2/1",         "2/1 to 1/2", "round: 2/1/ to B",
      "\n2/1/ to D\n\n", "“3,2/1”",    "3/2/1 to B\n2/1/ to A",
  };
  static const char *const others[] = {
      "",
      "1 to 3",
      "1 3 1 2 3 2",
      "1/3",
      "1/3, 1/2, 3/2",
      "1/3\n1/2\n3/2",
      "A/C A/B C/B",
      "1->3/1->2/3->2",
      "Step 1/3: move disc 1 from A to C",
      "1/3 move disc 1 from A to C",
      "2,1//\n2/1/\n/1/2\n//2,1",
      "2,1// 2/1/ /1/2 //2,1",
      "/home/me/moves.txt",
      "https://example.org/1/2",
      "Solving 2,1// to //2,1\nA B\nA C\nB C",
      "2,1// to //2,1: 1->2, 1->3, 2->3",
      "Move disc 1 from A to B\nMove disc 2 from A to C\nNow: /1/2",
      "1/3 1/2 3/2",
  };

  for (guint i = 0; i < G_N_ELEMENTS(puzzles); i++)
    if (!hanoi_puzzle_is_meant(puzzles[i]))
      g_error("Not taken for a puzzle: %s", puzzles[i]);
  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    if (hanoi_puzzle_is_meant(others[i]))
      g_error("Taken for a puzzle: %s", others[i]);
}

static void
test_what_can_be_played(void)
{
  static const char *const cases[][2] = {
      {"3/2/1 to 2/3/1", NULL},
      {"//3,2,1 to A", NULL},
      {"4/3/2,1", "A puzzle can have 3 discs at most."},
      {"/2,1/ to B", "This position is already solved: every disc is on HOME."},
      {"2/1/ to 2/1/", "This puzzle is already solved: its start is its goal."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const HanoiPuzzle puzzle = puzzle_from(cases[i][0]);
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(hanoi_puzzle_check_playable(&puzzle, 3, &error), ==, cases[i][1] == NULL);
    g_assert_cmpstr(error ? error->message : NULL, ==, cases[i][1]);
  }
}

static void
test_scrambled_goals(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    for (guint n_discs = 1; n_discs <= 10; n_discs++) {
      g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
      HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(id), n_discs);

      for (guint draw = 0; draw < 50; draw++) {
        puzzle.goal = hanoi_puzzle_scramble_goal(&puzzle, rand);

        char *text = hanoi_position_to_string(&puzzle.goal);

        g_assert_cmpuint(position_from(text).n_discs, ==, n_discs);
        g_assert_cmpuint(hanoi_position_peg_of(&puzzle.goal, n_discs), !=, 0);
        g_assert_cmpuint(hanoi_position_height(&puzzle.goal, 0), <, n_discs - n_discs / 2);
        g_assert_cmpint(hanoi_puzzle_home(&puzzle) == HANOI_NO_PEG, ==, n_discs > 1);
        g_hash_table_add(seen, text);
      }
      g_assert_cmpuint(g_hash_table_size(seen), >, n_discs >= 5 ? 25 : 1);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puzzle/text-form", test_text_form);
  g_test_add_func("/puzzle/a-line-in-any-wrapping", test_a_line_in_any_wrapping);
  g_test_add_func("/puzzle/a-line-as-people-write-it", test_a_line_as_people_write_it);
  g_test_add_func("/puzzle/faults-name-their-cause", test_faults_name_their_cause);
  g_test_add_func("/puzzle/a-puzzle-is-told-from-a-list", test_a_puzzle_is_told_from_a_list);
  g_test_add_func("/puzzle/what-can-be-played", test_what_can_be_played);
  g_test_add_func("/puzzle/scrambled-goals", test_scrambled_goals);
  return g_test_run();
}
