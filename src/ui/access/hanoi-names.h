#pragma once

#include <gtk/gtk.h>

/* Accessible names. */

/* Tells no reader if the name is the same as before. */
void hanoi_names_set(GtkWidget *widget, const char *name);

/* Renames @widget without a word from the reader, which speaks any new name of the focus. Until
 * the next call the name may come from @stand_in, a hidden label in @widget. FALSE if it is the
 * same as before. Where the reader does not reread labels, the name is spoken, so as to be true.
 * Call it again when the probe has answered. */
gboolean hanoi_names_set_quietly(GtkWidget *widget, GtkLabel *stand_in, const char *name);

/* Names every button under @widget after its tooltip. Older GTK leaves them nameless. */
void hanoi_names_from_tooltips(GtkWidget *widget);

/* For what the toolkit builds: names each button and menu item under @widget after the text in it,
 * and keeps nameless containers from being focused or read out by their type names. */
void hanoi_names_from_labels(GtkWidget *widget);
