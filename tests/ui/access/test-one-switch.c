#include "fixture.h"
#include "hanoi-preferences.h"
#include "hanoi-scanner.h"

/* Far quicker than a player can choose. The scanner never steps past input that is waiting. */
#define PACE 0.1

static void
switch_on(void)
{
  g_settings_set_double(hanoi_preferences_get(), "scan-seconds", PACE);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
}

static GtkWidget *
get_highlighted(HanoiWindow *window)
{
  g_autoptr(GPtrArray) buttons = ui_find_all(window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_has_css_class(buttons->pdata[i], HANOI_SCANNER_CLASS))
      return buttons->pdata[i];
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

static gboolean
note_release(GtkEventController *keys, GdkEvent *event, GtkWidget **highlighted)
{
  if (gdk_event_get_event_type(event) == GDK_KEY_RELEASE)
    *highlighted = get_highlighted(HANOI_WINDOW(gtk_event_controller_get_widget(keys)));
  return GDK_EVENT_PROPAGATE;
}

/* Returns what the press left highlighted. Any later than its release, a slow frame may have let
 * the scanner step on. */
static GtkWidget *
press(HanoiWindow *window, const char *key)
{
  GtkEventController *keys = gtk_event_controller_legacy_new();
  GtkWidget *highlighted = GTK_WIDGET(window);

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "event", G_CALLBACK(note_release), &highlighted);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  ui_send_keys(key);
  ui_flush();
  gtk_widget_remove_controller(GTK_WIDGET(window), keys);
  return highlighted;
}

static GtkWidget *
press_at(HanoiWindow *window, GtkWidget *button, const char *key)
{
  UI_WAIT_FOR(get_highlighted(window) == button);
  g_assert_true(ui_focus(window) == button);
  return press(window, key);
}

static gboolean
ring(gpointer has_rung)
{
  *(gboolean *) has_rung = TRUE;
  return G_SOURCE_REMOVE;
}

/* The scanner's timer would be due first, and has the higher priority. */
static void
assert_no_step(HanoiWindow *window)
{
  gboolean has_rung = FALSE;

  g_timeout_add_full(G_PRIORITY_LOW, 2 * PACE * 1000, ring, &has_rung, NULL);
  UI_WAIT_FOR(has_rung || get_highlighted(window));
  g_assert_null(get_highlighted(window));
}

static void
test_a_scrambled_game_with_one_key(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "3/2/1");
  switch_on();

  /* A slip, its undoing, and a hint, which brings the highlight to its peg. */
  press_at(window, ui_peg(window, 3), "space");
  press_at(window, ui_peg(window, 1), "space");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 1.");
  press_at(window, ui_find_id(window, "undo_button"), "space");
  g_assert_true(press_at(window, ui_find_id(window, "hint_button"), "space") == ui_peg(window, 2));

  for (const char *peg = "21321231"; *peg; peg++)
    press_at(window, ui_peg(window, *peg - '0'), "space");

  /* After the last press, a stray one finds nothing highlighted. */
  g_assert_null(press_at(window, ui_peg(window, 3), "space"));
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 5 moves. A perfect path.");
  press_at(window, ui_find_id(window, "next_button"), "space");
  UI_WAIT_FOR(g_str_has_prefix(ui_status(window), "A fresh start with 4 discs."));
}

static void
test_rounds_and_rest(HanoiWindow *window)
{
  g_autoptr(GString) steps = g_string_new(NULL);

  watch(ui_peg(window, 1), "1", steps);
  watch(ui_peg(window, 3), "3", steps);
  watch(ui_find_id(window, "undo_button"), "U", steps);
  watch(ui_find_id(window, "hint_button"), "H", steps);
  watch(ui_find_id(window, "restart_button"), "R", steps);
  watch(ui_find_button(window, "7"), "7", steps);
  assert_no_step(window);

  switch_on();
  UI_WAIT_FOR(steps->len > 0 && !get_highlighted(window));
  g_assert_cmpstr(steps->str, ==, "13H13HR713H13HR7");
  assert_no_step(window);

  /* The press that wakes it chooses nothing. */
  g_assert_true(press(window, "Return") == ui_peg(window, 1));
  g_assert_true(g_str_has_prefix(ui_status(window), "Move the whole tower"));

  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", FALSE);
  assert_no_step(window);
  gtk_widget_grab_focus(ui_peg(window, 1));
  ui_keys("Right space");
  g_assert_true(g_str_has_prefix(ui_status(window), "Peg 2 is empty."));
  ui_close_window(window);
}

static void
test_restart_and_a_size(HanoiWindow *window)
{
  ui_keys("1 2");
  switch_on();
  press_at(window, ui_find_id(window, "restart_button"), "Return");
  g_assert_true(g_str_has_prefix(ui_status(window), "A fresh start with 4 discs."));
  press_at(window, ui_find_button(window, "3"), "Return");
  UI_WAIT_FOR(g_str_has_prefix(ui_status(window), "A fresh start with 3 discs."));
}

static void
test_a_click_anywhere_on_the_board(HanoiWindow *window)
{
  ui_point_at(ui_peg(window, 3));
  switch_on();
  UI_WAIT_FOR(get_highlighted(window) == ui_peg(window, 1));
  ui_send_button(1, TRUE);
  ui_send_button(1, FALSE);
  ui_settle();
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
}

static void
test_a_held_switch_chooses_once(HanoiWindow *window)
{
  switch_on();
  UI_WAIT_FOR(get_highlighted(window) == ui_peg(window, 1));
  ui_hold_key("space");
  UI_WAIT_FOR(get_highlighted(window) == ui_find_button(window, "7"));
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
}

static void
test_a_dialog_pauses_it_and_tab_stops_it(HanoiWindow *window)
{
  switch_on();
  UI_WAIT_FOR(get_highlighted(window));
  ui_keys("ctrl+comma");
  ui_wait_for_dialog(window);
  assert_no_step(window);
  ui_keys("space");
  UI_WAIT_FOR(g_settings_get_boolean(hanoi_preferences_get(), "keep-games"));

  ui_send_keys("Escape");
  UI_WAIT_FOR(get_highlighted(window));
  ui_wait_for_no_dialog(window);
  ui_keys("Tab");
  assert_no_step(window);
}

static void
test_a_review_has_a_way_back(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "1//");
  ui_keys("1 2 2 3");
  switch_on();
  press_at(window, ui_find_id(window, "review_button"), "space");
  UI_WAIT_FOR(!ui_is_playing(window));
  press_at(window, ui_find_id(window, "back_button"), "space");
  UI_WAIT_FOR(ui_is_playing(window));
  press_at(window, ui_find_id(window, "again_button"), "space");
  g_assert_true(g_str_has_prefix(ui_status(window), "A fresh start with 1 disc."));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/one-switch/a-scrambled-game", test_a_scrambled_game_with_one_key);
  ui_add("/one-switch/rounds-and-rest", test_rounds_and_rest);
  ui_add("/one-switch/restart-and-a-size", test_restart_and_a_size);
  ui_add("/one-switch/a-click", test_a_click_anywhere_on_the_board);
  ui_add("/one-switch/a-held-switch", test_a_held_switch_chooses_once);
  ui_add("/one-switch/pausing", test_a_dialog_pauses_it_and_tab_stops_it);
  ui_add("/one-switch/a-review", test_a_review_has_a_way_back);
  return ui_run();
}
