#pragma once

#include <gtk/gtk.h>

/* Every check of the toolkit's version. */

/* FALSE where GTK cannot make announcements. */
gboolean hanoi_compat_announce(GtkWidget *source, const char *message);

/* FALSE under either of GTK's settings for reduced motion. */
gboolean hanoi_compat_wants_motion(GtkWidget *widget);

void hanoi_compat_show_about(GtkWindow *parent);

/* Not called if the player cancels, or if the window closes first. */
typedef void (*HanoiFileChosen)(GtkWindow *parent, GFile *file);

/* Asks for a file to save as @name, or for one to open if that is NULL. */
void hanoi_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                              HanoiFileChosen chosen);
