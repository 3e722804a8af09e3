#include "hanoi-folder.h"

#include "hanoi-file-kind.h"

#define ATTRIBUTES                                                                                 \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                                \
                                 "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK

HanoiEntry *
hanoi_entry_new(GFile *file, const char *path, HanoiEntryType type)
{
  HanoiEntry *self = g_new(HanoiEntry, 1);

  *self = (HanoiEntry){.file = g_object_ref(file), .path = g_strdup(path), .type = type};
  return self;
}

void
hanoi_entry_free(HanoiEntry *self)
{
  g_object_unref(self->file);
  g_free(self->path);
  g_free(self);
}

/* Making a key costs far more than comparing two. */
typedef struct {
  char *key;
  HanoiEntry *entry;
} Place;

static int
compare_places(const void *first, const void *second)
{
  const Place *a = first;
  const Place *b = second;
  const int order = strcmp(a->key, b->key);

  return order != 0 ? order : strcmp(a->entry->path, b->entry->path);
}

void
hanoi_folder_sort(GPtrArray *entries)
{
  g_autofree Place *places = g_new(Place, entries->len + 1);

  for (guint i = 0; i < entries->len; i++) {
    HanoiEntry *entry = entries->pdata[i];
    g_autofree char *valid = g_utf8_make_valid(entry->path, -1);

    places[i] = (Place){g_utf8_collate_key_for_filename(valid, -1), entry};
  }
  qsort(places, entries->len, sizeof *places, compare_places);
  for (guint i = 0; i < entries->len; i++) {
    entries->pdata[i] = places[i].entry;
    g_free(places[i].key);
  }
}

static HanoiEntryType
get_type(GFileInfo *info)
{
  switch (g_file_info_get_file_type(info)) {
  case G_FILE_TYPE_DIRECTORY:
    return g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK)
               ? HANOI_ENTRY_LINK_TO_FOLDER
               : HANOI_ENTRY_FOLDER;
  case G_FILE_TYPE_SPECIAL:
    return HANOI_ENTRY_PIPE_OR_DEVICE;
  default:
    return HANOI_ENTRY_FILE;
  }
}

/* Unpacking "homework.zip" makes a folder "homework" beside it. */
static gboolean
is_unpacked(GFile *folder, const char *archive, GCancellable *cancellable)
{
  g_autofree char *stem = g_strndup(archive, strrchr(archive, '.') - archive);
  g_autoptr(GFile) contents = g_file_get_child(folder, stem);

  return g_file_query_file_type(contents, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable) ==
         G_FILE_TYPE_DIRECTORY;
}

static gboolean
is_left_out(GFile *folder, const char *name, GCancellable *cancellable)
{
  const HanoiFileKind kind = hanoi_file_kind_from_name(name);

  return *name == '.' || kind == HANOI_FILE_LITTER ||
         (kind == HANOI_FILE_ARCHIVE && is_unpacked(folder, name, cancellable));
}

GPtrArray *
hanoi_folder_list(GFile *folder, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_entry_free);
  g_autoptr(GFileEnumerator) children =
      g_file_enumerate_children(folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);

  for (;;) {
    GFileInfo *info = NULL;
    GFile *child = NULL;

    if (!children || !g_file_enumerator_iterate(children, &info, &child, cancellable, error))
      return NULL;
    if (!info)
      break;

    const char *name = g_file_info_get_name(info);

    if (!is_left_out(folder, name, cancellable))
      g_ptr_array_add(entries, hanoi_entry_new(child, name, get_type(info)));
  }

  hanoi_folder_sort(entries);
  for (guint i = 0; i < entries->len; i++) {
    HanoiEntry *entry = entries->pdata[i];
    g_autofree char *name = entry->path;

    entry->path = g_build_filename(path, name, NULL);
  }
  return g_steal_pointer(&entries);
}
