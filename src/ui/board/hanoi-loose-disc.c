#include "hanoi-loose-disc.h"

#include <adwaita.h>
#include <math.h>

#include "hanoi-compat.h"
#include "hanoi-paint-marks.h"
#include "hanoi-style.h"

#define SHAKE_MS 420
#define N_SHAKES 2

struct _HanoiLooseDisc {
  GtkDrawingArea parent_instance;

  const HanoiGeometry *geometry;
  HanoiLooseLook look;
  AdwAnimation *shake; /* from 0 to 1 */
};

G_DEFINE_FINAL_TYPE(HanoiLooseDisc, hanoi_loose_disc, GTK_TYPE_DRAWING_AREA)

/* Through a bitmap, since GTK only records the drawing and would shade it again for each frame. */
static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiLooseDisc *self = HANOI_LOOSE_DISC(area);
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), self->geometry);
  const HanoiPoint centre = {width / 2.0, height / 2.0};
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  cairo_surface_t *bitmap =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale(bitmap, scale, scale);

  cairo_t *on_bitmap = cairo_create(bitmap);

  if (self->look.is_quiet)
    hanoi_paint_quiet_disc(on_bitmap, &brush, self->look.disc, centre);
  else
    hanoi_paint_disc(on_bitmap, &brush, self->look.disc, centre);
  if (self->look.is_ringed)
    hanoi_paint_ring(on_bitmap, &brush, self->look.disc, centre);
  cairo_destroy(on_bitmap);
  cairo_set_source_surface(cr, bitmap, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(bitmap);
}

static void
hanoi_loose_disc_dispose(GObject *object)
{
  HanoiLooseDisc *self = HANOI_LOOSE_DISC(object);

  if (self->shake)
    adw_animation_reset(self->shake);
  g_clear_object(&self->shake);

  G_OBJECT_CLASS(hanoi_loose_disc_parent_class)->dispose(object);
}

static void
hanoi_loose_disc_class_init(HanoiLooseDiscClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_loose_disc_dispose;
}

static void
redraw_parent(double value, gpointer widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (parent)
    gtk_widget_queue_draw(parent);
}

static void
hanoi_loose_disc_init(HanoiLooseDisc *self)
{
  self->shake =
      adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SHAKE_MS,
                              adw_callback_animation_target_new(redraw_parent, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->shake), ADW_LINEAR);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  hanoi_style_watch(GTK_WIDGET(self));
}

HanoiLooseDisc *
hanoi_loose_disc_new(const HanoiGeometry *geometry)
{
  HanoiLooseDisc *self = g_object_new(HANOI_TYPE_LOOSE_DISC, NULL);

  self->geometry = geometry;
  return self;
}

void
hanoi_loose_disc_show(HanoiLooseDisc *self, HanoiLooseLook look)
{
  gtk_widget_set_child_visible(GTK_WIDGET(self), look.disc != 0);
  if (memcmp(&self->look, &look, sizeof look) == 0)
    return;

  self->look = look;
  adw_animation_reset(self->shake);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  gtk_widget_queue_allocate(gtk_widget_get_parent(GTK_WIDGET(self)));
}

GdkRectangle
hanoi_loose_disc_get_area(HanoiLooseDisc *self)
{
  const int reach = hanoi_paint_ring_reach(self->geometry);

  return (GdkRectangle){0, 0,
                        hanoi_geometry_disc_width(self->geometry, self->look.disc) + 2 * reach,
                        self->geometry->disc_height + 2 * reach};
}

void
hanoi_loose_disc_snapshot_at(HanoiLooseDisc *self, GtkSnapshot *snapshot, HanoiPoint centre)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const double shaken = adw_animation_get_value(self->shake);
  const double sway =
      sin(2 * G_PI * N_SHAKES * shaken) * (1 - shaken) * 0.2 * self->geometry->disc_height;
  const double x = centre.x + sway - gtk_widget_get_width(widget) / 2.0;
  const double y = centre.y - gtk_widget_get_height(widget) / 2.0;

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float) round(x), (float) round(y)));
  gtk_widget_snapshot_child(gtk_widget_get_parent(widget), widget, snapshot);
  gtk_snapshot_restore(snapshot);
}

void
hanoi_loose_disc_shake(HanoiLooseDisc *self)
{
  if (hanoi_compat_wants_motion(GTK_WIDGET(self)))
    adw_animation_play(self->shake);
}
