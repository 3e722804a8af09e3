#pragma once

#include "hanoi-frames.h"

/* Positions drawn with the pegs side by side, and each disc as a width or as a number. */

void hanoi_pictures_read(HanoiSpan text, gboolean by_number, HanoiFrames *frames);
