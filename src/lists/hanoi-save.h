#pragma once

#include "hanoi-reading.h"

/* Writes saved games. They are data and never translated. docs/move-lists.md defines the formats,
 * and hanoi_verdict_new() reads them. */

#define HANOI_SAVE_TITLE "Tower of Hanoi saved game"
#define HANOI_SAVE_CLOSING "End of saved game"
#define HANOI_SAVE_FORMAT_WITH_GOAL 2

/* Format 1, which every release opens, unless the goal needs format 2. */
char *hanoi_save_to_string(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves);
