#pragma once

#include "hanoi-output.h"
#include "hanoi-solver.h"

/* Solutions with one line a move, about as fast as the bytes can be written. */

typedef enum {
  HANOI_LINE_SENTENCE, /* Move disc 1 from A to C */
  HANOI_LINE_PAIR,     /* 1 3 */
} HanoiLineStyle;

void hanoi_move_printer_append(GString *text, HanoiLineStyle style, HanoiMove move);

void hanoi_move_printer_print(HanoiOutput *output, HanoiLineStyle style, const HanoiSolver *solver);
