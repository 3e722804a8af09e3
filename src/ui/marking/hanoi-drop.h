#pragma once

#include <gtk/gtk.h>

typedef void (*HanoiFilesDropped)(GtkWidget *widget, GFile **files, guint n_files);

/* From now on, files and folders can be dropped on @widget. An alert tells of a drop that fails. */
void hanoi_drop_accept(GtkWidget *widget, HanoiFilesDropped dropped);
