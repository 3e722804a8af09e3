#pragma once

#include "hanoi-marks.h"
#include "hanoi-paint.h"

/* Draws what is laid over the board. Each kind of mark has a shape of its own, so that none
 * depends on its colour. */

/* How far a ring or a bracket reaches beyond its disc. */
int hanoi_paint_ring_reach(const HanoiGeometry *geometry);
int hanoi_paint_bracket_reach(const HanoiGeometry *geometry);

/* Around a chosen disc. It is broken if the disc may not go where it is wanted. */
void hanoi_paint_ring(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);
void hanoi_paint_broken_ring(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);

/* Beside the discs from @largest, which lies at @bottom, up to the one at @top. */
void hanoi_paint_bracket(cairo_t *cr, const HanoiBrush *brush, guint largest, HanoiPoint bottom,
                         HanoiPoint top);

/* Dashed: where a disc should go next. */
void hanoi_paint_landing(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);

/* A cross in a circle: not here. */
void hanoi_paint_cross(cairo_t *cr, const HanoiBrush *brush, HanoiPoint centre);

/* The moves of @marks, in the air above the rods. An arrow for @lifted_disc begins behind that
 * disc. */
void hanoi_paint_arrows(cairo_t *cr, const HanoiBrush *brush, const HanoiMarks *marks,
                        guint lifted_disc);
