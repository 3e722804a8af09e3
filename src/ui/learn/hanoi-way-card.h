#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"
#include "hanoi-transcript.h"

/* The whole way, with the present step in it: a solution's calls or a student's text, and behind a
 * switch the map. It emits "switched" when that switch is used. */
#define HANOI_TYPE_WAY_CARD (hanoi_way_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiWayCard, hanoi_way_card, HANOI, WAY_CARD, GtkBox)

/* Called once. */
void hanoi_way_card_set_replay(HanoiWayCard *self, HanoiReplay *replay);

/* Called after each load. @transcript may be NULL. The replay is ignored unless it @has_board. */
void hanoi_way_card_show(HanoiWayCard *self, HanoiTranscript *transcript, gboolean has_board);

/* Whether it shows its switch at most, as for a player's own game. */
gboolean hanoi_way_card_is_folded(HanoiWayCard *self);
