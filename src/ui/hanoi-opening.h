#pragma once

#include "hanoi-pages.h"

/* How games, lists and puzzles enter a window: files, drops and the clipboard. The reading is done
 * in the background. A failure is shown in a dialog, and leaves the game as it is. */

/* One file is a game or a list. Several, or a folder, are marked together. */
void hanoi_open_files(HanoiPages *pages, GFile **files, guint n_files);
void hanoi_open_puzzle(HanoiPages *pages, const char *text);
void hanoi_open_clipboard(HanoiPages *pages);

/* These ask first. */
void hanoi_open_chosen_files(HanoiPages *pages);
void hanoi_open_chosen_folder(HanoiPages *pages);

void hanoi_open_drops(HanoiPages *pages, GtkWindow *window);
