#include "hanoi-miniature.h"

#include "hanoi-paint.h"
#include "hanoi-style.h"

struct _HanoiMiniature {
  GtkDrawingArea parent_instance;

  HanoiPosition position;
  guint levels;
};

G_DEFINE_FINAL_TYPE(HanoiMiniature, hanoi_miniature, GTK_TYPE_DRAWING_AREA)

static void
draw_plinth(cairo_t *cr, const HanoiBrush *brush)
{
  const HanoiGeometry *geometry = brush->geometry;
  const double radius = geometry->plinth_height / 2.0;

  cairo_new_path(cr);
  cairo_move_to(cr, geometry->left + radius, geometry->floor + radius);
  cairo_line_to(cr, hanoi_geometry_column_left(geometry, geometry->n_pegs) - radius,
                geometry->floor + radius);
  hanoi_paint_set_color(cr, brush->palette->plinth);
  cairo_set_line_width(cr, geometry->plinth_height);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke(cr);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiMiniature *self = HANOI_MINIATURE(area);
  const HanoiPosition *position = &self->position;

  if (position->n_pegs == 0)
    return;

  const HanoiGeometry geometry = hanoi_geometry_compute_miniature(
      position->n_pegs, position->n_discs, self->levels, width, height);
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(self), &geometry);

  for (guint peg = 0; peg < position->n_pegs; peg++) {
    guint8 discs[HANOI_MAX_DISCS];
    const guint n_discs = hanoi_position_list(position, peg, discs);

    hanoi_paint_rod(cr, &brush, peg);
    for (guint level = 0; level < n_discs; level++)
      hanoi_paint_disc(cr, &brush, discs[level], hanoi_geometry_slot(&geometry, peg, level));
  }
  draw_plinth(cr, &brush);
}

static void
hanoi_miniature_class_init(HanoiMiniatureClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "miniature");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hanoi_miniature_init(HanoiMiniature *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  hanoi_style_watch(GTK_WIDGET(self));
}

void
hanoi_miniature_show(HanoiMiniature *self, const HanoiPosition *position, guint levels)
{
  g_return_if_fail(HANOI_IS_MINIATURE(self));

  self->position = *position;
  self->levels = levels;
  for (guint peg = 0; peg < position->n_pegs; peg++)
    self->levels = MAX(self->levels, hanoi_position_height(position, peg));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
