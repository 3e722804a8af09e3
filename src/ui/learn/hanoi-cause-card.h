#pragma once

#include <gtk/gtk.h>

/* The likely cause of a wrong list, with a button that opens that recursion in Your Turn. */
#define HANOI_TYPE_CAUSE_CARD (hanoi_cause_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiCauseCard, hanoi_cause_card, HANOI, CAUSE_CARD, GtkBox)

/* @causes are those of hanoi_cause_find(). With none, or NULL, the card is hidden. */
void hanoi_cause_card_show(HanoiCauseCard *self, const GArray *causes);
