/* Which lists are found, and how they are judged in the background. */
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "class.h"
#include "hanoi-load.h"
#include "notation.h"

/* Of paths separated by spaces. */
static HanoiMarking *
mark(const char *paths)
{
  g_auto(GStrv) words = g_strsplit(paths, " ", -1);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

  for (char **word = words; *word; word++)
    g_ptr_array_add(files, hand_in(*word, NULL));
  return hanoi_marking_new_for_files((GFile **) files->pdata, files->len);
}

static void
write_list(const char *path, const char *text)
{
  g_object_unref(hand_in(path, text));
}

static HanoiAnswer *
get_answer(HanoiMarking *marking, guint position)
{
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(G_LIST_MODEL(marking), position);

  return answer;
}

static char *
list_rows(HanoiMarking *marking)
{
  GString *rows = g_string_new(NULL);

  for (guint i = 0; get_answer(marking, i); i++) {
    const HanoiVerdict *verdict = hanoi_answer_get_verdict(get_answer(marking, i));

    g_string_append_printf(rows, "%s%s %s", i > 0 ? ", " : "",
                           hanoi_answer_get_name(get_answer(marking, i)),
                           verdict ? hanoi_verdict_kind_to_string(verdict->kind) : "waits");
  }
  return g_string_free(rows, FALSE);
}

static char *
rows_for(const char *paths)
{
  g_autoptr(HanoiMarking) marking = finish(mark(paths));

  return list_rows(marking);
}

static void
test_order_and_names(void)
{
  write_list("a/n-10", PERFECT);
  write_list("a/n-9", ILLEGAL);
  write_list("a/.hidden", PERFECT);
  write_list("b/n-9", DETOUR);
  write_list("c/a/\xff\n", STOPS_EARLY);

  assert_text(rows_for("a"), "n-9 illegal, n-10 perfect");
  assert_text(rows_for("a/n-10 b/n-9"), "n-9 solved, n-10 perfect");
  assert_text(rows_for("b/n-9 a/n-9"), "a/n-9 illegal, b/n-9 solved");
  assert_text(rows_for("b a"), "a/n-9 illegal, a/n-10 perfect, b/n-9 solved");
  assert_text(rows_for("c/a"), "\uFFFD  unfinished");
  assert_text(rows_for("b/n-9 b/n-9"), "n-9 solved, n-9 solved");
  assert_text(rows_for(""), "");
}

static void
test_what_is_no_file_gets_a_row(void)
{
  g_autoptr(GFile) pipe = hand_in("class/pipe", NULL);

  g_assert_no_errno(mkfifo(g_file_peek_path(pipe), 0600));
  write_list("class/inner/answer", PERFECT);
  write_list("class/z", PERFECT);
  write_list("empty/.hidden", PERFECT);

  assert_text(rows_for("class"), "inner unreadable, pipe unreadable, z perfect");
  assert_text(rows_for("class/pipe missing empty"),
              "empty unreadable, missing unreadable, pipe unreadable");
}

static void
count(guint *n_calls)
{
  (*n_calls)++;
}

static void
test_a_new_task_judges_the_same_answers_again(void)
{
  g_autoptr(HanoiAnswer) pasted = hanoi_answer_new_for_text("x", ON_THE_MIDDLE);
  g_autoptr(HanoiMarking) marking = finish(hanoi_marking_new_for_answer(pasted));
  HanoiAnswer *answer = get_answer(marking, 0);
  g_autoptr(HanoiVerdict) old = NULL;
  guint n_notified = 0;
  guint n_changed = 0;

  g_assert_true(g_list_model_get_item_type(G_LIST_MODEL(marking)) == HANOI_TYPE_ANSWER);
  g_object_get(answer, "verdict", &old, NULL);
  g_signal_connect_swapped(answer, "notify::verdict", G_CALLBACK(count), &n_notified);
  g_signal_connect_swapped(marking, "changed", G_CALLBACK(count), &n_changed);
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.goal.kind = HANOI_PLACE_ANY_PEG});
  assert_text(list_rows(marking), "x waits");
  g_assert_cmpuint(hanoi_marking_get_tally(marking)->n_lists, ==, 0);

  assert_text(list_rows(finish(marking)), "x perfect");
  g_assert_true(get_answer(marking, 0) == answer);
  g_assert_cmpint(old->kind, ==, HANOI_VERDICT_UNFINISHED);
  g_assert_cmpuint(n_notified, ==, 2);
  g_assert_cmpuint(n_changed, ==, 2);
}

static void
test_only_the_last_task_counts(void)
{
  g_autoptr(GFile) folder = hand_in_many("rejudged", 1000, PERFECT);
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(&folder, 1);
  const HanoiTally *tally = hanoi_marking_get_tally(marking);

  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = 1});
  while (!get_answer(marking, 0))
    g_main_context_iteration(NULL, TRUE);
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = 2});
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = 3});
  finish(marking);

  g_assert_cmpuint(hanoi_marking_get_task(marking)->n_discs, ==, 3);
  g_assert_cmpuint(tally->n_lists, ==, 1000);
  g_assert_cmpuint(tally->by_kind[HANOI_VERDICT_UNFINISHED], ==, 1000);
  g_assert_cmpstr(hanoi_answer_get_name(get_answer(marking, 999)), ==, "1000");
}

/* A search for each list would hold 1 GB of tables. */
static void
test_lists_share_a_search(void)
{
  g_autoptr(GFile) folder = hand_in_many("searched", 1000, PERFECT);
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(&folder, 1);
  const HanoiRules *rules = hanoi_rules_get(HANOI_RULES_FOUR_PEGS);
  struct rusage before;
  struct rusage after;

  g_assert_no_errno(getrusage(RUSAGE_SELF, &before));
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.rules = rules, .n_discs = 10});
  g_assert_cmpuint(hanoi_answer_get_verdict(get_answer(finish(marking), 999))->minimum, ==, 49);
  g_assert_no_errno(getrusage(RUSAGE_SELF, &after));
  g_assert_cmpint(after.ru_maxrss - before.ru_maxrss, <, 500 << 10);
}

static void
test_letting_go_ends_the_work(void)
{
  g_autoptr(GFile) folder = hand_in_many("dropped", 100, PERFECT);
  HanoiMarking *marking = hanoi_marking_new_for_files(&folder, 1);

  while (!get_answer(marking, 0))
    g_main_context_iteration(NULL, TRUE);

  HanoiAnswer *answer = get_answer(marking, 0);

  g_object_add_weak_pointer(G_OBJECT(answer), (gpointer *) &answer);
  g_assert_false(hanoi_marking_is_done(marking));
  g_assert_finalize_object(marking);
  while (answer)
    g_main_context_iteration(NULL, TRUE);
}

static void
test_loading_from_a_descriptor(void)
{
  int ends[2];

  g_assert_no_errno(pipe(ends));
  g_assert_cmpint(write(ends[1], PERFECT, strlen(PERFECT)), >, 0);
  g_assert_no_errno(close(ends[1]));

  g_autoptr(HanoiVerdict) from_pipe = hanoi_load_descriptor(ends[0], NULL);
  g_autoptr(HanoiVerdict) from_nothing = hanoi_load_descriptor(-1, NULL);

  g_assert_no_errno(close(ends[0]));
  g_assert_cmpint(from_pipe->kind, ==, HANOI_VERDICT_PERFECT);
  g_assert_cmpstr(from_nothing->problem.text, ==, "Bad file descriptor");
}

int
main(int argc, char **argv)
{
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marking/order-and-names", test_order_and_names);
  g_test_add_func("/marking/what-is-no-file", test_what_is_no_file_gets_a_row);
  g_test_add_func("/marking/a-new-task", test_a_new_task_judges_the_same_answers_again);
  g_test_add_func("/marking/only-the-last-task", test_only_the_last_task_counts);
  g_test_add_func("/marking/one-search", test_lists_share_a_search);
  g_test_add_func("/marking/letting-go", test_letting_go_ends_the_work);
  g_test_add_func("/load/descriptor", test_loading_from_a_descriptor);
  return class_run();
}
