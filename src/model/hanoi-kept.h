#pragma once

#include <gio/gio.h>

#include "hanoi-record.h"

/* The files in which games wait for the next launch, one for each window. Unlike a saved game they
 * hold the moves that can be redone. docs/move-lists.md defines the format. */

/* The GFile of each, oldest first. */
GPtrArray *hanoi_kept_list(void);

/* Not made yet, and neither perhaps is its folder. */
GFile *hanoi_kept_new_file(void);

/* Both have arrays of HanoiRecord, which are never empty. */
char *hanoi_kept_to_string(GPtrArray *records);
GPtrArray *hanoi_kept_read(GFile *file, GError **error);
