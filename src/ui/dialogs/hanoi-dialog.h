#pragma once

#include <gtk/gtk.h>

/* Shows @dialog as a modal window over @parent, no larger than it, that Escape closes. */
void hanoi_dialog_present(GtkWindow *dialog, GtkWindow *parent);

/* Tells what failed and why. Both are shown as plain text. */
void hanoi_dialog_show_failure(GtkWindow *parent, const char *heading, const char *cause);
