#include "hanoi-verdict-text.h"
#include "notation.h"

#define TWO "A -> B\nA -> C\nB -> C\n"

static HanoiVerdict *
judge(const char *text, HanoiAssumptions task)
{
  return hanoi_verdict_new(text, strlen(text), &task);
}

static void
test_sentences_for_the_window(void)
{
  static const char *const cases[][2] = {
      {"2 discs\n" TWO, "Solved in 3 moves, the fewest possible."},
      {"1 2\n2 3", "Solved in 2 moves; the minimum is 1. The first detour is move 1. The "
                   "size was inferred to be 1 disc."},
      {"2 discs\nA -> C\nA -> B\nC -> B",
       "The list ends after 3 moves. 3 more moves are needed. The tower stands on peg B, but it "
       "must go to peg C. Line 1 states 2 discs."},
      {"Move disc 0 from 0 to 2\nMove disc 1 from 0 to 2",
       "Move 2, on line 2, is not allowed. Disc 2 cannot sit on the smaller disc 1. At that "
       "moment, from the bottom up: peg 0 has 2; peg 1 is empty; peg 2 has 1. The size was "
       "inferred to be 2 discs."},
      {"{\\rtf1 " TWO "}", "This is rich text (RTF). Save it as plain text."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HanoiVerdict) verdict = judge(cases[i][0], (HanoiAssumptions){0});
    g_autofree char *text = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);

    g_assert_cmpstr(text, ==, cases[i][1]);
  }
}

static void
test_the_window_gets_warnings_apart(void)
{
  g_autoptr(HanoiVerdict) verdict = judge("Aim: A -> C\n" TWO, (HanoiAssumptions){.n_discs = 2});
  g_auto(GStrv) warnings = hanoi_verdict_list_warnings(verdict);

  assert_text(hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW),
              "Solved in 3 moves, the fewest possible.");
  g_assert_cmpuint(g_strv_length(warnings), ==, 1);
  g_assert_true(g_str_has_prefix(warnings[0], "Line 1 looks like a move"));
}

static void
test_what_would_make_a_list_right(void)
{
  g_autoptr(HanoiVerdict) larger = judge(TWO, (HanoiAssumptions){.n_discs = 3});
  g_autoptr(HanoiVerdict) exchanged = judge("B A\nC A\nC B", (HanoiAssumptions){0});
  g_autoptr(HanoiVerdict) elsewhere = judge("B A\nB C\nA C", (HanoiAssumptions){0});

  g_assert_cmpuint(larger->other_size, ==, 2);
  g_assert_true(exchanged->is_exchanged);
  g_assert_cmpint(elsewhere->other_start, ==, 1);
}

static void
test_a_task_that_contradicts_itself(void)
{
  const HanoiPlace two = {HANOI_PLACE_POSITION, 0, position_from("2/1/")};
  g_autoptr(HanoiVerdict) discs = judge(TWO, (HanoiAssumptions){.n_discs = 3, .goal = two});
  g_autoptr(HanoiVerdict) pegs = judge(TWO, (HanoiAssumptions){.goal = {HANOI_PLACE_PEG, 3, {0}}});

  assert_text(hanoi_verdict_describe(discs, HANOI_AUDIENCE_WINDOW),
              "The start, the goal and the size differ in their number of discs.");
  assert_text(hanoi_verdict_describe(pegs, HANOI_AUDIENCE_WINDOW),
              "The start or the goal does not fit these rules, which have 3 pegs.");
}

static void
test_any_peg_means_the_nearest(void)
{
  const HanoiAssumptions task = {.n_discs = 2, .goal.kind = HANOI_PLACE_ANY_PEG};
  g_autoptr(HanoiVerdict) verdict = judge("A -> C", task);

  assert_position(&verdict->puzzle.goal, "/2,1/");
  g_assert_cmpuint(verdict->remaining, ==, 2);
  g_assert_cmpuint(verdict->first_detour, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/verdict/sentences-for-the-window", test_sentences_for_the_window);
  g_test_add_func("/verdict/the-window-gets-warnings-apart", test_the_window_gets_warnings_apart);
  g_test_add_func("/verdict/what-would-make-a-list-right", test_what_would_make_a_list_right);
  g_test_add_func("/verdict/a-task-that-contradicts-itself", test_a_task_that_contradicts_itself);
  g_test_add_func("/verdict/any-peg-means-the-nearest", test_any_peg_means_the_nearest);
  return g_test_run();
}
