#pragma once

#include "hanoi-task.h"
#include "hanoi-tokens.h"

/* From the numbers, letters or names that a list gives its pegs, to their places. */

/* The moves of @list hold their pegs as the values of tokens of that @kind, and letters in lower
 * case. Turns them into pegs and notes the names, or else the problem. */
void hanoi_pegs_place(HanoiMoveList *list, HanoiTokenKind kind, const HanoiName *names,
                      const HanoiAssumptions *task);
