#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-palette.h"
#include "hanoi-rules.h"

/* Draws the things of a board with cairo: rods, discs, the flag and the allowed directions. */

/* What every drawing needs besides the cairo context. Coordinates are the geometry's. */
typedef struct {
  const HanoiGeometry *geometry;
  const HanoiPalette *palette;
  PangoContext *fonts;
  double text_scale;
} HanoiBrush;

/* With the present style, and the font of @widget. */
HanoiBrush hanoi_brush_for_widget(GtkWidget *widget, const HanoiGeometry *geometry);

void hanoi_paint_set_color(cairo_t *cr, HanoiColor color);

/* Makes the path a disc's shape, larger by @grow on every side. */
void hanoi_paint_trace_disc(cairo_t *cr, const HanoiGeometry *geometry, guint disc,
                            HanoiPoint centre, double grow);

/* In the present colour, unless it is too small to read. */
void hanoi_paint_number(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre,
                        double size, PangoWeight weight);

void hanoi_paint_rod(cairo_t *cr, const HanoiBrush *brush, guint peg);

/* Goes under the rod that it flies from. */
void hanoi_paint_flag(cairo_t *cr, const HanoiBrush *brush, guint peg);
void hanoi_paint_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);
void hanoi_paint_quiet_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre);

/* Arrows for the allowed directions, in a strip of this height whose top is at 0. */
#define HANOI_DIRECTIONS_HEIGHT 28
void hanoi_paint_directions(cairo_t *cr, const HanoiBrush *brush, const HanoiRules *rules);
