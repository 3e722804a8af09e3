#pragma once

#include <gtk/gtk.h>

/* Fills @card with a line for each HanoiNote of @notes. Without any it is hidden. */
void hanoi_notes_card_show(GtkBox *card, const GArray *notes);
