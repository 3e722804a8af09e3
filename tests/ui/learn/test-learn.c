#include "fixture.h"

static gboolean
is_shown(HanoiWindow *window, const char *id)
{
  return gtk_widget_get_mapped(ui_find_id(window, id));
}

static const char *
step(HanoiWindow *window)
{
  return ui_text(window, "step_label");
}

static void
activate(HanoiWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  g_assert_true(gtk_widget_activate_action_variant(ui_focus(window), name, target));
}

/* The marks of the recursion's lines, from the top. */
static char *
marks(HanoiWindow *window)
{
  g_autoptr(GPtrArray) rows = ui_find_all(ui_find_id(window, "recursion"), GTK_TYPE_LIST_BOX_ROW);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append(text, gtk_label_get_text(ui_find(rows->pdata[i], GTK_TYPE_LABEL)));
  return g_string_free(text, FALSE);
}

static void
test_the_game_is_as_it_was_left(HanoiWindow *window)
{
  ui_keys("1 2 1 3 u h Right");
  ui_click(ui_find_button(window, "Learn"));
  g_assert_cmpstr(step(window), ==, "Step 0 of 15");
  g_assert_false(hanoi_replay_get_playing(ui_replay(window)));
  ui_assert_drawn(window, "4,3,2,1//");

  ui_keys("End p");
  ui_click(ui_find_button(window, "Back to the game"));
  g_assert_false(hanoi_replay_get_playing(ui_replay(window)));
  ui_assert_drawn(window, "4,3/1/");
  g_assert_true(g_str_has_prefix(ui_status(window), "Hint: move disc 2"));
  g_assert_true(gtk_widget_is_sensitive(ui_find_button(window, "Redo")));

  gtk_widget_grab_focus(ui_peg(window, 3));
  ui_keys("ctrl+l");
  g_assert_cmpstr(step(window), ==, "Step 0 of 15");
  ui_keys("Escape");
  g_assert_true(ui_focus(window) == ui_peg(window, 3));
}

static void
test_each_control_by_pointer_and_by_key(HanoiWindow *window)
{
  static const char *const cases[][4] = {
      {"Next step", "Right", "Step 1 of 15", "1×"},
      {"Last step", "End", "Step 15 of 15", "1×"},
      {"Previous step", "Left", "Step 14 of 15", "1×"},
      {"First step", "Home", "Step 0 of 15", "1×"},
      {"More discs", "bracketright", "Step 0 of 31", "1×"},
      {"Fewer discs", "bracketleft", "Step 0 of 15", "1×"},
      {"Faster", "f", "Step 0 of 15", "2×"},
      {"Slower", "s", "Step 0 of 15", "1×"},
  };

  ui_keys("ctrl+l");
  for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    const char *const *control = cases[i % G_N_ELEMENTS(cases)];

    if (i < G_N_ELEMENTS(cases))
      ui_click(ui_find_button(window, control[0]));
    else
      ui_keys(control[1]);
    g_assert_cmpstr(step(window), ==, control[2]);
    g_assert_cmpstr(ui_text(window, "speed_label"), ==, control[3]);
  }

  ui_click(ui_find_id(window, "slider"));
  g_assert_cmpuint(ABS((int) hanoi_replay_get_step(ui_replay(window)) - 8), <=, 1);

  ui_keys("f f f f f");
  ui_click(ui_find_button(window, "Play or pause"));
  UI_WAIT_FOR(g_str_equal(step(window), "Step 15 of 15"));
  ui_assert_drawn(window, "//4,3,2,1");

  ui_keys("bracketleft bracketleft bracketleft bracketleft");
  g_assert_cmpstr(step(window), ==, "Step 0 of 1");
  g_assert_cmpstr(ui_text(window, "move_label"), ==, "This page shows 1 to 10 discs.");
}

static void
test_the_recursion_follows(HanoiWindow *window)
{
  ui_keys("ctrl+l bracketleft Right Right");
  g_assert_cmpstr(ui_text(window, "move_label"), ==, "Move disc 2 from A to B.");
  assert_text(marks(window), "▾▾✓●○○○");
  ui_keys("End");
  assert_text(marks(window), "▾✓✓▾✓✓●");
  ui_keys("Left Left Left");
  assert_text(marks(window), "▾✓●○");
  ui_assert_drawn(window, "/2,1/3");
}

static gboolean
current_call_is_in_view(HanoiWindow *window)
{
  GtkWidget *panel = ui_find_id(window, "recursion");
  g_autoptr(GPtrArray) rows = ui_find_all(panel, GTK_TYPE_LIST_BOX_ROW);
  graphene_rect_t row;

  for (guint i = 0; i < rows->len; i++)
    if (gtk_widget_has_css_class(rows->pdata[i], "current") &&
        gtk_widget_compute_bounds(rows->pdata[i], panel, &row))
      return row.origin.y >= 0 && row.origin.y + row.size.height <= gtk_widget_get_height(panel);
  return FALSE;
}

static void
test_the_recursion_scrolls_to_the_current_call(HanoiWindow *window)
{
  static const guint steps[] = {1023, 1, 512, 700};

  ui_keys(
      "ctrl+l bracketright bracketright bracketright bracketright bracketright bracketright bracketright");
  g_assert_cmpstr(step(window), ==, "Step 0 of 1023");
  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    hanoi_replay_seek(ui_replay(window), steps[i]);
    ui_settle();
    UI_WAIT_FOR(current_call_is_in_view(window));
  }
}

static void
test_interrupting_playback_at_every_step(HanoiWindow *window)
{
  static const char *const cases[][3] = {
      {"learn.change-size(-1)", "Step 0 of 3", "2,1//"},
      {"learn.seek-end(true)", "Step 7 of 7", "//3,2,1"},
      {"win.back", NULL, "3,2,1//"},
  };

  ui_click(ui_find_button(window, "3"));
  ui_keys("ctrl+l f f f");
  for (guint at = 0; at < 7; at++) {
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
      HanoiReplay *replay = ui_replay(window);

      gtk_widget_activate_action(GTK_WIDGET(window), "win.learn", NULL);
      hanoi_replay_seek(replay, (gint64) at - 1);
      hanoi_replay_play(replay);
      UI_WAIT_FOR(hanoi_replay_get_step(replay) == at);
      activate(window, cases[i][0]);

      g_assert_false(hanoi_replay_get_playing(replay));
      ui_settle();
      ui_assert_drawn(window, cases[i][2]);
      if (cases[i][1])
        g_assert_cmpstr(step(window), ==, cases[i][1]);
    }
  }
}

static void
test_panels_show_only_where_they_are_true(HanoiWindow *window)
{
  ui_keys("ctrl+l");
  g_assert_true(is_shown(window, "recursion") && is_shown(window, "map"));
  ui_keys("Escape");
  ui_start(window, HANOI_RULES_CLASSIC, "3/2/1");
  ui_keys("ctrl+l");
  g_assert_cmpstr(step(window), ==, "Step 0 of 5");
  g_assert_true(!is_shown(window, "recursion") && is_shown(window, "map"));

  ui_keys("Escape");
  ui_start(window, HANOI_RULES_CYCLIC, "2,1//");
  ui_keys("ctrl+l bracketright bracketright");
  UI_WAIT_FOR(g_str_equal(step(window), "Step 0 of 59"));
  g_assert_false(is_shown(window, "recursion") || is_shown(window, "map"));
}

static void
test_narrow_panels_go_under_the_board(HanoiWindow *window)
{
  graphene_rect_t panels;

  ui_keys("ctrl+l");
  ui_resize(window, 360, 640);
  g_assert_true(gtk_widget_compute_bounds(ui_find_id(window, "panels"),
                                          ui_find_id(window, "transport"), &panels));
  g_assert_cmpfloat(panels.origin.y, >, 0);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
}

static void
test_reviewing_and_playing_on(HanoiWindow *window)
{
  ui_keys("ctrl+e");
  g_assert_cmpstr(ui_status(window), ==, "There are no moves to review.");

  ui_start(window, HANOI_RULES_CLASSIC, "2,1//");
  ui_keys("1 2 2 1 1 2 1 3 2 1 1 3");
  ui_click(ui_find_button(window, "Review Game"));
  g_assert_cmpstr(ui_text(window, "verdict_label"), ==,
                  "The first detour is move 2. The better move is disc 2 from peg 1 to peg 3.");
  g_assert_true(is_shown(window, "map") && !is_shown(window, "recursion"));

  ui_keys("d d");
  g_assert_cmpstr(step(window), ==, "Step 5 of 6");
  ui_keys("d");
  g_assert_cmpstr(ui_text(window, "move_label"), ==, "There is no later detour.");
  ui_click(ui_find_button(window, "Previous detour"));
  ui_keys("Left");
  ui_click(ui_find_button(window, "Play from Here"));

  g_assert_true(ui_is_playing(window));
  ui_assert_drawn(window, "2/1/");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "1");
  ui_keys("u ctrl+shift+z ctrl+shift+z ctrl+shift+z ctrl+shift+z");
  ui_assert_drawn(window, "/1/2");
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/learn/the-game-is-as-it-was-left", test_the_game_is_as_it_was_left);
  ui_add("/learn/each-control", test_each_control_by_pointer_and_by_key);
  ui_add("/learn/the-recursion-follows", test_the_recursion_follows);
  ui_add("/learn/the-recursion-scrolls", test_the_recursion_scrolls_to_the_current_call);
  ui_add("/learn/interrupting-playback", test_interrupting_playback_at_every_step);
  ui_add("/learn/panels", test_panels_show_only_where_they_are_true);
  ui_add("/learn/narrow", test_narrow_panels_go_under_the_board);
  ui_add("/learn/reviewing", test_reviewing_and_playing_on);
  return ui_run();
}
