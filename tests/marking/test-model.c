/* Which lists are found, and how they are judged in the background. tests/cli/test_class.py has
 * the layouts of whole downloads. */
#include <sys/stat.h>
#include <sys/xattr.h>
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
    HanoiAnswer *answer = get_answer(marking, i);
    const char *subtitle = hanoi_answer_get_subtitle(answer);

    g_string_append_printf(rows, "%s%s%s%s %s", i > 0 ? ", " : "", hanoi_answer_get_title(answer),
                           *subtitle ? ": " : "", subtitle,
                           hanoi_verdict_kind_to_string(hanoi_answer_get_verdict(answer)->kind));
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
  assert_text(rows_for("b/n-9 b/n-9"), "n-9 solved, n-9 (2) solved");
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

  assert_text(rows_for("class"), "inner: answer perfect, pipe unreadable, z perfect");
  assert_text(rows_for("class/pipe missing empty"),
              "empty unreadable, missing unreadable, pipe unreadable");
  assert_text(rows_for("empty"), "");
  assert_text(rows_for("missing"), "missing unreadable");
  assert_text(rows_for("class/z class/Thumbs.db"), "z perfect");
}

static void
test_rows_go_by_their_students(void)
{
  write_list("named/Ann Lee_17_assignsubmission_file/run/out.txt", PERFECT);
  write_list("named/Ann Lee_52_assignsubmission_file_/out.txt", ILLEGAL);
  write_list("named/Bo Ek_3_assignsubmission_file_out.txt", DETOUR);
  write_list("named/cy/hanoi.py", "");
  write_list("named/leedi_LATE_341_208_hanoi.py", "");
  write_list("named/leedi_LATE_341_209_out_3.txt", PERFECT);

  assert_text(
      rows_for("named"),
      "Ann Lee_17: run/out.txt perfect, Ann Lee_52: out.txt illegal, Bo Ek: out.txt solved, "
      "cy unreadable, leedi: out_3.txt perfect");
}

static void
write_in_portal(const char *path, const char *text, const char *real_path)
{
  g_autoptr(GFile) file = hand_in(path, text);

  g_assert_no_errno(setxattr(g_file_peek_path(file), "user.document-portal.host-path", real_path,
                             strlen(real_path) + 1, 0));
}

static void
test_a_portals_folders_are_no_names(void)
{
  write_list("doc/5f3c9a1e/out.txt", PERFECT);
  write_list("doc/07b2d4c8/out.txt", ILLEGAL);
  write_in_portal("doc/91aa03fe/out.txt", PERFECT, "/home/teacher/Zoë/out.txt");
  write_in_portal("doc/c4e1776b/out.txt", DETOUR, "/home/teacher/Bo/out.txt");

  assert_text(rows_for("doc/5f3c9a1e/out.txt doc/07b2d4c8/out.txt"),
              "out.txt perfect, out.txt (2) illegal");
  assert_text(rows_for("doc/91aa03fe/out.txt doc/c4e1776b/out.txt"),
              "Bo/out.txt solved, Zoë/out.txt perfect");
}

static void
count(guint *n_calls)
{
  (*n_calls)++;
}

static void
test_a_new_task_starts_again(void)
{
  g_autoptr(HanoiAnswer) pasted = new_answer("x", ON_THE_MIDDLE);
  g_autoptr(HanoiMarking) marking = finish(hanoi_marking_new_for_answer(pasted));
  guint n_changed = 0;

  g_assert_true(g_list_model_get_item_type(G_LIST_MODEL(marking)) == HANOI_TYPE_ANSWER);
  assert_text(list_rows(marking), "x unfinished");
  g_signal_connect_swapped(marking, "changed", G_CALLBACK(count), &n_changed);
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.goal.kind = HANOI_PLACE_ANY_PEG});
  assert_text(list_rows(marking), "");
  g_assert_cmpuint(hanoi_marking_get_tally(marking)->counts[HANOI_GROUP_ALL], ==, 0);
  g_assert_cmpuint(n_changed, ==, 1);

  assert_text(list_rows(finish(marking)), "x perfect");
  g_assert_cmpuint(n_changed, >, 1);
}

static void
keep_result(GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref(result);
}

static HanoiVerdict *
fetch(HanoiAnswer *answer, GCancellable *cancellable, HanoiTranscript **transcript)
{
  g_autoptr(GAsyncResult) result = NULL;

  hanoi_answer_fetch_async(answer, cancellable, keep_result, &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  return hanoi_answer_fetch_finish(result, transcript);
}

static void
test_an_answers_text_is_fetched_under_its_task(void)
{
  g_autoptr(GFile) file = hand_in("fetched", "Hanoi\n" ON_THE_MIDDLE);
  g_autoptr(HanoiAnswer) answer = hanoi_answer_new_for_file("fetched", file);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_autoptr(HanoiTranscript) transcript = NULL;
  HanoiTranscript *none = NULL;

  hanoi_answer_check(answer, &(HanoiAssumptions){.goal.kind = HANOI_PLACE_ANY_PEG}, NULL);

  g_autoptr(HanoiVerdict) verdict = fetch(answer, NULL, &transcript);

  g_assert_cmpint(verdict->kind, ==, HANOI_VERDICT_PERFECT);
  g_assert_cmpuint(hanoi_solver_get_minimum(verdict->solver), ==, 3);
  assert_text(hanoi_transcript_dup_text(transcript, 2, 80), "A -> C");

  g_cancellable_cancel(cancelled);
  g_assert_null(fetch(answer, cancelled, &none));
  g_assert_true(g_file_delete(file, NULL, NULL));

  g_autoptr(HanoiVerdict) refusal = fetch(answer, NULL, &none);

  g_assert_cmpstr(refusal->problem.text, ==, "No such file or directory");
  g_assert_null(none);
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
  g_assert_cmpuint(tally->counts[HANOI_GROUP_ALL], ==, 1000);
  g_assert_cmpuint(tally->counts[HANOI_GROUP_UNFINISHED], ==, 1000);
  g_assert_cmpstr(hanoi_answer_get_name(get_answer(marking, 999)), ==, "1000");
}

static HanoiAnswer *
check_on_five_pegs(GPtrArray *solvers, guint n_discs, guint goal)
{
  HanoiAnswer *answer = new_answer("x", PERFECT);
  const HanoiAssumptions task = {.rules = hanoi_rules_get(HANOI_RULES_FIVE_PEGS),
                                 .n_discs = n_discs,
                                 .goal = {.kind = HANOI_PLACE_PEG, .peg = goal},
                                 .solvers = solvers};

  hanoi_answer_check(answer, &task, NULL);
  return answer;
}

/* Ten discs on five pegs take 10 MB. */
static void
test_searches_are_shared_but_do_not_pile_up(void)
{
  g_autoptr(GPtrArray) solvers =
      g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_solver_unref);

  for (guint i = 0; i < 6; i++)
    g_object_unref(check_on_five_pegs(solvers, 4, 1 + i % 2));
  g_assert_cmpuint(solvers->len, ==, 2);

  g_object_unref(check_on_five_pegs(solvers, 10, 3));

  g_autoptr(HanoiAnswer) answer = check_on_five_pegs(solvers, 10, 4);

  g_assert_cmpuint(solvers->len, ==, 1);
  g_assert_null(hanoi_answer_get_verdict(answer)->solver);
  g_assert_cmpuint(hanoi_answer_get_verdict(answer)->minimum, ==, 31);
}

static void
test_letting_go_ends_the_work(void)
{
  GFile *folder = hand_in_many("dropped", 100, PERFECT);
  HanoiMarking *marking = hanoi_marking_new_for_files(&folder, 1);

  g_object_add_weak_pointer(G_OBJECT(folder), (gpointer *) &folder);
  g_object_unref(folder);
  g_assert_finalize_object(marking);
  while (folder)
    g_main_context_iteration(NULL, TRUE);
}

static void
test_loading_from_a_descriptor(void)
{
  int ends[2];

  g_assert_no_errno(pipe(ends));
  g_assert_cmpint(write(ends[1], PERFECT, strlen(PERFECT)), >, 0);
  g_assert_no_errno(close(ends[1]));

  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = hanoi_load_descriptor(ends[0], NULL);

  g_assert_no_errno(close(ends[0]));
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), PERFECT, strlen(PERFECT));
  g_assert_null(hanoi_load_descriptor(-1, &error));
  g_assert_cmpstr(error->message, ==, "Bad file descriptor");
}

int
main(int argc, char **argv)
{
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marking/order-and-names", test_order_and_names);
  g_test_add_func("/marking/what-is-no-file", test_what_is_no_file_gets_a_row);
  g_test_add_func("/marking/students", test_rows_go_by_their_students);
  g_test_add_func("/marking/portal", test_a_portals_folders_are_no_names);
  g_test_add_func("/marking/a-new-task", test_a_new_task_starts_again);
  g_test_add_func("/answer/fetch", test_an_answers_text_is_fetched_under_its_task);
  g_test_add_func("/marking/only-the-last-task", test_only_the_last_task_counts);
  g_test_add_func("/marking/one-search", test_searches_are_shared_but_do_not_pile_up);
  g_test_add_func("/marking/letting-go", test_letting_go_ends_the_work);
  g_test_add_func("/load/descriptor", test_loading_from_a_descriptor);
  return class_run();
}
