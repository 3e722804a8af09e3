#pragma once

#include "hanoi-move-list.h"

/* The counts of discs and moves that a text states around its list, in English or bare:
 *
 *     How many discs (1-9)? 3
 *     7
 *     …
 *     Total moves: 2^3 - 1 = 7
 */

/* Adds to the claims of @list, which has phrases and moves. Returns the line among the moves on
 * which a larger size is stated than before them, or 0. */
guint hanoi_counts_read(HanoiMoveList *list);
