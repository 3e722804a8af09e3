#pragma once

#include <gio/gio.h>

#include "hanoi-verdict.h"

/* Fetches a move list and judges it. Input that is missing, a folder, too large or endless gives
 * an unreadable verdict like any other. */

/* Blocks, and leaves @descriptor open. @assumptions may be NULL. */
HanoiVerdict *hanoi_check_descriptor(int descriptor, const HanoiAssumptions *assumptions);

/* These read and judge in a thread. */
void hanoi_check_file_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);
void hanoi_check_stream_async(GInputStream *stream, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled, and then the callback's data may be gone. */
HanoiVerdict *hanoi_check_finish(GAsyncResult *result);
