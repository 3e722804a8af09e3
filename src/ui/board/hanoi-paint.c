#include "hanoi-paint.h"

#include <math.h>

#include "hanoi-style.h"

/* In pixels. A smaller number would be only a smudge. */
#define LEAST_NUMBER_SIZE 9

HanoiBrush
hanoi_brush_for_widget(GtkWidget *widget, const HanoiGeometry *geometry)
{
  return (HanoiBrush){geometry, hanoi_style_get_palette(), gtk_widget_get_pango_context(widget),
                      hanoi_style_get_text_scale(widget)};
}

/* A channel of @color, lightened towards white by @light from 0 to 1. */
static double
channel(HanoiColor color, guint shift, double light)
{
  const double value = (color >> shift & 0xff) / 255.0;

  return value + (1 - value) * light;
}

void
hanoi_paint_set_color(cairo_t *cr, HanoiColor color)
{
  cairo_set_source_rgb(cr, channel(color, 16, 0), channel(color, 8, 0), channel(color, 0, 0));
}

static void
add_stop(cairo_pattern_t *gradient, double offset, HanoiColor color, double light)
{
  cairo_pattern_add_color_stop_rgb(gradient, offset, channel(color, 16, light),
                                   channel(color, 8, light), channel(color, 0, light));
}

static double
outline_width(const HanoiBrush *brush)
{
  const double fine = MAX(1, brush->geometry->disc_height / 48.0);

  return brush->palette->high_contrast ? 2 * fine : fine;
}

void
hanoi_paint_trace_disc(cairo_t *cr, const HanoiGeometry *geometry, guint disc, HanoiPoint centre,
                       double grow)
{
  const double corner = hanoi_geometry_disc_corner(geometry, disc);
  const double dx = hanoi_geometry_disc_width(geometry, disc) / 2.0 - corner;
  const double dy = geometry->disc_height / 2.0 - corner;

  cairo_new_path(cr);
  cairo_arc(cr, centre.x + dx, centre.y - dy, corner + grow, -G_PI_2, 0);
  cairo_arc(cr, centre.x + dx, centre.y + dy, corner + grow, 0, G_PI_2);
  cairo_arc(cr, centre.x - dx, centre.y + dy, corner + grow, G_PI_2, G_PI);
  cairo_arc(cr, centre.x - dx, centre.y - dy, corner + grow, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

/* Fills the path with @gradient, which it frees, or in high contrast with @flat. */
static void
fill_and_outline(cairo_t *cr, const HanoiBrush *brush, cairo_pattern_t *gradient, HanoiColor flat)
{
  if (brush->palette->high_contrast)
    hanoi_paint_set_color(cr, flat);
  else
    cairo_set_source(cr, gradient);
  cairo_fill_preserve(cr);
  cairo_pattern_destroy(gradient);

  hanoi_paint_set_color(cr, brush->palette->outline);
  cairo_set_line_width(cr, outline_width(brush));
  cairo_stroke(cr);
}

void
hanoi_paint_rod(cairo_t *cr, const HanoiBrush *brush, guint peg)
{
  const HanoiGeometry *geometry = brush->geometry;
  const HanoiColor *brass = brush->palette->brass;
  const double x = hanoi_geometry_slot(geometry, peg, 0).x;
  const double edge = outline_width(brush);
  const double radius = ceil(geometry->rod_width / 2.0) - edge / 2;
  cairo_pattern_t *gradient = cairo_pattern_create_linear(x - radius, 0, x + radius, 0);

  add_stop(gradient, 0, brass[0], 0);
  add_stop(gradient, 0.38, brass[1], 0);
  add_stop(gradient, 1, brass[2], 0);

  cairo_new_path(cr);
  cairo_move_to(cr, x - radius, geometry->floor);
  cairo_arc(cr, x, geometry->rod_top + radius + edge, radius, G_PI, 0);
  cairo_line_to(cr, x + radius, geometry->floor);
  fill_and_outline(cr, brush, gradient, brass[0]);
}

void
hanoi_paint_flag(cairo_t *cr, const HanoiBrush *brush, guint peg)
{
  const HanoiBox box = hanoi_geometry_flag(brush->geometry, peg);
  const double middle = box.y + box.height / 2;

  cairo_new_path(cr);
  cairo_move_to(cr, box.x - 2, box.y);
  cairo_curve_to(cr, box.x + 0.35 * box.width, box.y, box.x + 0.55 * box.width,
                 middle - 0.1 * box.height, box.x + box.width, middle);
  cairo_curve_to(cr, box.x + 0.6 * box.width, middle + 0.35 * box.height, box.x + 0.35 * box.width,
                 middle + 0.3 * box.height, box.x - 2, box.y + box.height);
  hanoi_paint_set_color(cr, brush->palette->accent);
  cairo_fill(cr);
}

void
hanoi_paint_number(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre, double size,
                   PangoWeight weight)
{
  if (size < LEAST_NUMBER_SIZE)
    return;

  g_autoptr(PangoLayout) text = pango_layout_new(brush->fonts);
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  char number[4];
  PangoRectangle ink;

  g_snprintf(number, sizeof number, "%u", disc);
  pango_font_description_set_weight(font, weight);
  pango_font_description_set_absolute_size(font, round(size) * PANGO_SCALE);
  pango_layout_set_font_description(text, font);
  pango_layout_set_text(text, number, -1);
  pango_layout_get_pixel_extents(text, &ink, NULL);

  cairo_new_path(cr);
  cairo_move_to(cr, round(centre.x - ink.x - ink.width / 2.0),
                round(centre.y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout(cr, text);
}

/* The shading only lightens, and darkens below the number, so the number keeps its contrast. */
void
hanoi_paint_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre)
{
  const HanoiColor color = brush->palette->discs[(disc - 1) % HANOI_N_DISC_COLORS];
  const HanoiColor shade = color - (color >> 3 & 0x1f1f1f);
  const double half = brush->geometry->disc_height / 2.0;
  cairo_pattern_t *gradient = cairo_pattern_create_linear(0, centre.y - half, 0, centre.y + half);

  add_stop(gradient, 0, color, 0.25);
  add_stop(gradient, 0.14, color, 0.45);
  add_stop(gradient, 0.42, color, 0);
  add_stop(gradient, 0.72, color, 0);
  add_stop(gradient, 1, shade, 0);

  hanoi_paint_trace_disc(cr, brush->geometry, disc, centre, -outline_width(brush) / 2);
  fill_and_outline(cr, brush, gradient, color);
  hanoi_paint_set_color(cr, brush->palette->disc_text);
  hanoi_paint_number(cr, brush, disc, centre,
                     hanoi_geometry_number_size(brush->geometry, disc, brush->text_scale),
                     PANGO_WEIGHT_BOLD);
}

/* Flat, and with a lighter number, so that it differs by more than its colour. */
void
hanoi_paint_quiet_disc(cairo_t *cr, const HanoiBrush *brush, guint disc, HanoiPoint centre)
{
  hanoi_paint_trace_disc(cr, brush->geometry, disc, centre, -outline_width(brush) / 2);
  hanoi_paint_set_color(cr, brush->palette->quiet_disc);
  cairo_fill_preserve(cr);
  hanoi_paint_set_color(cr, brush->palette->dim_text);
  cairo_set_line_width(cr, outline_width(brush));
  cairo_stroke(cr);
  hanoi_paint_set_color(cr, brush->palette->text);
  hanoi_paint_number(cr, brush, disc, centre,
                     hanoi_geometry_number_size(brush->geometry, disc, brush->text_scale),
                     PANGO_WEIGHT_NORMAL);
}

/* An arrowhead whose tip is at @tip, pointing along (@dx, @dy). */
static void
trace_arrowhead(cairo_t *cr, HanoiPoint tip, double dx, double dy)
{
  const double size = 5;

  cairo_move_to(cr, tip.x - size * (dx + dy), tip.y - size * (dy + dx));
  cairo_line_to(cr, tip.x, tip.y);
  cairo_line_to(cr, tip.x - size * (dx - dy), tip.y - size * (dy - dx));
}

/* Neighbours are joined by a straight arrow; a longer way loops under them. */
static void
trace_direction(cairo_t *cr, const HanoiGeometry *geometry, guint from, guint to)
{
  const double x0 = hanoi_geometry_slot(geometry, from, 0).x;
  const double x1 = hanoi_geometry_slot(geometry, to, 0).x;
  const double way = to > from ? 1 : -1;
  const double near = 11;
  const double far = HANOI_DIRECTIONS_HEIGHT - 3;

  if (to == from + 1 || from == to + 1) {
    const double gap = way * geometry->column_width * 0.22;

    cairo_move_to(cr, x0 + gap, near);
    cairo_line_to(cr, x1 - gap, near);
    trace_arrowhead(cr, (HanoiPoint){x1 - gap, near}, way, 0);
  } else {
    const double bend = way * 12;

    cairo_move_to(cr, x0, near - 4);
    cairo_curve_to(cr, x0, far, x0, far, x0 + bend, far);
    cairo_line_to(cr, x1 - bend, far);
    cairo_curve_to(cr, x1, far, x1, far, x1, near - 4);
    trace_arrowhead(cr, (HanoiPoint){x1, near - 4}, 0, -1);
  }
}

void
hanoi_paint_directions(cairo_t *cr, const HanoiBrush *brush, const HanoiRules *rules)
{
  for (guint from = 0; from < rules->n_pegs; from++)
    for (guint to = 0; to < rules->n_pegs; to++)
      if (rules->allowed[from][to])
        trace_direction(cr, brush->geometry, from, to);

  hanoi_paint_set_color(cr, brush->palette->dim_text);
  cairo_set_line_width(cr, 2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}
