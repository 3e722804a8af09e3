#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"

typedef enum {
  HANOI_SKY_DAWN,
  HANOI_SKY_SUN,
  HANOI_SKY_RAINBOW, /* over a sun with rays */
} HanoiSky;

/* What lies behind the pegs: the arches with their sun, the light on a column, and the plinth.
 * It is made of clipped colours and not with cairo, so that a renderer can repaint the part behind
 * a flying disc without rasterizing the rest. */
#define HANOI_TYPE_BACKDROP (hanoi_backdrop_get_type())
G_DECLARE_FINAL_TYPE(HanoiBackdrop, hanoi_backdrop, HANOI, BACKDROP, GtkWidget)

/* @geometry must outlive the backdrop, which covers the whole board. */
HanoiBackdrop *hanoi_backdrop_new(const HanoiGeometry *geometry);

/* A soft light behind one column and a firm frame around one. Either may be HANOI_NO_PEG. */
void hanoi_backdrop_light(HanoiBackdrop *self, int lit_peg, int framed_peg);

/* The sun takes a moment to rise and then stands still. It sets at once. */
void hanoi_backdrop_set_sky(HanoiBackdrop *self, HanoiSky sky);
