#pragma once

#include <gtk/gtk.h>

#include "hanoi-key-table.h"

/* Makes the keys of the table work. They are GTK's own shortcuts. This adds what those lack: a held
 * key acts once, and a key is found by its place where the layout hides its sign. */

/* The keys of @scope then work wherever the focus is in @widget, and nowhere else. */
void hanoi_keys_attach(GtkWidget *widget, HanoiKeyScope scope);

/* Does what the key of @event does in @widget, which has keys attached. FALSE if that is nothing.
 */
gboolean hanoi_keys_press(GtkWidget *widget, GdkEvent *event);

/* Every window needs this, so that the release of a key is never missed. */
void hanoi_keys_watch_window(GtkWindow *window);
