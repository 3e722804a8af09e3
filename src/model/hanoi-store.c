#include "hanoi-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static gboolean
refuse(GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal(error, G_IO_ERROR, code, message);
  return FALSE;
}

/* GLib's own messages name the temporary file, which means nothing to a player. */
static gboolean
explain(GFileError code, const char *message, GError **error)
{
  switch (code) {
  case G_FILE_ERROR_NOSPC:
    return refuse(error, G_IO_ERROR_NO_SPACE, _("The disk is full."));
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_ROFS:
    return refuse(error, G_IO_ERROR_READ_ONLY, _("The folder is read-only."));
  case G_FILE_ERROR_NOENT:
    return refuse(error, G_IO_ERROR_NOT_FOUND, _("The folder does not exist."));
  default:
    return refuse(error, G_IO_ERROR_FAILED, message);
  }
}

/* GLib's own temporary file has a longer name than @path, which the folder may not allow, and
 * before 2.85 it loses the bits of the umask. @old is NULL for a new file. */
static gboolean
replace(const char *path, const char *text, const GStatBuf *old, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_uuid_string_random();
  g_autofree char *temporary = g_strconcat(folder, "/.", name, NULL);
  g_autoptr(GError) cause = NULL;

  if (!g_file_set_contents_full(temporary, text, -1, G_FILE_SET_CONTENTS_DURABLE, old ? 0600 : 0666,
                                &cause)) {
    g_unlink(temporary);
    return explain(cause->code, cause->message, error);
  }

  /* A memory stick may have no modes. */
  if (old)
    g_chmod(temporary, (int) (old->st_mode & 0777));
  if (g_rename(temporary, path) == 0)
    return TRUE;

  const int number = errno;

  g_unlink(temporary);
  return explain(g_file_error_from_errno(number), g_strerror(number), error);
}

/* Not g_file_replace_contents(): in a read-only folder that overwrites in place, and after a
 * failed write it still puts the part written over the old file. */
gboolean
hanoi_store(GFile *file, const char *text, GError **error)
{
  g_autofree char *path = g_file_get_path(file);

  if (!path)
    return refuse(error, G_IO_ERROR_NOT_SUPPORTED,
                  _("That place cannot be written to safely. Choose a folder on this computer."));

  /* Through a link, the file it points to is replaced and the link stays. */
  g_autofree char *target = realpath(path, NULL);
  GStatBuf old;

  if (target && (g_stat(target, &old) != 0 || !S_ISREG(old.st_mode)))
    return refuse(error, G_IO_ERROR_NOT_REGULAR_FILE, _("That is not an ordinary file."));
  if (target && g_access(target, W_OK) != 0)
    return refuse(error, G_IO_ERROR_READ_ONLY, _("The file is read-only."));

  return replace(target ? target : path, text, target ? &old : NULL, error);
}

static void
store_in_thread(GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (hanoi_store(file, text, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
hanoi_store_run_in_thread(GTask *task, GTaskThreadFunc write)
{
  GApplication *application = g_application_get_default();

  g_task_run_in_thread(task, write);
  if (application) {
    g_application_hold(application);
    g_signal_connect_object(task, "notify::completed", G_CALLBACK(g_application_release),
                            application, G_CONNECT_SWAPPED);
  }
}

void
hanoi_store_async(GFile *file, const char *text, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, data);

  g_task_set_task_data(task, g_strdup(text), g_free);
  hanoi_store_run_in_thread(task, store_in_thread);
}

gboolean
hanoi_store_finish(GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, file), FALSE);

  return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean
hanoi_store_is_temporary(const char *name)
{
  return name[0] == '.' && g_uuid_string_is_valid(name + 1);
}
