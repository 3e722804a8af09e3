/* Works the real window at random, and compares it with a shadow after every action.
 * $HANOI_MONKEY_SEED and $HANOI_MONKEY_ACTIONS choose the run. */
#include "fixture.h"
#include "hanoi-stage.h"
#include "shadow.h"

#define MOST_WINDOWS 3

typedef struct {
  HanoiWindow *window;
  Shadow shadow;
  gboolean is_learning;
  gboolean is_reviewing;
} Seat;

static GRand *dice;
static Seat seats[MOST_WINDOWS];
static guint n_seats;
static Seat *seat; /* the one with the keyboard */
static guint n_finishes;

static guint
roll(guint sides)
{
  return g_rand_int_range(dice, 0, (int) sides);
}

static void
press(const char *keys)
{
  ui_send_keys(keys);
  ui_flush();
}

static gboolean
is_within(GtkWidget *inner, GtkWidget *outer)
{
  return inner == outer || gtk_widget_is_ancestor(inner, outer);
}

/* Scrolling can hide a control, and a person would not click where it is not. */
static gboolean
point_at(GtkWidget *widget)
{
  graphene_rect_t box;
  graphene_point_t middle;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(seat->window), &box));
  graphene_rect_get_center(&box, &middle);
  for (int margin = -1; margin <= 1; margin += 2) {
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(seat->window), middle.x,
                                        middle.y + margin * box.size.height / 3, GTK_PICK_DEFAULT);

    if (!picked || !is_within(picked, widget))
      return FALSE;
  }
  ui_send_motion(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
  return TRUE;
}

static void
click(GtkWidget *button)
{
  if (point_at(button)) {
    ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
    ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  } else if (gtk_widget_is_sensitive(button)) {
    g_signal_emit_by_name(button, "clicked");
  }
  ui_flush();
}

static void
press_peg(guint peg)
{
  press((char[]){(char) ('1' + peg), '\0'});
  if (!seat->is_learning)
    shadow_choose(&seat->shadow, peg);
}

static void
press_any_peg(void)
{
  press_peg(roll(4));
}

static void
click_peg(void)
{
  const guint peg = roll(seat->shadow.n_pegs);

  click(ui_peg(seat->window, peg + 1));
  shadow_choose(&seat->shadow, peg);
}

static void
drag(void)
{
  Shadow *shadow = &seat->shadow;
  const guint from = roll(shadow->n_pegs);
  const guint to = (from + 1 + roll(shadow->n_pegs - 1)) % shadow->n_pegs;
  const gboolean misses = roll(5) == 0;

  if (!point_at(ui_peg(seat->window, to + 1)) || !point_at(ui_peg(seat->window, from + 1)))
    return;
  ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
  ui_flush();
  if (misses || !point_at(ui_peg(seat->window, to + 1)))
    ui_send_motion(seat->window, 2, 2);
  ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  ui_flush();

  const gboolean only_places = shadow->held >= 0 && shadow->held != (int) from;

  if (shadow->held != (int) from)
    shadow_choose(shadow, from);
  if (!only_places && shadow->held >= 0)
    shadow_choose(shadow, misses ? from : to);
}

static void
undo(void)
{
  if (roll(4) == 0 && seat->shadow.n_played > 0)
    click(ui_find_id(seat->window, "undo_button"));
  else
    press(roll(2) ? "u" : "ctrl+z");
  shadow_undo(&seat->shadow);
}

static void
redo(void)
{
  press("ctrl+shift+z");
  shadow_redo(&seat->shadow);
}

/* Usually taken, so that games get finished. */
static void
hint(void)
{
  HanoiGame *game = hanoi_window_get_game(seat->window);

  press("h");
  if (shadow_is_finished(&seat->shadow))
    return;

  seat->shadow.held = hanoi_game_get_selected_peg(game);
  g_assert_true(shadow_allows(&seat->shadow, seat->shadow.held, hanoi_game_get_hint_peg(game)));
  if (roll(6) > 0)
    press_peg(hanoi_game_get_hint_peg(game));
  n_finishes += shadow_is_finished(&seat->shadow);
}

static void
escape(void)
{
  press("Escape");
  if (seat->is_learning)
    ui_settle();
  else
    seat->shadow.held = -1;
  seat->is_learning = FALSE;
}

static void
start_afresh(void)
{
  const guint n_discs = 3 + roll(1 + roll(5));

  if (roll(2)) {
    press("ctrl+r");
    shadow_start(&seat->shadow, seat->shadow.rules, seat->shadow.start);
  } else {
    ui_settle();
    click(ui_find_button(seat->window, (char[]){(char) ('0' + n_discs), '\0'}));
    shadow_start_tower(&seat->shadow, n_discs);
    UI_WAIT_FOR(hanoi_game_get_n_discs(hanoi_window_get_game(seat->window)) == n_discs);
  }
  ui_settle();
}

static void
press_idle_key(void)
{
  static const char *const keys[] = {"Tab", "shift+Tab", "Left", "Right", "b", "m", "x", "ctrl+c"};

  press(keys[roll(G_N_ELEMENTS(keys))]);
}

static void
press_lesson_key(void)
{
  static const char *const keys[] = {
      "p",     "p",    "Right",       "Right",        "Left", "Home", "End", "f", "s",      "Down",
      "Prior", "Next", "bracketleft", "bracketright", "o",    "i",    "d",   "u", "shift+d"};

  press(keys[roll(G_N_ELEMENTS(keys))]);
}

static void
open_page(void)
{
  seat->is_reviewing = roll(2);
  seat->is_learning = !seat->is_reviewing || seat->shadow.n_played > 0;
  ui_keys(seat->is_reviewing ? "ctrl+e" : "ctrl+l");
}

static void
play_from_here(void)
{
  if (!seat->is_reviewing)
    return;

  shadow_rewind(&seat->shadow, hanoi_replay_get_step(ui_replay(seat->window)));
  g_signal_emit_by_name(ui_find_button(seat->window, "Play from Here"), "clicked");
  seat->is_learning = FALSE;
  ui_settle();
}

static void
resize(void)
{
  ui_resize(seat->window, 360 + (int) roll(700), 400 + (int) roll(400));
}

static void
restyle(void)
{
  ui_set_animations(roll(4) > 0);
  gtk_widget_set_default_direction(roll(4) > 0 ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
  ui_set_style(roll(2) == 0, roll(3) == 0);
}

static void
glance_at_menu_or_dialog(void)
{
  if (roll(2)) {
    ui_keys("F10");
    ui_keys("1 u Down Escape");
  } else {
    ui_keys("ctrl+shift+slash");
    ui_wait_for_dialog(seat->window);
    ui_keys("1 u Escape");
  }
  ui_wait_for_no_dialog(seat->window);
}

/* A third of the time it is closed again at once, which may be in mid-search. */
static void
choose_puzzle(void)
{
  const HanoiRules *rules = hanoi_rules_get(roll(HANOI_N_RULES));
  const gboolean gives_up = roll(3) == 0;

  ui_keys("ctrl+n");

  HanoiDialog *dialog = ui_wait_for_dialog(seat->window);

  gtk_check_button_set_active(ui_find_id(dialog, roll(2) ? "tower_button" : "scrambled_button"),
                              TRUE);
  gtk_range_set_value(ui_find_id(dialog, "discs"), gives_up ? 10 : 1 + roll(1 + roll(10)));
  gtk_check_button_set_active(ui_find_button(dialog, rules->title), TRUE);
  if (gives_up) {
    hanoi_dialog_close(dialog);
  } else {
    UI_WAIT_FOR(g_str_has_prefix(ui_text(dialog, "minimum_label"), "The minimum"));
    shadow_start(&seat->shadow, rules->key, gtk_editable_get_text(ui_find_id(dialog, "entry")));
    seat->is_learning = FALSE;
    ui_click(ui_find_id(dialog, "start_button"));
  }
  ui_wait_for_no_dialog(seat->window);
}

static void
take_seat(HanoiWindow *window)
{
  seat = &seats[n_seats++];
  *seat = (Seat){.window = window};
  shadow_start(&seat->shadow, "classic", "4,3,2,1//");
}

/* Nothing waits first, so a window often closes with a disc in flight or a lesson playing. */
static void
change_window(void)
{
  const guint choice = roll(3);

  if (choice == 0 && n_seats < MOST_WINDOWS) {
    press("ctrl+shift+n");
    take_seat(HANOI_WINDOW(ui_wait_for_other_window(seat->window)));
    return;
  }
  if (choice == 1 && n_seats > 1) {
    ui_close_window(seat->window);
    shadow_clear(&seat->shadow);
    *seat = seats[--n_seats];
  }
  seat = &seats[roll(n_seats)];
  ui_activate(seat->window);
}

static const struct {
  void (*act)(void);
  guint weights[2]; /* on the Play page, and on the Learn page */
} actions[] = {
    {press_any_peg, {300, 40}},
    {click_peg, {100, 0}},
    {drag, {80, 0}},
    {undo, {80, 0}},
    {redo, {50, 0}},
    {hint, {220, 0}},
    {escape, {30, 50}},
    {start_afresh, {14, 0}},
    {press_idle_key, {80, 150}},
    {press_lesson_key, {0, 700}},
    {open_page, {12, 0}},
    {play_from_here, {0, 25}},
    {resize, {4, 6}},
    {restyle, {2, 3}},
    {glance_at_menu_or_dialog, {2, 3}},
    {choose_puzzle, {4, 4}},
    {change_window, {5, 8}},
};

static guint
choose_action(void)
{
  guint total = 0;
  guint chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    total += actions[i].weights[seat->is_learning];
  for (guint left = roll(total); left >= actions[chosen].weights[seat->is_learning]; chosen++)
    left -= actions[chosen].weights[seat->is_learning];
  return chosen;
}

static void
check_lesson(const Seat *self, guint loose)
{
  HanoiPosition position = *hanoi_replay_get_position(ui_replay(self->window));
  g_autofree char *drawn = ui_drawn(self->window);
  g_autofree char *whole = hanoi_position_to_string(&position);

  /* Parsing finds a missing or repeated disc. */
  position = position_from(whole);
  if (loose > 0)
    position.stacks[hanoi_position_peg_of(&position, loose)] &= ~(1U << (loose - 1));
  assert_position(&position, drawn);
}

static void
check(const Seat *self)
{
  const Shadow *shadow = &self->shadow;
  HanoiWindow *window = self->window;
  HanoiGame *game = hanoi_window_get_game(window);
  const guint loose = hanoi_stage_get_loose_disc(ui_find(window, HANOI_TYPE_STAGE));
  g_autofree char *position = shadow_to_string(shadow, 0);
  g_autofree char *resting = shadow_to_string(shadow, loose);
  g_autofree char *count = g_strdup_printf("%u", shadow->n_played);

  assert_position(hanoi_game_get_position(game), position);
  g_assert_cmpint(hanoi_game_get_selected_peg(game), ==, shadow->held);
  g_assert_cmpint(ui_is_playing(window), ==, !self->is_learning);
  g_assert_true(ui_focus(window) && gtk_widget_get_mapped(ui_focus(window)));
  g_assert_true(gtk_widget_is_sensitive(ui_focus(window)));
  if (self->is_learning) {
    check_lesson(self, loose);
    return;
  }

  assert_text(ui_drawn(window), resting);
  if (shadow->held >= 0)
    g_assert_cmpuint(loose, ==, shadow_top(shadow, shadow->held));
  else if (loose > 0)
    g_assert_true(hanoi_stage_is_animating(ui_find(window, HANOI_TYPE_STAGE)));
  g_assert_cmpstr(ui_counter(window, "moves"), ==, count);
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "undo_button")), ==,
                  shadow->n_played > 0);
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "redo_button")), ==,
                  shadow_can_redo(shadow));
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "hint_button")), ==,
                  !shadow_is_finished(shadow));
  g_assert_cmpint(gtk_widget_get_visible(ui_find_id(window, "result_label")), ==,
                  shadow_is_finished(shadow));
}

static guint
read_setting(const char *name, guint usual)
{
  return g_getenv(name) ? g_ascii_strtoull(g_getenv(name), NULL, 10) : usual;
}

static void
test_monkey(HanoiWindow *window)
{
  const guint n_actions = read_setting("HANOI_MONKEY_ACTIONS", 3000);

  dice = g_rand_new_with_seed(read_setting("HANOI_MONKEY_SEED", 1));
  take_seat(window);
  for (guint number = 1; number <= n_actions; number++) {
    const guint action = choose_action();

    g_test_message("%u: action %u", number, action);
    actions[action].act();
    for (guint i = 0; i < n_seats; i++)
      check(&seats[i]);
  }
  g_test_message("%u games were finished by a hint", n_finishes);
  g_assert_cmpuint(n_finishes, >=, n_actions / 2000);

  while (n_seats > 0)
    shadow_clear(&seats[--n_seats].shadow);
  g_rand_free(dice);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/soak/monkey", test_monkey);
  return ui_run();
}
