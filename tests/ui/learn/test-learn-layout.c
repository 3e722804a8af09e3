#include "hanoi-stage.h"
#include "looking.h"

#define WHEEL_DOWN 5

static gboolean
current_call_is_in_view(HanoiWindow *window)
{
  GtkWidget *list = ui_find_id(window, "calls_scroller");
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

static GtkWidget *
board_frame(HanoiWindow *window)
{
  return gtk_widget_get_ancestor(ui_find(window, HANOI_TYPE_STAGE), GTK_TYPE_VIEWPORT);
}

static void
assert_board_and_buttons_in_view(HanoiWindow *window)
{
  ui_settle();
  g_assert_true(is_within(ui_find(window, HANOI_TYPE_STAGE), board_frame(window)));
  g_assert_true(is_within(ui_find_id(window, "transport"), window));
}

static void
test_a_low_window_cuts_nothing_off(HanoiWindow *window)
{
  ui_keys("1 3");
  for (int width = 640; width <= 720; width += 80) {
    ui_resize(window, width, 360);
    ui_keys("ctrl+l");
    assert_board_and_buttons_in_view(window);
    ui_keys("Escape ctrl+e");
    assert_board_and_buttons_in_view(window);
    g_assert_true(is_within(ui_find_id(window, "move_label"), board_frame(window)));
    g_assert_true(is_within(ui_find_button(window, "Play from Here"), window));
    g_assert_true(is_within(ui_find_button(window, "Next detour"), window));
  }
}

static void
test_a_narrow_page_scrolls_above_its_controls(HanoiWindow *window)
{
  ui_keys("ctrl+l Right");
  gtk_widget_grab_focus(ui_find_id(window, "code_button"));
  ui_resize(window, 360, 640);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
  assert_board_and_buttons_in_view(window);
  g_assert_true(ui_focus(window) == ui_find_id(window, "code_button"));

  GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(board_frame(window)));

  ui_point_at(ui_find(window, HANOI_TYPE_STAGE));
  ui_send_button(WHEEL_DOWN, TRUE);
  ui_send_button(WHEEL_DOWN, FALSE);
  UI_WAIT_FOR(gtk_adjustment_get_value(scrolled) > 0);
  g_assert_true(is_within(ui_find_id(window, "transport"), window));
}

static int
disc_height(HanoiWindow *window)
{
  ui_settle();
  return hanoi_stage_get_geometry(ui_find(window, HANOI_TYPE_STAGE))->disc_height;
}

static void
test_large_text_keeps_the_discs_and_the_buttons(HanoiWindow *window)
{
  static const char *const more_discs = "bracketright bracketright bracketright";
  int usual[3];

  ui_keys("ctrl+l");
  for (guint i = 0; i < G_N_ELEMENTS(usual); i++, ui_keys(more_discs))
    usual[i] = disc_height(window);

  ui_keys("Escape");
  ui_set_text_scale(2);
  ui_keys("ctrl+l");
  assert_board_and_buttons_in_view(window);
  for (guint i = 0; i < G_N_ELEMENTS(usual); i++, ui_keys(more_discs)) {
    g_assert_cmpint(disc_height(window), >=, usual[i]);
    g_assert_true(is_within(ui_focus(window), window));
  }
}

static int
font_size(GtkWidget *widget)
{
  return pango_font_description_get_size(
      pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
}

static void
test_full_screen_by_mouse(HanoiWindow *window)
{
  const int width = gtk_widget_get_width(GTK_WIDGET(window));

  ui_keys("ctrl+l");
  ui_click(ui_find_id(window, "code_button"));
  ui_click(ui_find_button(window, "Full screen"));
  UI_WAIT_FOR(gtk_widget_get_width(GTK_WIDGET(window)) > width);
  ui_settle();
  g_assert_true(gtk_window_is_fullscreen(GTK_WINDOW(window)));

  /* The test's screen is smaller than a projector's. */
  gtk_widget_add_css_class(GTK_WIDGET(window), "large");
  ui_settle();
  g_assert_cmpint(font_size(row(window, "idea", 1)), >=,
                  font_size(ui_find_id(window, "move_label")));

  ui_click(ui_find_button(window, "Leave full screen"));
  UI_WAIT_FOR(!gtk_window_is_fullscreen(GTK_WINDOW(window)));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/learn-layout/the-list-scrolls", test_the_list_scrolls_to_the_current_call);
  ui_add("/learn-layout/low", test_a_low_window_cuts_nothing_off);
  ui_add("/learn-layout/narrow", test_a_narrow_page_scrolls_above_its_controls);
  ui_add("/learn-layout/large-text", test_large_text_keeps_the_discs_and_the_buttons);
  ui_add("/learn-layout/full-screen", test_full_screen_by_mouse);
  return ui_run();
}
