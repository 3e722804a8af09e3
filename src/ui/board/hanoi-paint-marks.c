#include "hanoi-paint-marks.h"

#include <math.h>

typedef enum {
  ARROW_MADE,
  ARROW_BETTER,
  ARROW_ILLEGAL,
} ArrowKind;

static double
line_width(const HanoiGeometry *geometry)
{
  return MAX(2, MIN(geometry->disc_height / 14.0, geometry->column_width / 48.0));
}

static void
stroke(cairo_t *cr, HanoiColor color, double width)
{
  hanoi_paint_set_color(cr, color);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve(cr);
}

/* With an edge of paper, since no one colour stands out on every disc. */
static void
stroke_edged(cairo_t *cr, const HanoiBrush *brush, HanoiColor color, double width)
{
  stroke(cr, brush->palette->paper, width + 2);
  stroke(cr, color, width);
}

int
hanoi_paint_ring_reach(const HanoiGeometry *geometry)
{
  return (int) ceil(2.2 * line_width(geometry)) + 1;
}

int
hanoi_paint_bracket_reach(const HanoiGeometry *geometry)
{
  return (int) ceil(4 * line_width(geometry)) + 1;
}

/* Strokes the outline of a disc, larger by @grow, in a whole number of dashes so it has no seam. */
static void
stroke_dashed_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre, double grow,
                   HanoiColor color)
{
  const HanoiGeometry *geometry = brush->geometry;
  const double width = MAX(2, 0.75 * line_width(geometry));
  const double corner = hanoi_geometry_disc_corner(geometry, disc);
  const double around = 2 * (hanoi_geometry_disc_width(geometry, disc) + geometry->disc_height) -
                        8 * corner + 2 * G_PI * (corner + grow);
  const double period = around / MAX(1, round(around / (5.5 * width)));
  const double dashes[] = {0.45 * period, 0.55 * period};

  hanoi_paint_trace_disc(cr, geometry, disc, centre, grow);
  cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
  stroke_edged(cr, brush, color, width);
  cairo_set_dash(cr, NULL, 0, 0);
}

void
hanoi_paint_ring(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre)
{
  const double width = line_width(brush->geometry);

  hanoi_paint_trace_disc(cr, brush->geometry, disc, centre, 1.6 * width);
  stroke_edged(cr, brush, brush->palette->accent, width);
}

void
hanoi_paint_broken_ring(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre)
{
  stroke_dashed_disc(cr, brush, disc, centre, 1.6 * line_width(brush->geometry),
                     brush->palette->error);
}

void
hanoi_paint_bracket(cairo_t *cr, const HanoiBrush *brush, guint largest, HanoiPoint bottom,
                    HanoiPoint top)
{
  const HanoiGeometry *geometry = brush->geometry;
  const double width = line_width(geometry);
  const double half = geometry->disc_height / 2.0 - width;

  /* In a narrow column it keeps close, or it would lie on the neighbour's discs. */
  const double gap = MIN(3.4 * width, geometry->column_width * 0.06);
  const double x = round(bottom.x + hanoi_geometry_disc_width(geometry, largest) / 2.0 + gap);

  cairo_new_path(cr);
  cairo_move_to(cr, x - 2.4 * width, round(top.y - half));
  cairo_line_to(cr, x, round(top.y - half));
  cairo_line_to(cr, x, round(bottom.y + half));
  cairo_line_to(cr, x - 2.4 * width, round(bottom.y + half));
  stroke_edged(cr, brush, brush->palette->accent, width);
}

void
hanoi_paint_landing(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre)
{
  stroke_dashed_disc(cr, brush, disc, centre, -0.75 * line_width(brush->geometry),
                     brush->palette->accent);
}

static double
cross_radius(const HanoiGeometry *geometry)
{
  return MAX(7, 0.36 * geometry->disc_height);
}

void
hanoi_paint_cross(cairo_t *cr, const HanoiBrush *brush, HanoiPoint centre)
{
  const double radius = cross_radius(brush->geometry);
  const double arm = 0.36 * radius;

  cairo_new_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius - 1, 0, 2 * G_PI);
  hanoi_paint_set_color(cr, brush->palette->paper);
  cairo_fill_preserve(cr);
  cairo_move_to(cr, centre.x - arm, centre.y - arm);
  cairo_line_to(cr, centre.x + arm, centre.y + arm);
  cairo_move_to(cr, centre.x + arm, centre.y - arm);
  cairo_line_to(cr, centre.x - arm, centre.y + arm);
  stroke(cr, brush->palette->error, MAX(2, 0.8 * line_width(brush->geometry)));
}

/* Two barbs that meet at @tip and point away from @behind. */
static void
trace_head(cairo_t *cr, HanoiPoint behind, HanoiPoint tip, double length)
{
  const double back = atan2(behind.y - tip.y, behind.x - tip.x);
  const double spread = 0.52;

  cairo_new_path(cr);
  cairo_move_to(cr, tip.x + length * cos(back - spread), tip.y + length * sin(back - spread));
  cairo_line_to(cr, tip.x, tip.y);
  cairo_line_to(cr, tip.x + length * cos(back + spread), tip.y + length * sin(back + spread));
}

static void
paint_arrow(cairo_t *cr, const HanoiBrush *brush, HanoiMove move, ArrowKind kind, guint lifted_disc)
{
  const HanoiGeometry *geometry = brush->geometry;

  /* A list may name a peg that the board does not have. */
  if (MAX(move.from, move.to) >= geometry->n_pegs)
    return;

  const HanoiColor colors[] = {
      [ARROW_MADE] = brush->palette->text,
      [ARROW_BETTER] = brush->palette->accent,
      [ARROW_ILLEGAL] = brush->palette->error,
  };
  const double width = line_width(geometry) * (kind == ARROW_BETTER ? 1.25 : 1);
  const HanoiArc arc = hanoi_geometry_arc(geometry, move.from, move.to, cross_radius(geometry));
  const HanoiPoint tail = lifted_disc != 0 && move.disc == lifted_disc
                              ? hanoi_geometry_hover(geometry, move.from)
                              : arc.from;
  const double dots[] = {0, 2.4 * width};

  if (move.from != move.to) {
    cairo_new_path(cr);
    cairo_move_to(cr, tail.x, tail.y);
    cairo_curve_to(cr, arc.pull_from.x, arc.pull_from.y, arc.pull_to.x, arc.pull_to.y, arc.to.x,
                   arc.to.y);
    cairo_set_dash(cr, dots, kind == ARROW_MADE ? G_N_ELEMENTS(dots) : 0, 0);
    stroke(cr, colors[kind], width);
    cairo_set_dash(cr, NULL, 0, 0);

    trace_head(cr, arc.behind_tip, arc.to, 3.8 * width);
    if (kind == ARROW_BETTER) {
      cairo_close_path(cr);
      cairo_fill_preserve(cr);
    }
    stroke(cr, colors[kind], 0.85 * width);
  }
  if (kind == ARROW_ILLEGAL)
    hanoi_paint_cross(cr, brush, arc.apex);
}

void
hanoi_paint_arrows(cairo_t *cr, const HanoiBrush *brush, const HanoiMarks *marks, guint lifted_disc)
{
  if (marks->made.disc != 0)
    paint_arrow(cr, brush, marks->made, ARROW_MADE, lifted_disc);
  if (marks->better.disc != 0)
    paint_arrow(cr, brush, marks->better, ARROW_BETTER, lifted_disc);
  if (marks->has_illegal)
    paint_arrow(cr, brush, marks->illegal, ARROW_ILLEGAL, lifted_disc);
}
