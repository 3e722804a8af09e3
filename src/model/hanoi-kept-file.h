#pragma once

#include "hanoi-kept.h"

/* One window's file in the folder of kept games. Two logins may share that folder, so whoever uses
 * "123.ini" holds a lock on "123.lock", and the system lets go of that after a crash. The game's
 * own file cannot carry the lock, since every write replaces it. */
typedef struct HanoiKeptFile HanoiKeptFile;

char *hanoi_kept_file_find_folder(void);

/* Nothing is on the disk before the first write. */
HanoiKeptFile *hanoi_kept_file_new(void);

/* Takes each file that no window of any running copy uses, oldest first, and clears what an
 * interrupted write has left. The caller frees each. */
GList *hanoi_kept_file_claim_all(void);

/* Lets go of the file, which stays on the disk. */
void hanoi_kept_file_free(HanoiKeptFile *self);

const char *hanoi_kept_file_get_path(const HanoiKeptFile *self);
gboolean hanoi_kept_file_exists(const HanoiKeptFile *self);

/* Blocks. Without games, it removes the file. */
gboolean hanoi_kept_file_write(HanoiKeptFile *self, const HanoiKept *kept, GError **error);
