#pragma once

#include <gtk/gtk.h>

/* The checks of the toolkit's version that concern screen readers. */

/* FALSE where GTK cannot make announcements. */
gboolean hanoi_compat_announce(GtkWidget *source, const char *message);

/* Whether a reader is told an AdwComboRow's value. */
gboolean hanoi_compat_combo_rows_speak(void);

/* Whether a widget without a name is given that of its type, which a reader would speak. */
gboolean hanoi_compat_names_widgets_by_type(void);
