/* The work that runs in threads: storing, checking and searching. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "hanoi-load.h"
#include "hanoi-solver-task.h"
#include "hanoi-store.h"
#include "hanoi-verdict-text.h"
#include "notation.h"

#define NOBODY 65534

static GAsyncResult *finished;

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  finished = g_object_ref(result);
}

static GAsyncResult *
await(void)
{
  while (!finished)
    g_main_context_iteration(NULL, TRUE);
  return g_steal_pointer(&finished);
}

/* The message, or NULL for success. */
static char *
store(const char *name, const char *text)
{
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(name);
  g_autoptr(GError) error = NULL;

  hanoi_store_async(file, text, on_finished, NULL);

  g_autoptr(GAsyncResult) result = await();

  return hanoi_store_finish(file, result, &error) ? NULL : g_strdup(error->message);
}

static char *
contents(const char *name)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(name, &text, NULL, NULL));
  return text;
}

static void
test_storing_keeps_links_and_modes(void)
{
  GStatBuf status;

  umask(0077);
  assert_text(store("game", "old"), NULL);
  g_assert_no_errno(g_chmod("game", 0646));
  g_assert_no_errno(symlink("game", "link"));
  assert_text(store("link", "new"), NULL);

  assert_text(contents("game"), "new");
  g_assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno(g_stat("game", &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0646);
  g_assert_no_errno(g_remove("link"));
  g_assert_no_errno(g_remove("game"));
}

static void
test_names_of_any_length(void)
{
  g_autofree char *longest = g_strnfill(NAME_MAX, 'x');
  g_autofree char *longer = g_strnfill(NAME_MAX + 1, 'x');

  assert_text(store(longest, "game"), NULL);
  assert_text(contents(longest), "game");
  assert_text(store(longer, "game"), "File name too long");
  g_assert_no_errno(g_remove(longest));
}

static void
become(uid_t user)
{
  g_assert_no_errno(setresuid(user, user, (uid_t) -1));
}

/* Root may write anywhere, so it takes another user's rights for a while. */
static void
test_read_only_places(void)
{
  const uid_t user = geteuid();

  g_assert_no_errno(g_chmod(".", 0777));
  become(user == 0 ? NOBODY : user);
  assert_text(store("game", "old"), NULL);
  g_assert_no_errno(g_chmod("game", 0400));
  assert_text(store("game", "new"), "The file is read-only.");
  g_assert_no_errno(g_chmod("game", 0600));

  become(user);
  g_assert_no_errno(g_chmod(".", 0555));
  become(user == 0 ? NOBODY : user);
  assert_text(store("game", "new"), "The folder is read-only.");
  become(user);
  g_assert_no_errno(g_chmod(".", 0700));

  assert_text(contents("game"), "old");
  g_assert_no_errno(g_remove("game"));
}

/* A limit on file sizes stops a write half way, as a full disk does. */
static void
test_a_failed_write_leaves_the_old_file(void)
{
  struct rlimit usual;

  assert_text(store("game", "old"), NULL);
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max}));

  g_autofree char *message = store("game", "more than eight bytes");

  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_nonnull(message);
  assert_text(contents("game"), "old");
  g_assert_no_errno(g_remove("game"));
}

static void
test_places_that_cannot_hold_a_game(void)
{
  assert_text(store("missing/game", ""), "The folder does not exist.");
  assert_text(store(".", ""), "That is not an ordinary file.");
  assert_text(store("resource:///game", ""),
              "That place cannot be written to safely. Choose a folder on this computer.");
}

static char *
await_verdict(void)
{
  g_autoptr(GAsyncResult) result = await();
  g_autoptr(HanoiVerdict) verdict = hanoi_load_finish(result);

  return verdict ? hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW) : NULL;
}

static char *
check(const char *name, GCancellable *cancellable)
{
  g_autoptr(GFile) file = g_file_new_for_path(name);

  hanoi_load_file_async(file, cancellable, on_finished, NULL);
  return await_verdict();
}

static void
test_checking(void)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data("1 disc\nA->C", -1, NULL);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  hanoi_load_stream_async(stream, NULL, on_finished, NULL);
  assert_text(await_verdict(), "Solved in 1 move, the fewest possible.");
  assert_text(check("missing", NULL), "It could not be read: No such file or directory.");
  assert_text(check(".", NULL), "This is a folder, not a list of moves.");
  assert_text(check("/dev/zero", NULL),
              "This is larger than 64 MiB, the limit for a list of moves.");

  g_cancellable_cancel(cancelled);
  assert_text(check("/dev/null", cancelled), NULL);
}

static void
note_minimum(HanoiSolver *solver, gpointer minimum)
{
  *(guint64 *) minimum = hanoi_solver_get_minimum(solver);
}

static void
test_searching(void)
{
  const HanoiPuzzle cyclic = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CYCLIC), 5);
  const HanoiPuzzle classic = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), 5);
  g_autoptr(HanoiSolver) known = solver_from(HANOI_RULES_CYCLIC, "5,1/4,3/2");
  HanoiSolverTask task = {0};
  guint64 abandoned = 0;
  guint64 minimum = 0;

  hanoi_solver_task_start(&task, &cyclic, NULL, note_minimum, &abandoned);
  hanoi_solver_task_start(&task, &cyclic, NULL, note_minimum, &minimum);
  g_assert_cmpuint(minimum, ==, 0);
  while (hanoi_solver_task_is_running(&task))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(minimum, ==, 163);
  g_assert_cmpuint(abandoned, ==, 0);

  hanoi_solver_task_start(&task, &classic, known, note_minimum, &minimum);
  g_assert_cmpuint(minimum, ==, 31);
  hanoi_solver_task_start(&task, &cyclic, known, note_minimum, &minimum);
  g_assert_cmpuint(minimum, ==, 163);
}

int
main(int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp("hanoi-files-XXXXXX", NULL);

  g_test_init(&argc, &argv, NULL);
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_assert_no_errno(g_chdir(folder));
  g_test_add_func("/files/long-names", test_names_of_any_length);
  g_test_add_func("/store/keeps-links-and-modes", test_storing_keeps_links_and_modes);
  g_test_add_func("/store/read-only-places", test_read_only_places);
  g_test_add_func("/store/a-failed-write", test_a_failed_write_leaves_the_old_file);
  g_test_add_func("/store/other-places", test_places_that_cannot_hold_a_game);
  g_test_add_func("/check/files-and-streams", test_checking);
  g_test_add_func("/search/finds-or-is-cancelled", test_searching);

  const int status = g_test_run();

  /* This fails if a save left a temporary file behind. */
  g_assert_no_errno(g_rmdir(folder));
  return status;
}
