#pragma once

#include "hanoi-task.h"

/* The one reader of move lists: from anyone's bytes to moves, which it never tries.
 * docs/move-lists.md describes it. */

/* Settles @task, which says what pegs there are, unless the list has a problem. */
HanoiMoveList *hanoi_reader_read(HanoiSpan bytes, HanoiAssumptions *task);
