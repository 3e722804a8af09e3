#pragma once

#include <gtk/gtk.h>

/* File dialogs: GtkFileDialog from GTK 4.10, and GtkFileChooserNative before. */

typedef enum {
  HANOI_CHOOSE_FILES,
  HANOI_CHOOSE_FOLDER,
  HANOI_CHOOSE_TO_SAVE,
} HanoiChoice;

/* Is called exactly once, with at least one GFile or with an @error. Both are NULL if the player
 * cancels or the window closes first. */
typedef void (*HanoiFilesChosen)(GtkWindow *window, GListModel *files, const GError *error,
                                 gpointer data);

/* @name is the suggestion for saving, and otherwise NULL. */
void hanoi_compat_choose_files(GtkWindow *window, HanoiChoice choice, const char *title,
                               const char *name, HanoiFilesChosen chosen, gpointer data);
