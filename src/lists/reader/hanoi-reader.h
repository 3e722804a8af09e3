#pragma once

#include "hanoi-move-list.h"
#include "hanoi-task.h"

/* From anyone's bytes to the best reading of them:
 *
 *     text -> phrases -> one reading for each form -> the best reading
 *
 * It tries no move. docs/move-lists.md describes it. */

/* Settles @task, which says what pegs there are, unless the list has a problem. */
HanoiMoveList *hanoi_reader_read(HanoiSpan bytes, HanoiAssumptions *task);
