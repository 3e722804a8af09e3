#include "hanoi-kept-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "hanoi-config.h"
#include "hanoi-store.h"

#define GAMES_SUFFIX ".ini"
#define LOCK_SUFFIX ".lock"

struct HanoiKeptFile {
  char *path;
  char *lock_path;
  int lock; /* a descriptor, or -1 */
  gboolean exists;
  char *text; /* of the last write */
};

char *
hanoi_kept_file_find_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), HANOI_DATA_FOLDER, "kept", NULL);
}

static HanoiKeptFile *
new_file(const char *stem)
{
  g_autofree char *folder = hanoi_kept_file_find_folder();
  HanoiKeptFile *self = g_new0(HanoiKeptFile, 1);

  self->path = g_strconcat(folder, "/", stem, GAMES_SUFFIX, NULL);
  self->lock_path = g_strconcat(folder, "/", stem, LOCK_SUFFIX, NULL);
  self->lock = -1;
  return self;
}

/* FALSE if another window has the file. Where the disk is read-only or knows no locks, the games
 * must open all the same. */
static gboolean
lock(HanoiKeptFile *self)
{
  const int descriptor = g_open(self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  struct stat status;

  if (descriptor < 0)
    return TRUE;

  const gboolean is_taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  const gboolean was_just_removed = fstat(descriptor, &status) == 0 && status.st_nlink == 0;

  if (is_taken || was_just_removed) {
    close(descriptor);
    return FALSE;
  }
  self->lock = descriptor;
  return TRUE;
}

static void
unlock(HanoiKeptFile *self)
{
  if (self->lock >= 0) {
    g_unlink(self->lock_path);
    close(self->lock);
  }
  self->lock = -1;
}

HanoiKeptFile *
hanoi_kept_file_new(void)
{
  g_autofree char *stem =
      g_strdup_printf("%" G_GINT64_FORMAT "-%08x", g_get_real_time(), g_random_int());

  return new_file(stem);
}

static void
add_stem(GList **stems, const char *name)
{
  g_autofree char *stem = g_strndup(name, strrchr(name, '.') - name);

  if (!g_list_find_custom(*stems, stem, (GCompareFunc) strcmp))
    *stems = g_list_insert_sorted(*stems, g_steal_pointer(&stem), (GCompareFunc) strcmp);
}

GList *
hanoi_kept_file_claim_all(void)
{
  g_autofree char *folder = hanoi_kept_file_find_folder();
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) temporaries = g_ptr_array_new_with_free_func(g_free);
  gboolean is_folder_idle = TRUE;
  GList *stems = NULL;
  GList *files = NULL;

  for (const char *name = NULL; names && (name = g_dir_read_name(names));)
    if (hanoi_store_is_temporary(name))
      g_ptr_array_add(temporaries, g_build_filename(folder, name, NULL));
    else if (g_str_has_suffix(name, GAMES_SUFFIX) || g_str_has_suffix(name, LOCK_SUFFIX))
      add_stem(&stems, name);

  for (const GList *stem = stems; stem; stem = stem->next) {
    HanoiKeptFile *file = new_file(stem->data);
    const gboolean is_ours = lock(file);

    is_folder_idle = is_folder_idle && is_ours;
    file->exists = g_file_test(file->path, G_FILE_TEST_EXISTS);
    if (is_ours && file->exists)
      files = g_list_append(files, file);
    else
      hanoi_kept_file_free(file);
  }
  g_list_free_full(stems, g_free);

  /* While any file is in use, a temporary one may be its next version. */
  for (guint i = 0; is_folder_idle && i < temporaries->len; i++)
    g_unlink(temporaries->pdata[i]);
  return files;
}

void
hanoi_kept_file_free(HanoiKeptFile *self)
{
  unlock(self);
  g_free(self->path);
  g_free(self->lock_path);
  g_free(self->text);
  g_free(self);
}

const char *
hanoi_kept_file_get_path(const HanoiKeptFile *self)
{
  return self->path;
}

gboolean
hanoi_kept_file_exists(const HanoiKeptFile *self)
{
  return self->exists;
}

gboolean
hanoi_kept_file_write(HanoiKeptFile *self, const HanoiKept *kept, GError **error)
{
  if (kept->records->len == 0) {
    g_unlink(self->path);
    unlock(self);
    g_clear_pointer(&self->text, g_free);
    self->exists = FALSE;
    return TRUE;
  }

  g_autofree char *folder = g_path_get_dirname(self->path);
  g_autofree char *text = hanoi_kept_to_string(kept);
  g_autoptr(GFile) file = g_file_new_for_path(self->path);

  if (g_strcmp0(text, self->text) == 0 && g_file_test(self->path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_mkdir_with_parents(folder, 0700);
  if (self->lock < 0)
    lock(self);
  if (!hanoi_store(file, text, error))
    return FALSE;
  g_free(self->text);
  self->text = g_steal_pointer(&text);
  self->exists = TRUE;
  return TRUE;
}
