#pragma once

#include <gtk/gtk.h>

/* The checks of the toolkit's version that concern screen readers and switches. */

/* FALSE where GTK cannot make announcements. */
gboolean hanoi_compat_announce(GtkWidget *source, const char *message);

/* Whether a toast announces itself, as it does from libadwaita 1.6. */
gboolean hanoi_compat_announces_toasts(void);

/* Whether a screen reader is told an AdwComboRow's value. */
gboolean hanoi_compat_combo_rows_speak(void);

/* Older GTK names a nameless widget after its type, and joins a name or a description to that of
 * its label. */
gboolean hanoi_compat_has_aria_names(void);

/* Whether a screen reader is known to be told the text of a slider's value. */
gboolean hanoi_compat_has_value_text(void);

/* Makes each row of @list a stop for Tab, as it always is before GTK 4.12. */
void hanoi_compat_tab_through_rows(GtkListView *list);
