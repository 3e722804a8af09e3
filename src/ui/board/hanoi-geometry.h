#pragma once

#include <glib.h>

/* Where things lie on a board, as pure arithmetic: nothing here draws or knows a widget. */

typedef struct {
  double x;
  double y;
} HanoiPoint;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} HanoiBox;

/* A box in whole pixels, as a widget needs. */
typedef struct {
  int x;
  int y;
  int width;
  int height;
} HanoiArea;

typedef struct {
  HanoiPoint centre;
  double radius;
} HanoiCircle;

/* The least heights of a disc on the board and in the goal, for text of the usual size. */
#define HANOI_LEAST_DISC 14
#define HANOI_LEAST_GOAL_DISC 13

/* What a board has to hold, in pixels. */
typedef struct {
  guint n_pegs;
  guint n_discs;
  guint n_riders;    /* the most discs that are carried on top of a lifted one */
  int label_width;   /* the least that the widest peg label needs */
  int footer_height; /* everything under the plinth */
  int least_disc;    /* a disc's height */

  /* The card that pictures a goal which is no tower. */
  guint goal_levels; /* the goal's tallest stack, or 0 for no card */
  int goal_heading;  /* the card's height without the picture */
  int least_goal_disc;
} HanoiContents;

/* Where everything on a board lies, in pixels from its top left corner. */
typedef struct {
  guint n_pegs;
  guint n_discs;
  int left; /* of the first column */
  int column_width;
  int disc_height;
  int rod_width;
  int ceiling; /* nothing but the goal's card lies above it */
  int top;     /* of the air in which discs fly */
  int rod_top;
  int floor; /* the top of the plinth */
  int plinth_height;
  int arch_radius;
  int arch_legs;  /* the straight part under the outer arch, on a tall board */
  int bottom;     /* of the labels */
  HanoiArea goal; /* the card, above the pegs or beside them */
} HanoiGeometry;

/* A disc's way between two points. */
typedef struct {
  HanoiPoint from;
  HanoiPoint to;
  gboolean over_the_rods;
} HanoiFlight;

/* An arrow's way over the rods: a Bézier curve with two control points. */
typedef struct {
  HanoiPoint from;
  HanoiPoint pull_from;
  HanoiPoint pull_to;
  HanoiPoint to;
  HanoiPoint apex;
  HanoiPoint behind_tip; /* on the curve, for the direction of the head */
} HanoiArc;

int hanoi_geometry_minimum_width(const HanoiContents *contents);
int hanoi_geometry_minimum_height(const HanoiContents *contents, int width);
HanoiGeometry hanoi_geometry_compute(const HanoiContents *contents, int width, int height);

/* For a small picture, which has no arches, labels or air: only rods that hold @levels discs. */
HanoiGeometry hanoi_geometry_compute_miniature(guint n_pegs, guint n_discs, guint levels, int width,
                                               int height);

int hanoi_geometry_column_left(const HanoiGeometry *self, guint peg);

/* HANOI_NO_PEG beside the board. */
int hanoi_geometry_peg_at(const HanoiGeometry *self, double x);
int hanoi_geometry_disc_width(const HanoiGeometry *self, guint disc);

/* The radius of a disc's corners. A slim disc has round ends; a stout one would be a bead. */
double hanoi_geometry_disc_corner(const HanoiGeometry *self, guint disc);

/* The height of a disc's number: it follows the text size as far as the disc allows. */
double hanoi_geometry_number_size(const HanoiGeometry *self, guint disc, double text_scale);

/* The centre of a disc that lies on @level others. */
HanoiPoint hanoi_geometry_slot(const HanoiGeometry *self, guint peg, guint level);

/* The centre of a disc lifted clear of the rod. */
HanoiPoint hanoi_geometry_hover(const HanoiGeometry *self, guint peg);

/* The flag beside the tip of a rod: above a whole tower, and below a lifted disc. */
HanoiBox hanoi_geometry_flag(const HanoiGeometry *self, guint peg);

/* The circle at the top of an arch: 0 is the outermost, and the last is the sun. As @risen runs
 * from 0 to 1, the sun climbs from the floor and lifts the inner arches with it. */
HanoiCircle hanoi_geometry_arch(const HanoiGeometry *self, guint arch, guint n_arches,
                                double risen);

/* A longer way rises higher, so that arcs do not merge. The apex has @clearance above and below. */
HanoiArc hanoi_geometry_arc(const HanoiGeometry *self, guint from, guint to, double clearance);

/* @progress runs from 0 to 1. */
HanoiPoint hanoi_geometry_fly(const HanoiGeometry *self, const HanoiFlight *flight,
                              double progress);
