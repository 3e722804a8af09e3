#pragma once

#include <gtk/gtk.h>

/* Lists every key. @with_rules puts the rules first, for when no help viewer can be found. */
void hanoi_keys_dialog_show(GtkWindow *parent, gboolean with_rules);
