#include "hanoi-geometry.h"

#include <math.h>

#include "hanoi-position.h"

#define LEAST_MARGIN 10
#define LEAST_COLUMN 60
#define LEAST_DISC_HEIGHT 14
#define LEAST_PLINTH 10

/* In disc heights: the rod above a full stack, and the air above it for a lifted disc. */
#define ROD_TIP 0.7
#define HEADROOM 1.9

int
hanoi_geometry_minimum_width(const HanoiContents *contents)
{
  return (int) contents->n_pegs * MAX(contents->label_width, LEAST_COLUMN) + 2 * LEAST_MARGIN;
}

int
hanoi_geometry_minimum_height(const HanoiContents *contents)
{
  return (int) ceil((contents->n_discs + ROD_TIP + HEADROOM) * LEAST_DISC_HEIGHT) + LEAST_PLINTH +
         contents->footer_height;
}

HanoiGeometry
hanoi_geometry_compute(const HanoiContents *contents, int width, int height)
{
  const double n_pegs = contents->n_pegs;
  const double above_footer = height - contents->footer_height;
  const double margin = MAX(LEAST_MARGIN, width * 0.06 - 16);

  /* A wide, low window does not stretch the board flat. */
  const double least_column = MAX(contents->label_width, LEAST_COLUMN);
  const double column =
      floor(MAX(least_column, MIN((width - 2 * margin) / n_pegs, MAX(above_footer * 0.8, 120))));
  const double plinth = floor(MAX(LEAST_PLINTH, MIN(column * 0.06, above_footer * 0.045)));
  const double room = above_footer - plinth;

  /* In narrow columns the discs are stouter, which keeps their numbers large. */
  const double stoutest = MAX(column * 0.16, MIN(column * 0.28, 32));
  const double disc = floor(MAX(1, MIN(stoutest, room / (contents->n_discs + ROD_TIP + HEADROOM))));
  const double rod =
      MAX((contents->n_discs + ROD_TIP) * disc, MIN(column * 0.86, room - HEADROOM * disc));
  const double arch = MAX(0, MIN(column * n_pegs * 0.46, room * 0.97));
  const double used = MAX(arch, rod + HEADROOM * disc);
  const double floor_y = round(used + (room - used) * 0.65);

  return (HanoiGeometry){
      .n_pegs = contents->n_pegs,
      .n_discs = contents->n_discs,
      .left = (int) ((width - column * n_pegs) / 2),
      .column_width = (int) column,
      .disc_height = (int) disc,
      .rod_width = (int) MAX(7, column * 0.044),
      .rod_top = (int) (floor_y - rod),
      .floor = (int) floor_y,
      .plinth_height = (int) plinth,
      .arch_radius = (int) arch,
      .bottom = (int) (floor_y + plinth) + contents->footer_height,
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
  const double smallest = MIN(MAX(self->column_width * 0.3, self->disc_height * 1.3), largest / 2);

  /* A tower of one or two discs is the top of a tower of three. */
  const double share = (disc - 1.0) / (MAX(self->n_discs, 3) - 1);

  return 2 * (int) ((smallest + (largest - smallest) * share) / 2);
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
