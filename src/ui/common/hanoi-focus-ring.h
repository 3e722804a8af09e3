#pragma once

#include <gtk/gtk.h>

/* GTK hides the focus a few seconds after the last key. This keeps it in sight from when the player
 * moves it by keyboard until the next click or touch. */
void hanoi_focus_ring_attach(GtkWindow *window);

/* In the window of @widget. */
gboolean hanoi_focus_ring_is_shown(GtkWidget *widget);

gboolean hanoi_focus_ring_is_moved_by(guint keyval);
