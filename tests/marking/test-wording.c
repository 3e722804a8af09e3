/* What is said of a class, and its sheet. tests/cli reads the reports with other parsers. */
#include "class.h"
#include "hanoi-marking-text.h"
#include "hanoi-report.h"
#include "notation.h"

#define WITH_A_TITLE                                                                               \
  "Move from A to C\nMove disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\n"

static HanoiVerdict *
judge(const char *text, guint n_discs)
{
  return hanoi_verdict_new(text, strlen(text), &(HanoiAssumptions){.n_discs = n_discs});
}

static void
test_each_verdict_in_brief(void)
{
  static const struct {
    const char *text;
    guint n_discs;
    const char *status;
  } rows[] = {
      {PERFECT, 0, "Perfect, 3 moves."},
      {DETOUR, 0, "Solved in 4 moves, 1 too many."},
      {STOPS_EARLY, 0, "Unfinished: 1 move to go."},
      {"A -> B", 64, "Unfinished: 18446744073709551614 moves to go."},
      {ON_THE_MIDDLE, 0, "Unfinished: the tower ends on peg B."},
      {PERFECT, 3, "Unfinished: 7 moves to go. It is right for 2 discs."},
      {ILLEGAL, 0, "Illegal: move 2, on line 3."},
      {"\1\2", 0, "Unreadable. This is binary data, not plain text."},
      {WITH_A_TITLE, 0, "Perfect, 3 moves. Look at line 1."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(HanoiVerdict) verdict = judge(rows[i].text, rows[i].n_discs);

    assert_text(hanoi_marking_text_status(verdict), rows[i].status);
  }
  assert_text(hanoi_marking_text_status(NULL), "Not checked yet.");
}

static void
test_totals(void)
{
  const char *texts[] = {ILLEGAL, "", PERFECT, DETOUR, STOPS_EARLY, WITH_A_TITLE};
  HanoiTally tally = {0};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(HanoiVerdict) verdict = judge(texts[i], 0);

    hanoi_tally_add(&tally, verdict);
  }
  assert_text(
      hanoi_marking_text_totals(&tally),
      "6 lists: 2 perfect, 1 solved, 1 unfinished, 1 illegal, 1 unreadable (1 with a warning).");
  assert_text(hanoi_marking_text_title(0), "Lists");
  assert_text(hanoi_marking_text_title(6), "6 Lists");
}

static void
test_progress_and_sheet(void)
{
  g_autoptr(GFile) folder = hand_in_many("class", 2, PERFECT);
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(&folder, 1);

  assert_text(hanoi_marking_text_summary(marking), "Looking for lists…");
  assert_text(hanoi_marking_text_summary(finish(marking)), "2 perfect");
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = 2});
  assert_text(hanoi_marking_text_summary(marking), "Checking list 1 of 2…");

  g_autofree char *sheet = hanoi_report_csv(finish(marking));

  g_assert_true(g_pattern_match_simple("file,verdict,*,ends_on\n"
                                       "1,perfect,*,2,3,3,,,,false,C\n"
                                       "2,perfect,*,2,3,3,,,,false,C\n",
                                       sheet));
}

static void
test_tasks(void)
{
  HanoiAssumptions task = {0};

  assert_text(hanoi_marking_text_task(&task), "Any number of discs, to the last peg");
  task = (HanoiAssumptions){.n_discs = 3, .goal.kind = HANOI_PLACE_ANY_PEG};
  assert_text(hanoi_marking_text_task(&task), "3 discs, to any peg");
  task.rules = hanoi_rules_get(HANOI_RULES_CYCLIC);
  task.start = (HanoiPlace){.kind = HANOI_PLACE_PEG, .peg = 1};
  task.goal = (HanoiPlace){.kind = HANOI_PLACE_PEG, .peg = 0};
  assert_text(hanoi_marking_text_task(&task), "3 discs, Cyclic, from peg 2, to peg 1");
  task.start = (HanoiPlace){HANOI_PLACE_POSITION, .position = hanoi_position_tower(3, 2, 1)};
  task.goal = (HanoiPlace){HANOI_PLACE_POSITION, .position = hanoi_position_tower(3, 2, 0)};
  assert_text(hanoi_marking_text_task(&task), "cyclic: /2,1/ to 2,1//");
}

static void
test_names_stay_text(void)
{
  const char *name = "=\"a\";-1;\x1b\xc2\x9b\xff;";
  g_autoptr(HanoiVerdict) verdict = judge(WITH_A_TITLE, 0);
  g_autofree char *json = hanoi_report_json(name, verdict);
  g_autofree char *row = hanoi_report_csv_row(name, verdict);

  g_assert_true(g_str_has_prefix(json, "{\"file\": \"=\\\"a\\\";-1;\\u001b\\u009b\uFFFD;\", "));
  g_assert_true(g_pattern_match_simple(
      "*, \"warnings\": [\"Line 1 *\"], \"size_inferred\": true, \"ends_on\": \"C\"}\n", json));
  g_assert_true(g_str_has_prefix(row, "\"'=\"\"a\"\";'-1;\uFFFD\uFFFD\uFFFD;\",perfect,"));
}

int
main(int argc, char **argv)
{
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marking-text/each-verdict", test_each_verdict_in_brief);
  g_test_add_func("/marking-text/totals", test_totals);
  g_test_add_func("/marking-text/progress-and-sheet", test_progress_and_sheet);
  g_test_add_func("/marking-text/tasks", test_tasks);
  g_test_add_func("/report/names-stay-text", test_names_stay_text);
  return class_run();
}
