#include "hanoi-loose-disc.h"

#include <adwaita.h>
#include <math.h>

#include "hanoi-compat.h"
#include "hanoi-paint-marks.h"
#include "hanoi-style.h"

#define LIFT_MS 140
#define SHAKE_MS 420
#define N_SHAKES 2

struct _HanoiLooseDisc {
  GtkDrawingArea parent_instance;

  const HanoiGeometry *geometry;
  guint bundle;
  guint disc;
  HanoiLooseState state;
  HanoiRing ring;
  gboolean is_quiet;

  /* Its aim is no point, since the board may be resized on the way. */
  guint peg;
  guint level;
  HanoiPoint start; /* of the flight, or where the disc is carried */
  gboolean over_the_rods;

  /* Both run from 0 to 1. */
  AdwAnimation *flight;
  AdwAnimation *shake;
};

G_DEFINE_FINAL_TYPE(HanoiLooseDisc, hanoi_loose_disc, GTK_TYPE_DRAWING_AREA)

static guint landed_signal;

static guint
count_riders(HanoiLooseDisc *self, guint disc)
{
  return disc > 0 && disc == self->bundle ? disc - 1 : 0;
}

/* From the top of the widget down to the centre of the disc, which lies under any riders. */
static double
find_depth(HanoiLooseDisc *self)
{
  const int riders = (int) count_riders(self, self->disc) * self->geometry->disc_height;

  return (gtk_widget_get_height(GTK_WIDGET(self)) + riders) / 2.0;
}

static HanoiPoint
locate(HanoiLooseDisc *self)
{
  if (self->state == HANOI_LOOSE_CARRIED)
    return self->start;

  const double progress = adw_animation_get_value(self->flight);
  const HanoiFlight flight = {
      self->start,
      self->state == HANOI_LOOSE_LIFTED
          ? hanoi_geometry_hover(self->geometry, self->peg)
          : hanoi_geometry_slot(self->geometry, self->peg, self->level),
      self->over_the_rods,
  };

  return progress < 1 ? hanoi_geometry_fly(self->geometry, &flight, progress) : flight.to;
}

static void
set_disc(HanoiLooseDisc *self, guint disc, HanoiLooseState state)
{
  GtkWidget *widget = GTK_WIDGET(self);

  adw_animation_reset(self->shake);
  adw_animation_reset(self->flight);
  self->state = state;
  if (self->disc == disc)
    return;

  self->disc = disc;
  gtk_widget_queue_draw(widget);
  gtk_widget_queue_allocate(gtk_widget_get_parent(widget));
}

static void
take(HanoiLooseDisc *self, const HanoiPosition *position, guint peg, HanoiLooseState state)
{
  const guint disc = hanoi_loose_disc_find(self, position, peg);
  const guint level = hanoi_position_height(position, peg) - 1 - count_riders(self, disc);
  const gboolean is_loose = disc == self->disc;

  self->start = is_loose ? locate(self) : hanoi_geometry_slot(self->geometry, peg, level);
  self->over_the_rods = !is_loose || self->state != HANOI_LOOSE_CARRIED;
  self->peg = peg;
  self->level = level;
  set_disc(self, disc, state);
}

static void
fly(HanoiLooseDisc *self, guint milliseconds)
{
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->flight), milliseconds);
  if (milliseconds > 0 && hanoi_compat_wants_motion(GTK_WIDGET(self)))
    adw_animation_play(self->flight);
  else
    adw_animation_skip(self->flight);
}

static void
on_flight_done(HanoiLooseDisc *self)
{
  if (self->state == HANOI_LOOSE_LANDING) {
    self->disc = 0;
    self->state = HANOI_LOOSE_NONE;
    g_signal_emit(self, landed_signal, 0);
  }
}

/* Through a bitmap, since GTK only records the drawing and would shade it again for each frame. */
static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiLooseDisc *self = HANOI_LOOSE_DISC(area);
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), self->geometry);
  const HanoiPoint centre = {width / 2.0, find_depth(self)};
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  cairo_surface_t *bitmap =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale(bitmap, scale, scale);

  cairo_t *on_bitmap = cairo_create(bitmap);

  if (self->is_quiet)
    hanoi_paint_quiet_disc(on_bitmap, &brush, self->disc, centre);
  else
    hanoi_paint_disc(on_bitmap, &brush, self->disc, centre);
  for (guint rider = 1; rider <= count_riders(self, self->disc); rider++)
    hanoi_paint_disc(
        on_bitmap, &brush, self->disc - rider,
        (HanoiPoint){centre.x, centre.y - (double) rider * self->geometry->disc_height});
  if (self->ring == HANOI_RING_WHOLE)
    hanoi_paint_ring(on_bitmap, &brush, self->disc, centre);
  else if (self->ring == HANOI_RING_BROKEN)
    hanoi_paint_broken_ring(on_bitmap, &brush, self->disc, centre);
  cairo_destroy(on_bitmap);
  cairo_set_source_surface(cr, bitmap, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(bitmap);
}

static void
hanoi_loose_disc_dispose(GObject *object)
{
  HanoiLooseDisc *self = HANOI_LOOSE_DISC(object);

  if (self->flight) {
    adw_animation_reset(self->flight);
    adw_animation_reset(self->shake);
  }
  g_clear_object(&self->flight);
  g_clear_object(&self->shake);

  G_OBJECT_CLASS(hanoi_loose_disc_parent_class)->dispose(object);
}

static void
hanoi_loose_disc_class_init(HanoiLooseDiscClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_loose_disc_dispose;
  landed_signal = g_signal_new("landed", HANOI_TYPE_LOOSE_DISC, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
redraw_parent(double value, gpointer widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (parent)
    gtk_widget_queue_draw(parent);
}

static AdwAnimation *
new_animation(HanoiLooseDisc *self, guint milliseconds, AdwEasing easing)
{
  AdwAnimation *animation =
      adw_timed_animation_new(GTK_WIDGET(self), 0, 1, milliseconds,
                              adw_callback_animation_target_new(redraw_parent, self, NULL));

  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), easing);
  return animation;
}

static void
hanoi_loose_disc_init(HanoiLooseDisc *self)
{
  self->flight = new_animation(self, LIFT_MS, ADW_EASE_IN_OUT_SINE);
  self->shake = new_animation(self, SHAKE_MS, ADW_LINEAR);
  g_signal_connect_swapped(self->flight, "done", G_CALLBACK(on_flight_done), self);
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
hanoi_loose_disc_set_bundle(HanoiLooseDisc *self, guint bundle)
{
  self->bundle = bundle;
}

guint
hanoi_loose_disc_find(HanoiLooseDisc *self, const HanoiPosition *position, guint peg)
{
  return MAX(hanoi_position_top(position, peg), self->bundle);
}

guint64
hanoi_loose_disc_with_riders(HanoiLooseDisc *self, guint disc)
{
  const guint64 only = hanoi_discs_only(disc);

  return count_riders(self, disc) > 0 ? only | (only - 1) : only;
}

void
hanoi_loose_disc_lift(HanoiLooseDisc *self, const HanoiPosition *position, guint peg)
{
  take(self, position, peg, HANOI_LOOSE_LIFTED);
  fly(self, LIFT_MS);
}

void
hanoi_loose_disc_land(HanoiLooseDisc *self, const HanoiPosition *position, guint from, guint to,
                      guint milliseconds)
{
  take(self, position, from, HANOI_LOOSE_LANDING);
  if (to != from) {
    self->peg = to;
    self->level = hanoi_position_height(position, to);
  }
  fly(self, to != from && self->over_the_rods ? milliseconds : LIFT_MS);
}

void
hanoi_loose_disc_carry(HanoiLooseDisc *self, HanoiPoint point)
{
  g_return_if_fail(hanoi_loose_disc_is_held(self));

  set_disc(self, self->disc, HANOI_LOOSE_CARRIED);
  self->start = point;
}

void
hanoi_loose_disc_shake(HanoiLooseDisc *self)
{
  if (hanoi_compat_wants_motion(GTK_WIDGET(self)))
    adw_animation_play(self->shake);
}

void
hanoi_loose_disc_clear(HanoiLooseDisc *self)
{
  set_disc(self, 0, HANOI_LOOSE_NONE);
}

void
hanoi_loose_disc_set_look(HanoiLooseDisc *self, HanoiRing ring, gboolean is_quiet)
{
  if (self->ring == ring && self->is_quiet == is_quiet)
    return;

  self->ring = ring;
  self->is_quiet = is_quiet;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

guint
hanoi_loose_disc_get_disc(HanoiLooseDisc *self)
{
  return self->disc;
}

HanoiLooseState
hanoi_loose_disc_get_state(HanoiLooseDisc *self)
{
  return self->state;
}

gboolean
hanoi_loose_disc_is_held(HanoiLooseDisc *self)
{
  return self->state == HANOI_LOOSE_LIFTED || self->state == HANOI_LOOSE_CARRIED;
}

GdkRectangle
hanoi_loose_disc_get_area(HanoiLooseDisc *self)
{
  const int reach = hanoi_paint_ring_reach(self->geometry);
  const int n_discs = 1 + (int) count_riders(self, self->disc);

  return (GdkRectangle){0, 0, hanoi_geometry_disc_width(self->geometry, self->disc) + 2 * reach,
                        n_discs * self->geometry->disc_height + 2 * reach};
}

void
hanoi_loose_disc_snapshot_in_place(HanoiLooseDisc *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const HanoiPoint centre = locate(self);
  const double shaken = adw_animation_get_value(self->shake);
  const double sway =
      sin(2 * G_PI * N_SHAKES * shaken) * (1 - shaken) * 0.2 * self->geometry->disc_height;
  const double x = centre.x + sway - gtk_widget_get_width(widget) / 2.0;
  const double y = centre.y - find_depth(self);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float) round(x), (float) round(y)));
  gtk_widget_snapshot_child(gtk_widget_get_parent(widget), widget, snapshot);
  gtk_snapshot_restore(snapshot);
}
