#include "hanoi-stage.h"
#include "hanoi-style.h"
#include "hanoi-turn-page.h"
#include "looking.h"

/* The test's desktop has no session to ask, so these take GTK's place and count the requests. */
static guint n_keeping_awake;

guint
gtk_application_inhibit(GtkApplication *application, GtkWindow *window,
                        GtkApplicationInhibitFlags flags, const char *reason)
{
  if (flags != GTK_APPLICATION_INHIBIT_IDLE)
    return 0;
  g_assert_true(GTK_IS_APPLICATION(application) && GTK_IS_WINDOW(window));
  return ++n_keeping_awake;
}

void
gtk_application_uninhibit(GtkApplication *application, guint cookie)
{
  g_assert_cmpuint(cookie, ==, n_keeping_awake);
  n_keeping_awake--;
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
  ui_click(ui_find_button(window, "Back"));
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
      {"Next step", "Page_Down", "Step 1 of 15", "1×"},
      {"Previous step", "Page_Up", "Step 0 of 15", "1×"},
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
test_the_idea_follows_the_call(HanoiWindow *window)
{
  ui_keys("ctrl+l");
  assert_text(lines(window, "idea"),
              "To move 4 discs from A to C:|1. Move 3 discs from A to B|2. Move disc 4 from A to C|"
              "3. Move 3 discs from B to C|One disc just moves.|"
              "7 + 1 + 7 = 15 moves. So n discs take 2ⁿ\u00a0−\u00a01 moves.");
  hanoi_replay_seek(ui_replay(window), 6);
  assert_text(lines(window, "idea"),
              "To move 2 discs from C to B:|1. Move 1 disc from C to A|*2. Move disc 2 from C to B|"
              "3. Move 1 disc from A to B|One disc just moves.|"
              "1 + 1 + 1 = 3 moves. So n discs take 2ⁿ\u00a0−\u00a01 moves.");
  ui_click(ui_find_id(window, "code_button"));
  assert_text(lines(window, "idea"),
              "def tower(n, a, b, via):|  if n == 1: return move(1, a, b)|  tower(n-1, a, via, b)|"
              "*  move(n, a, b)|  tower(n-1, via, b, a)|# n = 2, a = C, b = B, via = A");
}

static void
test_the_board_marks_the_call(HanoiWindow *window)
{
  const HanoiPalette *palette = hanoi_style_get_palette();

  ui_set_animations(FALSE);
  ui_keys("ctrl+l");

  HanoiStage *stage = ui_find(window, HANOI_TYPE_STAGE);
  const guint flag = count_pixels(stage, palette->accent);

  g_assert_cmpuint(count_pixels(stage, palette->quiet_disc), <, 100);
  hanoi_replay_seek(ui_replay(window), 6);
  g_assert_cmpuint(count_pixels(stage, palette->quiet_disc), >, 1000);
  g_assert_cmpuint(count_pixels(stage, palette->accent), >, flag + 100);
}

static void
test_moving_three_discs_by_magic(HanoiWindow *window)
{
  ui_keys("ctrl+l o");
  g_assert_cmpstr(caption(window), ==, "Move 3 discs from A to B: 7 moves at once.");
  ui_assert_drawn(window, "4/3,2,1/");
  assert_text(marks(window), "▾●○○");

  ui_keys("i");
  g_assert_cmpstr(caption(window), ==, "Opened: Move 3 discs from A to B.");
  ui_assert_drawn(window, "4,3,2,1//");
  ui_click(ui_find_button(window, "Step Over"));
  ui_assert_drawn(window, "4,3//2,1");
}

static void
test_a_row_goes_to_its_step(HanoiWindow *window)
{
  ui_keys("ctrl+l");
  ui_click(row(window, "recursion", 2));
  g_assert_cmpstr(step(window), ==, "Step 8 of 15");

  ui_keys("Down Return");
  g_assert_cmpstr(caption(window), ==, "Opened: Move 3 discs from B to C.");
  ui_keys("Down Down Return");
  g_assert_cmpstr(step(window), ==, "Step 12 of 15");

  /* The focused row goes away. */
  ui_keys("Home");
  g_assert_true(ui_focus(window) == row(window, "recursion", 0));
}

static void
click_at(GtkWidget *widget, double x, double y)
{
  ui_send_motion(widget, x, y);
  ui_settle();
  ui_press();
  ui_release();
}

static void
test_a_point_of_the_map_goes_to_its_step(HanoiWindow *window)
{
  ui_keys("ctrl+l bracketleft bracketleft bracketleft");
  ui_click(ui_find_id(window, "map_button"));
  g_assert_true(is_shown(window, "legend_label"));

  /* With one disc the way is the triangle's bottom edge. */
  GtkWidget *map = ui_find_id(window, "map");
  const double middle = gtk_widget_get_width(map) / 2.0;
  const double height = gtk_widget_get_height(map);

  click_at(map, middle, 0.15 * height);
  g_assert_cmpstr(step(window), ==, "Step 0 of 1");
  click_at(map, middle + 0.35 * height, 0.85 * height);
  g_assert_cmpstr(step(window), ==, "Step 1 of 1");
  click_at(map, middle - 0.35 * height, 0.85 * height);
  g_assert_cmpstr(step(window), ==, "Step 0 of 1");
}

static void
test_other_puzzles_list_the_plan(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "3/2,1/ to 2,1/3/");
  ui_keys("ctrl+l");
  g_assert_cmpstr(step(window), ==, "Step 0 of 5");
  g_assert_true(!is_shown(window, "idea") && is_shown(window, "map_button"));
  assert_text(lines(window, "recursion"),
              "▾|Bring 3 discs to their places|○|Move disc 3 from A to C|"
              "○|Move 2 discs from B to A|○|Move disc 3 from C to B");
  ui_keys("b");
  g_assert_null(strstr(caption(window), "HOME"));

  ui_keys("Escape");
  ui_start(window, HANOI_RULES_CYCLIC, "2,1//");
  ui_keys("ctrl+l bracketright bracketright");
  UI_WAIT_FOR(g_str_equal(step(window), "Step 0 of 59"));
  g_assert_false(is_shown(window, "idea") || is_shown(window, "map_button"));
  g_assert_true(is_shown(window, "recursion"));

  ui_keys("Escape");
  ui_start(window, HANOI_RULES_FIVE_PEGS, "5,4,3,2,1////");
  ui_keys("ctrl+l End");
  g_assert_cmpstr(step(window), ==, "Step 11 of 11");
  ui_assert_drawn(window, "////5,4,3,2,1");
}

static void
test_the_idea_is_read_line_by_line(HanoiWindow *window)
{
  ui_keys("ctrl+l");
  ui_click(ui_find_id(window, "code_button"));
  ui_keys("Tab");
  g_assert_true(ui_focus(window) == row(window, "idea", 0));
  ui_keys("Down Down");
  gtk_test_accessible_assert_property(ui_focus(window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "tower(n-1, a, via, b)");
  ui_keys("Tab");
  g_assert_true(ui_focus(window) == ui_find_button(window, "Step Over"));
}

static void
test_your_turn(HanoiWindow *window)
{
  ui_keys("ctrl+l Right");
  ui_click(ui_find_button(window, "Your Turn"));
  g_assert_true(ui_page(window) == HANOI_TYPE_TURN_PAGE);
  ui_keys("Escape");
  g_assert_true(ui_focus(window) == ui_find_button(window, "Your Turn"));
  g_assert_cmpstr(step(window), ==, "Step 1 of 15");
}

static void
test_the_screen_stays_awake_while_it_plays(HanoiWindow *window)
{
  ui_keys("ctrl+l s s");
  g_assert_cmpuint(n_keeping_awake, ==, 0);
  ui_keys("p");
  g_assert_cmpuint(n_keeping_awake, ==, 1);
  ui_keys("f f f f f f f");
  UI_WAIT_FOR(g_str_equal(step(window), "Step 15 of 15"));
  g_assert_cmpuint(n_keeping_awake, ==, 0);
  ui_keys("s s s s s s s p Escape");
  g_assert_cmpuint(n_keeping_awake, ==, 0);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/learn/the-game-is-as-it-was-left", test_the_game_is_as_it_was_left);
  ui_add("/learn/each-control", test_each_control_by_pointer_and_by_key);
  ui_add("/learn/the-recursion-follows", test_the_recursion_follows);
  ui_add("/learn/interrupting-playback", test_interrupting_playback_at_every_step);
  ui_add("/learn/the-idea", test_the_idea_follows_the_call);
  ui_add("/learn/the-board-marks-the-call", test_the_board_marks_the_call);
  ui_add("/learn/by-magic", test_moving_three_discs_by_magic);
  ui_add("/learn/rows", test_a_row_goes_to_its_step);
  ui_add("/learn/map", test_a_point_of_the_map_goes_to_its_step);
  ui_add("/learn/other-puzzles", test_other_puzzles_list_the_plan);
  ui_add("/learn/line-by-line", test_the_idea_is_read_line_by_line);
  ui_add("/learn/your-turn", test_your_turn);
  ui_add("/learn/awake", test_the_screen_stays_awake_while_it_plays);
  return ui_run();
}
