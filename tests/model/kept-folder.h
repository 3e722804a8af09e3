#pragma once

#include <glib/gstdio.h>

#include "hanoi-config.h"

/* The folder of kept games, as another program sees it. */

static inline char *
kept_path(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), HANOI_DATA_FOLDER, "kept", name, NULL);
}

/* The paths of its files whose names end in @suffix. */
static inline GPtrArray *
list_kept(const char *suffix)
{
  g_autofree char *folder = kept_path(NULL);
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  for (const char *name = NULL; names && (name = g_dir_read_name(names));)
    if (g_str_has_suffix(name, suffix))
      g_ptr_array_add(paths, kept_path(name));
  return paths;
}

static inline guint
count_kept(const char *suffix)
{
  g_autoptr(GPtrArray) paths = list_kept(suffix);

  return paths->len;
}

/* The texts of all windows, joined. */
static inline char *
read_kept(void)
{
  g_autoptr(GPtrArray) paths = list_kept(".ini");
  GString *all = g_string_new(NULL);

  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *text = NULL;

    if (g_file_get_contents(paths->pdata[i], &text, NULL, NULL))
      g_string_append(all, text);
  }
  return g_string_free(all, FALSE);
}

static inline gboolean
kept_has(const char *text)
{
  g_autofree char *all = read_kept();

  return strstr(all, text) != NULL;
}

static inline void
write_kept(const char *name, const char *text, gssize length)
{
  g_autofree char *folder = kept_path(NULL);
  g_autofree char *path = kept_path(name);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents_full(path, text, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static inline void
remove_kept(void)
{
  g_autoptr(GPtrArray) paths = list_kept("");
  g_autofree char *folder = kept_path(NULL);

  for (guint i = 0; i < paths->len; i++)
    g_unlink(paths->pdata[i]);
  g_remove(folder);
}
