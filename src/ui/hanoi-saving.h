#pragma once

#include "hanoi-window.h"

/* What leaves a window. Each takes what the page shows at the moment of the call. */

void hanoi_save_to_file(HanoiWindow *window, GFile *file);
void hanoi_save_to_chosen_file(HanoiWindow *window);
void hanoi_save_to_clipboard(HanoiWindow *window);
