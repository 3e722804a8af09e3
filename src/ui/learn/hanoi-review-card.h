#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"
#include "hanoi-verdict.h"

/* How somebody's moves fared, with a line for each detour. It shows itself only for a review. */
#define HANOI_TYPE_REVIEW_CARD (hanoi_review_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiReviewCard, hanoi_review_card, HANOI, REVIEW_CARD, GtkBox)

/* Called once. */
void hanoi_review_card_set_replay(HanoiReviewCard *self, HanoiReplay *replay);

/* Called after each review is loaded. @verdict is NULL for the player's own game. */
void hanoi_review_card_show(HanoiReviewCard *self, const HanoiVerdict *verdict);
