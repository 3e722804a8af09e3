#pragma once

#include "hanoi-trial.h"
#include "hanoi-verdict.h"

/* Would another reading explain as much, and give another verdict? Only the moves can tell whether
 * the first line here is a move or a title:
 *
 *     Goal: A -> C
 *     A -> B
 *
 * Each rival reading is tried, and where it matters the verdict gets a warning. */

/* Decides which doubtful lines are moves, and takes the others out of @list. */
void hanoi_rivals_settle_doubts(HanoiMoveList *list, const HanoiAssumptions *task,
                                HanoiVerdict *verdict);

/* Some programs call the largest disc 1. Renumbers the discs of such a @list. */
void hanoi_rivals_settle_disc_order(HanoiMoveList *list, const HanoiAssumptions *task,
                                    HanoiVerdict *verdict);

/* Looks for the one misunderstanding that would explain a list that is no solution: its direction,
 * its size or its start. */
void hanoi_rivals_find_excuse(const HanoiMoveList *list, const HanoiAssumptions *task,
                              HanoiVerdict *verdict);
