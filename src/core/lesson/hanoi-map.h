#pragma once

#include "hanoi-position.h"

/* The positions of three pegs, laid out as the Sierpinski triangle so that neighbouring points
 * are one classic move apart. */

/* How far a point lies towards each peg's corner. The weights add up to 2^levels - 1. */
typedef struct {
  guint weights[3];
} HanoiMapPoint;

/* Places a position by its @levels largest discs. Fewer levels than discs give a coarser map. */
HanoiMapPoint hanoi_map_locate(const HanoiPosition *position, guint levels);

typedef void (*HanoiMapEdgeFunc)(HanoiMapPoint a, HanoiMapPoint b, gpointer data);

void hanoi_map_foreach_edge(guint levels, HanoiMapEdgeFunc func, gpointer data);
