#pragma once

#include <gtk/gtk.h>

/* What differs between the toolkit's versions. Nothing outside the compat files checks one. */

/* FALSE under either of GTK's settings for reduced motion. */
gboolean hanoi_compat_wants_motion(GtkWidget *widget);

/* GTK 4.24 measures letters unhinted and draws them hinted, which cuts off their tops and leaves
 * specks. This makes it measure what it draws, and leaves older versions alone. */
void hanoi_compat_follow_font_settings(void);

void hanoi_compat_load_css(GtkCssProvider *provider, const char *css);

/* A dialog's host is an AdwDialog inside the window, or before libadwaita 1.5 a modal window. Both
 * have the properties "title", "default-widget" and "focus-widget". */
GtkWidget *hanoi_compat_new_dialog_host(GtkWidget *content);
GtkWidget *hanoi_compat_new_about_host(void);

/* No larger than @parent. A size of -1 is the content's own. */
void hanoi_compat_present_dialog(GtkWidget *host, GtkWindow *parent, int width, int height);
void hanoi_compat_close_dialog(GtkWidget *host);

/* The host of the topmost dialog of @parent, or NULL. */
GtkWidget *hanoi_compat_find_dialog(GtkWindow *parent);
