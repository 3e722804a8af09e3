#include "hanoi-backdrop.h"

#include <adwaita.h>
#include <math.h>

#include "hanoi-compat.h"
#include "hanoi-position.h"
#include "hanoi-style.h"

#define SUNRISE_MS 1100
#define N_RAYS 16
#define COLUMN_CORNER 12

struct _HanoiBackdrop {
  GtkWidget parent_instance;

  const HanoiGeometry *geometry;
  int lit_peg;
  int framed_peg;

  HanoiSky sky;
  AdwAnimation *sunrise; /* from 0 to 1 */
};

G_DEFINE_FINAL_TYPE(HanoiBackdrop, hanoi_backdrop, GTK_TYPE_WIDGET)

static GdkRGBA
to_rgba(HanoiColor color, double alpha)
{
  return (GdkRGBA){(float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                   (float) (color & 0xff) / 255, (float) alpha};
}

static GdkRGBA
mix(HanoiColor from, HanoiColor to, float share)
{
  const GdkRGBA a = to_rgba(from, 1);
  const GdkRGBA b = to_rgba(to, 1);

  return (GdkRGBA){a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                   a.blue + (b.blue - a.blue) * share, 1};
}

static GskRoundedRect
to_shape(double x, double y, double width, double height, double top_radius, double bottom_radius)
{
  const graphene_size_t top = GRAPHENE_SIZE_INIT((float) top_radius, (float) top_radius);
  const graphene_size_t bottom = GRAPHENE_SIZE_INIT((float) bottom_radius, (float) bottom_radius);

  return (GskRoundedRect){GRAPHENE_RECT_INIT((float) x, (float) y, (float) width, (float) height),
                          {top, top, bottom, bottom}};
}

static void
fill(GtkSnapshot *snapshot, GskRoundedRect shape, GdkRGBA color)
{
  gtk_snapshot_push_rounded_clip(snapshot, &shape);
  gtk_snapshot_append_color(snapshot, &color, &shape.bounds);
  gtk_snapshot_pop(snapshot);
}

static void
outline(GtkSnapshot *snapshot, GskRoundedRect shape, float width, GdkRGBA color)
{
  gtk_snapshot_append_border(snapshot, &shape, (float[]){width, width, width, width},
                             (GdkRGBA[]){color, color, color, color});
}

/* Those that would touch the floor are left out. */
static void
append_rays(GtkSnapshot *snapshot, HanoiCircle sun, double horizon, double risen, GdkRGBA color)
{
  const double thickness = MAX(3, 0.055 * sun.radius);
  const double inner = 1.18 * sun.radius;
  const double length = thickness + 0.24 * sun.radius * risen;

  for (int ray = 0; ray < N_RAYS; ray++) {
    const double turn = (ray + 0.5) / N_RAYS;

    if (sun.centre.y + (inner + length) * sin(2 * G_PI * turn) + thickness > horizon)
      continue;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float) sun.centre.x, (float) sun.centre.y));
    gtk_snapshot_rotate(snapshot, (float) (360 * turn));
    fill(snapshot, to_shape(inner, -thickness / 2, length, thickness, thickness / 2, thickness / 2),
         color);
    gtk_snapshot_restore(snapshot);
  }
}

static GskRoundedRect
arch_shape(HanoiCircle top, double floor_y)
{
  const double y = top.centre.y - top.radius;

  return to_shape(top.centre.x - top.radius, y, 2 * top.radius, floor_y - y, top.radius, 0);
}

/* In the discs' colours, along the rim of the outermost arch. */
static void
append_rainbow(GtkSnapshot *snapshot, const HanoiGeometry *geometry, const HanoiPalette *palette,
               double risen)
{
  static const guint discs[] = {3, 2, 1, 8, 6, 5}; /* from red to violet */
  const HanoiColor behind = palette->high_contrast ? palette->paper : palette->arches[0];
  const double band = MAX(2, round(geometry->arch_radius * 0.022));
  HanoiCircle top = hanoi_geometry_arch(geometry, 0, HANOI_N_ARCHES, risen);

  for (guint i = 0; i < G_N_ELEMENTS(discs); i++) {
    fill(snapshot, arch_shape(top, geometry->floor),
         mix(behind, palette->discs[discs[i] - 1], (float) (0.8 * risen)));
    top.radius = MAX(0, top.radius - band);
  }
  fill(snapshot, arch_shape(top, geometry->floor), to_rgba(behind, 1));
}

static void
append_arches(HanoiBackdrop *self, GtkSnapshot *snapshot, const HanoiPalette *palette, double risen)
{
  /* The sun is the innermost arch until it rises. */
  const guint n_arches = risen > 0 ? HANOI_N_ARCHES - 1 : HANOI_N_ARCHES;

  for (guint arch = 0; arch < n_arches; arch++) {
    const HanoiCircle top = hanoi_geometry_arch(self->geometry, arch, HANOI_N_ARCHES, risen);

    if (arch == 0 && self->sky == HANOI_SKY_RAINBOW)
      append_rainbow(snapshot, self->geometry, palette, risen);
    else if (!palette->high_contrast)
      fill(snapshot, arch_shape(top, self->geometry->floor), to_rgba(palette->arches[arch], 1));
  }
}

static void
append_sky(HanoiBackdrop *self, GtkSnapshot *snapshot, const HanoiPalette *palette)
{
  const HanoiGeometry *geometry = self->geometry;
  const double risen = adw_animation_get_value(self->sunrise);
  const guint last = HANOI_N_ARCHES - 1;

  append_arches(self, snapshot, palette, risen);
  if (risen <= 0)
    return;

  const HanoiCircle sun = hanoi_geometry_arch(geometry, last, HANOI_N_ARCHES, risen);
  const GskRoundedRect disk = to_shape(sun.centre.x - sun.radius, sun.centre.y - sun.radius,
                                       2 * sun.radius, 2 * sun.radius, sun.radius, sun.radius);
  graphene_rect_t above_floor = disk.bounds;

  above_floor.size.height = (float) geometry->floor - above_floor.origin.y;
  gtk_snapshot_push_clip(snapshot, &above_floor);
  if (palette->high_contrast)
    outline(snapshot, disk, 3, to_rgba(palette->rays, risen));
  else
    fill(snapshot, disk, mix(palette->arches[last], palette->sun, (float) risen));
  gtk_snapshot_pop(snapshot);
  if (self->sky == HANOI_SKY_RAINBOW)
    append_rays(snapshot, sun, geometry->floor, risen, to_rgba(palette->rays, risen));
}

static GskRoundedRect
column_shape(const HanoiGeometry *geometry, guint peg)
{
  return to_shape(hanoi_geometry_column_left(geometry, peg), geometry->top, geometry->column_width,
                  geometry->bottom - geometry->top, COLUMN_CORNER, COLUMN_CORNER);
}

static void
hanoi_backdrop_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiBackdrop *self = HANOI_BACKDROP(widget);
  const HanoiGeometry *geometry = self->geometry;
  const HanoiPalette *palette = hanoi_style_get_palette();
  const double width = (double) geometry->column_width * geometry->n_pegs;
  const double height = geometry->plinth_height;
  const double corner = height / 3;
  const HanoiColor shade = palette->plinth - (palette->plinth >> 2 & 0x3f3f3f);

  append_sky(self, snapshot, palette);
  for (int peg = 0; peg < (int) geometry->n_pegs; peg++) {
    if (peg == self->lit_peg || peg == self->framed_peg)
      fill(snapshot, column_shape(geometry, peg), to_rgba(palette->spotlight, 0.35));
    if (peg == self->framed_peg)
      outline(snapshot, column_shape(geometry, peg), 4, to_rgba(palette->accent, 1));
    else if (peg == self->lit_peg)
      outline(snapshot, column_shape(geometry, peg), 1,
              to_rgba(palette->dim_text, palette->high_contrast ? 1 : 0.4));
  }

  fill(snapshot, to_shape(geometry->left, geometry->floor, width, height, corner, corner),
       to_rgba(shade, 1));
  fill(snapshot,
       to_shape(geometry->left, geometry->floor, width, height - (int) corner, corner, corner / 2),
       to_rgba(palette->plinth, 1));
}

static void
hanoi_backdrop_dispose(GObject *object)
{
  HanoiBackdrop *self = HANOI_BACKDROP(object);

  if (self->sunrise)
    adw_animation_reset(self->sunrise);
  g_clear_object(&self->sunrise);

  G_OBJECT_CLASS(hanoi_backdrop_parent_class)->dispose(object);
}

static void
hanoi_backdrop_class_init(HanoiBackdropClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_backdrop_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = hanoi_backdrop_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
redraw(double value, gpointer widget)
{
  gtk_widget_queue_draw(widget);
}

static void
hanoi_backdrop_init(HanoiBackdrop *self)
{
  self->lit_peg = self->framed_peg = HANOI_NO_PEG;
  self->sunrise = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SUNRISE_MS,
                                          adw_callback_animation_target_new(redraw, self, NULL));
  hanoi_style_watch(GTK_WIDGET(self));
}

HanoiBackdrop *
hanoi_backdrop_new(const HanoiGeometry *geometry)
{
  HanoiBackdrop *self = g_object_new(HANOI_TYPE_BACKDROP, NULL);

  self->geometry = geometry;
  return self;
}

void
hanoi_backdrop_light(HanoiBackdrop *self, int lit_peg, int framed_peg)
{
  if (self->lit_peg == lit_peg && self->framed_peg == framed_peg)
    return;

  self->lit_peg = lit_peg;
  self->framed_peg = framed_peg;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
hanoi_backdrop_set_sky(HanoiBackdrop *self, HanoiSky sky)
{
  if (self->sky == sky)
    return;

  self->sky = sky;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (sky == HANOI_SKY_DAWN)
    adw_animation_reset(self->sunrise);
  else if (hanoi_compat_wants_motion(GTK_WIDGET(self)))
    adw_animation_play(self->sunrise);
  else
    adw_animation_skip(self->sunrise);
}
