#pragma once

#include <gtk/gtk.h>

/* Lists every key. @with_rules puts the rules first, for when no help viewer can be found. */
void hanoi_shortcuts_dialog_show(GtkWidget *parent, gboolean with_rules);
