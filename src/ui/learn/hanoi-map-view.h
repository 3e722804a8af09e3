#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* The map of all positions, with a replay's way and, for a review, a shortest one. A click
 * on the way goes to that step. It is true for classic rules only, and draws nothing under others.
 */
#define HANOI_TYPE_MAP_VIEW (hanoi_map_view_get_type())
G_DECLARE_FINAL_TYPE(HanoiMapView, hanoi_map_view, HANOI, MAP_VIEW, GtkDrawingArea)

/* Called once. */
void hanoi_map_view_set_replay(HanoiMapView *self, HanoiReplay *replay);
