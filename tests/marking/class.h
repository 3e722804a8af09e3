#pragma once

#include <glib/gstdio.h>

#include "hanoi-marking.h"

/* A class's answers as files, for tests that run through class_run() or on a private desktop.
 * Paths begin at the home folder. */

#define PERFECT "A -> B\nA -> C\nB -> C\n"
#define DETOUR "A -> C\nC -> B\nA -> C\nB -> C\n"
#define ON_THE_MIDDLE "A -> C\nA -> B\nC -> B\n"
#define STOPS_EARLY "A -> B\nA -> C\n"
#define ILLEGAL "Hanoi\nA -> B\nA -> B\nB -> C\n"
#define WITH_A_TITLE                                                                               \
  "Move from A to C\nMove disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\n"

/* Makes the folders above it too. Without @text the file itself is not made. */
static inline GFile *
hand_in(const char *path, const char *text)
{
  GFile *file = g_file_new_build_filename(g_get_home_dir(), path, NULL);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  if (text)
    g_assert_true(g_file_set_contents_full(g_file_peek_path(file), text, -1,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return file;
}

/* Files "1" to @n_lists in @folder, which is returned. */
static inline GFile *
hand_in_many(const char *folder, guint n_lists, const char *text)
{
  for (guint i = 1; i <= n_lists; i++) {
    g_autofree char *path = g_strdup_printf("%s/%u", folder, i);

    g_object_unref(hand_in(path, text));
  }
  return hand_in(folder, NULL);
}

static inline HanoiAnswer *
new_answer(const char *path, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  return hanoi_answer_new_for_bytes(path, bytes);
}

static inline GPtrArray *
new_patterns(const char *text)
{
  GPtrArray *patterns = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_pattern_unref);

  g_ptr_array_add(patterns, hanoi_pattern_new(text, NULL));
  g_assert_nonnull(patterns->pdata[0]);
  return patterns;
}

static inline HanoiMarking *
finish(HanoiMarking *marking)
{
  while (!hanoi_marking_is_done(marking))
    g_main_context_iteration(NULL, TRUE);
  return marking;
}

static inline void
remove_home(void)
{
  const char *command[] = {"rm", "-rf", g_get_home_dir(), NULL};

  g_assert_true(g_spawn_sync(NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, NULL, NULL));
}

/* In place of g_test_run(), with a home folder of the tests' own. G_TEST_OPTION_ISOLATE_DIRS would
 * give them one, but it leaks in GLib 2.74. */
static inline int
class_run(void)
{
  g_autofree char *home = g_dir_make_tmp("hanoi-class-XXXXXX", NULL);

  g_setenv("HOME", home, TRUE);
  g_setenv("XDG_RUNTIME_DIR", home, TRUE);
  g_assert_cmpstr(g_get_home_dir(), ==, home);

  const int status = g_test_run();

  remove_home();
  return status;
}
