#pragma once

#include "hanoi-pages.h"

/* Gives @window its "win" actions. They are not the application window's own, which the session
 * bus would offer to other programs. */
void hanoi_window_actions_add(GtkWindow *window, HanoiPages *pages);
