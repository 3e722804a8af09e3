#pragma once

#include "hanoi-trial.h"
#include "hanoi-verdict.h"

/* How many discs a list is held to, and whether it agrees with the counts that it states. This one
 * is held to four, because that is the tower that takes 15 moves:
 *
 *     15
 *     1 2
 *     1 3
 */

HanoiSize hanoi_size_find(const HanoiAssumptions *task, const HanoiMoveList *list);

/* Marks the lines of the counts, and returns the stated size if that is wrong, or else the first
 * wrong count of moves. Its line is 0 if all are right. */
HanoiClaim hanoi_size_check_counts(HanoiMoveList *list, const HanoiVerdict *verdict);
