#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-palette.h"

/* The arches and the plinth, as clipped colours and not with cairo: a renderer can then repaint
 * the part behind a flying disc without rasterizing the rest. */
void hanoi_backdrop_snapshot(GtkSnapshot *snapshot, const HanoiGeometry *geometry,
                             const HanoiPalette *palette);
