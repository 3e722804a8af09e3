#include "fixture.h"

/* Hardware codes, named as on a US keyboard. */
#define KEY_1 "#10"
#define KEY_2 "#11"
#define KEY_3 "#12"
#define KEY_Q "#24"
#define KEY_W "#25"
#define KEY_U "#30"
#define KEY_H "#43"
#define KEY_Z "#52"
#define KEY_SLASH "#61"

static void
set_layout(const char *layout)
{
  /* X takes a layout from the device that was last used, so the tests' own must be that. */
  ui_keys("shift");
  ui_run_program("setxkbmap", layout, NULL);
}

static void
test_french(HanoiWindow *window)
{
  set_layout("fr");
  ui_keys(KEY_1 " " KEY_2 " shift+" KEY_1 " shift+" KEY_3);
  ui_assert_drawn(window, "4,3/1/2");
  ui_keys("ctrl+" KEY_W);
  ui_assert_drawn(window, "4,3,2/1/");

  /* That key is W here, so this must close the window and not undo. */
  ui_keys("ctrl+" KEY_Z);
  g_assert_null(gtk_application_get_windows(ui_application()));
  set_layout("us");
}

static void
test_russian(HanoiWindow *window)
{
  set_layout("ru");
  ui_keys(KEY_1 " " KEY_2 " " KEY_H " " KEY_3);
  ui_assert_drawn(window, "4,3/1/2");
  ui_keys(KEY_U " ctrl+" KEY_Z " ctrl+shift+" KEY_Z);
  ui_assert_drawn(window, "4,3,2/1/");
  set_layout("us");
}

static void
test_chords_on_other_scripts(HanoiWindow *window)
{
  static const char *const layouts[] = {"il,us", "gr,us", "ara,us", "il", "gr", "ara"};

  for (guint i = 0; i < G_N_ELEMENTS(layouts); i++) {
    set_layout(layouts[i]);
    ui_keys("ctrl+shift+" KEY_SLASH);
    ui_wait_for_dialog(window);
    ui_keys("ctrl+" KEY_W);
    ui_wait_for_no_dialog(window);
    ui_keys(i % 2 ? "ctrl+" KEY_Q : "ctrl+" KEY_W);
    g_assert_null(gtk_application_get_windows(ui_application()));
    window = ui_open_window();
  }
  set_layout("us");
}

static void
test_chords_in_dialogs(HanoiWindow *window)
{
  static const char *const actions[] = {"win.new-puzzle", "win.preferences", "win.shortcuts"};

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL);
    ui_wait_for_dialog(window);
    ui_keys("ctrl+w");
    ui_wait_for_no_dialog(window);
    gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL);
    ui_wait_for_dialog(window);
    ui_keys("ctrl+q");
    g_assert_null(gtk_application_get_windows(ui_application()));
    window = ui_open_window();
  }
}

static void
test_reading_keys_change_nothing(HanoiWindow *window)
{
  ui_keys("1 2");
  gtk_widget_grab_focus(ui_find_button(window, "Undo"));
  ui_keys("ctrl+2");
  g_assert_cmpstr(ui_status(window), ==, "Peg 2, REST. Disc 1.");
  ui_keys("ctrl+4 c");
  g_assert_cmpstr(ui_status(window), ==, "Moves: 1. Minimum: 15.");
  g_assert_true(ui_focus(window) == ui_find_button(window, "Undo"));
  ui_assert_drawn(window, "4,3,2/1/");

  /* The button is disabled under the focus. */
  ui_keys("Return");
  UI_WAIT_FOR(ui_focus(window) == ui_peg(window, 1));
  ui_keys("u");
  g_assert_cmpstr(ui_status(window), ==, "There is no move to undo.");
}

static void
test_full_screen(HanoiWindow *window)
{
  ui_keys("F11");
  UI_WAIT_FOR(gtk_window_is_fullscreen(GTK_WINDOW(window)));
  ui_keys("F11");
  UI_WAIT_FOR(!gtk_window_is_fullscreen(GTK_WINDOW(window)));
}

static void
test_caps_lock_and_keypad(HanoiWindow *window)
{
  ui_keys("Caps_Lock 1 2 h 3 u ctrl+z ctrl+shift+z Caps_Lock");
  ui_assert_drawn(window, "4,3,2/1/");
  ui_keys("Num_Lock KP_1 KP_3 Num_Lock 4");
  ui_assert_drawn(window, "4,3/1/2");
}

static void
count(guint *counter)
{
  ++*counter;
}

static gboolean
count_press(guint *counter)
{
  count(counter);
  return GDK_EVENT_PROPAGATE;
}

static void
test_a_held_key_acts_once(HanoiWindow *window)
{
  static const char *const keys[] = {"1", "Return", "space"};
  GtkEventController *controller = gtk_event_controller_key_new();
  guint n_presses = 0;
  guint n_outcomes = 0;

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(count_press), &n_presses);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
  g_signal_connect_swapped(hanoi_window_get_game(window), "outcome", G_CALLBACK(count),
                           &n_outcomes);

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    n_presses = n_outcomes = 0;
    ui_hold_key(keys[i]);
    UI_WAIT_FOR(n_presses >= 4);
    ui_reset_input();
    g_assert_cmpuint(n_outcomes, ==, 1);
  }
  ui_close_window(window);
}

static void
assert_tab_reaches_every_control(HanoiWindow *window)
{
  g_autoptr(GPtrArray) controls = ui_find_all(window, GTK_TYPE_BUTTON);
  GtkWidget *first = ui_focus(window);
  guint n_presses = 0;

  for (guint i = controls->len; i-- > 0;)
    if (!gtk_widget_is_sensitive(controls->pdata[i]) ||
        gtk_widget_get_ancestor(controls->pdata[i], GTK_TYPE_WINDOW_CONTROLS))
      g_ptr_array_remove_index(controls, i);
  g_assert_cmpuint(controls->len, >, 10);
  do {
    g_assert_cmpuint(n_presses++, <, 50);
    ui_keys("Tab");

    g_assert_true(gtk_widget_get_mapped(ui_focus(window)));
    g_ptr_array_remove(controls, ui_focus(window));
  } while (ui_focus(window) != first);
  g_assert_cmpuint(controls->len, ==, 0);
}

static void
test_tab(HanoiWindow *window)
{
  ui_keys("1 2 1 3 u");
  assert_tab_reaches_every_control(window);
  g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(window), "keyboard"));
  ui_keys("ctrl+l");
  assert_tab_reaches_every_control(window);
}

static void
test_right_to_left(HanoiWindow *window)
{
  graphene_rect_t bounds;

  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  ui_settle();
  g_assert_true(gtk_widget_compute_bounds(ui_peg(window, 3), ui_peg(window, 1), &bounds));
  g_assert_cmpfloat(bounds.origin.x, >, 0);
  g_assert_true(gtk_widget_compute_bounds(ui_find_button(window, "Redo"),
                                          ui_find_button(window, "Undo"), &bounds));
  g_assert_cmpfloat(bounds.origin.x, <, 0);

  ui_keys("Return Right Right Left Return");
  ui_assert_drawn(window, "4,3,2/1/");
  ui_keys("ctrl+l Left Left Right");
  g_assert_cmpuint(hanoi_replay_get_step(ui_replay(window)), ==, 1);
}

static void
test_game_keys_stay_on_their_page(HanoiWindow *window)
{
  ui_keys("1 2 F10");
  UI_WAIT_FOR(gtk_widget_get_ancestor(ui_focus(window), GTK_TYPE_POPOVER));
  ui_keys("1 3 u Escape");
  UI_WAIT_FOR(!gtk_widget_get_ancestor(ui_focus(window), GTK_TYPE_POPOVER));

  ui_keys("shift+ctrl+slash");

  HanoiDialog *dialog = ui_wait_for_dialog(window);

  g_assert_true(ui_shows(dialog, "Keyboard Shortcuts"));
  ui_keys("1 3 u Escape");
  ui_wait_for_no_dialog(window);

  ui_keys("ctrl+l 1 3 u h ctrl+r Escape");
  ui_assert_drawn(window, "4,3,2/1/");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");
}

static void
test_the_menu_returns_to_the_board(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "Main Menu"));
  ui_choose(window, "Show the Plan");
  UI_WAIT_FOR(g_str_has_prefix(ui_status(window), "Disc 4 must go to peg 3."));
  ui_wait_until_active(window);
  ui_keys("Return Right Right space");
  UI_WAIT_FOR(g_str_equal(ui_status(window), "Disc 1 moved to peg 3."));
  ui_assert_drawn(window, "4,3,2//1");

  /* Also after a dialog that the menu opened. */
  ui_click(ui_find_button(window, "Main Menu"));
  ui_choose(window, "Preferences");
  ui_wait_for_dialog(window);
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  g_assert_true(ui_focus(window) == ui_peg(window, 3));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/keys/french", test_french);
  ui_add("/keys/russian", test_russian);
  ui_add("/keys/chords-on-other-scripts", test_chords_on_other_scripts);
  ui_add("/keys/chords-in-dialogs", test_chords_in_dialogs);
  ui_add("/keys/reading-changes-nothing", test_reading_keys_change_nothing);
  ui_add("/keys/full-screen", test_full_screen);
  ui_add("/keys/caps-lock-and-keypad", test_caps_lock_and_keypad);
  ui_add("/keys/a-held-key-acts-once", test_a_held_key_acts_once);
  ui_add("/keys/tab", test_tab);
  ui_add("/keys/right-to-left", test_right_to_left);
  ui_add("/keys/stay-on-their-page", test_game_keys_stay_on_their_page);
  ui_add("/keys/the-menu-returns-to-the-board", test_the_menu_returns_to_the_board);
  return ui_run();
}
