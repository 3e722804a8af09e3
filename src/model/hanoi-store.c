#include "hanoi-store.h"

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

/* GLib's own messages name its temporary file, which means nothing to a player. */
static gboolean
explain(GError *cause, GError **error)
{
  if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    return refuse(error, G_IO_ERROR_NO_SPACE, _("The disk is full."));
  if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_ACCES) ||
      g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_ROFS))
    return refuse(error, G_IO_ERROR_READ_ONLY, _("The folder is read-only."));
  if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return refuse(error, G_IO_ERROR_NOT_FOUND, _("The folder does not exist."));
  return refuse(error, G_IO_ERROR_FAILED, cause->message);
}

/* Not g_file_replace_contents(): in a read-only folder that overwrites in place, and after a
 * failed write it still puts the part written over the old file. */
static gboolean
store(GFile *file, const char *text, GError **error)
{
  g_autofree char *path = g_file_get_path(file);

  if (!path)
    return refuse(error, G_IO_ERROR_NOT_SUPPORTED,
                  _("That place cannot be written to safely. Choose a folder on this computer."));

  /* Through a link, the file it points to is replaced and the link stays. */
  g_autofree char *target = realpath(path, NULL);
  g_autoptr(GError) cause = NULL;
  GStatBuf old = {.st_mode = 0666};

  if (target && (g_stat(target, &old) != 0 || !S_ISREG(old.st_mode)))
    return refuse(error, G_IO_ERROR_NOT_REGULAR_FILE, _("That is not an ordinary file."));
  if (target && g_access(target, W_OK) != 0)
    return refuse(error, G_IO_ERROR_READ_ONLY, _("The file is read-only."));

  return g_file_set_contents_full(target ? target : path, text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  (int) (old.st_mode & 0777), &cause) ||
         explain(cause, error);
}

static void
store_in_thread(GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (store(file, text, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
hanoi_store_async(GFile *file, const char *text, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, data);

  g_task_set_task_data(task, g_strdup(text), g_free);
  g_task_run_in_thread(task, store_in_thread);
}

gboolean
hanoi_store_finish(GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, file), FALSE);

  return g_task_propagate_boolean(G_TASK(result), error);
}
