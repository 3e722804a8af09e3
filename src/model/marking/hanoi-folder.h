#pragma once

#include <gio/gio.h>

/* What a folder holds. */

typedef enum {
  HANOI_ENTRY_FILE, /* or a link to one, or a broken link */
  HANOI_ENTRY_FOLDER,
  HANOI_ENTRY_LINK_TO_FOLDER,
  HANOI_ENTRY_PIPE_OR_DEVICE,
} HanoiEntryType;

typedef struct {
  GFile *file;
  char *path; /* by which it is reported; any bytes */
  HanoiEntryType type;
  gsize n_owner_bytes; /* of the path, which say whose it is; 0 at first */
} HanoiEntry;

HanoiEntry *hanoi_entry_new(GFile *file, const char *path, HanoiEntryType type);
void hanoi_entry_free(HanoiEntry *self);

/* Blocks. A HanoiEntry for each name in @folder but hidden ones, litter and archives that have been
 * unpacked, in order. Their paths begin with @path. */
GPtrArray *hanoi_folder_list(GFile *folder, const char *path, GCancellable *cancellable,
                             GError **error);

/* By path, with "answer-2" before "answer-10". */
void hanoi_folder_sort(GPtrArray *entries);
