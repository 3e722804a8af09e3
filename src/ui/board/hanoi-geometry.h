#pragma once

#include <glib.h>

typedef struct {
  double x;
  double y;
} HanoiPoint;

/* What a board has to hold, in pixels. */
typedef struct {
  guint n_pegs;
  guint n_discs;
  int label_width;   /* the least that the widest peg label needs */
  int footer_height; /* everything under the plinth */
} HanoiContents;

/* Where everything on a board lies, in pixels from its top left corner. */
typedef struct {
  guint n_pegs;
  guint n_discs;
  int left; /* of the first column */
  int column_width;
  int disc_height;
  int rod_width;
  int rod_top;
  int floor; /* the top of the plinth */
  int plinth_height;
  int arch_radius;
  int bottom; /* of the labels */
} HanoiGeometry;

/* A disc's way between two points. */
typedef struct {
  HanoiPoint from;
  HanoiPoint to;
  gboolean over_the_rods;
} HanoiFlight;

int hanoi_geometry_minimum_width(const HanoiContents *contents);
int hanoi_geometry_minimum_height(const HanoiContents *contents);
HanoiGeometry hanoi_geometry_compute(const HanoiContents *contents, int width, int height);

int hanoi_geometry_column_left(const HanoiGeometry *self, guint peg);

/* HANOI_NO_PEG beside the board. */
int hanoi_geometry_peg_at(const HanoiGeometry *self, double x);
int hanoi_geometry_disc_width(const HanoiGeometry *self, guint disc);

/* The centre of a disc that lies on @level others. */
HanoiPoint hanoi_geometry_slot(const HanoiGeometry *self, guint peg, guint level);

/* The centre of a disc lifted clear of the rod. */
HanoiPoint hanoi_geometry_hover(const HanoiGeometry *self, guint peg);

/* @progress runs from 0 to 1. */
HanoiPoint hanoi_geometry_fly(const HanoiGeometry *self, const HanoiFlight *flight,
                              double progress);
