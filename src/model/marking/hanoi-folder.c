#include "hanoi-folder.h"

#include <glib/gi18n.h>

#include "hanoi-answer.h"

/* Something with a place in the order. Making a key costs far more than comparing two. */
typedef struct {
  char *key;
  const char *name;
  gpointer item;
} Place;

static int
compare_places(const void *first, const void *second)
{
  const Place *a = first;
  const Place *b = second;
  const int order = strcmp(a->key, b->key);

  return order != 0 ? order : strcmp(a->name, b->name);
}

static void
sort_by_name(GPtrArray *items, const char *(*get_name)(gpointer item))
{
  g_autofree Place *places = g_new(Place, items->len + 1);

  for (guint i = 0; i < items->len; i++) {
    const char *name = get_name(items->pdata[i]);
    g_autofree char *valid = g_utf8_make_valid(name, -1);

    places[i] = (Place){g_utf8_collate_key_for_filename(valid, -1), name, items->pdata[i]};
  }
  qsort(places, items->len, sizeof *places, compare_places);
  for (guint i = 0; i < items->len; i++) {
    items->pdata[i] = places[i].item;
    g_free(places[i].key);
  }
}

static const char *
name_of_name(gpointer name)
{
  return name;
}

static const char *
name_of_answer(gpointer answer)
{
  return hanoi_answer_get_name(answer);
}

GStrv
hanoi_folder_list(GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info = NULL;

  do {
    if (!children || !g_file_enumerator_iterate(children, &info, NULL, cancellable, error))
      return NULL;
    if (info && *g_file_info_get_name(info) != '.')
      g_ptr_array_add(names, g_strdup(g_file_info_get_name(info)));
  } while (info);

  if (names->len == 0) {
    /* Translators: this follows "It could not be read:". */
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The folder holds no files"));
    return NULL;
  }
  sort_by_name(names, name_of_name);
  g_ptr_array_add(names, NULL);
  return (GStrv) g_ptr_array_free(g_steal_pointer(&names), FALSE);
}

static char *
get_basename(GFile *file)
{
  char *name = g_file_get_basename(file);

  return name ? name : g_file_get_uri(file);
}

/* The last @depth parts of the path. */
static char *
get_name(GFile *file, guint depth)
{
  g_autoptr(GFile) parent = depth > 1 ? g_file_get_parent(file) : NULL;
  g_autofree char *above = parent ? get_name(parent, depth - 1) : NULL;
  g_autofree char *name = get_basename(file);

  return g_build_filename(above ? above : "", name, NULL);
}

/* Students all call their file "output.txt". In a sandbox each folder above is a random word, so
 * no more of the path is shown than is needed. */
static guint
find_telling_depth(GPtrArray *files)
{
  const guint deepest = 4;
  g_autoptr(GHashTable) distinct = g_hash_table_new(g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add(distinct, files->pdata[i]);
  for (guint depth = 1; depth < deepest; depth++) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < files->len; i++)
      g_hash_table_add(names, get_name(files->pdata[i], depth));
    if (g_hash_table_size(names) == g_hash_table_size(distinct))
      return depth;
  }
  return deepest;
}

static void
add_folder(GPtrArray *answers, GFile *folder, const char *name, gboolean is_alone,
           GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) children = hanoi_folder_list(folder, cancellable, &error);

  if (!children)
    g_ptr_array_add(answers, hanoi_answer_new_for_error(name, error));
  for (char **child = children; child && *child; child++) {
    g_autoptr(GFile) file = g_file_get_child(folder, *child);
    g_autofree char *path = g_build_filename(is_alone ? "" : name, *child, NULL);

    g_ptr_array_add(answers, hanoi_answer_new_for_file(path, file));
  }
}

GPtrArray *
hanoi_folder_gather(GPtrArray *files, GCancellable *cancellable)
{
  GPtrArray *answers = g_ptr_array_new_with_free_func(g_object_unref);
  const guint depth = find_telling_depth(files);

  for (guint i = 0; i < files->len; i++) {
    GFile *file = files->pdata[i];
    g_autofree char *name = get_name(file, depth);

    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY)
      add_folder(answers, file, name, files->len == 1, cancellable);
    else
      g_ptr_array_add(answers, hanoi_answer_new_for_file(name, file));
  }
  sort_by_name(answers, name_of_answer);
  return answers;
}
