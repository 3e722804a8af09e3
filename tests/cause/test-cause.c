#include <string.h>

#include "hanoi-cause-text.h"
#include "hanoi-verdict-text.h"
#include "students.h"

typedef enum {
  SHOWS_IN_MOVES, /* and so in every style */
  SHOWS_IN_DISCS,
  SHOWS_IN_SIZE, /* without a given size, the moves solve another tower */
} Shows;

static const struct {
  const char *name;
  Student *student;
  Shows shows;
  const char *cause;
} faults[] = {
#define FAULT(student, shows, cause)                                                               \
  {                                                                                                \
#student, student, shows, cause                                                                \
  }
    FAULT(first_call_to_goal, SHOWS_IN_MOVES,
          "The first recursive call sends the smaller discs to the goal. They should go to the "
          "spare peg."),
    FAULT(first_call_backwards, SHOWS_IN_MOVES,
          "first recursive call moves the smaller discs from the spare peg to the start."),
    FAULT(first_call_from_goal, SHOWS_IN_MOVES,
          "first recursive call moves the smaller discs from the goal to the spare peg."),
    FAULT(first_call_missing, SHOWS_IN_MOVES, "first recursive call is missing"),
    FAULT(second_call_from_start, SHOWS_IN_MOVES,
          "second recursive call moves the smaller discs from the start to the goal."),
    FAULT(second_call_to_start, SHOWS_IN_MOVES,
          "second recursive call moves the smaller discs from the spare peg to the start."),
    FAULT(second_call_missing, SHOWS_IN_MOVES, "second recursive call is missing"),
    FAULT(prints_spare, SHOWS_IN_MOVES, "printed as going from the start to the spare peg."),
    FAULT(prints_backwards, SHOWS_IN_MOVES, "printed as going from the goal to the start."),
    FAULT(stop_prints_spare, SHOWS_IN_MOVES,
          "stopping case prints its move as going from the start to the spare peg."),
    FAULT(prints_first, SHOWS_IN_MOVES, "printed before both"),
    FAULT(prints_last, SHOWS_IN_MOVES, "printed after both"),
    FAULT(stop_goes_on, SHOWS_IN_MOVES, "does not return"),
    FAULT(stop_is_silent, SHOWS_IN_SIZE, "returns at one disc without moving it"),
    FAULT(stop_prints_at_zero, SHOWS_IN_SIZE, "prints a move when no disc is left"),
    FAULT(one_too_many, SHOWS_IN_SIZE, "one disc too many"),
    FAULT(one_too_few, SHOWS_IN_SIZE, "one disc too few"),
    FAULT(disc_too_high, SHOWS_IN_DISCS, "one too high"),
    FAULT(disc_too_low, SHOWS_IN_DISCS, "one too low"),
#undef FAULT
};

static char *
explain_task(const char *text, const HanoiAssumptions *task)
{
  g_autoptr(HanoiVerdict) verdict = hanoi_verdict_new(text, strlen(text), task);
  g_autoptr(GArray) causes = hanoi_cause_find(verdict);

  return hanoi_cause_describe(causes);
}

/* With no @n_discs the size is left to the judge. */
static char *
explain(const char *text, guint n_discs)
{
  return explain_task(text, &(HanoiAssumptions){.n_discs = n_discs});
}

static void
assert_cause(const char *text, guint n_discs, const char *expected)
{
  g_autofree char *cause = explain(text, n_discs);

  if (expected ? cause && strstr(cause, expected) : !cause)
    return;

  g_autoptr(HanoiVerdict) verdict =
      hanoi_verdict_new(text, strlen(text), &(HanoiAssumptions){.n_discs = n_discs});
  g_autofree char *said = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_TERMINAL);

  g_printerr("With %u discs given:\n%.300s\n%s\nExpected: %s\nFound: %s\n\n", n_discs, text, said,
             expected ? expected : "none", cause ? cause : "none");
  g_test_fail();
}

static void
test_sentences(gconstpointer data)
{
  const Style style = GPOINTER_TO_INT(data);

  for (guint i = 0; i < G_N_ELEMENTS(faults); i++)
    for (int n = 4; n <= 6; n++) {
      g_autofree char *text = run_student(faults[i].student, n, style);

      if (style == STYLE_ARROWS && faults[i].shows == SHOWS_IN_DISCS) {
        assert_cause(text, n, NULL);
        continue;
      }
      assert_cause(text, n, faults[i].cause);
      if (faults[i].shows != SHOWS_IN_SIZE)
        assert_cause(text, 0, faults[i].cause);
    }
}

static void
test_three_discs(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *text = run_student(faults[i].student, 3, STYLE_ENGLISH);

    assert_cause(text, 3, faults[i].cause);
  }
}

static void
test_counting_from_zero(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *text = run_student(faults[i].student, 4, STYLE_FROM_ZERO);

    if (faults[i].shows == SHOWS_IN_MOVES)
      assert_cause(text, 4, faults[i].cause);
  }
}

/* A fault may leave too little in the pictures to go by, but a cause that is given is true. */
static void
test_positions(gconstpointer data)
{
  const Style style = GPOINTER_TO_INT(data);
  g_autofree char *second = run_student(prints_last, 5, style);

  assert_cause(second, 0, "printed after both");
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++)
    for (int n = 3; n <= 6; n++) {
      g_autofree char *text = run_student(faults[i].student, n, style);
      g_autofree char *cause = explain(text, 0);

      g_test_message("%s, %d discs: %s", faults[i].name, n, cause ? cause : "none");
      if (cause || (style != STYLE_STACKS && faults[i].student == first_call_to_goal))
        assert_cause(text, 0, faults[i].cause);
    }
}

static void
test_pegs_in_no_order(void)
{
  Student *const students[] = {prints_first, prints_last};

  for (guint i = 0; i < G_N_ELEMENTS(students); i++) {
    g_autofree char *text = run_student(students[i], 4, STYLE_COLOURS);

    assert_cause(text, 4, i == 0 ? "printed before both" : "printed after both");
  }
}

static void
test_several(void)
{
  g_autofree char *text = run_student(stop_is_silent, 4, STYLE_ARROWS);
  g_autofree char *cause = explain(text, 4);

  g_assert_cmpstr(cause, ==,
                  "Each of these mistakes gives the same moves. (1) The stopping case returns at "
                  "one disc without moving it. It should print that move first. (2) The recursion "
                  "is right, but it is started with one disc too few.");
}

/* With discs and pegs named and the size given, nothing else prints the same. */
static void
test_only_one(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *text = run_student(faults[i].student, 5, STYLE_ENGLISH);
    g_autofree char *cause = explain(text, 5);

    g_assert_false(g_str_has_prefix(cause, "Each"));
  }
}

static void
test_no_guess(void)
{
  Student *const others[] = {right, aims_at_spare, both_calls_wrong};

  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    for (Style style = STYLE_ENGLISH; style <= STYLE_PLACES; style++)
      for (int n = 1; n <= 6; n++) {
        g_autofree char *text = run_student(others[i], n, style);

        assert_cause(text, n, NULL);
        assert_cause(text, 0, NULL);
      }
  assert_cause("", 3, NULL);
  assert_cause("Dear teacher, my dog ate it.\n", 3, NULL);
}

static void
test_never_ending(void)
{
  assert_cause("Move disk 1 from A to C\nTraceback (most recent call last):\n"
               "RecursionError: maximum recursion depth exceeded\n",
               3, "never ends");
  assert_cause("Exception in thread \"main\" java.lang.StackOverflowError\n", 0, "never ends");
  assert_cause("Traceback (most recent call last):\nNameError: name 'hanio' is not defined\n", 3,
               NULL);
  assert_cause("Move disk 1 from A to C\n", 3, NULL);
}

static void
test_two_discs(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *text = run_student(faults[i].student, 2, STYLE_ARROWS);

    assert_cause(text, 2, NULL);
  }
  assert_cause("A -> C\nA -> B\nA -> C\n", 0, NULL);
}

/* The @lines with @count of them from @first on replaced by @others. */
static void
assert_slip_has_no_cause(GStrv lines, guint first, guint count, const char *others, guint n_discs)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; lines[i]; i++) {
    if (i == first)
      g_string_append(text, others);
    if (i < first || i >= first + count)
      g_string_append_printf(text, "%s\n", lines[i]);
  }
  assert_cause(text->str, n_discs, NULL);
  assert_cause(text->str, 0, NULL);
}

/* A right list that stops early, or has one move lost, doubled, misplaced or miswritten. */
static void
test_slips(void)
{
  static const char *const moves[] = {"1 -> 2\n", "1 -> 3\n", "2 -> 1\n",
                                      "2 -> 3\n", "3 -> 1\n", "3 -> 2\n"};

  for (int n = 2; n <= 4; n++) {
    g_autofree char *text = run_student(right, n, STYLE_ARROWS);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (guint at = 0; lines[at + 1]; at++) {
      g_autofree char *exchanged = g_strdup_printf("%s\n%s\n", lines[at + 1], lines[at]);

      assert_slip_has_no_cause(lines, at, 1U << n, "", n);
      assert_slip_has_no_cause(lines, at, 1, "", n);
      assert_slip_has_no_cause(lines, at, 2, exchanged, n);
      for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        assert_slip_has_no_cause(lines, at, 0, moves[i], n);
        assert_slip_has_no_cause(lines, at, 1, moves[i], n);
      }
    }
  }
}

static void
test_whole_list_counts(void)
{
  g_autofree char *text = run_student(prints_last, 10, STYLE_ENGLISH);
  g_autofree char *longer = g_strconcat(text, "Move disk 1 from A to B\n", NULL);

  assert_cause(text, 10, "printed after both");
  assert_cause(longer, 10, NULL);
  text[strlen(text) - 2] = 'B';
  assert_cause(text, 10, NULL);
  *strstr(text, "Move disk 10") = '\0';
  assert_cause(text, 10, NULL);
}

static void
goes_to_the_middle(Output *out, int n, int from, int to, int spare)
{
  first_call_to_goal(out, n, from, spare, to);
}

static void
test_tasks(void)
{
  g_autofree char *text = run_student(goes_to_the_middle, 4, STYLE_ENGLISH);
  g_autofree char *usual = run_student(first_call_to_goal, 4, STYLE_ENGLISH);
  g_autofree char *to_b =
      explain_task(text, &(HanoiAssumptions){.goal = {.kind = HANOI_PLACE_PEG, .peg = 1}});
  g_autofree char *cyclic =
      explain_task(usual, &(HanoiAssumptions){.rules = hanoi_rules_get(HANOI_RULES_CYCLIC)});

  g_assert_cmpstr(to_b, ==, faults[0].cause);
  g_assert_null(cyclic);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/cause/english", GINT_TO_POINTER(STYLE_ENGLISH), test_sentences);
  g_test_add_data_func("/cause/dutch", GINT_TO_POINTER(STYLE_DUTCH), test_sentences);
  g_test_add_data_func("/cause/arrows", GINT_TO_POINTER(STYLE_ARROWS), test_sentences);
  g_test_add_data_func("/cause/destinations", GINT_TO_POINTER(STYLE_DESTINATIONS), test_sentences);
  g_test_add_data_func("/cause/stacks", GINT_TO_POINTER(STYLE_STACKS), test_positions);
  g_test_add_data_func("/cause/pictures", GINT_TO_POINTER(STYLE_PICTURES), test_positions);
  g_test_add_data_func("/cause/places", GINT_TO_POINTER(STYLE_PLACES), test_positions);
  g_test_add_func("/cause/pegs-in-no-order", test_pegs_in_no_order);
  g_test_add_func("/cause/three-discs", test_three_discs);
  g_test_add_func("/cause/counting-from-zero", test_counting_from_zero);
  g_test_add_func("/cause/several", test_several);
  g_test_add_func("/cause/only-one", test_only_one);
  g_test_add_func("/cause/no-guess", test_no_guess);
  g_test_add_func("/cause/never-ending", test_never_ending);
  g_test_add_func("/cause/two-discs", test_two_discs);
  g_test_add_func("/cause/slips", test_slips);
  g_test_add_func("/cause/whole-list-counts", test_whole_list_counts);
  g_test_add_func("/cause/tasks", test_tasks);
  return g_test_run();
}
