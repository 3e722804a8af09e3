#pragma once

#include <adwaita.h>

#include "hanoi-keeper.h"
#include "hanoi-pages.h"

/* One game and its pages. The window adapts them to its size, and shows the game's toasts. */
#define HANOI_TYPE_WINDOW (hanoi_window_get_type())
G_DECLARE_FINAL_TYPE(HanoiWindow, hanoi_window, HANOI, WINDOW, AdwApplicationWindow)

/* @keeper gives it its first game, and keeps its games until it is destroyed. */
HanoiWindow *hanoi_window_new(GtkApplication *application, HanoiKeeper *keeper);
HanoiKeeper *hanoi_window_get_keeper(HanoiWindow *self);
HanoiGame *hanoi_window_get_game(HanoiWindow *self);
HanoiStarter *hanoi_window_get_starter(HanoiWindow *self);
HanoiPages *hanoi_window_get_pages(HanoiWindow *self);

/* With the focus on the board. A new game also brings its page to the front. */
void hanoi_window_show_game(HanoiWindow *self);

/* Shows and speaks plain text on the present page. */
void hanoi_window_tell(HanoiWindow *self, const char *message);
