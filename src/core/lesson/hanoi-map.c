#include "hanoi-map.h"

HanoiMapPoint
hanoi_map_locate(const HanoiPosition *position, guint levels)
{
  HanoiMapPoint point = {{0}};
  guint corners[3] = {0, 1, 2};

  g_return_val_if_fail(position->n_pegs == 3 && levels <= MIN(position->n_discs, 32), point);

  for (guint level = 0; level < levels; level++) {
    const guint peg = hanoi_position_peg_of(position, position->n_discs - level);
    const guint swapped = corners[(peg + 1) % 3];

    point.weights[corners[peg]] += 1U << (levels - 1 - level);

    /* A disc leaves for one peg when the smaller ones are on the other, so each inner triangle
     * is mirrored. */
    corners[(peg + 1) % 3] = corners[(peg + 2) % 3];
    corners[(peg + 2) % 3] = swapped;
  }
  return point;
}

/* A triangle is three smaller ones and the three edges that join them. */
static void
visit_triangle(HanoiMapPoint origin, guint levels, HanoiMapEdgeFunc func, gpointer data)
{
  if (levels == 0)
    return;

  const guint half = 1U << (levels - 1);

  for (guint corner = 0; corner < 3; corner++) {
    const guint next = (corner + 1) % 3;
    HanoiMapPoint inner = origin;

    inner.weights[corner] += half;
    visit_triangle(inner, levels - 1, func, data);

    HanoiMapPoint a = inner;
    HanoiMapPoint b = origin;

    a.weights[next] += half - 1;
    b.weights[next] += half;
    b.weights[corner] += half - 1;
    func(a, b, data);
  }
}

void
hanoi_map_foreach_edge(guint levels, HanoiMapEdgeFunc func, gpointer data)
{
  visit_triangle((HanoiMapPoint){{0}}, levels, func, data);
}
