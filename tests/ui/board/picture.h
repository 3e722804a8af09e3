#pragma once

#include <math.h>

#include "fixture.h"
#include "hanoi-geometry.h"
#include "hanoi-palette.h"

/* The pixels that a widget shows, for tests that do not take its word for them. */

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, cairo_surface_destroy)

static inline graphene_rect_t
bounds_in(gpointer widget, gpointer other)
{
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(widget, other, &bounds));
  return bounds;
}

typedef struct {
  GtkWidget *widget;
  Picture *picture;
} Exposure;

static inline void
expose(Exposure *exposure)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(exposure->widget));
  const graphene_rect_t frame = bounds_in(window, exposure->widget);
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
  GtkSnapshot *snapshot = gtk_snapshot_new();

  gtk_snapshot_translate(snapshot, &frame.origin);
  gdk_paintable_snapshot(paintable, snapshot, frame.size.width, frame.size.height);

  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);

  if (!node || exposure->picture)
    return;
  exposure->picture =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, gtk_widget_get_width(exposure->widget),
                                 gtk_widget_get_height(exposure->widget));

  cairo_t *cr = cairo_create(exposure->picture);

  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(exposure->picture);
}

/* The part of the window's next frame that @widget covers, in the widget's coordinates. */
static inline Picture *
picture_take(gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  Exposure exposure = {widget, NULL};
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(expose), &exposure);

  gtk_widget_queue_draw(widget);
  UI_WAIT_FOR(exposure.picture);
  g_signal_handler_disconnect(clock, handler);
  return exposure.picture;
}

static inline HanoiColor
picture_at(Picture *self, double x, double y)
{
  g_assert_true(x >= 0 && x < cairo_image_surface_get_width(self));
  g_assert_true(y >= 0 && y < cairo_image_surface_get_height(self));

  const gsize offset = (gsize) y * cairo_image_surface_get_stride(self) + 4 * (gsize) x;
  HanoiColor color = 0;

  memcpy(&color, cairo_image_surface_get_data(self) + offset, sizeof color);
  return color & 0xffffff;
}

static inline HanoiBox
picture_whole(Picture *self)
{
  return (HanoiBox){0, 0, cairo_image_surface_get_width(self),
                    cairo_image_surface_get_height(self)};
}

/* The pixels in @box that have just that colour. */
static inline guint
picture_count(Picture *self, HanoiBox box, HanoiColor color)
{
  guint count = 0;

  for (int y = 0; y < (int) box.height; y++)
    for (int x = 0; x < (int) box.width; x++)
      count += picture_at(self, box.x + x, box.y + y) == color;
  return count;
}

static inline guint
picture_count_changes(Picture *self, Picture *other, HanoiBox box)
{
  guint count = 0;

  for (int y = 0; y < (int) box.height; y++)
    for (int x = 0; x < (int) box.width; x++)
      count += picture_at(self, box.x + x, box.y + y) != picture_at(other, box.x + x, box.y + y);
  return count;
}
