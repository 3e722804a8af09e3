#include "fixture.h"
#include "hanoi-opening.h"
#include "hanoi-preferences.h"

#define FOUR_MOVES "1 2 2 1 1 2 2 1 "

static void
test_the_toast_brings_a_game_back(HanoiWindow *window)
{
  ui_keys("ctrl+r ctrl+shift+t");
  g_assert_false(ui_shows(window, "Game put aside"));
  g_assert_cmpstr(ui_status(window), ==, "There is no previous game.");

  ui_keys(FOUR_MOVES "1 2 1 3 2 3 u");
  ui_click(ui_find_button(window, "6"));
  ui_assert_drawn(window, "6,5,4,3,2,1//");
  g_assert_false(gtk_widget_is_sensitive(ui_find_button(window, "Undo")));
  ui_choose(window, "Bring Back");
  ui_assert_drawn(window, "4,3/1/2");
  g_assert_true(gtk_toggle_button_get_active(ui_find_button(window, "4")));
  ui_keys("ctrl+shift+z");
  ui_assert_drawn(window, "4,3//2,1");
}

static void
test_keys_work_from_the_toast(HanoiWindow *window)
{
  ui_keys(FOUR_MOVES "ctrl+r");
  gtk_widget_grab_focus(ui_find_button(window, "Bring Back"));
  ui_keys("1");
  ui_assert_drawn(window, "4,3,2//");
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
}

static void
test_two_slips_lose_nothing(HanoiWindow *window)
{
  ui_keys(FOUR_MOVES "1 2 1 3 ctrl+r 1 3");
  UI_WAIT_FOR(!ui_shows(window, "Game put aside"));
  ui_click(ui_find_button(window, "3"));
  ui_keys("ctrl+r ctrl+shift+t");
  ui_assert_drawn(window, "4,3,2//1");
  ui_click(ui_find_button(window, "Main Menu"));
  ui_choose(window, "Previous Game");
  ui_assert_drawn(window, "4,3/1/2");
  ui_keys("ctrl+l ctrl+shift+t");
  ui_assert_drawn(window, "4,3,2//1");
}

static void
test_a_finished_game_comes_back(HanoiWindow *window)
{
  g_settings_set_boolean(hanoi_preferences_get(), "tones", TRUE);
  ui_start(window, HANOI_RULES_CLASSIC, "1//");
  ui_keys("1 3 ctrl+r ctrl+shift+t");
  ui_assert_drawn(window, "//1");
  g_assert_true(ui_shows(window, "Play Again"));
}

static void
test_enter_acts_on_the_board(HanoiWindow *window)
{
  static const char *const controls[] = {"5", "Restart", "Undo"};

  for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
    ui_keys("1 2");
    gtk_widget_grab_focus(ui_find_button(window, "7"));
    ui_click(ui_find_button(window, controls[i]));
    ui_keys("Return");
    ui_assert_drawn(window, "5,4,3,2//");
    ui_keys("space");
  }

  gtk_widget_grab_focus(ui_find_button(window, "7"));
  ui_keys("1 3 Return");
  ui_assert_drawn(window, "5,4,3//1");
}

static void
test_the_toast_is_only_for_what_would_be_missed(HanoiWindow *window)
{
  ui_keys("1 2 ctrl+r");
  ui_start(window, HANOI_RULES_CLASSIC, "3,2,1//");
  ui_keys("1 3 1 2 3 2 1 3 2 1 2 3 1 3 ctrl+r");
  hanoi_open_puzzle(window, "5,1/3/4,2 to 3/5,4,2/1");
  ui_settle();
  g_assert_false(ui_shows(window, "Game put aside"));

  ui_click(ui_find_button(window, "6"));
  ui_choose(window, "Bring Back");
  ui_assert_drawn(window, "5,1/3/4,2");
}

static void
test_the_toast_stays_on_its_page(HanoiWindow *window)
{
  ui_keys(FOUR_MOVES "ctrl+r");
  UI_WAIT_FOR(ui_shows(window, "Game put aside"));
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE); /* It never times out. */
  ui_keys("ctrl+l");
  UI_WAIT_FOR(!ui_shows(window, "Game put aside"));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/slips/the-toast", test_the_toast_brings_a_game_back);
  ui_add("/slips/keys-from-the-toast", test_keys_work_from_the_toast);
  ui_add("/slips/two-in-a-row", test_two_slips_lose_nothing);
  ui_add("/slips/a-finished-game", test_a_finished_game_comes_back);
  ui_add("/slips/enter-acts-on-the-board", test_enter_acts_on_the_board);
  ui_add("/slips/only-what-would-be-missed", test_the_toast_is_only_for_what_would_be_missed);
  ui_add("/slips/toast-stays-on-its-page", test_the_toast_stays_on_its_page);
  return ui_run();
}
