/* Works the real window at random, and compares it with a shadow after every action.
 * $HANOI_MONKEY_SEED and $HANOI_MONKEY_ACTIONS choose the run.
 *
 * Now and then it kills its own process. The first process only starts one life after another, and
 * each life leaves the next a note of the games that must be back. */
#include "monkey.h"

#include <signal.h>
#include <sys/wait.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "hanoi-preferences.h"
#include "hanoi-shelf.h"
#include "promise.h"

#define USUAL_WINDOWS 3
#define MEAN_ACTIONS_A_LIFE 600
#define NOTE "Note"

GPtrArray *seats;
Seat *seat;

static GKeyFile *note;

static gboolean
disk_has(const char *games)
{
  g_autofree char *on_disk = promise_list_games_on_disk();

  return g_str_equal(on_disk, games);
}

/* The game is not asked to write. */
static void
check_disk(void)
{
  g_autofree char *promised = promise_list_games(seats);
  const gint64 deadline = ui_new_deadline();

  while (!disk_has(promised) && g_get_monotonic_time() < deadline)
    ui_wait_a_turn(G_MAXINT64, "");
  assert_text(promise_list_games_on_disk(), promised);
}

static void
take_any_seat(void)
{
  seat = seats->pdata[roll(seats->len)];
  ui_activate(seat->window);
}

static void
close_window(void)
{
  const gboolean is_asked = promise_must_ask(seat);
  const gboolean discards = is_asked && roll(3) > 0;
  gpointer window = seat->window;

  g_object_add_weak_pointer(window, &window);
  press("ctrl+w");
  if (is_asked)
    ui_click(
        ui_find_button(ui_wait_for_dialog(window), discards ? "Discard" : "Keep for Next Time"));
  UI_WAIT_FOR(window == NULL);
  if (!discards)
    promise_note_closing(seat);
  g_ptr_array_remove(seats, seat);
  check_disk();
}

static void
open_window(void)
{
  press("ctrl+shift+n");

  HanoiWindow *window = HANOI_WINDOW(ui_wait_for_other_window(seat->window));

  UI_WAIT_FOR(!hanoi_starter_get_searching(hanoi_window_get_starter(window)));
  g_assert_null(hanoi_game_get_previous(hanoi_window_get_game(window)));
  seat = seat_new(window);
  g_ptr_array_add(seats, seat);
}

/* Nothing waits first, so a window often closes with a disc in flight or a lesson playing. */
static void
change_window(void)
{
  const guint choice = roll(3);

  if (choice == 0 && seats->len < USUAL_WINDOWS) {
    open_window();
    return;
  }
  if (seats->len > (choice == 1 ? 1 : USUAL_WINDOWS))
    close_window();
  take_any_seat();
}

/* The shadow does not know which finished game a full shelf lets go of. */
static void
leave_crowded_seat(void)
{
  if (seats->len == 1) {
    open_window();
    seat = seats->pdata[0];
    ui_activate(seat->window);
  }
  close_window();
  take_any_seat();
}

typedef enum {
  ON_PLAY,
  ON_LEARN,
  ON_MARKING,
  ON_BOOK,
  ON_TURN,
  N_PLACES,
} Place;

typedef struct {
  void (*act)(void);
  gboolean can_finish; /* a game, by a move */
  guint weights[N_PLACES];
} Action;

static const Action actions[] = {
    {press_any_peg, TRUE, {300, 40, 5}},
    {press_arrow, TRUE, {40}},
    {click_peg, TRUE, {100}},
    {drag, TRUE, {80}},
    {undo, TRUE, {80}},
    {redo, TRUE, {50}},
    {hint, TRUE, {220}},
    {escape, FALSE, {30, 50, 20, 10, 25}},
    {start_afresh, FALSE, {14}},
    {bring_back, FALSE, {10, 5, 3, 2, 3}},
    {press_idle_key, FALSE, {80, 150, 40, 30, 100}},
    {press_lesson_key, FALSE, {0, 700}},
    {open_page, FALSE, {12, 0, 3, 3, 2}},
    {play_from_here, FALSE, {0, 25}},
    {mark_class, FALSE, {3, 2, 0, 1, 1}},
    {open_answer, FALSE, {0, 0, 15}},
    {step_student, FALSE, {0, 30}},
    {open_book, FALSE, {8, 2, 1, 0, 2}},
    {choose_in_book, FALSE, {0, 0, 0, 30}},
    {open_your_turn, FALSE, {0, 30}},
    {press_turn_key, FALSE, {0, 0, 0, 0, 400}},
    {press_turn_button, FALSE, {0, 0, 0, 0, 400}},
    {change_preference, FALSE, {6, 4, 2, 2, 4}},
    {resize, FALSE, {4, 6, 3, 3, 6}},
    {restyle, FALSE, {2, 3, 2, 2, 3}},
    {glance_at_menu_or_dialog, FALSE, {2, 3, 2, 2, 3}},
    {choose_puzzle, FALSE, {4, 4, 2, 3, 2}},
    {change_window, FALSE, {5, 8, 3, 3, 5}},
    {check_disk, FALSE, {20, 5, 1, 1, 5}},
};

static Place
find_place(void)
{
  const GType pages[N_PLACES] = {HANOI_TYPE_PLAY_PAGE, HANOI_TYPE_LEARN_PAGE,
                                 HANOI_TYPE_MARKING_PAGE, HANOI_TYPE_BOOK_PAGE,
                                 HANOI_TYPE_TURN_PAGE};
  Place place = ON_PLAY;

  while (pages[place] != seat_page(seat))
    place++;
  return place;
}

static const Action *
choose_action(void)
{
  const Place place = find_place();
  const Action *chosen = actions;
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    total += actions[i].weights[place];
  for (guint left = roll(total); left >= chosen->weights[place]; chosen++)
    left -= chosen->weights[place];
  return chosen;
}

static void
add_to_note(const char *key)
{
  g_key_file_set_integer(note, NOTE, key, g_key_file_get_integer(note, NOTE, key, NULL) + 1);
}

static void
act(const Action *action)
{
  const gboolean could_finish = action->can_finish && !shadow_is_finished(&seat->shadow);

  add_to_note("Actions");
  g_test_message("%d: action %td", g_key_file_get_integer(note, NOTE, "Actions", NULL),
                 action - actions);
  action->act();
  if (could_finish && shadow_is_finished(&seat->shadow)) {
    seat_note_finish(seat);
    add_to_note("Finishes");
  }
  promise_follow_preference();
}

static char *
find_note(void)
{
  return g_build_filename(g_get_home_dir(), "monkey-note", NULL);
}

static void
note_games(const char *key)
{
  g_autofree char *games = promise_list_games(seats);

  g_key_file_set_string(note, NOTE, key, games);
}

/* Often in the middle of a write, so the very last move may be on the disk or not. */
static void
die(void)
{
  static const Action last = {hint, TRUE, {0}};
  g_autofree char *path = find_note();

#ifdef __SANITIZE_ADDRESS__
  g_assert_false(__lsan_do_recoverable_leak_check());
#endif
  check_disk();
  note_games("Before");
  act(&last);
  note_games("After");
  add_to_note("Deaths");
  g_key_file_set_boolean(note, NOTE, "Remembers",
                         g_settings_get_boolean(hanoi_preferences_get(), "keep-games"));

  g_autofree char *text = g_key_file_to_data(note, NULL, NULL);

  g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_usleep(roll(3000));
  g_assert_no_errno(raise(SIGKILL));
}

static void
launch(void)
{
  g_autofree char *before = g_key_file_get_string(note, NOTE, "Before", NULL);
  g_autofree char *after = g_key_file_get_string(note, NOTE, "After", NULL);

  if (g_key_file_get_boolean(note, NOTE, "Remembers", NULL))
    g_settings_set_boolean(hanoi_preferences_get(), "keep-games", TRUE);
  promise_follow_preference();
  g_application_activate(G_APPLICATION(ui_application()));
  for (GList *window = gtk_application_get_windows(ui_application()); window; window = window->next)
    g_ptr_array_add(seats, window->data);
  for (guint i = 0; i < seats->len; i++) {
    UI_WAIT_FOR(gtk_widget_get_mapped(seats->pdata[i]) &&
                !hanoi_starter_get_searching(hanoi_window_get_starter(seats->pdata[i])));
    seats->pdata[i] = seat_new(seats->pdata[i]);
  }

  g_autofree char *back = promise_list_games(seats);

  if (g_strcmp0(back, before) != 0)
    g_assert_cmpstr(back, ==, after ? after : "");
  check_disk();
  UI_WAIT_FOR(ui_active_window());
  take_any_seat();
}

static int
read_setting(const char *name, int usual)
{
  return g_getenv(name) ? (int) g_ascii_strtoll(g_getenv(name), NULL, 10) : usual;
}

static void
test_one_life(HanoiWindow *unwanted)
{
  const int n_actions = read_setting("HANOI_MONKEY_ACTIONS", 2000);
  g_autofree char *path = find_note();

  note = g_key_file_new();
  g_key_file_load_from_file(note, path, G_KEY_FILE_NONE, NULL);
  dice = g_rand_new_with_seed_array((guint32[]){read_setting("HANOI_MONKEY_SEED", 1),
                                                g_key_file_get_integer(note, NOTE, "Deaths", NULL)},
                                    2);
  seats = g_ptr_array_new_with_free_func((GDestroyNotify) seat_free);
  ui_close_window(unwanted);
  launch();

  for (int left = (int) roll(2 * MEAN_ACTIONS_A_LIFE);
       g_key_file_get_integer(note, NOTE, "Actions", NULL) < n_actions; left--) {
    if (seat->aside->len >= HANOI_SHELF_SPARE_ROOM)
      leave_crowded_seat();
    else if (left <= 0 && find_place() == ON_PLAY)
      die();
    else
      act(choose_action());
    for (guint i = 0; i < seats->len; i++)
      seat_check(seats->pdata[i]);
  }

  const int n_finishes = g_key_file_get_integer(note, NOTE, "Finishes", NULL);
  const int n_deaths = g_key_file_get_integer(note, NOTE, "Deaths", NULL);

  g_test_message("%d games were finished, and the game was killed %d times", n_finishes, n_deaths);
  g_assert_cmpint(n_finishes, >=, n_actions / 2000);
  g_assert_cmpint(n_deaths, >=, n_actions / 2000);
  g_ptr_array_unref(seats);
  g_rand_free(dice);
  g_key_file_unref(note);
}

static int
start_lives(char **argv)
{
  int status = 0;

  g_setenv("HANOI_MONKEY_IS_ALIVE", "1", TRUE);
  do
    g_assert_true(
        g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, NULL));
  while (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  return status != 0;
}

int
main(int argc, char **argv)
{
  if (!g_getenv("HANOI_MONKEY_IS_ALIVE"))
    return start_lives(argv);

  ui_init(&argc, &argv);
  ui_add("/soak/monkey", test_one_life);
  return ui_run();
}
