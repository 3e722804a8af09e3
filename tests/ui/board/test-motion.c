#include "places.h"

typedef enum {
  LIFTED,
  DRAGGED,
  FLYING,
} DiscState;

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
    g_assert_true(ui_is_landing(window));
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
  g_assert_true(ui_is_landing(window));
  ui_set_animations(FALSE);
  move(window, 2, 3);
  g_assert_false(ui_is_landing(window));
  assert_text(ui_drawn(window), "4,3,2//1");

  ui_keys("ctrl+l");
  hanoi_replay_seek(ui_replay(window), 1);
  g_assert_false(ui_is_landing(window));
  ui_set_animations(TRUE);
  hanoi_replay_seek(ui_replay(window), 2);
  g_assert_true(ui_is_landing(window));

  if (gtk_check_version(4, 22, 0) == NULL) {
    g_object_set(settings, "gtk-interface-reduced-motion", 1, NULL);
    hanoi_replay_seek(ui_replay(window), 3);
    g_assert_false(ui_is_landing(window));
  }
}

static void
count_up(guint *count)
{
  (*count)++;
}

/* Whether the frame clock emits @phase in the next frame, for which this asks. It emits "update"
 * only for an animation, and "paint" only if something has changed. */
static gboolean
next_frame_has(HanoiWindow *window, const char *phase)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  guint count = 0;
  const gulong handler = g_signal_connect_swapped(clock, phase, G_CALLBACK(count_up), &count);

  ui_settle();
  g_signal_handler_disconnect(clock, handler);
  return count > 0;
}

static void
wait_for_rest(HanoiWindow *window)
{
  UI_WAIT_FOR(!next_frame_has(window, "update") && !next_frame_has(window, "paint"));
}

static gboolean
is_crossed(HanoiWindow *window, guint peg, guint level)
{
  g_autoptr(Picture) picture = picture_take(stage_of(window));

  return count_error(picture, slot_box(window, peg, level)) > 20;
}

/* It changes when disc 2, lifted over peg 1, moves sideways. */
static guint
count_left_half(HanoiWindow *window, Picture *picture)
{
  HanoiBox half = air_box(window, 1);

  half.width /= 2;
  return count_disc(picture, half, 2);
}

/* Has disc 2 refused at peg 2, and watches every frame until the cross is gone. */
static gboolean
refusal_moves_the_disc(HanoiWindow *window, Picture *before)
{
  gboolean has_moved = FALSE;
  guint n_crossed = 0;

  hanoi_game_choose_peg(hanoi_window_get_game(window), 1);
  for (const gint64 deadline = ui_new_deadline();; n_crossed++) {
    g_autoptr(Picture) picture = picture_take(stage_of(window));

    if (count_error(picture, slot_box(window, 2, 1)) == 0)
      break;
    has_moved |= count_left_half(window, picture) != count_left_half(window, before);
    ui_wait_a_turn(deadline, "the end of a refusal");
  }
  g_assert_cmpuint(n_crossed, >, 0);
  return has_moved;
}

static void
test_a_refusal_shows_and_passes(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);

  ui_start(window, HANOI_RULES_CLASSIC, "4,3,2/1/");
  hanoi_game_choose_peg(game, 2);
  g_assert_true(is_crossed(window, 3, 0));
  hanoi_game_choose_peg(game, 0);
  g_assert_false(is_crossed(window, 3, 0));
  wait_for_rest(window);

  g_autoptr(Picture) before = picture_take(stage_of(window));

  UI_WAIT_FOR(refusal_moves_the_disc(window, before));
  wait_for_rest(window);

  g_autoptr(Picture) after = picture_take(stage_of(window));

  g_assert_cmpuint(picture_count_changes(before, after, picture_whole(after)), ==, 0);
  ui_set_animations(FALSE);
  g_assert_false(refusal_moves_the_disc(window, before));
}

static guint
count_rays(HanoiWindow *window)
{
  g_autoptr(Picture) picture = picture_take(stage_of(window));

  return picture_count(picture, picture_whole(picture), hanoi_style_get_palette()->rays);
}

static void
test_the_sun_rises_and_rests(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "1//3,2");
  g_assert_cmpuint(count_rays(window), ==, 0);
  move(window, 1, 3);
  wait_for_rest(window);
  g_assert_cmpuint(count_rays(window), >, 200);

  hanoi_game_undo(hanoi_window_get_game(window));
  g_assert_cmpuint(count_rays(window), ==, 0);

  /* Without motion it is up in the first frame. */
  ui_set_animations(FALSE);
  hanoi_game_redo(hanoi_window_get_game(window));
  g_assert_cmpuint(count_rays(window), >, 200);
  wait_for_rest(window);
}

static guint
count_changes_after(HanoiWindow *window, Picture *before, const char *keys)
{
  ui_keys(keys);
  wait_for_rest(window);

  g_autoptr(Picture) after = picture_take(stage_of(window));

  return picture_count_changes(before, after, air_box(window, 2));
}

static void
test_only_a_perfect_finish_has_rays(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  for (int high_contrast = 0; high_contrast <= 1; high_contrast++) {
    ui_set_style(FALSE, high_contrast);
    ui_start(window, HANOI_RULES_CLASSIC, "1//3,2");
    ui_keys("1 2 2 3");

    g_autoptr(Picture) plain = picture_take(stage_of(window));
    const guint ring = count_rays(window); /* in high contrast the sun is drawn in their colour */

    g_assert_cmpint(ring > 0, ==, high_contrast);

    /* The rainbow passes over the middle peg. */
    g_assert_cmpuint(count_changes_after(window, plain, "ctrl+r 1 3"), >, 2000);
    g_assert_cmpuint(count_rays(window), >, ring + 200);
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
  ui_add("/motion/refusal", test_a_refusal_shows_and_passes);
  ui_add("/motion/sunrise", test_the_sun_rises_and_rests);
  ui_add("/motion/only-a-perfect-finish-has-rays", test_only_a_perfect_finish_has_rays);
  return ui_run();
}
