#pragma once

#include <pango/pangocairo.h>

#include "hanoi-geometry.h"
#include "hanoi-palette.h"
#include "hanoi-rules.h"

/* What every drawing needs besides the cairo context. Coordinates are the geometry's. */
typedef struct {
  const HanoiGeometry *geometry;
  const HanoiPalette *palette;
  PangoContext *fonts;
  double text_scale;
} HanoiBrush;

void hanoi_paint_set_color(cairo_t *cr, HanoiColor color);

/* The height of a disc's number in pixels: it follows the text size as far as the disc allows. */
double hanoi_paint_number_size(const HanoiBrush *brush, guint disc);

/* How far the ring reaches beyond its disc. */
int hanoi_paint_ring_reach(const HanoiGeometry *geometry);

void hanoi_paint_rod(cairo_t *cr, const HanoiBrush *brush, guint peg);
void hanoi_paint_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);
void hanoi_paint_ring(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);
void hanoi_paint_landing(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);

/* Arrows for the allowed directions, in a strip of this height whose top is at 0. */
#define HANOI_DIRECTIONS_HEIGHT 28
void hanoi_paint_directions(cairo_t *cr, const HanoiBrush *brush, const HanoiRules *rules);
