#pragma once

#include <gtk/gtk.h>

#include "hanoi-turn-text.h"

/* Fills @card with the notes and the counts of @text. Without any it is hidden. */
void hanoi_notes_card_show(GtkBox *card, const HanoiTurnText *text);
