#pragma once

#include <gio/gio.h>

/* Which lists a teacher means by some files and folders, and in what order. Both block. */

/* The names in @folder that are not hidden, with "answer-2" before "answer-10". A folder without
 * any is an error, so that it cannot pass for a class in which all is well. */
GStrv hanoi_folder_list(GFile *folder, GCancellable *cancellable, GError **error);

/* A HanoiAnswer for each of @files, or for each name in one that is a folder, in the same order of
 * names. A name begins with its folder's only where that tells the answers apart. */
GPtrArray *hanoi_folder_gather(GPtrArray *files, GCancellable *cancellable);
