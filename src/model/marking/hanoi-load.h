#pragma once

#include <gio/gio.h>

#include "hanoi-verdict.h"

/* Fetches a move list and judges it. Input that is missing, a folder, too large or endless gives
 * an unreadable verdict like any other; a folder's problem is HANOI_PROBLEM_FOLDER. */

/* Blocks, and leaves @descriptor open. @assumptions may be NULL. */
HanoiVerdict *hanoi_load_descriptor(int descriptor, const HanoiAssumptions *assumptions);

/* Blocks, but never opens a pipe or a device, which might not answer. */
HanoiVerdict *hanoi_load_ordinary_file(GFile *file, const HanoiAssumptions *assumptions,
                                       GCancellable *cancellable);

/* The verdict on input that gave @error. */
HanoiVerdict *hanoi_load_refuse(const GError *error);

/* These read and judge in a thread. */
void hanoi_load_file_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data);
void hanoi_load_stream_async(GInputStream *stream, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled, and then the callback's data may be gone. */
HanoiVerdict *hanoi_load_finish(GAsyncResult *result);
