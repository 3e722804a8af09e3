#pragma once

#include <adwaita.h>

/* Changes of which a screen reader is to say nothing. */

/* Renames @button and renews the braille line. A screen reader would speak any new name of the
 * focus, so the name may come from @stand_in, a hidden label in @button. */
void hanoi_quiet_rename(GtkWidget *button, GtkLabel *stand_in, const char *name);

/* For a combo row that the player is not at, and whose model is a GtkStringList. */
void hanoi_quiet_select(AdwComboRow *row, guint place);
void hanoi_quiet_remove_items(AdwComboRow *row, guint first, guint n_items);

/* Keeps a percentage from being added to the value of @slider. */
void hanoi_quiet_percentage(GtkRange *slider);
