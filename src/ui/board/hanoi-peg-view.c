#include "hanoi-peg-view.h"

#include "hanoi-style.h"

struct _HanoiPegView {
  GtkDrawingArea parent_instance;

  const HanoiGeometry *geometry;
  guint peg;
  guint64 stack;
  guint landing;
};

G_DEFINE_FINAL_TYPE(HanoiPegView, hanoi_peg_view, GTK_TYPE_DRAWING_AREA)

HanoiBrush
hanoi_brush_for_widget(GtkWidget *widget, const HanoiGeometry *geometry)
{
  return (HanoiBrush){geometry, hanoi_style_get_palette(), gtk_widget_get_pango_context(widget),
                      hanoi_style_get_text_scale(widget)};
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiPegView *self = HANOI_PEG_VIEW(area);
  const HanoiGeometry *geometry = self->geometry;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(self), geometry);
  guint level = 0;

  cairo_translate(cr, -hanoi_geometry_column_left(geometry, self->peg), -geometry->rod_top);
  hanoi_paint_rod(cr, &brush, self->peg);
  for (guint disc = geometry->n_discs; disc >= 1; disc--)
    if (self->stack >> (disc - 1) & 1)
      hanoi_paint_disc(cr, &brush, disc, hanoi_geometry_slot(geometry, self->peg, level++));
  if (self->landing != 0)
    hanoi_paint_landing(cr, &brush, self->landing, hanoi_geometry_slot(geometry, self->peg, level));
}

static void
hanoi_peg_view_class_init(HanoiPegViewClass *klass)
{
}

static void
hanoi_peg_view_init(HanoiPegView *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  hanoi_style_watch(GTK_WIDGET(self));
}

HanoiPegView *
hanoi_peg_view_new(const HanoiGeometry *geometry, guint peg)
{
  HanoiPegView *self = g_object_new(HANOI_TYPE_PEG_VIEW, NULL);

  self->geometry = geometry;
  self->peg = peg;
  return self;
}

void
hanoi_peg_view_show(HanoiPegView *self, guint64 stack, guint landing)
{
  g_return_if_fail(HANOI_IS_PEG_VIEW(self));

  if (self->stack == stack && self->landing == landing)
    return;

  self->stack = stack;
  self->landing = landing;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

guint64
hanoi_peg_view_get_stack(HanoiPegView *self)
{
  return self->stack;
}

guint
hanoi_peg_view_get_landing(HanoiPegView *self)
{
  return self->landing;
}
