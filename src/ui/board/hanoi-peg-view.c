#include "hanoi-peg-view.h"

#include "hanoi-paint-marks.h"
#include "hanoi-style.h"

struct _HanoiPegView {
  GtkDrawingArea parent_instance;

  const HanoiGeometry *geometry;
  guint peg;
  HanoiPegPicture picture;
};

G_DEFINE_FINAL_TYPE(HanoiPegView, hanoi_peg_view, GTK_TYPE_DRAWING_AREA)

/* How many discs of @stack lie under @disc. For disc 0 that is all of them. */
static guint
level_of(guint64 stack, guint disc)
{
  guint level = 0;

  for (guint larger = disc + 1; larger <= HANOI_MAX_DISCS; larger++)
    level += hanoi_discs_contain(stack, larger);
  return level;
}

/* 0 if @stack is not that high. */
static guint
disc_at(guint64 stack, guint level)
{
  for (guint disc = HANOI_MAX_DISCS; disc >= 1; disc--)
    if (hanoi_discs_contain(stack, disc) && level-- == 0)
      return disc;
  return 0;
}

static HanoiPoint
locate(HanoiPegView *self, guint64 stack, guint disc)
{
  return hanoi_geometry_slot(self->geometry, self->peg, level_of(stack, disc));
}

static void
draw_discs(HanoiPegView *self, cairo_t *cr, const HanoiBrush *brush)
{
  const HanoiPegPicture *picture = &self->picture;

  for (guint level = 0; level < level_of(picture->stack, 0); level++) {
    const HanoiPoint centre = hanoi_geometry_slot(self->geometry, self->peg, level);
    const guint disc = disc_at(picture->stack, level);

    if (hanoi_discs_contain(picture->quieted, disc))
      hanoi_paint_quiet_disc(cr, brush, disc, centre);
    else
      hanoi_paint_disc(cr, brush, disc, centre);
  }
}

static void
draw_marks(HanoiPegView *self, cairo_t *cr, const HanoiBrush *brush)
{
  const HanoiPegPicture *picture = &self->picture;
  const guint64 stack = picture->stack;
  const guint64 bracketed = stack & picture->bracketed;

  for (guint disc = 1; disc <= self->geometry->n_discs; disc++) {
    const guint level = level_of(picture->outlined, disc);

    if (hanoi_discs_contain(picture->outlined, disc) && disc_at(stack, level) != disc)
      hanoi_paint_landing(cr, brush, disc, hanoi_geometry_slot(self->geometry, self->peg, level));
  }
  if (bracketed != 0) {
    const guint largest = disc_at(bracketed, 0);
    const guint smallest = disc_at(bracketed, level_of(bracketed, 0) - 1);

    hanoi_paint_bracket(cr, brush, largest, locate(self, stack, largest),
                        locate(self, stack, smallest));
  }
  if (hanoi_discs_contain(stack, picture->ringed_disc))
    hanoi_paint_ring(cr, brush, picture->ringed_disc, locate(self, stack, picture->ringed_disc));

  if (picture->is_crossed)
    hanoi_paint_cross(cr, brush, locate(self, stack, 0));
  else if (picture->landing != 0)
    hanoi_paint_landing(cr, brush, picture->landing, locate(self, stack, 0));
}

static void
draw(GtkDrawingArea *drawing_area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiPegView *self = HANOI_PEG_VIEW(drawing_area);
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(self), self->geometry);
  const GdkRectangle area = hanoi_peg_view_get_area(self);

  cairo_translate(cr, -area.x, -area.y);
  if (self->picture.is_home)
    hanoi_paint_flag(cr, &brush, self->peg);
  hanoi_paint_rod(cr, &brush, self->peg);
  draw_discs(self, cr, &brush);
  draw_marks(self, cr, &brush);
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

GdkRectangle
hanoi_peg_view_get_area(HanoiPegView *self)
{
  const HanoiGeometry *geometry = self->geometry;
  const int beside = hanoi_paint_bracket_reach(geometry);

  return (GdkRectangle){hanoi_geometry_column_left(geometry, self->peg) - beside, geometry->rod_top,
                        geometry->column_width + 2 * beside,
                        geometry->floor - geometry->rod_top + hanoi_paint_ring_reach(geometry)};
}

void
hanoi_peg_view_show(HanoiPegView *self, const HanoiPegPicture *picture)
{
  g_return_if_fail(HANOI_IS_PEG_VIEW(self));

  if (memcmp(&self->picture, picture, sizeof *picture) == 0)
    return;

  self->picture = *picture;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
