/* Works the real window at random, and compares it with a shadow after every action.
 * $HANOI_MONKEY_SEED and $HANOI_MONKEY_ACTIONS choose the run. */
#include <glib/gstdio.h>

#include "hanoi-kept.h"
#include "hanoi-opening.h"
#include "hanoi-preferences.h"
#include "hanoi-shelf.h"
#include "seat.h"

#define MOST_WINDOWS 3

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
  if (seat->page == HANOI_TYPE_PLAY_PAGE)
    shadow_choose(&seat->shadow, peg);
}

static void
press_any_peg(void)
{
  press_peg(roll(MAX(seat->shadow.n_pegs, 4)));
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
  if (seat->page == HANOI_TYPE_PLAY_PAGE) {
    seat->shadow.held = -1;
    return;
  }
  ui_settle();
  seat->is_marking = seat->is_marking && seat->page == HANOI_TYPE_LEARN_PAGE;
  seat->page = seat->is_marking ? HANOI_TYPE_MARKING_PAGE : HANOI_TYPE_PLAY_PAGE;
}

static void
wait_for_search(void)
{
  UI_WAIT_FOR(!hanoi_starter_get_searching(hanoi_window_get_starter(seat->window)));
  ui_settle();
}

/* For a puzzle that chance made. */
static void
start_as_the_game_did(void)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(hanoi_window_get_game(seat->window));
  g_autofree char *start = hanoi_position_to_string(&puzzle->start);
  g_autofree char *goal = hanoi_position_to_string(&puzzle->goal);

  shadow_start(&seat->shadow, seat->shadow.rules, start, goal);
}

static void
start_afresh(void)
{
  const guint n_discs = 3 + roll(1 + roll(5));

  seat_put_aside(seat);
  if (roll(2)) {
    press("ctrl+r");
    shadow_start(&seat->shadow, seat->shadow.rules, seat->shadow.start, seat->shadow.goal);
  } else {
    ui_settle();
    click(ui_find_button(seat->window, (char[]){(char) ('0' + n_discs), '\0'}));
    wait_for_search();
    g_assert_cmpuint(hanoi_game_get_n_discs(hanoi_window_get_game(seat->window)), ==, n_discs);
    start_as_the_game_did();
  }
  ui_settle();
}

static void
bring_back(void)
{
  press("ctrl+shift+t");
  seat_bring_back(seat);
  wait_for_search();
}

static void
press_idle_key(void)
{
  static const char *const keys[] = {"Tab", "shift+Tab", "Left", "Right", "b",     "m",
                                     "x",   "ctrl+c",    "w",    "c",     "ctrl+2"};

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
  const gboolean reviews = roll(2);

  ui_keys(reviews ? "ctrl+e" : "ctrl+l");
  if (!reviews || seat->shadow.n_played > 0) {
    seat->page = HANOI_TYPE_LEARN_PAGE;
    seat->is_reviewing = reviews;
  }
}

static void
mark_class(void)
{
  static const char *const lists[] = {"A->B A->C B->C", "A->C A->B C->B B->C", "A->B A->B A->C"};
  g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "class", NULL);

  g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(folder), 0700));
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autofree char *path = g_strdup_printf("%s/%u.txt", g_file_peek_path(folder), i);

    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS) ||
                  g_file_set_contents(path, lists[i], -1, NULL));
  }
  hanoi_open_files(seat->window, &folder, 1);
  UI_WAIT_FOR(ui_page(seat->window) == HANOI_TYPE_MARKING_PAGE);
  seat->page = HANOI_TYPE_MARKING_PAGE;
  seat->is_marking = TRUE;
  ui_settle();
}

static void
open_answer(void)
{
  GtkWidget *list = ui_find(seat->window, GTK_TYPE_LIST_VIEW);
  GListModel *answers = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list)));

  UI_WAIT_FOR(g_list_model_get_n_items(answers) == 3);

  const guint row = roll(3);
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(answers, row);

  UI_WAIT_FOR(hanoi_answer_get_verdict(answer));
  gtk_widget_activate_action(list, "list.activate-item", "u", row);
  seat->page = HANOI_TYPE_LEARN_PAGE;
  seat->is_reviewing = FALSE;
  ui_settle();
}

/* The last two change what a press means, so they are on for idle keys only. */
static void
change_preference(void)
{
  static const char *const keys[] = {"brief-speech", "keep-games", "tones", "one-switch",
                                     "ignore-repeats"};
  const guint choice = roll(G_N_ELEMENTS(keys));

  g_settings_set_boolean(hanoi_preferences_get(), keys[choice], choice >= 3 || roll(2));
  ui_settle();
  press_idle_key();
  if (choice >= 3)
    g_settings_reset(hanoi_preferences_get(), keys[choice]);
  ui_settle();
}

static void
play_from_here(void)
{
  if (!seat->is_reviewing)
    return;

  seat_put_aside(seat);
  shadow_rewind(&seat->shadow, hanoi_replay_get_step(ui_replay(seat->window)));
  g_signal_emit_by_name(ui_find_button(seat->window, "Play from Here"), "clicked");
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
    ui_keys(roll(2) ? "ctrl+shift+slash" : "ctrl+comma");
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
  const guint n_discs = gives_up ? 10 : 1 + roll(1 + roll(rules->n_pegs == 5 ? 8 : 10));
  HanoiPuzzle puzzle = hanoi_puzzle_tower(rules, n_discs);

  if (roll(3) == 0)
    puzzle.goal = hanoi_position_random(rules->n_pegs, n_discs, dice);
  while (hanoi_position_equal(&puzzle.start, &puzzle.goal) || roll(2))
    puzzle.start = hanoi_position_random(rules->n_pegs, n_discs, dice);

  g_autofree char *text = hanoi_puzzle_to_string(&puzzle);
  g_autofree char *start = hanoi_position_to_string(&puzzle.start);
  g_autofree char *goal = hanoi_position_to_string(&puzzle.goal);

  ui_keys("ctrl+n");

  HanoiDialog *dialog = ui_wait_for_dialog(seat->window);

  gtk_editable_set_text(ui_find_id(dialog, "entry"), text);
  if (gives_up) {
    hanoi_dialog_close(dialog);
  } else {
    UI_WAIT_FOR(gtk_widget_is_sensitive(ui_find_id(dialog, "start_button")));
    seat_put_aside(seat);
    shadow_start(&seat->shadow, rules->key, start, goal);
    ui_click(ui_find_id(dialog, "start_button"));
  }
  ui_wait_for_no_dialog(seat->window);
}

static void
take_seat(HanoiWindow *window)
{
  seat = &seats[n_seats++];
  seat_init(seat, window);
}

static void
forget_kept_games(void)
{
  g_autoptr(GPtrArray) files = hanoi_kept_list();

  for (guint i = 0; i < files->len; i++)
    g_file_delete(files->pdata[i], NULL, NULL);
}

/* A long game goes only after a question, or onto the disk. */
static void
close_window(void)
{
  const gboolean keeps = g_settings_get_boolean(hanoi_preferences_get(), "keep-games");
  gpointer window = seat->window;

  forget_kept_games();
  g_object_add_weak_pointer(window, &window);
  press("ctrl+w");
  if (seat_has_long_game(seat) && !keeps)
    ui_click(ui_find_button(ui_wait_for_dialog(window), "Keep for Next Time"));
  UI_WAIT_FOR(window == NULL);

  g_autoptr(GPtrArray) files = hanoi_kept_list();

  g_assert_true(files->len > 0 || !seat_has_long_game(seat));
  seat_clear(seat);
  *seat = seats[--n_seats];
}

static void
open_window(void)
{
  press("ctrl+shift+n");
  take_seat(HANOI_WINDOW(ui_wait_for_other_window(seat->window)));
}

/* Nothing waits first, so a window often closes with a disc in flight or a lesson playing. */
static void
change_window(void)
{
  const guint choice = roll(3);

  if (choice == 0 && n_seats < MOST_WINDOWS) {
    open_window();
    return;
  }
  if (choice == 1 && n_seats > 1)
    close_window();
  seat = &seats[roll(n_seats)];
  ui_activate(seat->window);
}

static const struct {
  void (*act)(void);
  guint weights[3]; /* by HanoiPage */
} actions[] = {
    {press_any_peg, {300, 40, 5}},
    {click_peg, {100, 0, 0}},
    {drag, {80, 0, 0}},
    {undo, {80, 0, 0}},
    {redo, {50, 0, 0}},
    {hint, {220, 0, 0}},
    {escape, {30, 50, 20}},
    {start_afresh, {14, 0, 0}},
    {bring_back, {10, 5, 3}},
    {press_idle_key, {80, 150, 40}},
    {press_lesson_key, {0, 700, 0}},
    {open_page, {12, 0, 3}},
    {play_from_here, {0, 25, 0}},
    {mark_class, {2, 2, 0}},
    {open_answer, {0, 0, 15}},
    {change_preference, {4, 4, 2}},
    {resize, {4, 6, 3}},
    {restyle, {2, 3, 2}},
    {glance_at_menu_or_dialog, {2, 3, 2}},
    {choose_puzzle, {4, 4, 2}},
    {change_window, {5, 8, 3}},
};

/* The shadow does not know which game a full shelf lets go of. */
static void
leave_crowded_seat(void)
{
  if (n_seats == 1) {
    open_window();
    seat = &seats[0];
    ui_activate(seat->window);
  }
  close_window();
  seat = &seats[0];
  ui_activate(seat->window);
}

static guint
choose_action(void)
{
  guint total = 0;
  guint chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    total += actions[i].weights[seat->page];
  for (guint left = roll(total); left >= actions[chosen].weights[seat->page]; chosen++)
    left -= actions[chosen].weights[seat->page];
  return chosen;
}

static guint
read_setting(const char *name, guint usual)
{
  return g_getenv(name) ? g_ascii_strtoull(g_getenv(name), NULL, 10) : usual;
}

static void
test_monkey(HanoiWindow *window)
{
  const guint n_actions = read_setting("HANOI_MONKEY_ACTIONS", 2000);

  dice = g_rand_new_with_seed(read_setting("HANOI_MONKEY_SEED", 1));
  take_seat(window);
  for (guint number = 1; number <= n_actions; number++) {
    const guint action = choose_action();
    const gboolean was_finished = shadow_is_finished(&seat->shadow);

    g_test_message("%u: action %u", number, action);
    actions[action].act();
    if (!was_finished && actions[action].act != bring_back &&
        actions[action].act != play_from_here && actions[action].act != change_window)
      seat_note_move(seat);
    for (guint i = 0; i < n_seats; i++)
      seat_check(&seats[i]);
    if (seat->aside->len == HANOI_SHELF_ROOM)
      leave_crowded_seat();
  }
  g_test_message("%u games were finished by a hint", n_finishes);
  g_assert_cmpuint(n_finishes, >=, n_actions / 2000);

  while (n_seats > 0)
    seat_clear(&seats[--n_seats]);
  g_rand_free(dice);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/soak/monkey", test_monkey);
  return ui_run();
}
