#pragma once

#include "hanoi-answer.h"
#include "hanoi-tally.h"
#include "hanoi-verdict-text.h"

/* What is said of many lists at once, and of each in a few words. */

/* "5 Lists" */
char *hanoi_marking_text_title(guint n_lists);

/* "4 lists: 3 perfect, 1 illegal." */
char *hanoi_marking_text_totals(const HanoiTally *tally);

/* "3 perfect", "1 with a warning" or "All" */
char *hanoi_marking_text_count(const HanoiTally *tally, HanoiGroup group);

/* "Showing 3 of 4 lists." */
char *hanoi_marking_text_showing(const HanoiTally *tally, HanoiGroup group);

/* "Illegal: move 3, on line 4." */
char *hanoi_marking_text_status(const HanoiVerdict *verdict);

/* The whole verdict. Where no cause is known, it ends with the move that was expected. */
char *hanoi_marking_text_message(HanoiAnswer *answer, HanoiAudience audience);

/* Takes @text over, and adds "Likely cause: …" if @answer has one. */
char *hanoi_marking_text_add_cause(char *text, HanoiAnswer *answer);

/* "3 discs, One Way Round, to any peg". If either end of @task is a position, both must be. */
char *hanoi_marking_text_task(const HanoiAssumptions *task);
