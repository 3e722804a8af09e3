/* What must hold on a board of any size. */
#include "hanoi-game.h"
#include "hanoi-geometry.h"

typedef void (*Check)(const HanoiGeometry *geometry, const HanoiContents *contents, int width,
                      int height);

static void
check_every_size(Check check, const HanoiContents *contents)
{
  for (int width = hanoi_geometry_minimum_width(contents); width < 4000; width += width / 7)
    for (int height = hanoi_geometry_minimum_height(contents, width); height < 2200;
         height += height / 7) {
      const HanoiGeometry geometry = hanoi_geometry_compute(contents, width, height);

      check(&geometry, contents, width, height);
    }
}

static void
check_every_board(gconstpointer check)
{
  for (guint n_pegs = 3; n_pegs <= HANOI_MAX_PEGS; n_pegs++)
    for (guint n_discs = 1; n_discs <= HANOI_MAX_GAME_DISCS; n_discs++)
      for (guint goal_levels = 0; goal_levels < n_discs; goal_levels++)
        for (int text_scale = 1; text_scale <= 2; text_scale++)
          check_every_size((Check) check, &(HanoiContents){
                                              .n_pegs = n_pegs,
                                              .n_discs = n_discs,
                                              .label_width = 50 * text_scale,
                                              .footer_height = 30 * text_scale,
                                              .least_disc = HANOI_LEAST_DISC * text_scale,
                                              .goal_levels = goal_levels,
                                              .goal_heading = 25 * text_scale,
                                              .least_goal_disc = HANOI_LEAST_GOAL_DISC * text_scale,
                                          });
}

static void
check_all_fits(const HanoiGeometry *geometry, const HanoiContents *contents, int width, int height)
{
  g_assert_cmpint(geometry->left, >=, 0);
  g_assert_cmpint(hanoi_geometry_column_left(geometry, geometry->n_pegs), <=, width);
  g_assert_cmpint(geometry->bottom, <=, height);
  g_assert_cmpfloat(hanoi_geometry_hover(geometry, 0).y, >=,
                    geometry->ceiling + geometry->disc_height / 2.0);
  g_assert_cmpint(geometry->column_width, >=, 44);
  g_assert_cmpint(geometry->disc_height, >=, contents->least_disc);
}

static void
check_discs_differ_in_width(const HanoiGeometry *geometry, const HanoiContents *contents, int width,
                            int height)
{
  for (guint disc = 2; disc <= geometry->n_discs; disc++)
    g_assert_cmpint(hanoi_geometry_disc_width(geometry, disc), >,
                    hanoi_geometry_disc_width(geometry, disc - 1));
  g_assert_cmpint(hanoi_geometry_disc_width(geometry, geometry->n_discs), <,
                  geometry->column_width);
}

static void
check_the_flag_is_clear(const HanoiGeometry *geometry, const HanoiContents *contents, int width,
                        int height)
{
  const HanoiBox flag = hanoi_geometry_flag(geometry, 2);
  const double half = geometry->disc_height / 2.0;

  g_assert_cmpfloat(flag.height, >=, 6);
  g_assert_cmpfloat(flag.y, >, hanoi_geometry_hover(geometry, 2).y + half);
  g_assert_cmpfloat(flag.y + flag.height, <,
                    hanoi_geometry_slot(geometry, 2, geometry->n_discs - 1).y - half);
  g_assert_cmpfloat(flag.x + flag.width, <=, hanoi_geometry_column_left(geometry, 3));
}

static void
check_a_flight_clears_the_rods(const HanoiGeometry *geometry, const HanoiContents *contents,
                               int width, int height)
{
  const HanoiFlight flight = {hanoi_geometry_slot(geometry, 0, geometry->n_discs - 1),
                              hanoi_geometry_slot(geometry, 2, 0), TRUE};

  g_assert_cmpfloat(hanoi_geometry_fly(geometry, &flight, 0).y, ==, flight.from.y);
  g_assert_cmpfloat_with_epsilon(hanoi_geometry_fly(geometry, &flight, 1).y, flight.to.y, 1e-6);
  for (int percent = 0; percent <= 100; percent += 2) {
    const HanoiPoint point = hanoi_geometry_fly(geometry, &flight, percent / 100.0);

    g_assert_cmpfloat(point.y - geometry->disc_height / 2.0, >=, -1);
    if (point.x != flight.from.x && point.x != flight.to.x)
      g_assert_cmpfloat(point.y + geometry->disc_height / 2.0, <, geometry->rod_top);
  }
}

static void
check_arrows_stay_in_the_air(const HanoiGeometry *geometry, const HanoiContents *contents,
                             int width, int height)
{
  const double clearance = 0.36 * geometry->disc_height;

  for (guint to = 0; to < geometry->n_pegs; to++) {
    const HanoiArc arc = hanoi_geometry_arc(geometry, 0, to, clearance);

    g_assert_cmpfloat(arc.apex.y - clearance, >=, geometry->ceiling - 0.5);
    g_assert_cmpfloat(arc.apex.y + clearance, <=, geometry->rod_top);
  }
}

static void
check_the_goal_is_apart_and_legible(const HanoiGeometry *geometry, const HanoiContents *contents,
                                    int width, int height)
{
  const HanoiArea card = geometry->goal;

  if (contents->goal_levels == 0)
    return;

  const HanoiGeometry picture =
      hanoi_geometry_compute_miniature(contents->n_pegs, contents->n_discs, contents->goal_levels,
                                       card.width - 16, card.height - contents->goal_heading);

  g_assert_true(card.x >= 0 && card.x + card.width <= width);
  g_assert_true(card.y >= 0 && card.y + card.height <= height);
  g_assert_true(card.y + card.height <= geometry->top ||
                card.x >= hanoi_geometry_column_left(geometry, geometry->n_pegs));

  /* Room for a number of 11 pixels. */
  g_assert_cmpint(picture.disc_height, >=, 13);
  g_assert_cmpint(hanoi_geometry_disc_width(&picture, 1), >=, 14);
}

static void
test_a_low_board_uses_its_width(void)
{
  const HanoiContents contents = {.n_pegs = 3,
                                  .n_discs = 4,
                                  .label_width = 50,
                                  .footer_height = 30,
                                  .least_disc = HANOI_LEAST_DISC};

  g_assert_cmpint(hanoi_geometry_compute(&contents, 640, 180).column_width, >=, 640 * 9 / 10 / 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/geometry/all-fits", check_all_fits, check_every_board);
  g_test_add_data_func("/geometry/widths", check_discs_differ_in_width, check_every_board);
  g_test_add_data_func("/geometry/flag", check_the_flag_is_clear, check_every_board);
  g_test_add_data_func("/geometry/flight", check_a_flight_clears_the_rods, check_every_board);
  g_test_add_data_func("/geometry/arrows", check_arrows_stay_in_the_air, check_every_board);
  g_test_add_data_func("/geometry/goal", check_the_goal_is_apart_and_legible, check_every_board);
  g_test_add_func("/geometry/a-low-board", test_a_low_board_uses_its_width);
  return g_test_run();
}
