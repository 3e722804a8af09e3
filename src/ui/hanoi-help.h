#pragma once

#include <gtk/gtk.h>

/* Opens the guide in the help viewer, or else as HTML, or else shows the rules and keys itself. */
void hanoi_help_show(GtkWindow *parent);
