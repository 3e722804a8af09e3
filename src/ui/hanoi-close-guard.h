#pragma once

#include <gtk/gtk.h>

#include "hanoi-keeper.h"

/* Stands between a request to close a window and the loss of a long game. It asks the player, or
 * with the preference "keep-games" waits until the game is on disk. Destroying the window passes
 * it by. */
#define HANOI_TYPE_CLOSE_GUARD (hanoi_close_guard_get_type())
G_DECLARE_FINAL_TYPE(HanoiCloseGuard, hanoi_close_guard, HANOI, CLOSE_GUARD, GObject)

/* @window owns the guard. */
HanoiCloseGuard *hanoi_close_guard_new(GtkWindow *window, HanoiGame *game);
HanoiKeeper *hanoi_close_guard_get_keeper(HanoiCloseGuard *self);

/* Destroys the window, now or later, unless the player says otherwise. */
void hanoi_close_guard_request(HanoiCloseGuard *self);
