#pragma once

#include "hanoi-window.h"

/* What enters a window through files, drops, the clipboard and the command line. */

/* One file is a game or a list to review. Several, or a folder, are a class to mark. */
void hanoi_open_files(HanoiWindow *window, GFile **files, guint n_files);
void hanoi_open_puzzle(HanoiWindow *window, const char *text);
void hanoi_open_clipboard(HanoiWindow *window);
void hanoi_open_chosen_files(HanoiWindow *window);
void hanoi_open_chosen_folder(HanoiWindow *window);

/* Goes back to the marking that the reviewed list came from. A list that was opened by itself gets
 * a marking of its own, where its task can be set. */
void hanoi_open_marking_of_review(HanoiWindow *window);

/* Review a neighbour of the present list in the class that is being marked. */
void hanoi_open_next_student(HanoiWindow *window);
void hanoi_open_previous_student(HanoiWindow *window);

/* From now on. */
void hanoi_open_drops(HanoiWindow *window);
