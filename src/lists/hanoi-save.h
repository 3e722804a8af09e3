#pragma once

#include "hanoi-move-list.h"
#include "hanoi-text.h"

/* Saved games. They are data and never translated; docs/move-lists.md defines the formats. */

/* Format 1, which every release opens, unless the goal needs format 2. */
char *hanoi_save_to_string(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves);

/* For the reader. FALSE if @text is no saved game; otherwise fills @list, or its problem. */
gboolean hanoi_save_read(HanoiSpan text, HanoiMoveList *list);
