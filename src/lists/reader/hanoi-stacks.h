#pragma once

#include "hanoi-frames.h"

/* Positions as a list for each peg: "A: 3 2" a line each, "[3, 2] [] [1]" or "3 2 | | 1". */

/* A 0 is either the smallest disc or an empty place. */
void hanoi_stacks_read(HanoiSpan text, gboolean has_disc_zero, HanoiFrames *frames);
