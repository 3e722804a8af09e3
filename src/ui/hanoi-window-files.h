#pragma once

#include "hanoi-window.h"

/* How games and lists of moves enter and leave a window: files, drops and the clipboard. */

/* win.open, win.save, win.copy and win.paste */
void hanoi_files_install_actions(GtkWidgetClass *window_class);
void hanoi_files_accept_drops(HanoiWindow *window);

/* These work in the background. A failure is shown in a dialog, and leaves the game as it is. */
void hanoi_files_open(HanoiWindow *window, GFile *file);
void hanoi_files_save(HanoiWindow *window, GFile *file);
