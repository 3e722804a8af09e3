#pragma once

#include "hanoi-trial.h"
#include "hanoi-verdict.h"

/* A text that holds several solutions, as a program that tries each size in turn prints it:
 *
 *     n = 1
 *     A -> C
 *     n = 2
 *     A -> B
 *     …
 */

/* If @list holds several, keeps only the one that has the size of @task. FALSE, with the verdict's
 * problem, if there is no one such. @second_size_line is where a second size is stated, or 0. */
gboolean hanoi_several_choose(HanoiMoveList *list, const HanoiAssumptions *task,
                              guint second_size_line, HanoiVerdict *verdict);
