#pragma once

#include <gtk/gtk.h>

/* Opens @window at the size of the last one closed, and stores its own when it closes. */
void hanoi_window_size_keep(GtkWindow *window);
