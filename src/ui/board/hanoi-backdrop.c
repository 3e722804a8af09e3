#include "hanoi-backdrop.h"

static GdkRGBA
to_rgba(HanoiColor color, float brightness)
{
  const float scale = brightness / 255;

  return (GdkRGBA){(float) (color >> 16 & 0xff) * scale, (float) (color >> 8 & 0xff) * scale,
                   (float) (color & 0xff) * scale, 1};
}

static graphene_rect_t
to_rect(double x, double y, double width, double height)
{
  return GRAPHENE_RECT_INIT((float) x, (float) y, (float) width, (float) height);
}

static void
append_rounded(GtkSnapshot *snapshot, graphene_rect_t bounds, double top_radius,
               double bottom_radius, GdkRGBA color)
{
  const graphene_size_t top = GRAPHENE_SIZE_INIT((float) top_radius, (float) top_radius);
  const graphene_size_t bottom = GRAPHENE_SIZE_INIT((float) bottom_radius, (float) bottom_radius);
  GskRoundedRect shape;

  gsk_rounded_rect_init(&shape, &bounds, &top, &top, &bottom, &bottom);
  gtk_snapshot_push_rounded_clip(snapshot, &shape);
  gtk_snapshot_append_color(snapshot, &color, &bounds);
  gtk_snapshot_pop(snapshot);
}

void
hanoi_backdrop_snapshot(GtkSnapshot *snapshot, const HanoiGeometry *geometry,
                        const HanoiPalette *palette)
{
  const double width = (double) geometry->column_width * geometry->n_pegs;
  const double centre = geometry->left + width / 2;
  const double height = geometry->plinth_height;
  const double corner = height / 3;

  for (int arch = 0; arch < HANOI_N_ARCHES && !palette->high_contrast; arch++) {
    const int radius = geometry->arch_radius * (5 - arch) / 5;

    append_rounded(snapshot, to_rect(centre - radius, geometry->floor - radius, 2 * radius, radius),
                   radius, 0, to_rgba(palette->arches[arch], 1));
  }

  append_rounded(snapshot, to_rect(geometry->left, geometry->floor, width, height), corner, corner,
                 to_rgba(palette->plinth, 0.78F));
  append_rounded(snapshot, to_rect(geometry->left, geometry->floor, width, height - (int) corner),
                 corner, corner / 2, to_rgba(palette->plinth, 1));
}
