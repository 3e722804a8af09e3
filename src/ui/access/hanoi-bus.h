#pragma once

#include <gtk/gtk.h>

/* Getting widgets onto the accessibility bus in time. */

/* Makes GTK put @widget there now, and not when it first has the focus. */
void hanoi_bus_add(GtkWidget *widget);

/* Presents @window. The program's first must wait a moment, until it is safe from a screen reader.
 */
void hanoi_bus_present(GtkWindow *window);
