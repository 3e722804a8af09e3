#pragma once

#include <gio/gio.h>

/* Writes @text to @file, and blocks. The file keeps its mode. If it fails, whatever was there
 * before is untouched. */
gboolean hanoi_store(GFile *file, const char *text, GError **error);

/* The same in a thread. */
void hanoi_store_async(GFile *file, const char *text, GAsyncReadyCallback callback, gpointer data);
gboolean hanoi_store_finish(GFile *file, GAsyncResult *result, GError **error);

/* For any task that writes: closing the last window must not cut it short. */
void hanoi_store_run_in_thread(GTask *task, GTaskThreadFunc write);

/* Whether a file of this @name is what a write leaves if it is killed. */
gboolean hanoi_store_is_temporary(const char *name);
