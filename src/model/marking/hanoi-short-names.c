#include "hanoi-short-names.h"

#include <limits.h>
#include <sys/xattr.h>

#define MOST_PARTS 4

static gboolean
is_from_portal(const char *path)
{
  g_autofree char *mount = g_build_filename(g_get_user_runtime_dir(), "doc/", NULL);

  return g_str_has_prefix(path, mount) || g_str_has_prefix(path, "/run/flatpak/doc/");
}

/* The path that the teacher knows. A sandbox sees /run/user/1000/doc/5f3c9a1e/output.txt, where the
 * folder is a random word. Newer portals tell the real path, and of others only the name is left.
 */
static char *
get_known_path(GFile *file)
{
  const char *path = g_file_peek_path(file);
  char real[PATH_MAX];

  if (!path)
    return g_file_get_parse_name(file);
  if (!is_from_portal(path))
    return g_strdup(path);

  const gssize length = getxattr(path, "user.document-portal.host-path", real, sizeof real);

  return length > 0 ? g_strndup(real, length) : g_path_get_basename(path);
}

static const char *
get_last_parts(const char *path, guint n_parts)
{
  for (const char *p = path + strlen(path); p > path; p--)
    if (p[-1] == G_DIR_SEPARATOR && --n_parts == 0)
      return p;
  return path;
}

static guint
count_distinct(const GPtrArray *paths, guint n_parts)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < paths->len; i++)
    g_hash_table_add(names, (gpointer) get_last_parts(paths->pdata[i], n_parts));
  return g_hash_table_size(names);
}

GStrv
hanoi_short_names_new(GPtrArray *files)
{
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
  GStrv names = g_new0(char *, files->len + 1);
  guint n_parts = 1;

  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add(paths, get_known_path(files->pdata[i]));
  while (count_distinct(paths, n_parts) < count_distinct(paths, MOST_PARTS))
    n_parts++;

  for (guint i = 0; i < paths->len; i++) {
    const char *name = get_last_parts(paths->pdata[i], n_parts);
    const guint use = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) + 1;

    g_hash_table_insert(uses, (gpointer) name, GUINT_TO_POINTER(use));
    names[i] = use > 1 ? g_strdup_printf("%s (%u)", name, use) : g_strdup(name);
  }
  return names;
}
