#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* The whole way, as a list of calls or on the map. It has a switch where both apply, and hides
 * itself where neither does. */
#define HANOI_TYPE_WAY_CARD (hanoi_way_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiWayCard, hanoi_way_card, HANOI, WAY_CARD, GtkBox)

/* Called once. */
void hanoi_way_card_set_replay(HanoiWayCard *self, HanoiReplay *replay);
