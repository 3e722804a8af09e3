#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* The three lines of the recursion, filled in with the present call, in words or as code. It shows
 * itself only for a classic tower. */
#define HANOI_TYPE_IDEA_CARD (hanoi_idea_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiIdeaCard, hanoi_idea_card, HANOI, IDEA_CARD, GtkBox)

/* Called once. */
void hanoi_idea_card_set_replay(HanoiIdeaCard *self, HanoiReplay *replay);
