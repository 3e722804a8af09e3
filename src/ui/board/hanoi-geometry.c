#include "hanoi-geometry.h"

#include <math.h>

#include "hanoi-position.h"

#define LEAST_MARGIN 10
#define LEAST_COLUMN 60
#define LEAST_PLINTH 10

/* In disc heights: the rod above a full stack, and the air above it for a lifted disc. */
#define ROD_TIP 1.0
#define HEADROOM 1.9
#define MINIATURE_ROD_TIP 0.6

/* In pixels: what the goal's card adds to its picture's width, and the gap around the card. */
#define GOAL_PADDING 16
#define GOAL_GAP 8

static double
headroom(const HanoiContents *contents)
{
  return HEADROOM + contents->n_riders;
}

int
hanoi_geometry_minimum_width(const HanoiContents *contents)
{
  return (int) contents->n_pegs * MAX(contents->label_width, LEAST_COLUMN) + 2 * LEAST_MARGIN;
}

static int
least_height_of_pegs(const HanoiContents *contents)
{
  return (int) ceil((contents->n_discs + ROD_TIP + headroom(contents)) * contents->least_disc) +
         LEAST_PLINTH + contents->footer_height;
}

/* The board without its goal, in the @height that lies under @ceiling. */
static HanoiGeometry
place_pegs(const HanoiContents *contents, int width, int ceiling, int height)
{
  const double n_pegs = contents->n_pegs;
  const double above_footer = height - contents->footer_height;
  const double margin = MAX(LEAST_MARGIN, width * 0.06 - 16);

  /* A wide, low window stretches the board only so far. */
  const double least_column = MAX(contents->label_width, LEAST_COLUMN);
  const double widest = MAX(above_footer * 0.8, MAX(220, 6.5 * contents->least_disc));
  const double column = floor(MAX(least_column, MIN((width - 2 * margin) / n_pegs, widest)));
  const double thickest = LEAST_PLINTH + height - least_height_of_pegs(contents);
  const double plinth =
      floor(MAX(LEAST_PLINTH, MIN(thickest, MIN(column * 0.06, above_footer * 0.045))));
  const double room = above_footer - plinth;
  const double levels = contents->n_discs + ROD_TIP;
  const double air = headroom(contents);

  /* An upright board grows into the height that its width would leave empty. */
  const double spare = MAX(0, MIN(room * 0.9, column * n_pegs * 1.25) - column * n_pegs * 0.62);

  /* In narrow columns the discs are stouter, which keeps their numbers large. */
  const double stout = MAX(column * 0.16, MIN(column * 0.28, 32));
  const double stoutest = MAX(stout, MIN(column * 0.37, stout + spare * 0.07));
  const double disc = floor(MAX(contents->least_disc, MIN(stoutest, room / (levels + air))));
  const double rod = MAX(levels * disc, MIN(column * 0.86 + spare * 0.85, room - air * disc));
  const double arch = floor(MAX(0, MIN(column * n_pegs * 0.46, room * 0.97)));
  const double legs = floor(MIN(spare * 1.15, MAX(0, room * 0.97 - arch)));
  const double used = MAX(arch + legs, rod + air * disc);
  const double floor_y = ceiling + round(used + (room - used) * 0.65);

  return (HanoiGeometry){
      .n_pegs = contents->n_pegs,
      .n_discs = contents->n_discs,
      .left = (int) ((width - column * n_pegs) / 2),
      .column_width = (int) column,
      .disc_height = (int) disc,
      .rod_width = (int) MAX(7, MAX(column * 0.044, disc * 0.24)),
      .ceiling = ceiling,
      .top = (int) MAX(ceiling, floor_y - rod - air * disc),
      .rod_top = (int) (floor_y - rod),
      .floor = (int) floor_y,
      .plinth_height = (int) plinth,
      .arch_radius = (int) arch,
      .arch_legs = (int) legs,
      .bottom = (int) (floor_y + plinth) + contents->footer_height,
  };
}

static int
miniature_plinth(int column)
{
  return MAX(3, column / 14);
}

/* The size of the goal's card, with discs that are @disc high, on a board of that @width. */
static HanoiArea
size_goal(const HanoiContents *contents, int disc, int width)
{
  const int n_pegs = (int) contents->n_pegs;
  const int wanted = (int) (disc * MAX(3.4, 0.55 * contents->n_discs));
  const int column = MIN(wanted, (width - GOAL_PADDING - 2 * GOAL_GAP) / n_pegs);
  const int rods = (int) ceil((contents->goal_levels + MINIATURE_ROD_TIP) * disc);

  return (HanoiArea){.width = column * n_pegs + GOAL_PADDING,
                     .height = contents->goal_heading + rods + miniature_plinth(column)};
}

static gboolean
fits_beside(const HanoiContents *contents, HanoiArea card, int width)
{
  return width - card.width - GOAL_GAP >= hanoi_geometry_minimum_width(contents);
}

static int
least_height_with_goal(const HanoiContents *contents, HanoiArea card, int width)
{
  const int pegs = least_height_of_pegs(contents);

  return fits_beside(contents, card, width) ? MAX(pegs, card.height) : pegs + card.height;
}

int
hanoi_geometry_minimum_height(const HanoiContents *contents, int width)
{
  if (contents->goal_levels == 0)
    return least_height_of_pegs(contents);
  return least_height_with_goal(contents, size_goal(contents, contents->least_goal_disc, width),
                                width);
}

static HanoiGeometry
place_goal_above(const HanoiContents *contents, HanoiArea card, int width, int height)
{
  HanoiGeometry self = place_pegs(contents, width, card.height, height - card.height);

  self.goal = (HanoiArea){(width - card.width) / 2, 0, card.width, card.height};
  return self;
}

static HanoiGeometry
place_goal_beside(const HanoiContents *contents, HanoiArea card, int width, int height)
{
  HanoiGeometry self = place_pegs(contents, width - card.width - GOAL_GAP, 0, height);
  const int right = hanoi_geometry_column_left(&self, self.n_pegs);
  const int gap = MIN(self.left, 4 * GOAL_GAP);

  self.goal = (HanoiArea){right + gap, MAX(0, self.floor + self.plinth_height - card.height),
                          card.width, card.height};
  return self;
}

/* The goal's discs are about half as high as the board's. Its card goes above the pegs, where it
 * leaves the board in the middle, unless the discs would then be much smaller than with the card
 * beside them. At 360 by 600 it is above, and at 640 by 360 beside. */
HanoiGeometry
hanoi_geometry_compute(const HanoiContents *contents, int width, int height)
{
  const HanoiGeometry alone = place_pegs(contents, width, 0, height);

  if (contents->goal_levels == 0)
    return alone;

  HanoiArea card =
      size_goal(contents, MAX(contents->least_goal_disc, alone.disc_height / 2), width);

  if (least_height_with_goal(contents, card, width) > height)
    card = size_goal(contents, contents->least_goal_disc, width);

  const HanoiGeometry above = place_goal_above(contents, card, width, height);

  if (!fits_beside(contents, card, width))
    return above;

  const HanoiGeometry beside = place_goal_beside(contents, card, width, height);
  const gboolean fits_above = least_height_of_pegs(contents) + card.height <= height;

  return fits_above && above.disc_height >= 0.85 * beside.disc_height ? above : beside;
}

HanoiGeometry
hanoi_geometry_compute_miniature(guint n_pegs, guint n_discs, guint levels, int width, int height)
{
  const int column = width / (int) n_pegs;
  const int plinth = miniature_plinth(column);
  const int floor_y = height - plinth;
  const double rod_levels = levels + MINIATURE_ROD_TIP;
  const int disc = (int) MAX(1, MIN(column * 0.4, floor_y / rod_levels));

  return (HanoiGeometry){
      .n_pegs = n_pegs,
      .n_discs = n_discs,
      .left = (width - column * (int) n_pegs) / 2,
      .column_width = column,
      .disc_height = disc,
      .rod_width = MAX(3, disc / 5),
      .rod_top = (int) (floor_y - rod_levels * disc),
      .floor = floor_y,
      .plinth_height = plinth,
      .bottom = height,
  };
}

int
hanoi_geometry_column_left(const HanoiGeometry *self, guint peg)
{
  return self->left + (int) peg * self->column_width;
}

int
hanoi_geometry_peg_at(const HanoiGeometry *self, double x)
{
  if (x < self->left || x >= hanoi_geometry_column_left(self, self->n_pegs))
    return HANOI_NO_PEG;
  return (int) ((x - self->left) / self->column_width);
}

int
hanoi_geometry_disc_width(const HanoiGeometry *self, guint disc)
{
  const double largest = self->column_width * 0.93;
  const double smallest =
      MIN(MAX(self->column_width * 0.3, MIN(self->disc_height * 1.3, 38)), largest * 0.44);

  /* A tower of one or two discs is the top of a tower of three. */
  const double share = (disc - 1.0) / (MAX(self->n_discs, 3) - 1);

  return 2 * (int) ((smallest + (largest - smallest) * share) / 2);
}

double
hanoi_geometry_disc_corner(const HanoiGeometry *self, guint disc)
{
  return MIN(MIN(self->disc_height, hanoi_geometry_disc_width(self, disc)) / 2.0,
             self->column_width * 0.125);
}

double
hanoi_geometry_number_size(const HanoiGeometry *self, guint disc, double text_scale)
{
  const double wanted = MAX(14, self->disc_height * 0.46) * text_scale;

  return MIN(wanted, MIN(self->disc_height * 0.86, hanoi_geometry_disc_width(self, disc) * 0.8));
}

static double
column_centre(const HanoiGeometry *self, guint peg)
{
  return hanoi_geometry_column_left(self, peg) + floor(self->column_width / 2.0);
}

HanoiPoint
hanoi_geometry_slot(const HanoiGeometry *self, guint peg, guint level)
{
  return (HanoiPoint){column_centre(self, peg), self->floor - (level + 0.5) * self->disc_height};
}

HanoiPoint
hanoi_geometry_hover(const HanoiGeometry *self, guint peg)
{
  return (HanoiPoint){column_centre(self, peg), self->rod_top - 0.9 * self->disc_height};
}

HanoiBox
hanoi_geometry_flag(const HanoiGeometry *self, guint peg)
{
  const double top = self->rod_top + self->rod_width / 2.0;
  const double tower = self->floor - (double) self->n_discs * self->disc_height;
  const double height =
      MIN(tower - top - 1, MAX(16, 0.7 * MIN(self->disc_height, 0.3 * self->column_width)));

  return (HanoiBox){column_centre(self, peg) + self->rod_width / 2.0, top,
                    MIN(1.45 * height, 0.4 * self->column_width), height};
}

HanoiCircle
hanoi_geometry_arch(const HanoiGeometry *self, guint arch, guint n_arches, double risen)
{
  const double step = self->arch_radius / (n_arches + 1.0);
  const double sun_height = risen * (0.75 * step + 0.8 * self->arch_legs);
  const double height = self->arch_legs + (sun_height - self->arch_legs) * arch / (n_arches - 1);

  return (HanoiCircle){
      {self->left + self->column_width * (self->n_pegs / 2.0), self->floor - height},
      floor(self->arch_radius - step * arch),
  };
}

static double
bezier(double a, double b, double c, double d, double t)
{
  const double s = 1 - t;

  return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
}

HanoiArc
hanoi_geometry_arc(const HanoiGeometry *self, guint from, guint to, double clearance)
{
  const double span = fabs((double) to - from);
  const double way = span == 0 ? 0 : ((double) to - from) / span;
  const double inset = way * self->column_width * 0.1 / MAX(1, span * span);
  const double x0 = column_centre(self, from) + inset;
  const double x1 = column_centre(self, to) - inset;
  const double y = self->rod_top - MAX(4, 0.2 * self->disc_height);
  const double highest =
      MIN(y - self->ceiling - clearance,
          MAX(2.4 * self->disc_height, self->column_width * 0.2 * (self->n_pegs - 1)));
  const double rise = MAX(clearance, highest * pow(span / (self->n_pegs - 1), 0.8));
  const double lean = (x1 - x0) * 0.2;

  /* Such a curve rises three quarters of the way to its control points. */
  const double pull = y - rise * 4 / 3;
  const double near_end = 1 - 0.08 / MAX(1, span);

  return (HanoiArc){
      .from = {x0, y},
      .pull_from = {x0 + lean, pull},
      .pull_to = {x1 - lean, pull},
      .to = {x1, y},
      .apex = {(x0 + x1) / 2, y - rise},
      .behind_tip = {bezier(x0, x0 + lean, x1 - lean, x1, near_end),
                     bezier(y, pull, pull, y, near_end)},
  };
}

/* Up the rod, across in a low arc and down the other, at one speed. */
HanoiPoint
hanoi_geometry_fly(const HanoiGeometry *self, const HanoiFlight *flight, double progress)
{
  const HanoiPoint from = flight->from;
  const HanoiPoint to = flight->to;
  const double across = fabs(to.x - from.x);

  if (!flight->over_the_rods || across < 1)
    return (HanoiPoint){from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress};

  const double top = MIN(hanoi_geometry_hover(self, 0).y, from.y);
  const double up = from.y - top;
  const double travelled = progress * (up + across + to.y - top);

  if (travelled <= up)
    return (HanoiPoint){from.x, from.y - travelled};
  if (travelled >= up + across)
    return (HanoiPoint){to.x, top + travelled - up - across};

  const double share = (travelled - up) / across;

  return (HanoiPoint){from.x + (to.x - from.x) * share,
                      top - 0.5 * self->disc_height * sqrt(sin(G_PI * share))};
}
