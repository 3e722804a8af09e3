#pragma once

#include "hanoi-transcript.h"

/* What a line was taken for, in a few translated words without a capital: "move 3", "moves 1 to 7",
 * "position", "skipped". Empty for a blank line. */
char *hanoi_line_describe(const HanoiLine *line);
