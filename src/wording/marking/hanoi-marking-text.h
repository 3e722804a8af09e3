#pragma once

#include "hanoi-marking.h"

/* What is said of many lists at once, and of each in a few words. */

/* "5 Lists" */
char *hanoi_marking_text_title(guint n_lists);

/* "4 lists: 3 perfect, 1 illegal." */
char *hanoi_marking_text_totals(const HanoiTally *tally);

/* "3 perfect, 1 illegal" or, until that is known, how far the work has come. */
char *hanoi_marking_text_summary(HanoiMarking *marking);

/* "Illegal: move 3, on line 4.". @verdict is NULL while it is awaited. */
char *hanoi_marking_text_status(const HanoiVerdict *verdict);

/* "3 discs, Cyclic, to any peg". If either end of @task is a position, both must be. */
char *hanoi_marking_text_task(const HanoiAssumptions *task);
