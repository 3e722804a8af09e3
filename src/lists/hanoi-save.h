#pragma once

#include "hanoi-move-list.h"

/* Saved games, format 1. It is data and never translated; docs/move-lists.md defines it. */

char *hanoi_save_to_string(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves);

/* For the reader. FALSE if @text is no saved game; otherwise fills @list, or its problem. */
gboolean hanoi_save_read(HanoiSpan text, HanoiMoveList *list);
