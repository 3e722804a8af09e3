#include "fixture.h"
#include "hanoi-stage.h"

typedef enum {
  LIFTED,
  DRAGGED,
  FLYING,
} DiscState;

static gboolean
is_animating(HanoiWindow *window)
{
  return hanoi_stage_is_animating(ui_find(window, HANOI_TYPE_STAGE));
}

static void
move(HanoiWindow *window, guint from, guint to)
{
  hanoi_game_choose_peg(hanoi_window_get_game(window), from - 1);
  hanoi_game_choose_peg(hanoi_window_get_game(window), to - 1);
}

/* In every state, disc 1 is on peg 2 or over it, and disc 2 has a move to redo. */
static void
prepare(HanoiWindow *window, DiscState state)
{
  HanoiGame *game = hanoi_window_get_game(window);

  hanoi_game_restart(game);
  move(window, 1, 2);
  move(window, 1, 3);
  hanoi_game_undo(game);
  if (state == LIFTED)
    hanoi_game_choose_peg(game, 1);
  else if (state == DRAGGED)
    ui_carry(ui_peg(window, 2), ui_peg(window, 3));
  else
    g_assert_true(is_animating(window));
}

static void
test_every_command_in_every_state(HanoiWindow *window)
{
  /* What is drawn afterwards; a dragged disc that is still in the hand drops on peg 3. */
  static const struct {
    const char *keys;
    const char *drawn[3];
  } cases[] = {
      {"1", {"4,3,2,1//", "4,3,2,1//", "4,3/1/"}},
      {"2", {"4,3,2/1/", "4,3,2/1/", "4,3,2//"}},
      {"3", {"4,3,2//1", "4,3,2//1", "4,3,2/1/"}},
      {"Escape", {"4,3,2/1/", "4,3,2/1/", "4,3,2/1/"}},
      {"u", {"4,3,2,1//", "4,3,2,1//", "4,3,2,1//"}},
      {"ctrl+shift+z", {"4,3/1/2", "4,3/1/2", "4,3/1/2"}},
      {"h", {"4,3/1/", "4,3/1/", "4,3/1/"}},
      {"ctrl+r", {"4,3,2,1//", "4,3,2,1//", "4,3,2,1//"}},
      {"b m", {"4,3,2//", "4,3,2//1", "4,3,2/1/"}},
      {"ctrl+l Escape", {"4,3,2//", "4,3,2/1/", "4,3,2/1/"}},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    for (DiscState state = LIFTED; state <= FLYING; state++) {
      g_test_message("%s in state %u", cases[i].keys, state);
      prepare(window, state);
      ui_keys(cases[i].keys);
      if (state == DRAGGED)
        ui_release();
      ui_assert_drawn(window, cases[i].drawn[state]);
    }
  }
}

static void
test_a_new_size_or_closing_in_every_state(HanoiWindow *window)
{
  for (DiscState state = LIFTED; state <= FLYING; state++) {
    prepare(window, state);
    start_tower(hanoi_window_get_game(window), 3);
    ui_reset_input();
    ui_assert_drawn(window, "3,2,1//");

    prepare(window, state);
    ui_close_window(window);
    ui_reset_input();
    window = ui_open_window();
  }
}

static void
test_quick_input_is_never_lost(HanoiWindow *window)
{
  for (int animated = 0; animated <= 1; animated++) {
    ui_set_animations(animated);
    ui_keys("ctrl+r");
    gtk_widget_grab_focus(ui_peg(window, 1));
    ui_keys("1 2 1 3 u ctrl+shift+z 2 3 h 2 3 1 3 2 1 1 Return Right space 1 3");
    ui_assert_drawn(window, "/3,2,1/4");
    g_assert_cmpstr(ui_counter(window, "moves"), ==, "8");
  }
}

static void
test_reduced_motion_takes_effect_at_once(HanoiWindow *window)
{
  GtkSettings *settings = gtk_settings_get_default();

  move(window, 1, 2);
  g_assert_true(is_animating(window));
  ui_set_animations(FALSE);
  move(window, 2, 3);
  g_assert_false(is_animating(window));
  assert_text(ui_drawn(window), "4,3,2//1");

  ui_keys("ctrl+l");
  hanoi_replay_seek(ui_replay(window), 1);
  g_assert_false(is_animating(window));
  ui_set_animations(TRUE);
  hanoi_replay_seek(ui_replay(window), 2);
  g_assert_true(is_animating(window));

  if (gtk_check_version(4, 22, 0) == NULL) {
    g_object_set(settings, "gtk-interface-reduced-motion", 1, NULL);
    hanoi_replay_seek(ui_replay(window), 3);
    g_assert_false(is_animating(window));
  }
}

static void
test_a_flight_clears_the_rods(void)
{
  const HanoiGeometry geometry = hanoi_geometry_compute(&(HanoiContents){3, 7, 60, 30}, 800, 400);
  const HanoiFlight flight = {hanoi_geometry_slot(&geometry, 0, 3),
                              hanoi_geometry_slot(&geometry, 2, 0), TRUE};

  g_assert_cmpfloat(hanoi_geometry_fly(&geometry, &flight, 0).y, ==, flight.from.y);
  g_assert_cmpfloat_with_epsilon(hanoi_geometry_fly(&geometry, &flight, 1).y, flight.to.y, 1e-6);
  for (int percent = 0; percent <= 100; percent++) {
    const HanoiPoint point = hanoi_geometry_fly(&geometry, &flight, percent / 100.0);

    g_assert_cmpfloat(point.y - geometry.disc_height / 2.0, >=, 0);
    if (point.x != flight.from.x && point.x != flight.to.x)
      g_assert_cmpfloat(point.y + geometry.disc_height / 2.0, <, geometry.rod_top);
  }
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/motion/every-command-in-every-state", test_every_command_in_every_state);
  ui_add("/motion/a-new-size-or-closing", test_a_new_size_or_closing_in_every_state);
  ui_add("/motion/quick-input", test_quick_input_is_never_lost);
  ui_add("/motion/reduced", test_reduced_motion_takes_effect_at_once);
  g_test_add_func("/motion/a-flight-clears-the-rods", test_a_flight_clears_the_rods);
  return ui_run();
}
