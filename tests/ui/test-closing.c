/* Closing a window, and what the next launch brings back. */
#include "fixture.h"
#include "hanoi-compat.h"
#include "hanoi-preferences.h"
#include "kept-folder.h"

#define EIGHT_MOVES "1 2 2 1 1 2 2 1 1 2 2 1 1 2 2 1 "
#define FIFTEEN_MOVES EIGHT_MOVES "1 2 2 1 1 2 2 1 1 2 2 1 1 2 "
#define SEVENTEEN_MOVES FIFTEEN_MOVES "1 3 2 3"

static guint
count_windows(void)
{
  return g_list_length(gtk_application_get_windows(ui_application()));
}

static HanoiWindow *
launch(void)
{
  UI_WAIT_FOR(count_windows() == 0 && count_kept(".lock") == 0);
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

  g_assert_true(ui_shows(dialog, heading));
  ui_click(ui_find_button(dialog, button));
}

static void
test_only_a_long_game_asks(HanoiWindow *window)
{
  ui_keys(FIFTEEN_MOVES "ctrl+w");
  window = launch();
  ui_assert_drawn(window, "4,3,2,1//");
  ui_keys(FIFTEEN_MOVES "1 3 ctrl+w");
  answer(window, "Keep the Game?", "Cancel");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "16");

  /* Also when it is put aside. */
  ui_keys("ctrl+r ctrl+q");
  answer(window, "Keep the Game?", "Discard");
  UI_WAIT_FOR(count_windows() == 0 && count_kept("") == 0);
}

static void
test_a_long_game_is_back_at_every_launch(HanoiWindow *window)
{
  ui_keys(SEVENTEEN_MOVES " u ctrl+q");
  answer(window, "Keep the Game?", "Keep for Next Time");
  window = launch();
  ui_assert_drawn(window, "4,3/1/2");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "16");
  ui_keys("ctrl+shift+z");

  /* Other programs are never asked. */
  g_action_group_activate_action(G_ACTION_GROUP(ui_application()), "quit", NULL);
  window = launch();
  ui_assert_drawn(window, "4,3//2,1");
}

static void
test_each_window_comes_back(HanoiWindow *window)
{
  play_moves(hanoi_window_get_game(window), SEVENTEEN_MOVES);
  play_moves(hanoi_window_get_game(ui_open_window()), SEVENTEEN_MOVES);
  ui_open_window();
  UI_WAIT_FOR(count_kept(".ini") == 2);
  ui_close_all_windows();
  launch();
  g_assert_cmpuint(count_windows(), ==, 2);
}

static void
test_remembering(HanoiWindow *window)
{
  ui_keys("ctrl+comma");
  ui_click(ui_find(ui_wait_for_dialog(window), GTK_TYPE_SWITCH));
  UI_WAIT_FOR(g_settings_get_boolean(hanoi_preferences_get(), "keep-games"));
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  ui_keys("1 2 ctrl+w");
  window = launch();
  ui_assert_drawn(window, "4,3,2/1/");
  ui_click(ui_find_button(window, "6"));
  ui_keys("ctrl+w");
  window = launch();
  ui_assert_drawn(window, "6,5,4,3,2,1//");
  g_settings_reset(hanoi_preferences_get(), "keep-games");
  UI_WAIT_FOR(count_kept("") == 0);
}

static void
test_unreadable_files_make_one_message(HanoiWindow *window)
{
  ui_close_window(window);
  for (guint i = 0; i < 30; i++) {
    g_autofree char *name = g_strdup_printf("%u.ini", i);

    write_kept(name, "[Kept games]\nForm", -1);
  }
  window = launch();
  g_assert_nonnull(strstr(ui_text(ui_wait_for_dialog(window), "body"), "29 more files"));
  answer(window, "Could Not Bring Back a Kept Game", "Close");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_cmpuint(count_windows(), ==, 1);
  g_assert_cmpuint(count_kept(""), ==, 30);
}

static void
test_a_failure_to_keep_leaves_the_window_open(HanoiWindow *window)
{
  g_autofree char *folder = kept_path(NULL);

  write_kept("made-for-its-parents", "", 0);
  remove_kept();
  g_assert_true(g_file_set_contents(folder, "", 0, NULL));
  ui_keys(FIFTEEN_MOVES "1 3");
  answer(window, "Could Not Keep the Game", "Close");
  ui_wait_for_no_dialog(window);
  ui_keys("2 3 ctrl+w");
  answer(window, "Keep the Game?", "Keep for Next Time");
  UI_WAIT_FOR(hanoi_compat_find_dialog(GTK_WINDOW(window)) &&
              ui_shows(hanoi_compat_find_dialog(GTK_WINDOW(window)), "Could Not Keep the Game"));
  answer(window, "Could Not Keep the Game", "Cancel");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "17");
}

static void
test_a_maximized_window_comes_back_so(HanoiWindow *window)
{
  const int small_width = gtk_widget_get_width(GTK_WIDGET(window));

  gtk_window_maximize(GTK_WINDOW(window));
  UI_WAIT_FOR(gtk_window_is_maximized(GTK_WINDOW(window)) &&
              gtk_widget_get_width(GTK_WIDGET(window)) > small_width + 100);
  ui_keys("ctrl+w");
  window = launch();
  UI_WAIT_FOR(gtk_window_is_maximized(GTK_WINDOW(window)) &&
              gtk_widget_get_width(GTK_WIDGET(window)) > small_width + 100);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/closing/only-a-long-game-asks", test_only_a_long_game_asks);
  ui_add("/closing/back-at-every-launch", test_a_long_game_is_back_at_every_launch);
  ui_add("/closing/each-window", test_each_window_comes_back);
  ui_add("/closing/remembering", test_remembering);
  ui_add("/closing/unreadable", test_unreadable_files_make_one_message);
  ui_add("/closing/failure-to-keep", test_a_failure_to_keep_leaves_the_window_open);
  ui_add("/closing/maximized", test_a_maximized_window_comes_back_so);
  return ui_run();
}
