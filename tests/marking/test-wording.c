/* What is said of a class, and its sheet. tests/cli reads the reports with other parsers. */
#include "class.h"
#include "hanoi-marking-text.h"
#include "hanoi-report.h"
#include "notation.h"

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
      {WITH_A_TITLE, 0, "Perfect, 3 moves. Warning: look at line 1."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(HanoiVerdict) verdict = judge(rows[i].text, rows[i].n_discs);

    assert_text(hanoi_marking_text_status(verdict), rows[i].status);
  }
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
  assert_text(hanoi_marking_text_count(&tally, HANOI_GROUP_WARNED), "1 with a warning");
  assert_text(hanoi_marking_text_count(&tally, HANOI_GROUP_ALL), "All");
  assert_text(hanoi_marking_text_showing(&tally, HANOI_GROUP_PERFECT), "Showing 2 of 6 lists.");
  assert_text(hanoi_marking_text_title(0), "Mark a Class");
  assert_text(hanoi_marking_text_title(6), "6 Lists");
}

static GListModel *
mark_one(const char *name, const char *text, guint n_discs)
{
  g_autoptr(HanoiAnswer) answer = new_answer(name, text);
  HanoiMarking *marking = hanoi_marking_new_for_answer(answer);

  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = n_discs});
  return G_LIST_MODEL(finish(marking));
}

static void
test_the_sheet_for_a_file_and_for_pasting(void)
{
  g_autoptr(GListModel) answers = mark_one("=Lee, \"Ann\"\t", PERFECT, 2);
  g_autofree char *file = hanoi_report_sheet_for_file(answers);
  g_autofree char *pasted = hanoi_report_sheet_for_clipboard(answers);

  g_assert_true(
      g_pattern_match_simple("\uFEFFfile,verdict,*\n"
                             "\"'=Lee, \"\"Ann\"\" \",perfect,\"Solved in 3 moves, *,2,3,3,*\n",
                             file));
  g_assert_true(
      g_pattern_match_simple("file\tverdict\t*\n"
                             "\"'=Lee, \"\"Ann\"\" \"\tperfect\tSolved in 3 moves, *\t2\t3\t3\t*\n",
                             pasted));
}

static void
test_the_sheet_names_no_option(void)
{
  const char *texts[] = {ON_THE_MIDDLE, "A -> D\n", "B -> C\nB -> A\nC -> A\n"};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GListModel) answers = mark_one("ann", texts[i], 0);
    g_autoptr(HanoiAnswer) answer = g_list_model_get_item(answers, 0);
    g_autofree char *for_terminal = hanoi_report_csv_row(answer);
    g_autofree char *for_window = hanoi_report_sheet_for_file(answers);

    g_assert_nonnull(strstr(for_terminal, "--"));
    g_assert_null(strstr(for_window, "--"));
  }
}

static void
test_names_keep_their_joiners(void)
{
  const char *name = "علی\u200Cرضا ශ්\u200Dරී";
  g_autoptr(GListModel) answers = mark_one(name, PERFECT, 0);
  g_autofree char *sheet = hanoi_report_sheet_for_file(answers);

  g_assert_nonnull(strstr(sheet, name));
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
  assert_text(hanoi_marking_text_task(&task), "3 discs, One Way Round, from peg 2, to peg 1");
  task.start = (HanoiPlace){HANOI_PLACE_POSITION, .position = hanoi_position_tower(3, 2, 1)};
  task.goal = (HanoiPlace){HANOI_PLACE_POSITION, .position = hanoi_position_tower(3, 2, 0)};
  assert_text(hanoi_marking_text_task(&task), "cyclic: /2,1/ to 2,1//");

  g_autoptr(GPtrArray) patterns = new_patterns("{from} {to}");

  assert_text(hanoi_marking_text_task(&(HanoiAssumptions){.n_discs = 3, .patterns = patterns}),
              "3 discs, to the last peg, read by your pattern");
}

static void
test_names_stay_text(void)
{
  const char *name = "=\"a\";-1;\x1b\xc2\x9b\xff;";
  g_autoptr(GListModel) answers = mark_one(name, WITH_A_TITLE, 0);
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(answers, 0);
  g_autofree char *json = hanoi_report_json(answer);
  g_autofree char *row = hanoi_report_csv_row(answer);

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
  g_test_add_func("/marking-text/tasks", test_tasks);
  g_test_add_func("/report/sheet", test_the_sheet_for_a_file_and_for_pasting);
  g_test_add_func("/report/no-option", test_the_sheet_names_no_option);
  g_test_add_func("/report/joiners", test_names_keep_their_joiners);
  g_test_add_func("/report/names-stay-text", test_names_stay_text);
  return class_run();
}
