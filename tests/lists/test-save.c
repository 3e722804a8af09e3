#include "hanoi-save.h"
#include "hanoi-verdict.h"
#include "notation.h"

static char *
read_save(const char *name)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "lists", "saves", name, NULL),
                                    &text, NULL, NULL));
  return text;
}

static void
assert_opens_as(const char *text, const HanoiRules *rules, const HanoiPosition *start,
                GArray *moves)
{
  g_autoptr(HanoiVerdict) verdict = hanoi_verdict_new(text, strlen(text), NULL);

  g_assert_true(verdict->is_saved_game);
  g_assert_true(verdict->puzzle.rules == rules);
  g_assert_true(hanoi_position_equal(&verdict->puzzle.start, start));
  g_assert_cmpmem(verdict->moves->data, verdict->moves->len * sizeof(HanoiMove), moves->data,
                  moves->len * sizeof(HanoiMove));
}

/* Players have files like this one, so it must never be edited to suit the program. */
static void
test_format_1_still_opens(void)
{
  const HanoiPosition start = position_from("3,1/2/");
  g_autoptr(GArray) moves = moves_from(start, "23 12 23 12");
  g_autofree char *text = read_save("format-1.txt");
  g_autoptr(GString) mailed = g_string_new(text);

  assert_opens_as(text, hanoi_rules_find("cyclic"), &start, moves);

  g_string_replace(mailed, "\n", " \r\n\r\n", 0);
  g_string_prepend(mailed, "\xef\xbb\xbfHere is my game:\n```\n");
  g_string_append(mailed, "```\n");
  assert_opens_as(mailed->str, hanoi_rules_find("cyclic"), &start, moves);
}

static void
test_a_game_survives_mail(void)
{
  static const char *const changes[][2] = {
      {" ", "\u00a0"},        {" ", "\xa0"},          {"\n", "\n> "},
      {"\n", "\r\n>>\u00a0"}, {"\n", "\n> > \n> > "},
  };
  const HanoiPosition start = position_from("3,1/2/");
  g_autoptr(GArray) moves = moves_from(start, "23 12 23 12");
  g_autofree char *text = read_save("format-1.txt");

  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) mailed = g_string_new(text);

    g_string_prepend(mailed, "On 25 December 2026 at 10:15, a player wrote:\n");
    g_string_replace(mailed, changes[i][0], changes[i][1], 0);
    assert_opens_as(mailed->str, hanoi_rules_find("cyclic"), &start, moves);
  }
}

static GArray *
wander(const HanoiRules *rules, HanoiPosition position, guint n_moves, GRand *rand)
{
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));

  while (moves->len < n_moves) {
    const guint from = g_rand_int_range(rand, 0, (int) rules->n_pegs);
    const HanoiMove move = {hanoi_position_top(&position, from), from,
                            g_rand_int_range(rand, 0, (int) rules->n_pegs)};

    if (hanoi_rules_check(rules, &position, move.from, move.to) == HANOI_LEGAL) {
      hanoi_position_apply(&position, move);
      g_array_append_val(moves, move);
    }
  }
  return moves;
}

/* Only the last line break may go. */
static void
assert_no_part_passes(const char *text)
{
  const gsize length = strlen(text);

  for (gsize cut = 1; cut < length - 1; cut++) {
    g_autoptr(HanoiVerdict) head = hanoi_verdict_new(text, cut, NULL);
    g_autoptr(HanoiVerdict) tail = hanoi_verdict_new(text + cut, length - cut, NULL);

    g_assert_cmpint(head->kind, ==, HANOI_VERDICT_UNREADABLE);
    g_assert_cmpint(tail->kind, ==, HANOI_VERDICT_UNREADABLE);
  }
}

/* Like the fixture of format 1, this one must never be edited to suit the program. */
static void
test_format_2_holds_the_goal(void)
{
  g_autofree char *text = read_save("format-2.txt");
  g_autoptr(HanoiVerdict) verdict = hanoi_verdict_new(text, strlen(text), NULL);
  HanoiPuzzle usual = hanoi_puzzle_from(verdict->puzzle.rules, &verdict->puzzle.start);

  g_assert_true(verdict->is_saved_game);
  g_assert_cmpint(verdict->kind, ==, HANOI_VERDICT_PERFECT);
  assert_position(&verdict->puzzle.goal, "2,1/3/");
  assert_text(hanoi_save_to_string(&verdict->puzzle, (HanoiMove *) verdict->moves->data, 5), text);
  assert_no_part_passes(text);
  assert_text(hanoi_save_to_string(&usual, NULL, 0),
              "Tower of Hanoi saved game, format 1\nRules: classic\nStart: 3/2,1/\n"
              "End of saved game: 0 moves.\n");
}

static void
test_round_trips_and_truncations(void)
{
  static const guint lengths[] = {0, 1, 12};
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);

  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
      const HanoiRules *rules = hanoi_rules_get(id);
      g_autoptr(HanoiSolver) solver = solver_for(id, 2 + 3 * i);
      const HanoiPosition start = hanoi_solver_scramble(solver, rand);
      g_autoptr(GArray) moves = wander(rules, start, lengths[i], rand);
      const HanoiPuzzle puzzle = hanoi_puzzle_from(rules, &start);
      g_autofree char *text = hanoi_save_to_string(&puzzle, (HanoiMove *) moves->data, moves->len);

      assert_opens_as(text, rules, &start, moves);
      assert_no_part_passes(text);
    }
  }
}

static void
test_damage_is_found(void)
{
  static const struct {
    const char *old;
    const char *new;
    HanoiProblemKind problem;
    guint line;
  } cases[] = {
      {"format 1", "format 3", HANOI_PROBLEM_LATER_FORMAT, 1},
      {"format 1", "format 0", HANOI_PROBLEM_SAVE_DAMAGED, 1},
      {"format 1", "format 2", HANOI_PROBLEM_SAVE_DAMAGED, 4},
      {"cyclic", "magnetic", HANOI_PROBLEM_SAVE_DAMAGED, 2},
      {"3,1/2/", "3,1//", HANOI_PROBLEM_SAVE_DAMAGED, 3},
      {"2. Move disc 1 from peg 1 to peg 2\n", "", HANOI_PROBLEM_SAVE_DAMAGED, 5},
      {"to peg 3", "to peg 4", HANOI_PROBLEM_SAVE_DAMAGED, 4},
      {"4 moves.", "5 moves.", HANOI_PROBLEM_SAVE_DAMAGED, 8},
      {"4 moves.", "4 moves.\n5. Move disc 1 from peg 3 to peg 1", HANOI_PROBLEM_SAVE_DAMAGED, 9},
      {"End of saved game: 4 moves.\n", "", HANOI_PROBLEM_SAVE_CUT_SHORT, 7},
      {"1 from peg 2 to peg 3", "1 from peg 2 to peg 1", HANOI_PROBLEM_DIRECTION, 6},
  };
  g_autofree char *original = read_save("format-1.txt");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(original);

    g_assert_cmpuint(g_string_replace(text, cases[i].old, cases[i].new, 1), ==, 1);

    g_autoptr(HanoiVerdict) verdict = hanoi_verdict_new(text->str, text->len, NULL);

    g_assert_false(verdict->is_saved_game);
    g_assert_cmpint(verdict->problem.kind, ==, cases[i].problem);
    g_assert_cmpuint(verdict->problem.line, ==, cases[i].line);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/save/format-1-still-opens", test_format_1_still_opens);
  g_test_add_func("/save/format-2-holds-the-goal", test_format_2_holds_the_goal);
  g_test_add_func("/save/a-game-survives-mail", test_a_game_survives_mail);
  g_test_add_func("/save/round-trips-and-truncations", test_round_trips_and_truncations);
  g_test_add_func("/save/damage-is-found", test_damage_is_found);
  return g_test_run();
}
