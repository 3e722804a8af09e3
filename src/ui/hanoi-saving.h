#pragma once

#include "hanoi-pages.h"

/* How what is shown leaves a window: the game, the Learn page's moves, or the marking's sheet. */

/* In the background. A failure is shown in a dialog. */
void hanoi_save_to_file(HanoiPages *pages, GFile *file);
void hanoi_save_to_chosen_file(HanoiPages *pages);
void hanoi_save_to_clipboard(HanoiPages *pages);
