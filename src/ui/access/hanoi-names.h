#pragma once

#include <gtk/gtk.h>

/* Accessible names. */

/* Tells no screen reader if the name is the same as before. */
void hanoi_names_set(GtkWidget *widget, const char *name);

/* Names every button under @widget after its tooltip. Older GTK leaves them nameless. */
void hanoi_names_from_tooltips(GtkWidget *widget);

/* For what the toolkit builds: names each button and menu item under @widget after the text in it,
 * and keeps nameless containers from being focused or read out by their type names. */
void hanoi_names_from_labels(GtkWidget *widget);

/* For the menu that @button has just been given: its name, its items and their keys. */
void hanoi_names_for_menu(GtkMenuButton *button);
