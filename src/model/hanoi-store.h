#pragma once

#include <gio/gio.h>

/* Writes @text to @file in a thread, and keeps the application running meanwhile. The file keeps
 * its mode. If it fails, whatever was there before is untouched. */
void hanoi_store_async(GFile *file, const char *text, GAsyncReadyCallback callback, gpointer data);
gboolean hanoi_store_finish(GFile *file, GAsyncResult *result, GError **error);
