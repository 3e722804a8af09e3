#include "fixture.h"
#include "hanoi-book.h"
#include "hanoi-preferences.h"

static const guint perfect_path[][2] = {{1, 3}, {1, 2}, {3, 2}, {1, 3}, {2, 1}, {2, 3}, {1, 3}};

static gboolean
is_enabled(HanoiWindow *window, const char *button)
{
  return gtk_widget_is_sensitive(ui_find_button(window, button));
}

static gboolean
is_shown(HanoiWindow *window, const char *id)
{
  return gtk_widget_get_mapped(ui_find_id(window, id));
}

static void
assert_perfect_finish(HanoiWindow *window)
{
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "7");
  g_assert_cmpstr(ui_text(window, "result_label"), ==, "Beautifully balanced.");
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 7 moves. A perfect path.");
  g_assert_true(is_shown(window, "result_label"));
  g_assert_false(is_shown(window, "review_button"));
  g_assert_true(ui_active_window() == GTK_WINDOW(window));
  ui_assert_drawn(window, "//3,2,1");
}

static void
test_first_screen(HanoiWindow *window)
{
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_true(g_str_has_prefix(ui_status(window), "Drag every disc to HOME."));
  g_assert_nonnull(strstr(ui_status(window), "larger disc on a smaller"));
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "0");
  g_assert_cmpstr(ui_counter(window, "minimum"), ==, "15");
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
  g_assert_false(is_enabled(window, "Undo") || is_enabled(window, "Redo"));
  g_assert_true(gtk_toggle_button_get_active(ui_find_button(window, "4")));
  gtk_test_accessible_assert_property(ui_peg(window, 2), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "Peg 2, REST: empty");
  gtk_test_accessible_assert_property(ui_find_button(window, "3"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "3 discs");

  /* Whatever the first screen does not show is not built. */
  g_assert_cmpuint(g_type_from_name("HanoiLearnPage"), ==, 0);
  g_assert_cmpuint(g_type_from_name("HanoiPuzzleDialog"), ==, 0);
}

static void
test_by_keys(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "3"));
  ui_keys("1 3 1 2 3 2 1 3 2 1 2 3 1 3");
  assert_perfect_finish(window);
}

static void
test_by_four_arrows(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "3"));
  ui_keys("Down");
  g_assert_cmpstr(ui_status(window), ==, "No disc is selected.");
  ui_keys("Up Up");
  ui_assert_drawn(window, "3,2//");
  ui_keys("Down");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 put back on peg 1.");

  /* Up never places a disc. */
  ui_keys("Up Left Down Right Up Left Up");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 3.");
  ui_keys("Right Up Right Down Right Up Left Down Left Up Left Down");
  ui_keys("Left Up Left Down Right Up Right Down Right Up Left Down");
  assert_perfect_finish(window);

  ui_keys("Down");
  g_assert_true(gtk_widget_is_ancestor(ui_focus(window), ui_find_id(window, "finish_buttons")));
}

static void
test_by_clicks(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "3"));
  for (guint i = 0; i < G_N_ELEMENTS(perfect_path); i++) {
    ui_click(ui_peg(window, perfect_path[i][0]));
    ui_click(ui_peg(window, perfect_path[i][1]));
  }
  assert_perfect_finish(window);
}

static void
test_by_drags(HanoiWindow *window)
{
  ui_resize(window, 360, 400);
  ui_click(ui_find_button(window, "3"));
  for (guint i = 0; i < G_N_ELEMENTS(perfect_path); i++)
    ui_drag(ui_peg(window, perfect_path[i][0]), ui_peg(window, perfect_path[i][1]));
  assert_perfect_finish(window);
}

static void
test_selecting_and_refusing(HanoiWindow *window)
{
  ui_click(ui_peg(window, 2));
  g_assert_cmpstr(ui_status(window), ==, "Peg 2 is empty. Choose a peg with a disc.");

  /* The column's far corner is part of the target. */
  ui_send_motion(ui_peg(window, 1), 14, 14);
  ui_press();
  ui_release();
  ui_assert_drawn(window, "4,3,2//");
  ui_click(ui_peg(window, 1));
  ui_assert_drawn(window, "4,3,2,1//");

  ui_keys("1 2 1 2");
  g_assert_true(g_str_has_prefix(ui_status(window), "A larger disc cannot sit on a smaller one."));
  ui_assert_drawn(window, "4,3/1/");
  ui_keys("Escape");
  ui_assert_drawn(window, "4,3,2/1/");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "1");
}

static void
test_drags_that_do_not_move(HanoiWindow *window)
{
  ui_keys("1 2");
  ui_drag(ui_peg(window, 1), ui_peg(window, 2));
  g_assert_true(g_str_has_prefix(ui_status(window), "A larger disc cannot sit on a smaller one."));
  ui_assert_drawn(window, "4,3/1/");

  ui_drag(ui_peg(window, 1), ui_find_id(window, "status_label"));
  g_assert_cmpstr(ui_status(window), ==, "Disc 2 put back on peg 1.");

  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(ui_find_id(window, "board"));
  g_autoptr(GtkEventController) drag = g_list_model_get_item(controllers, 0);

  ui_carry(ui_peg(window, 2), ui_peg(window, 3));
  gtk_event_controller_reset(drag);
  ui_release();
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 put back on peg 2.");

  ui_drag(ui_peg(window, 3), ui_peg(window, 1));
  ui_assert_drawn(window, "4,3,2/1/");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "1");
}

static void
test_a_sliding_press_places_the_disc(HanoiWindow *window)
{
  ui_click(ui_peg(window, 1));
  ui_drag(ui_peg(window, 2), ui_peg(window, 3));
  ui_assert_drawn(window, "4,3,2/1/");
}

static void
test_header_bar(HanoiWindow *window)
{
  ui_keys("1 2 1 3 2 3");
  ui_click(ui_find_button(window, "A little hint"));
  g_assert_cmpstr(ui_status(window), ==, "Hint: move disc 3 from peg 1 to peg 2. Choose peg 2.");
  ui_assert_drawn(window, "4//2,1");

  ui_click(ui_find_button(window, "Undo"));
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "2");
  ui_assert_drawn(window, "4,3/1/2");
  ui_click(ui_find_button(window, "Redo"));
  ui_assert_drawn(window, "4,3//2,1");
  g_assert_false(is_enabled(window, "Redo"));

  ui_click(ui_find_button(window, "Restart"));
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_false(is_enabled(window, "Undo"));
}

static void
test_sizes(HanoiWindow *window)
{
  ui_keys("1 2");
  gtk_widget_grab_focus(ui_find_button(window, "4"));
  ui_keys("Right Right Left");
  g_assert_true(ui_focus(window) == ui_find_button(window, "5"));
  ui_assert_drawn(window, "4,3,2/1/");

  ui_click(ui_find_button(window, "4"));
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_true(gtk_toggle_button_get_active(ui_find_button(window, "4")));
  g_assert_false(is_enabled(window, "Undo"));

  gtk_widget_grab_focus(ui_find_button(window, "7"));
  ui_keys("space");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "127"));
}

static void
test_win_undo_win(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "2,1//");
  ui_keys("1 2 1 3 2");
  gtk_widget_grab_focus(ui_find_button(window, "A little hint"));
  ui_keys("3");
  g_assert_false(is_enabled(window, "A little hint"));
  g_assert_true(ui_focus(window) == ui_peg(window, 1));

  ui_keys("3 1 h Right");
  ui_drag(ui_peg(window, 3), ui_peg(window, 1));
  ui_assert_drawn(window, "//2,1");

  ui_keys("u");
  g_assert_false(is_shown(window, "result_label"));
  g_assert_true(is_enabled(window, "A little hint"));
  ui_keys("2 1 1 3");
  g_assert_cmpstr(ui_status(window), ==, "2 discs in 4 moves. The minimum is 3.");

  g_assert_true(gtk_widget_grab_focus(ui_find_id(window, "review_button")));
  ui_keys("ctrl+r");
  g_assert_false(is_shown(window, "review_button"));
  g_assert_true(gtk_widget_get_mapped(ui_focus(window)));
}

static void
test_the_finish(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "2,1//");

  const int height = gtk_widget_get_height(ui_find_id(window, "board"));

  ui_keys("1 3 3 2 1 3 2 3 Return space");
  ui_assert_drawn(window, "//2,1");
  g_assert_true(is_shown(window, "review_button"));
  g_assert_cmpint(gtk_widget_get_height(ui_find_id(window, "board")), ==, height);
  ui_choose(window, "Play Again");
  ui_assert_drawn(window, "2,1//");
}

static void
start_puzzle(HanoiWindow *window, const char *line)
{
  HanoiPuzzle puzzle;

  g_assert_true(hanoi_puzzle_parse(line, &puzzle, NULL));

  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  hanoi_game_start(hanoi_window_get_game(window), solver);
  ui_settle();
}

/* Returns the label of the button that leads on. */
static const char *
finish(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);

  while (!hanoi_game_get_finished(game)) {
    hanoi_game_hint(game);
    hanoi_game_choose_peg(game, hanoi_game_get_hint_peg(game));
  }
  ui_settle();
  return gtk_button_get_label(ui_find_id(window, "next_button"));
}

static void
test_what_the_finish_offers(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);

  ui_set_animations(FALSE);
  start_tower(game, 6);
  g_assert_cmpstr(finish(window), ==, "Try 7 Discs");
  gtk_widget_grab_focus(ui_find_id(window, "next_button"));
  ui_keys("Return");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "127"));
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
  g_assert_cmpstr(finish(window), ==, "More Puzzles");
  g_assert_cmpstr(gtk_actionable_get_action_name(ui_find_id(window, "next_button")), ==,
                  "win.book");

  start_puzzle(window, "1//8,7,6,5,4,3,2");
  g_assert_cmpstr(finish(window), ==, "Another Like This");
  ui_choose(window, "Another Like This");
  UI_WAIT_FOR(!hanoi_game_get_finished(game));
  g_assert_cmpuint(hanoi_game_get_n_discs(game), ==, 8);
  g_assert_cmpuint(hanoi_game_get_minimum(game), >, 1);
  g_assert_true(ui_shows(window, "Mixed-Up Discs"));
}

static void
test_through_the_book(HanoiWindow *window)
{
  guint n_chapters = 0;
  const HanoiBookChapter *chapters = hanoi_book_get_chapters(&n_chapters);
  const HanoiBookChapter *last = &chapters[n_chapters - 1];
  const HanoiBookEntry *second = &chapters[0].entries[1];

  ui_set_animations(FALSE);
  start_puzzle(window, chapters[0].entries[0].line);
  g_assert_cmpstr(finish(window), ==, "Next Puzzle");
  ui_choose(window, "Next Puzzle");
  UI_WAIT_FOR(g_str_equal(ui_status(window), second->idea));
  g_assert_true(ui_shows(window, second->name) && ui_shows(window, chapters[0].name));

  start_puzzle(window, last->entries[last->n_entries - 1].line);
  g_assert_cmpstr(finish(window), ==, "More Puzzles");
}

static char *
list_chosen_sizes(HanoiWindow *window)
{
  g_autoptr(GPtrArray) buttons = ui_find_all(ui_find_id(window, "sizes"), GTK_TYPE_BUTTON);
  GString *chosen = g_string_new(NULL);

  for (guint i = 0; i < buttons->len; i++) {
    GtkWidget *button = buttons->pdata[i];

    if (gtk_widget_has_css_class(button, "chosen") ||
        gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_CHECKED)
      g_string_append(chosen, gtk_label_get_text(ui_find(button, GTK_TYPE_LABEL)));
  }
  return g_string_free(chosen, FALSE);
}

static void
test_one_size_or_the_book_is_chosen(HanoiWindow *window)
{
  static const char *const others[] = {"2,1//", "8,7,6,5,4,3,2,1//", "4,3/2,1/",
                                       "cyclic: 4,3,2,1//", "4,3,2,1// to B"};

  assert_text(list_chosen_sizes(window), "4");
  for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
    start_puzzle(window, others[i]);
    assert_text(list_chosen_sizes(window), "…");
  }
  ui_click(ui_find_button(window, "4"));
  assert_text(list_chosen_sizes(window), "4");
  g_assert_true(ui_shows(window, "3 · HOME") && ui_shows(window, "Tower of Hanoi"));
}

static void
test_the_welcome_follows_the_switch(HanoiWindow *window)
{
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
  UI_WAIT_FOR(g_str_has_suffix(ui_status(window), "Press your switch to begin."));
  g_assert_true(g_str_has_suffix(ui_status(ui_open_window()), "Press your switch to begin."));

  hanoi_game_choose_peg(hanoi_window_get_game(window), 0);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", FALSE);
  ui_settle();
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 selected on peg 1.");
}

static void
test_the_plan(HanoiWindow *window)
{
  static const char *const top =
      "Disc 4 must go to peg 3. So discs 1 to 3 must first gather on peg 2.";

  g_assert_false(is_shown(window, "plan_button"));
  ui_keys("w");
  g_assert_cmpstr(ui_status(window), ==, top);
  ui_choose(window, "And How?");
  g_assert_true(g_str_has_prefix(ui_status(window), "Disc 3 must go to peg 2. So "));
  ui_keys("w w w");
  g_assert_true(g_str_has_prefix(ui_status(window), "Disc 1 must go to peg 2"));
  g_assert_false(is_shown(window, "plan_button"));
  ui_assert_drawn(window, "4,3,2,1//");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "0");

  ui_keys("1 2 w");
  g_assert_cmpstr(ui_status(window), ==, top);
  ui_keys("h");
  ui_choose(window, "Why?");
  g_assert_cmpstr(ui_status(window), ==, top);
}

static void
test_a_long_search_can_be_cancelled(HanoiWindow *window)
{
  HanoiStarter *starter = hanoi_window_get_starter(window);

  ui_start(window, HANOI_RULES_FIVE_PEGS, "2,1////");
  hanoi_starter_resize(starter, 10);
  g_assert_true(hanoi_starter_get_searching(starter));
  gtk_widget_activate_action(ui_peg(window, 1), "play.cancel", NULL);
  g_assert_false(hanoi_starter_get_searching(starter));
  ui_keys("1 5");
  ui_assert_drawn(window, "2////1");
}

static void
test_large_text_is_not_narrow(HanoiWindow *window)
{
  ui_set_text_scale(1.25);
  g_assert_true(is_shown(window, "hint_label"));
  ui_set_text_scale(2);
  UI_WAIT_FOR(!is_shown(window, "hint_label"));
}

static void
test_windows_are_independent(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "5"));
  ui_keys("1 2 ctrl+shift+n");

  GtkWindow *other = ui_wait_for_other_window(window);

  ui_keys("1 3");
  ui_assert_drawn(other, "4,3,2//1");
  ui_assert_drawn(window, "5,4,3,2/1/");
  ui_keys("ctrl+w");
  ui_wait_until_active(window);
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
}

static void
test_only_the_size_is_kept(HanoiWindow *window)
{
  ui_resize(window, 500, 450);

  const int width = gtk_widget_get_width(GTK_WIDGET(window));

  ui_keys("1 2");
  ui_close_window(window);
  window = ui_open_window();
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), ==, width);
  ui_assert_drawn(window, "4,3,2,1//");
}

static void
test_quitting_with_about_open(HanoiWindow *window)
{
  gtk_widget_activate_action(GTK_WIDGET(window), "win.about", NULL);
  ui_settle();
  g_action_group_activate_action(G_ACTION_GROUP(ui_application()), "quit", NULL);
  g_assert_null(gtk_application_get_windows(ui_application()));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/play/first-screen", test_first_screen);
  ui_add("/play/by-keys", test_by_keys);
  ui_add("/play/by-four-arrows", test_by_four_arrows);
  ui_add("/play/by-clicks", test_by_clicks);
  ui_add("/play/by-drags", test_by_drags);
  ui_add("/play/selecting-and-refusing", test_selecting_and_refusing);
  ui_add("/play/drags-that-do-not-move", test_drags_that_do_not_move);
  ui_add("/play/a-sliding-press", test_a_sliding_press_places_the_disc);
  ui_add("/play/header-bar", test_header_bar);
  ui_add("/play/sizes", test_sizes);
  ui_add("/play/win-undo-win", test_win_undo_win);
  ui_add("/play/the-finish", test_the_finish);
  ui_add("/play/what-the-finish-offers", test_what_the_finish_offers);
  ui_add("/play/through-the-book", test_through_the_book);
  ui_add("/play/one-size-or-the-book", test_one_size_or_the_book_is_chosen);
  ui_add("/play/the-welcome-follows-the-switch", test_the_welcome_follows_the_switch);
  ui_add("/play/the-plan", test_the_plan);
  ui_add("/play/a-long-search", test_a_long_search_can_be_cancelled);
  ui_add("/play/large-text", test_large_text_is_not_narrow);
  ui_add("/play/windows-are-independent", test_windows_are_independent);
  ui_add("/play/only-the-size-is-kept", test_only_the_size_is_kept);
  ui_add("/play/quitting-with-about-open", test_quitting_with_about_open);
  return ui_run();
}
