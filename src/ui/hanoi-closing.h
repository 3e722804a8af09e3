#pragma once

#include "hanoi-window.h"

/* From now on, closing @window asks whether to discard a long game, and waits until the games that
 * stay are on the disk. A failure to keep them is told whenever it happens. */
void hanoi_closing_guard(HanoiWindow *window);
