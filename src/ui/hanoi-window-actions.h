#pragma once

#include "hanoi-window.h"

/* Gives @window every command that begins with "win.". */
void hanoi_window_actions_add(HanoiWindow *window);
