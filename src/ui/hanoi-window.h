#pragma once

#include <adwaita.h>

#include "hanoi-game.h"
#include "hanoi-verdict.h"

/* One game, with its Play page and, once that is asked for, its Learn page. */
#define HANOI_TYPE_WINDOW (hanoi_window_get_type())
G_DECLARE_FINAL_TYPE(HanoiWindow, hanoi_window, HANOI, WINDOW, AdwApplicationWindow)

HanoiWindow *hanoi_window_new(GtkApplication *application);
HanoiGame *hanoi_window_get_game(HanoiWindow *self);

/* Cancelled when the window closes. */
GCancellable *hanoi_window_get_cancellable(HanoiWindow *self);

/* Shows and speaks plain text on the present page. */
void hanoi_window_tell(HanoiWindow *self, const char *message);

/* Takes up a saved game, or reviews any other list of moves under @name. The verdict must have a
 * solver, for no more discs than the window shows. */
void hanoi_window_show_verdict(HanoiWindow *self, const HanoiVerdict *verdict, const char *name);
