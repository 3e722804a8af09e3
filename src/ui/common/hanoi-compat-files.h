#pragma once

#include <gtk/gtk.h>

/* File dialogs: GtkFileDialog from GTK 4.10, and GtkFileChooserNative before. */

typedef enum {
  HANOI_CHOOSE_FILES,
  HANOI_CHOOSE_FOLDER,
  HANOI_CHOOSE_TO_SAVE,
} HanoiChoice;

/* Gets at least one GFile, or else an @error. It is not called if the player cancels, or if the
 * window closes first. */
typedef void (*HanoiFilesChosen)(GtkWidget *parent, GListModel *files, const GError *error);

/* @parent is any widget of a window. @name is the suggestion for saving, and otherwise NULL. */
void hanoi_compat_choose_files(GtkWidget *parent, HanoiChoice choice, const char *title,
                               const char *name, HanoiFilesChosen chosen);
