/* The pointer on the board. XTEST has no fingers; those are in tests/shell. */
#include "hanoi-board.h"
#include "places.h"

static int
selected_peg(HanoiWindow *window)
{
  return hanoi_game_get_selected_peg(hanoi_window_get_game(window)) + 1;
}

static guint
count_moves(HanoiWindow *window)
{
  return hanoi_game_get_moves(hanoi_window_get_game(window));
}

static void
slide(GtkWidget *peg, double x, double dx, double dy)
{
  const double y = gtk_widget_get_height(peg) / 2.0;

  ui_send_motion(peg, x, y);
  ui_press();
  ui_send_motion(peg, x + dx, y + dy);
  ui_settle();
  ui_release();
}

static void
test_a_short_slide_is_a_click(HanoiWindow *window)
{
  GtkWidget *peg = ui_peg(window, 1);

  slide(peg, 100, 10, 0);
  g_assert_cmpint(selected_peg(window), ==, 1);
  slide(peg, 100, 0, -10);
  g_assert_cmpint(selected_peg(window), ==, 0);

  /* A tremble across the border moves nothing. */
  slide(peg, gtk_widget_get_width(peg) - 2, 6, 0);
  g_assert_cmpint(selected_peg(window), ==, 1);
  ui_keys("Escape");

  /* A disc that was really carried, and brought back, is put back. */
  slide(peg, 100, 0, -60);
  g_assert_cmpint(selected_peg(window), ==, 0);
  g_assert_cmpuint(count_moves(window), ==, 0);
}

static void
test_another_button_calls_a_drag_off(HanoiWindow *window)
{
  ui_carry(ui_peg(window, 1), ui_peg(window, 2));
  ui_send_button(GDK_BUTTON_SECONDARY, TRUE);
  ui_send_button(GDK_BUTTON_SECONDARY, FALSE);
  ui_settle();
  ui_point_at(ui_peg(window, 3));
  ui_release();
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_cmpuint(count_moves(window), ==, 0);
}

static gboolean
is_lit(HanoiWindow *window, Picture *picture, Picture *at_rest, guint peg)
{
  const HanoiBox column = rod_box(window, peg);

  return picture_count_changes(picture, at_rest, (HanoiBox){column.x + 4, column.y, 8, 8}) > 0;
}

static void
test_the_peg_under_a_carried_disc_is_marked(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_start(window, HANOI_RULES_CLASSIC, "4,3,2/1/");

  g_autoptr(Picture) at_rest = picture_take(stage_of(window));

  ui_carry(ui_peg(window, 1), ui_peg(window, 3));

  g_autoptr(Picture) welcome = picture_take(stage_of(window));

  for (guint peg = 1; peg <= 3; peg++)
    g_assert_cmpint(is_lit(window, welcome, at_rest, peg), ==, peg == 3);
  g_assert_cmpuint(count_accent(welcome, slot_box(window, 3, 0)), >, 20);
  g_assert_cmpuint(count_error(welcome, picture_whole(welcome)), ==, 0);

  ui_send_motion(ui_peg(window, 2), 40, air_box(window, 2).height / 2);
  ui_settle();

  g_autoptr(Picture) barred = picture_take(stage_of(window));

  for (guint peg = 1; peg <= 3; peg++)
    g_assert_cmpint(is_lit(window, barred, at_rest, peg), ==, peg == 2);
  g_assert_cmpuint(count_accent(barred, slot_box(window, 3, 0)), ==, 0);
  g_assert_cmpuint(count_error(barred, slot_box(window, 2, 1)), >, 20);

  /* The disc says so too, since it may hide the cross. */
  g_assert_cmpuint(count_error(barred, air_box(window, 2)), >, 20);
}

/* The program handles none of this before it is all sent, however slow the machine is. */
static void
click_in_a_rush(HanoiWindow *window, const char *pegs)
{
  for (const char *peg = pegs; *peg; peg++) {
    ui_send_motion(ui_peg(window, *peg - '0'), 50, 50);
    ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
    ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  }
  ui_settle();
}

static void
test_repeats_count_unless_ignored(HanoiWindow *window)
{
  HanoiBoard *board = ui_find(window, HANOI_TYPE_BOARD);

  ui_keys("1 1");
  g_assert_cmpint(selected_peg(window), ==, 0);
  click_in_a_rush(window, "11");
  g_assert_cmpint(selected_peg(window), ==, 0);

  g_object_set(board, "ignore-repeats", TRUE, NULL);
  ui_keys("1 1 2 2");
  ui_assert_drawn(window, "4,3,2/1/");
  click_in_a_rush(window, "1133");
  ui_assert_drawn(window, "4,3/1/2");
  gtk_widget_grab_focus(ui_peg(window, 2));
  ui_keys("Return space");
  g_assert_cmpint(selected_peg(window), ==, 2);

  /* After the moment, the same peg counts again. */
  UI_WAIT_FOR((ui_keys("2"), selected_peg(window) == 0));
  g_assert_cmpuint(count_moves(window), ==, 2);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/hand/a-short-slide", test_a_short_slide_is_a_click);
  ui_add("/hand/another-button", test_another_button_calls_a_drag_off);
  ui_add("/hand/the-peg-below", test_the_peg_under_a_carried_disc_is_marked);
  ui_add("/hand/repeats", test_repeats_count_unless_ignored);
  return ui_run();
}
