#include "fixture.h"
#include "hanoi-compat.h"
#include "hanoi-kept.h"
#include "hanoi-preferences.h"

#define EIGHT_MOVES "1 2 2 1 1 2 2 1 1 2 2 1 1 2 2 1 "
#define FIFTEEN_MOVES EIGHT_MOVES "1 2 2 1 1 2 2 1 1 2 2 1 1 2 "
#define SEVENTEEN_MOVES FIFTEEN_MOVES "1 3 2 3"

static gboolean
has_windows(void)
{
  return gtk_application_get_windows(ui_application()) != NULL;
}

static guint
count_kept(void)
{
  g_autoptr(GPtrArray) files = hanoi_kept_list();

  return files->len;
}

static HanoiWindow *
launch(void)
{
  UI_WAIT_FOR(!has_windows());
  g_application_activate(G_APPLICATION(ui_application()));

  HanoiWindow *window = gtk_application_get_windows(ui_application())->data;

  UI_WAIT_FOR(ui_active_window());
  ui_settle();
  return window;
}

static void
answer(HanoiWindow *window, const char *heading, const char *button)
{
  HanoiDialog *dialog = ui_wait_for_dialog(window);

  g_assert_cmpstr(hanoi_dialog_get_title(dialog), ==, heading);
  ui_click(ui_find_button(dialog, button));
}

static void
test_the_toast_brings_a_game_back(HanoiWindow *window)
{
  ui_keys("ctrl+r ctrl+shift+t");
  g_assert_false(ui_shows(window, "Game put aside"));
  g_assert_cmpstr(ui_status(window), ==, "There is no previous game.");

  ui_keys("1 2 1 3 2 3 u");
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
  ui_keys("1 2 ctrl+r");
  gtk_widget_grab_focus(ui_find_button(window, "Bring Back"));
  ui_keys("1");
  ui_assert_drawn(window, "4,3,2//");
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
}

static void
test_two_slips_lose_nothing(HanoiWindow *window)
{
  ui_keys("1 2 1 3 ctrl+r 1 3");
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
test_only_a_long_game_asks(HanoiWindow *window)
{
  ui_keys(FIFTEEN_MOVES "ctrl+w");
  window = launch();
  ui_keys(FIFTEEN_MOVES "1 3 ctrl+w");
  answer(window, "Keep the Game?", "Cancel");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "16");

  /* Also when it is put aside. */
  ui_keys("ctrl+r ctrl+q");
  answer(window, "Keep the Game?", "Discard");
  g_assert_false(has_windows());
  g_assert_cmpuint(count_kept(), ==, 0);

  launch();
  ui_keys(SEVENTEEN_MOVES);
  g_action_group_activate_action(G_ACTION_GROUP(ui_application()), "quit", NULL);
  g_assert_false(has_windows());
  g_assert_cmpuint(count_kept(), ==, 0);
}

static void
test_a_kept_game_is_back_once(HanoiWindow *window)
{
  ui_keys(SEVENTEEN_MOVES " u ctrl+q");
  answer(window, "Keep the Game?", "Keep for Next Time");
  window = launch();
  ui_assert_drawn(window, "4,3/1/2");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "16");
  ui_keys("ctrl+shift+z");
  ui_assert_drawn(window, "4,3//2,1");
  ui_close_window(window);
  window = launch();
  ui_assert_drawn(window, "4,3,2,1//");
}

static void
test_always_keeping(HanoiWindow *window)
{
  ui_keys("ctrl+comma");
  ui_click(ui_find(ui_wait_for_dialog(window), GTK_TYPE_SWITCH));
  UI_WAIT_FOR(g_settings_get_boolean(hanoi_preferences_get(), "keep-games"));
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  ui_keys("1 2 ctrl+w");
  window = launch();
  ui_assert_drawn(window, "4,3,2/1/");
  g_assert_cmpuint(count_kept(), ==, 1);
  g_settings_reset(hanoi_preferences_get(), "keep-games");
  UI_WAIT_FOR(count_kept() == 0);
}

static void
test_an_unreadable_game_stays(HanoiWindow *window)
{
  g_autoptr(GFile) file = hanoi_kept_new_file();
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

  ui_close_window(window);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(g_file_peek_path(file), "[Kept games]\nForm", -1, NULL));
  window = launch();
  answer(window, "Could Not Bring Back a Kept Game", "Close");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_true(g_file_delete(file, NULL, NULL));
}

static void
test_a_failure_to_keep_leaves_the_window_open(HanoiWindow *window)
{
  g_autoptr(GFile) obstacle =
      g_file_new_build_filename(g_get_user_data_dir(), "hanoi", "kept", NULL);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(obstacle));

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_file_delete(obstacle, NULL, NULL);
  g_assert_true(g_file_set_contents(g_file_peek_path(obstacle), "", 0, NULL));
  ui_keys(SEVENTEEN_MOVES " ctrl+w");
  answer(window, "Keep the Game?", "Keep for Next Time");
  UI_WAIT_FOR(hanoi_compat_find_dialog(GTK_WINDOW(window)) &&
              ui_shows(hanoi_compat_find_dialog(GTK_WINDOW(window)), "Could Not Keep the Game"));
  answer(window, "Could Not Keep the Game", "Cancel");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "17");
  g_assert_true(g_file_delete(obstacle, NULL, NULL));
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
  ui_add("/slips/only-a-long-game-asks", test_only_a_long_game_asks);
  ui_add("/slips/kept-once", test_a_kept_game_is_back_once);
  ui_add("/slips/always-keeping", test_always_keeping);
  ui_add("/slips/unreadable", test_an_unreadable_game_stays);
  ui_add("/slips/failure-to-keep", test_a_failure_to_keep_leaves_the_window_open);
  return ui_run();
}
