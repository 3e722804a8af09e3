#include "choosing.h"
#include "hanoi-arranger.h"

/* A press takes the nearest disc on its peg. */
typedef enum {
  TOP,
  BOTTOM,
} End;

/* Pegs count from 1. */
static void
point_at(HanoiArranger *picture, guint peg, End end)
{
  const double column = (double) gtk_widget_get_width(GTK_WIDGET(picture)) /
                        hanoi_arranger_get_position(picture)->n_pegs;

  ui_send_motion(picture, (peg - 0.5) * column,
                 end == TOP ? 4 : gtk_widget_get_height(GTK_WIDGET(picture)) - 4);
  ui_settle();
}

static void
click(HanoiArranger *picture, guint peg, End end)
{
  point_at(picture, peg, end);
  ui_press();
  ui_release();
}

static void
drag(HanoiArranger *picture, guint from, End end, guint to)
{
  point_at(picture, from, end);
  ui_press();
  point_at(picture, to, TOP);
  point_at(picture, to, BOTTOM);
  ui_release();
}

static void
test_by_pointer(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);
  HanoiArranger *start = ui_find_id(dialog, "start_picture");
  HanoiArranger *goal = ui_find_id(dialog, "goal_picture");

  drag(start, 1, BOTTOM, 2);
  g_assert_cmpstr(puzzle_text(dialog), ==, "3,2,1/4/ to //4,3,2,1");
  click(goal, 3, BOTTOM);
  click(goal, 1, TOP);
  g_assert_cmpstr(puzzle_text(dialog), ==, "3,2,1/4/ to 4//3,2,1");

  /* An empty peg gives nothing, and a second click lets a disc go. */
  drag(start, 3, BOTTOM, 1);
  click(start, 2, BOTTOM);
  click(start, 2, BOTTOM);
  click(start, 3, BOTTOM);
  g_assert_cmpstr(puzzle_text(dialog), ==, "3,2,1/4/ to 4//3,2,1");

  drag(start, 2, BOTTOM, 1);
  g_assert_cmpstr(puzzle_text(dialog), ==, "4,3,2,1// to 4//3,2,1");
}

static void
test_by_keys(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  press(dialog, "Fewer discs");
  ui_keys("shift+Tab");
  g_assert_true(gtk_widget_is_focus(ui_find_id(dialog, "goal_picture")));
  ui_keys("Up Right 1 Down Left Left Left Down Down 4 2");
  g_assert_cmpstr(puzzle_text(dialog), ==, "3,2,1// to 2,1/3/");
  ui_keys("shift+Tab shift+Tab shift+Tab Right Down 2");
  g_assert_cmpstr(puzzle_text(dialog), ==, "3/2,1/ to 2,1/3/");
  await_minimum(dialog, "The minimum is 5 moves.");

  ui_keys("Return");
  ui_wait_for_no_dialog(window);
  ui_keys("1 3 2 3 2 1 3 1 3 2");
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 5 moves. A perfect path.");
}

static void
test_the_most_discs_on_a_phone(HanoiWindow *window)
{
  ui_resize(window, 360, 600);

  HanoiDialog *dialog = open_dialog(window);
  HanoiArranger *goal = ui_find_id(dialog, "goal_picture");
  GtkAdjustment *sideways =
      gtk_scrolled_window_get_hadjustment(ui_find(dialog, GTK_TYPE_SCROLLED_WINDOW));

  set_puzzle_text(dialog, "five-pegs: 10,9,8,7,6,5,4,3,2/1/// to 2,1////10,9,8,7,6,5,4,3");
  ui_settle();
  g_assert_true(is_chosen(dialog, "Five Pegs"));
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(dialog)), <=, 360);
  g_assert_cmpfloat(gtk_adjustment_get_upper(sideways), ==, gtk_adjustment_get_page_size(sideways));
  drag(goal, 5, TOP, 4);
  g_assert_true(g_str_has_suffix(puzzle_text(dialog), " to 2,1///3/10,9,8,7,6,5,4"));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/arranging/by-pointer", test_by_pointer);
  ui_add("/arranging/by-keys", test_by_keys);
  ui_add("/arranging/on-a-phone", test_the_most_discs_on_a_phone);
  return ui_run();
}
