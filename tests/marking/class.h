#pragma once

#include <glib/gstdio.h>

#include "hanoi-marking.h"

/* A class's answers as files, for tests that run with G_TEST_OPTION_ISOLATE_DIRS or on a private
 * desktop. Paths begin at the home folder. */

#define PERFECT "A -> B\nA -> C\nB -> C\n"
#define DETOUR "A -> C\nC -> B\nA -> C\nB -> C\n"
#define ON_THE_MIDDLE "A -> C\nA -> B\nC -> B\n"
#define STOPS_EARLY "A -> B\nA -> C\n"
#define ILLEGAL "Hanoi\nA -> B\nA -> B\nB -> C\n"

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

static inline HanoiMarking *
finish(HanoiMarking *marking)
{
  while (!hanoi_marking_is_done(marking))
    g_main_context_iteration(NULL, TRUE);
  return marking;
}
