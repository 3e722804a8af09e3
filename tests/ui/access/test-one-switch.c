#include "fixture.h"
#include "hanoi-preferences.h"
#include "hanoi-scanner.h"

/* Far quicker than a player can choose. The scanner never steps past input that is waiting. */
#define PACE 0.1

/* In any window. */
static GtkWidget *
get_highlighted(void)
{
  if (!ui_active_window())
    return NULL;

  g_autoptr(GPtrArray) widgets = ui_find_all(ui_active_window(), GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_has_css_class(widgets->pdata[i], HANOI_SCANNER_CLASS))
      return widgets->pdata[i];
  return NULL;
}

static void
note_step(GtkWidget *button, GParamSpec *pspec, GString *steps)
{
  if (gtk_widget_has_css_class(button, HANOI_SCANNER_CLASS))
    g_string_append(steps, gtk_widget_get_name(button));
}

static void
watch(GtkWidget *button, const char *letter, GString *steps)
{
  gtk_widget_set_name(button, letter);
  g_signal_connect(button, "notify::css-classes", G_CALLBACK(note_step), steps);
}

static GtkWidget *
get_header(HanoiWindow *window)
{
  return ui_find(window, ADW_TYPE_HEADER_BAR);
}

/* What the player's one switch is wired to: a key, or NULL for the mouse. */
static const char *the_switch;

/* The press is waiting before the main loop runs again. */
static void
press(void)
{
  if (the_switch) {
    ui_send_keys(the_switch);
  } else {
    ui_send_button(1, TRUE);
    ui_send_button(1, FALSE);
  }
  ui_flush();
}

static void
choose(gpointer control)
{
  UI_WAIT_FOR(get_highlighted() == control);
  press();
}

static void
choose_pegs(HanoiWindow *window, const char *numbers)
{
  for (const char *peg = numbers; *peg; peg++)
    choose(ui_peg(window, *peg - '0'));
}

/* The scan waits for a first press. */
static void
begin(const char *key)
{
  the_switch = key;
  ui_set_animations(FALSE);
  g_settings_set_double(hanoi_preferences_get(), "scan-seconds", PACE);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
  press();
}

static void
choose_text(gpointer root, const char *text)
{
  UI_WAIT_FOR(get_highlighted() && !ADW_IS_HEADER_BAR(get_highlighted()) &&
              gtk_widget_is_ancestor(get_highlighted(), root) && ui_shows(get_highlighted(), text));
  press();
}

static void
open_menu(HanoiWindow *window)
{
  choose(get_header(window));
  choose(gtk_widget_get_first_child(ui_find_id(window, "menu_button")));
}

static gboolean
ring(gpointer has_rung)
{
  *(gboolean *) has_rung = TRUE;
  return G_SOURCE_REMOVE;
}

/* The scanner's timer would be due first, and has the higher priority. */
static void
assert_no_step(void)
{
  gboolean has_rung = FALSE;

  g_timeout_add_full(G_PRIORITY_LOW, 2 * PACE * 1000, ring, &has_rung, NULL);
  UI_WAIT_FOR(has_rung || get_highlighted());
  g_assert_null(get_highlighted());
}

static void
watch_play(HanoiWindow *window, GString *steps)
{
  watch(ui_peg(window, 1), "1", steps);
  watch(ui_peg(window, 2), "2", steps);
  watch(ui_peg(window, 3), "3", steps);
  watch(get_header(window), "+", steps);
}

static void
test_a_scrambled_game_with_one_key(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "3/2/1");
  begin("space");

  /* A slip, its undoing, and a hint. */
  choose_pegs(window, "31");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 1.");
  choose(get_header(window));
  choose(ui_find_id(window, "undo_button"));
  choose(get_header(window));
  choose(ui_find_id(window, "hint_button"));
  choose_pegs(window, "213212313");
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 5 moves. A perfect path.");

  /* The finish can be read in peace. */
  assert_no_step();
  press();
  choose(ui_find_id(window, "again_button"));
  g_assert_cmpuint(hanoi_game_get_moves(hanoi_window_get_game(window)), ==, 0);
  UI_WAIT_FOR(get_highlighted() == ui_peg(window, 1));
}

/* By hand each step is a press, so they can be counted without a clock. */
static void
test_a_perfect_game_of_three_discs_is_quick(HanoiWindow *window)
{
  static const char pegs[] = "13123213212313";
  const double seconds_to_react = 0.8;
  const double pace = g_settings_get_double(hanoi_preferences_get(), "scan-seconds");
  guint n_steps = 0;

  ui_start(window, HANOI_RULES_CLASSIC, "3,2,1//");
  g_settings_set_boolean(hanoi_preferences_get(), "scan-by-hand", TRUE);
  begin("Return");
  for (const char *peg = pegs; *peg; peg++) {
    for (; get_highlighted() != ui_peg(window, *peg - '0'); n_steps++) {
      g_assert_cmpuint(n_steps, <, 100);
      ui_send_keys("space");
      ui_flush();
    }
    press();
  }
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 7 moves. A perfect path.");
  g_test_message("%u steps", n_steps);
  g_assert_cmpfloat(n_steps * pace + strlen(pegs) * seconds_to_react, <, 40);
}

static void
test_rounds_and_rest(HanoiWindow *window)
{
  g_autoptr(GString) steps = g_string_new(NULL);

  watch_play(window, steps);
  g_settings_set_double(hanoi_preferences_get(), "scan-seconds", PACE);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
  assert_no_step();

  /* The press that wakes it chooses nothing. */
  begin("Return");
  UI_WAIT_FOR(!get_highlighted());
  g_assert_cmpstr(steps->str, ==, "123+123+123+123+1");
  g_assert_cmpint(hanoi_game_get_selected_peg(hanoi_window_get_game(window)), ==, HANOI_NO_PEG);
  assert_no_step();

  g_string_truncate(steps, 0);
  ui_keys("1");
  press();
  UI_WAIT_FOR(steps->len >= 5);
  g_assert_true(g_str_has_prefix(steps->str, "12312"));

  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", FALSE);
  assert_no_step();
  gtk_widget_grab_focus(ui_peg(window, 1));
  ui_keys("Right space");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");
  ui_close_window(window);
}

static void
test_a_restart_can_be_taken_back(HanoiWindow *window)
{
  for (guint i = 0; i < 9; i++)
    ui_keys("1 2 2 1");
  begin("Return");
  choose(get_header(window));
  choose(ui_find_id(window, "restart_button"));
  g_assert_cmpuint(hanoi_game_get_moves(hanoi_window_get_game(window)), ==, 0);
  choose(get_header(window));
  choose_text(window, "Bring Back");
  UI_WAIT_FOR(hanoi_game_get_moves(hanoi_window_get_game(window)) == 18);
}

/* Through the menu and a dialog, to a slower pace and out again. */
static void
change_the_pace(HanoiWindow *window)
{
  open_menu(window);
  choose_text(window, "Preferences");

  gpointer dialog = ui_wait_for_dialog(window);

  assert_no_step();
  press();
  choose(ui_find_id(dialog, "brief_speech"));
  UI_WAIT_FOR(g_settings_get_boolean(hanoi_preferences_get(), "brief-speech"));
  UI_WAIT_FOR(get_highlighted() && gtk_widget_has_css_class(get_highlighted(), "up"));
  press();
  g_assert_cmpfloat(g_settings_get_double(hanoi_preferences_get(), "scan-seconds"), >, PACE);
  UI_WAIT_FOR(get_highlighted() && gtk_widget_has_css_class(get_highlighted(), "close"));
  g_settings_set_double(hanoi_preferences_get(), "scan-seconds", PACE);
  press();
  ui_wait_for_no_dialog(window);
  choose_pegs(window, "13");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 3.");
}

static void
test_preferences_by_a_key(HanoiWindow *window)
{
  begin("space");
  change_the_pace(window);
}

static void
test_preferences_by_a_parked_mouse(HanoiWindow *window)
{
  ui_point_at(ui_peg(window, 1));
  begin(NULL);
  change_the_pace(window);

  /* Once it is moved, it points again. */
  ui_point_at(ui_peg(window, 3));
  ui_click(ui_find_id(window, "undo_button"));
  g_assert_cmpstr(ui_status(window), ==, "Undone: disc 1 is back on peg 1.");
}

static void
test_a_menu_closes_after_a_round(HanoiWindow *window)
{
  begin("space");
  open_menu(window);
  UI_WAIT_FOR(get_highlighted() && gtk_widget_get_ancestor(get_highlighted(), GTK_TYPE_POPOVER));
  choose_pegs(window, "12");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");
}

/* The dialog has no code for a switch. */
static void
test_a_combo_row(HanoiWindow *window)
{
  static const char *const choices[] = {"First", "Second", "Third", NULL};
  g_autoptr(GtkStringList) model = gtk_string_list_new(choices);
  AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", model, "selected", 2, NULL);
  GtkWidget *list = gtk_list_box_new();

  begin("space");
  gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
  hanoi_dialog_present(
      g_object_new(HANOI_TYPE_DIALOG, "title", "Choices", "child", list, "focus-widget", row, NULL),
      GTK_WIDGET(window));
  ui_wait_for_dialog(window);
  press();
  choose(row);
  choose_text(row, "Second");
  UI_WAIT_FOR(adw_combo_row_get_selected(row) == 1 && get_highlighted() == GTK_WIDGET(row));
}

static void
test_closing_the_window(HanoiWindow *window)
{
  begin("space");
  open_menu(window);
  choose_text(window, "Other Commands");
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *) &window);
  choose_text(window, "Close the window");
  UI_WAIT_FOR(window == NULL);
}

static void
test_a_held_switch_chooses_once(HanoiWindow *window)
{
  begin("space");
  UI_WAIT_FOR(get_highlighted() == ui_peg(window, 1));
  ui_hold_key("space");
  UI_WAIT_FOR(!get_highlighted());
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
}

static void
test_a_quick_second_press_can_be_ignored(HanoiWindow *window)
{
  g_settings_set_boolean(hanoi_preferences_get(), "scan-by-hand", TRUE);
  begin("Return");

  const gint64 woken = g_get_monotonic_time();

  UI_WAIT_FOR(g_get_monotonic_time() - woken > G_USEC_PER_SEC / 2);
  g_settings_set_boolean(hanoi_preferences_get(), "ignore-repeats", TRUE);
  ui_keys("Return Return");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
}

static void
test_tab_gives_the_keys_to_a_helper(HanoiWindow *window)
{
  begin("space");
  ui_keys("Tab");
  assert_no_step();
  gtk_widget_grab_focus(ui_peg(window, 1));
  ui_keys("space");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
  assert_no_step();
  press();
  choose_pegs(window, "3");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 3.");
}

static void
test_a_review_has_a_way_back(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "1//");
  ui_keys("1 2 2 3");
  begin("space");
  choose(ui_find_id(window, "review_button"));
  UI_WAIT_FOR(!ui_is_playing(window));

  /* The menu has the commands for which the page has only a key. */
  choose(gtk_widget_get_first_child(ui_find_id(window, "menu_button")));
  choose_text(window, "Other Commands");
  g_assert_false(ui_shows(window, "Undo"));
  choose_text(window, "Last step");
  g_assert_cmpuint(hanoi_replay_get_step(ui_replay(window)), ==, 2);
  choose(ui_find_id(window, "back_button"));
  UI_WAIT_FOR(ui_is_playing(window));
  choose(ui_find_id(window, "again_button"));
  g_assert_true(g_str_has_prefix(ui_status(window), "A fresh start with 1 disc."));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/one-switch/a-scrambled-game", test_a_scrambled_game_with_one_key);
  ui_add("/one-switch/a-quick-game", test_a_perfect_game_of_three_discs_is_quick);
  ui_add("/one-switch/rounds-and-rest", test_rounds_and_rest);
  ui_add("/one-switch/a-restart", test_a_restart_can_be_taken_back);
  ui_add("/one-switch/preferences", test_preferences_by_a_key);
  ui_add("/one-switch/a-mouse", test_preferences_by_a_parked_mouse);
  ui_add("/one-switch/a-menu-closes", test_a_menu_closes_after_a_round);
  ui_add("/one-switch/a-combo-row", test_a_combo_row);
  ui_add("/one-switch/closing", test_closing_the_window);
  ui_add("/one-switch/a-held-switch", test_a_held_switch_chooses_once);
  ui_add("/one-switch/a-second-press", test_a_quick_second_press_can_be_ignored);
  ui_add("/one-switch/a-helper", test_tab_gives_the_keys_to_a_helper);
  ui_add("/one-switch/a-review", test_a_review_has_a_way_back);
  return ui_run();
}
