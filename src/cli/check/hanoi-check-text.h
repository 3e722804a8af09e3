#pragma once

#include "hanoi-answer.h"
#include "hanoi-output.h"

/* What check prints for a person, in the locale's encoding:
 *
 *     answer.txt: illegal: Move 2, on line 3, is not allowed. …
 *       1  skipped  Hanoi
 *       2  move 1   A -> B
 *     > 3  move 2   A -> B
 */

/* The first of those lines. */
char *hanoi_check_text_verdict(HanoiAnswer *answer);

/* The others. ">" marks the line at fault, and "?" one that a warning names. */
void hanoi_check_text_print_lines(HanoiOutput *output, const HanoiTranscript *transcript);
