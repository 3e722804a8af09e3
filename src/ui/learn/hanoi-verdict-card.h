#pragma once

#include <gtk/gtk.h>

#include "hanoi-verdict.h"

/* The verdict on a list of moves, its warnings, and how the list was read. */
#define HANOI_TYPE_VERDICT_CARD (hanoi_verdict_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiVerdictCard, hanoi_verdict_card, HANOI, VERDICT_CARD, GtkBox)

/* With NULL the card is hidden. It @adds_expected move where nothing else on the page tells it. */
void hanoi_verdict_card_show(HanoiVerdictCard *self, const HanoiVerdict *verdict,
                             gboolean adds_expected);
