#pragma once

#include <gtk/gtk.h>

#include "hanoi-turn.h"

/* The offers of a task as buttons, two to a row. Each activates "turn.take" with its kind and its
 * value. A button whose offer stays is kept, and with it the focus. Where the focused one goes, the
 * focus moves to the first button, or to @fallback if there is none. */
void hanoi_offer_grid_show(GtkGrid *grid, const HanoiTurn *turn, GtkWidget *fallback);

/* FALSE if there is no button. */
gboolean hanoi_offer_grid_take_focus(GtkGrid *grid);
