#pragma once

#include <adwaita.h>

/* The base of every dialog: its content, which compat puts inside the window or in one of its own.
 *
 * The properties "title", "content-width", "content-height", "default-widget" and "focus-widget"
 * are read when it is presented. Escape, Ctrl+W and the action "dialog.close" close it. Stop work
 * under way in dispose: libadwaita also unroots a dialog when it turns into a bottom sheet. */
#define HANOI_TYPE_DIALOG (hanoi_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(HanoiDialog, hanoi_dialog, HANOI, DIALOG, AdwBin)

struct _HanoiDialogClass {
  AdwBinClass parent_class;
};

/* Takes the floating reference. @parent is any widget of a main window. */
void hanoi_dialog_present(HanoiDialog *self, GtkWidget *parent);
void hanoi_dialog_close(HanoiDialog *self);

/* Closes every dialog of @window. */
void hanoi_dialog_close_all(GtkWindow *window);

/* For a dialog that libadwaita makes whole. */
void hanoi_dialog_present_host(GtkWidget *host, GtkWidget *parent, int width, int height);
