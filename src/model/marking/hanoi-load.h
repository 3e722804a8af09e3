#pragma once

#include <gio/gio.h>

#include "hanoi-verdict.h"

/* Fetches the text of a move list. Reading stops just past HANOI_MAX_LIST_BYTES, so that endless
 * input is judged too large. */

/* Blocks, and leaves @descriptor open. */
GBytes *hanoi_load_descriptor(int descriptor, GError **error);

/* Blocks, but never opens a pipe or a device, which might not answer. */
GBytes *hanoi_load_ordinary_file(GFile *file, GCancellable *cancellable, GError **error);

/* The verdict on @bytes, or on input that gave @error. A folder's problem is HANOI_PROBLEM_FOLDER.
 */
HanoiVerdict *hanoi_load_judge(GBytes *bytes, const HanoiAssumptions *task);
HanoiVerdict *hanoi_load_refuse(const GError *error);

/* These read and judge in a thread, without a task. */
void hanoi_load_file_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data);
void hanoi_load_stream_async(GInputStream *stream, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled, and then the callback's data may be gone. */
HanoiVerdict *hanoi_load_finish(GAsyncResult *result);

/* The text that the verdict is on, which @result owns; NULL if it could not be read. */
GBytes *hanoi_load_get_bytes(GAsyncResult *result);
