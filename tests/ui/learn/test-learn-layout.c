#include "hanoi-stage.h"
#include "looking.h"

#define WHEEL_DOWN 5

static gboolean
current_call_is_in_view(HanoiWindow *window)
{
  GtkWidget *list = ui_find_id(window, "recursion");
  g_autoptr(GPtrArray) rows = ui_find_all(list, GTK_TYPE_LIST_BOX_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (gtk_widget_has_css_class(rows->pdata[i], "current"))
      return is_within(rows->pdata[i], list) && is_within(rows->pdata[i], window);
  return FALSE;
}

static void
test_the_list_scrolls_to_the_current_call(HanoiWindow *window)
{
  static const guint steps[] = {1023, 1, 512, 700};

  ui_start(window, HANOI_RULES_CLASSIC, "10,9,8,7,6,5,4,3,2,1//");
  ui_keys("ctrl+l");
  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    hanoi_replay_seek(ui_replay(window), steps[i]);
    ui_settle();
    UI_WAIT_FOR(current_call_is_in_view(window));
  }
}

static void
assert_board_and_buttons_in_view(HanoiWindow *window)
{
  GtkWidget *page = gtk_widget_get_ancestor(ui_find_id(window, "transport"), GTK_TYPE_VIEWPORT);

  ui_settle();
  g_assert_true(is_within(ui_find(window, HANOI_TYPE_STAGE), page));
  g_assert_true(is_within(ui_find_id(window, "play_button"), page));
}

static void
test_a_low_window_cuts_nothing_off(HanoiWindow *window)
{
  ui_resize(window, 720, 360);
  ui_keys("ctrl+l");
  assert_board_and_buttons_in_view(window);
  ui_keys("Escape 1 3 ctrl+e");
  assert_board_and_buttons_in_view(window);
}

static void
test_the_wheel_scrolls_a_narrow_page(HanoiWindow *window)
{
  graphene_rect_t panels;

  ui_keys("ctrl+l Right");
  ui_resize(window, 360, 640);
  g_assert_true(gtk_widget_compute_bounds(ui_find_id(window, "panels"),
                                          ui_find_id(window, "transport"), &panels));
  g_assert_cmpfloat(panels.origin.y, >, 0);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
  assert_board_and_buttons_in_view(window);

  GtkWidget *slider = ui_find_id(window, "slider");
  GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(
      GTK_SCROLLABLE(gtk_widget_get_ancestor(slider, GTK_TYPE_VIEWPORT)));

  ui_point_at(slider);
  ui_send_button(WHEEL_DOWN, TRUE);
  ui_send_button(WHEEL_DOWN, FALSE);
  UI_WAIT_FOR(gtk_adjustment_get_value(scrolled) > 0);
  g_assert_cmpstr(step(window), ==, "Step 1 of 15");
}

static void
test_narrow_cards_are_as_tall_as_their_text(HanoiWindow *window)
{
  ui_keys("1 3 ctrl+e");

  GtkWidget *button = ui_find_button(window, "Play from Here");

  gtk_widget_grab_focus(button);
  ui_resize(window, 360, 640);
  ui_settle();
  g_assert_true(ui_focus(window) == button);
  g_assert_cmpint(gtk_widget_get_height(ui_find_id(window, "map")), <, 250);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/learn-layout/the-list-scrolls", test_the_list_scrolls_to_the_current_call);
  ui_add("/learn-layout/low", test_a_low_window_cuts_nothing_off);
  ui_add("/learn-layout/narrow", test_the_wheel_scrolls_a_narrow_page);
  ui_add("/learn-layout/narrow-cards", test_narrow_cards_are_as_tall_as_their_text);
  return ui_run();
}
