/* What the disk holds for the next launch. */
#include "hanoi-keeper.h"
#include "kept-folder.h"
#include "playing.h"

#define FIFTEEN_MOVES "12 21 12 21 12 21 12 21 12 21 12 21 12 21 12"
#define SIXTEEN_MOVES FIFTEEN_MOVES " 21"

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

/* A running copy of the game, with one window. */
typedef struct {
  HanoiKeeper *keeper;
  HanoiStarter *starter;
  HanoiGame *game;
  guint n_left;
  char *trouble;
} Copy;

static GSettings *settings;

static Copy
launch(void)
{
  Copy copy = {.keeper = hanoi_keeper_new(settings), .game = hanoi_game_new()};

  copy.starter = hanoi_starter_new(copy.game);
  copy.n_left = hanoi_keeper_find_left(copy.keeper, &copy.trouble);
  hanoi_keeper_open(copy.keeper, copy.starter);
  WAIT_FOR(!hanoi_starter_get_searching(copy.starter));
  return copy;
}

/* The keeper is told nothing. Only a write that is under way may end. */
static void
vanish(Copy *copy)
{
  /* A write holds the keeper. Its thread may let go last, and that is no event. */
  while (g_atomic_int_get(&G_OBJECT(copy->keeper)->ref_count) > 1)
    g_main_context_iteration(NULL, FALSE);
  g_object_unref(copy->keeper);
  g_object_unref(copy->starter);
  g_object_unref(copy->game);
  g_free(copy->trouble);
}

static void
relaunch(Copy *copy)
{
  vanish(copy);
  *copy = launch();
}

static void
end_test(Copy *copy)
{
  vanish(copy);
  remove_kept();
  g_settings_reset(settings, "keep-games");
}

static void
remember(gboolean is_on)
{
  g_settings_set_boolean(settings, "keep-games", is_on);
}

static void
assert_fresh(const Copy *copy)
{
  assert_position(hanoi_game_get_position(copy->game), "4,3,2,1//");
  g_assert_null(hanoi_game_get_previous(copy->game));
  g_assert_cmpuint(count_kept(""), ==, 0);
}

static void
save(HanoiGame *game)
{
  g_autoptr(HanoiRecord) saved = hanoi_record_copy(hanoi_game_get_record(game));

  hanoi_game_mark_saved(game, saved);
}

static void
test_a_long_game_survives_every_launch(void)
{
  Copy copy = launch();

  play_moves(copy.game, FIFTEEN_MOVES);
  g_assert_null(hanoi_keeper_find_unasked(copy.keeper, copy.game));
  relaunch(&copy);
  assert_fresh(&copy);

  play_moves(copy.game, FIFTEEN_MOVES " 13");
  hanoi_game_undo(copy.game);
  for (guint i = 0; i < 3; i++) {
    relaunch(&copy);
    assert_position(hanoi_game_get_position(copy.game), "4,3,2/1/");
    g_assert_true(hanoi_game_get_can_redo(copy.game));
    g_assert_nonnull(hanoi_keeper_find_unasked(copy.keeper, copy.game));
  }

  start_tower(copy.game, 1);
  play_moves(copy.game, "13");
  relaunch(&copy);
  g_assert_cmpuint(hanoi_game_get_moves(copy.game), ==, 15);
  end_test(&copy);
}

static void
test_finishing_saving_and_discarding_leave_nothing(void)
{
  Copy copy = launch();

  start_tower(copy.game, 1);
  play_moves(copy.game, SIXTEEN_MOVES);
  WAIT_FOR(kept_has("Played=16"));
  play_moves(copy.game, "13");
  relaunch(&copy);
  assert_fresh(&copy);

  play_moves(copy.game, SIXTEEN_MOVES);
  WAIT_FOR(kept_has("Played=16"));
  save(copy.game);
  relaunch(&copy);
  assert_fresh(&copy);

  play_moves(copy.game, SIXTEEN_MOVES);
  hanoi_keeper_discard(copy.keeper, copy.game);
  hanoi_keeper_close(copy.keeper, copy.game);
  relaunch(&copy);
  assert_fresh(&copy);
  end_test(&copy);
}

static void
test_a_save_covers_only_its_own_moves(void)
{
  Copy copy = launch();

  play_moves(copy.game, SIXTEEN_MOVES);

  g_autoptr(HanoiRecord) saved = hanoi_record_copy(hanoi_game_get_record(copy.game));

  /* The game is put aside while its file is being chosen. */
  hanoi_game_restart(copy.game);
  hanoi_game_mark_saved(copy.game, saved);
  g_assert_null(hanoi_keeper_find_unasked(copy.keeper, copy.game));

  play_moves(copy.game, FIFTEEN_MOVES " 23");
  hanoi_game_mark_saved(copy.game, saved);
  relaunch(&copy);
  assert_position(hanoi_game_get_position(copy.game), "4,3,2//1");
  g_assert_null(hanoi_game_get_previous(copy.game));
  end_test(&copy);
}

static void
test_remembering_keeps_every_game(void)
{
  Copy copy = launch();

  remember(TRUE);
  for (guint i = 0; i < 150; i++) {
    play_moves(copy.game, "12");
    hanoi_game_restart(copy.game);
  }
  play_moves(copy.game, SIXTEEN_MOVES " 13 12");
  g_assert_null(hanoi_keeper_find_unasked(copy.keeper, copy.game));
  relaunch(&copy);
  assert_position(hanoi_game_get_position(copy.game), "4,3/2/1");

  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(copy.game);

  g_assert_cmpuint(records->len, ==, 151);
  end_test(&copy);
}

static void
test_remembering_keeps_the_puzzle_last_chosen(void)
{
  Copy copy = launch();

  start_tower(copy.game, 6);
  remember(TRUE);
  relaunch(&copy);
  assert_position(hanoi_game_get_position(copy.game), "6,5,4,3,2,1//");

  /* An abandoned game stays aside. */
  play_moves(copy.game, "12");
  start_at(copy.game, HANOI_RULES_CYCLIC, "2/1/");
  relaunch(&copy);
  assert_text(hanoi_puzzle_to_string(hanoi_game_get_puzzle(copy.game)), "cyclic: 2/1/ to //2,1");
  g_assert_cmpuint(hanoi_game_get_previous(copy.game)->n_played, ==, 1);

  remember(FALSE);
  relaunch(&copy);
  assert_fresh(&copy);
  end_test(&copy);
}

static void
test_forgetting_reaches_closed_windows(void)
{
  Copy copy = launch();

  remember(TRUE);
  for (guint window = 0; window < 3; window++) {
    g_autoptr(HanoiGame) game = hanoi_game_new();
    g_autoptr(HanoiStarter) starter = hanoi_starter_new(game);

    hanoi_keeper_open(copy.keeper, starter);
    play_moves(game, window == 0 ? "12" : SIXTEEN_MOVES);
    if (window == 1)
      save(game);
    hanoi_game_restart(game);
    play_moves(game, "13");
    hanoi_keeper_close(copy.keeper, game);
  }
  WAIT_FOR(count_kept(".ini") == 3 && count_kept("") == 3);
  remember(FALSE);
  relaunch(&copy);
  g_assert_cmpuint(copy.n_left, ==, 1);
  g_assert_cmpuint(hanoi_game_get_moves(copy.game), ==, 16);
  g_assert_null(hanoi_game_get_previous(copy.game));
  end_test(&copy);
}

static void
test_a_file_in_use_is_left_alone(void)
{
  Copy first = launch();

  play_moves(first.game, SIXTEEN_MOVES);
  WAIT_FOR(kept_has("Played=16"));
  write_kept(".6f1d0c1e-58a4-4a4e-9a53-0d1f6d5e7a10", "half a", -1);

  Copy second = launch();

  g_assert_cmpuint(second.n_left, ==, 0);
  g_assert_cmpuint(count_kept("7a10"), ==, 1);
  play_moves(second.game, SIXTEEN_MOVES " 13");
  vanish(&first);
  relaunch(&second);
  g_assert_cmpuint(second.n_left, ==, 2);
  g_assert_true(kept_has("Played=16") && kept_has("Played=17"));
  end_test(&second);
}

static void
test_leftovers_are_cleared(void)
{
  write_kept(".6f1d0c1e-58a4-4a4e-9a53-0d1f6d5e7a10", "half a", -1);
  write_kept("1.lock", "", 0);
  write_kept("notes.txt", "mine", -1);

  Copy copy = launch();

  g_assert_null(copy.trouble);
  g_assert_cmpuint(count_kept(""), ==, 1);
  g_assert_cmpuint(count_kept("notes.txt"), ==, 1);
  end_test(&copy);
}

static char *
read_fixture(void)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "model/kept/format-1.ini", NULL), &text, NULL, NULL));
  return text;
}

static void
test_format_1(void)
{
  g_autofree char *fixture = read_fixture();

  for (guint is_remembered = 0; is_remembered < 2; is_remembered++) {
    remember(is_remembered);
    write_kept("1700000000000000.ini", fixture, -1);

    Copy copy = launch();

    assert_position(hanoi_game_get_position(copy.game), "4,3/1/2");
    hanoi_game_redo(copy.game);
    assert_position(hanoi_game_get_position(copy.game), "4,3//2,1");
    assert_text(hanoi_puzzle_to_string(&hanoi_game_get_previous(copy.game)->puzzle),
                "cyclic: 2/1/ to 1/2/");
    g_assert_cmpuint(hanoi_game_get_previous(copy.game)->n_played, ==, 1);
    hanoi_game_undo(copy.game);
    vanish(&copy);
    assert_text(read_kept(), is_remembered ? fixture : "");
  }
  remove_kept();
  remember(FALSE);
}

static void
assert_refused(const char *text, gssize length, const char *cause)
{
  write_kept("1.ini", text, length);

  Copy copy = launch();

  g_assert_true(g_str_has_prefix(copy.trouble, cause));
  g_assert_null(hanoi_game_get_previous(copy.game));
  g_assert_cmpuint(count_kept(""), ==, 1);
  end_test(&copy);
}

static void
test_damage_is_refused_and_left(void)
{
  static const char *const changes[][2] = {{"12;13;23", "12;12;23"}, {"12;13;23", "12;13;24"},
                                           {"12;13;23", "12;13;-1"}, {"Played=2", "Played=4"},
                                           {"cyclic", "round"},      {"[Game 2]", "Game 2"}};
  g_autofree char *fixture = read_fixture();

  for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) text = g_string_new(fixture);

    g_string_replace(text, changes[i][0], changes[i][1], 1);
    assert_refused(text->str, -1, "The file is damaged.");
  }
  for (gssize length = 0; length < g_strrstr(fixture, "Played") - fixture; length++)
    assert_refused(fixture, length, "The file is damaged.");
  assert_refused("[Kept games]\nFormat=2\n", -1, "It was kept by a later version of the game.");
}

static void
count(guint *counter)
{
  ++*counter;
}

static void
note_error(gpointer message, const GError *error)
{
  *(char **) message = g_strdup(error ? error->message : "");
}

static char *
flush(const Copy *copy)
{
  char *message = NULL;

  hanoi_keeper_flush(copy->keeper, copy->game, note_error, (gpointer) &message);
  WAIT_FOR(message);
  return message;
}

static void
test_a_failure_is_told_once(void)
{
  Copy copy = launch();
  g_autofree char *folder = kept_path(NULL);
  guint n_failures = 0;

  g_signal_connect_swapped(copy.keeper, "failed", G_CALLBACK(count), &n_failures);
  write_kept("made-for-its-parents", "", 0);
  remove_kept();
  g_assert_true(g_file_set_contents(folder, "", 0, NULL));
  play_moves(copy.game, SIXTEEN_MOVES);
  WAIT_FOR(n_failures > 0);
  play_moves(copy.game, "12");

  g_autofree char *cause = flush(&copy);

  g_assert_cmpstr(cause, !=, "");
  g_assert_cmpuint(n_failures, ==, 1);
  g_unlink(folder);
  assert_text(flush(&copy), "");
  g_assert_true(kept_has("Played=17"));
  end_test(&copy);
}

int
main(int argc, char **argv)
{
  /* Not GLib's own isolation, which leaks in 2.74. */
  g_autofree char *home = g_dir_make_tmp("hanoi-keeping-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename(home, HANOI_DATA_FOLDER, NULL);

  g_assert_true(g_setenv("XDG_DATA_HOME", home, TRUE));
  g_test_init(&argc, &argv, NULL);
  settings = g_settings_new(HANOI_APP_ID);
  g_test_add_func("/keeping/a-long-game", test_a_long_game_survives_every_launch);
  g_test_add_func("/keeping/nothing-left", test_finishing_saving_and_discarding_leave_nothing);
  g_test_add_func("/keeping/saving", test_a_save_covers_only_its_own_moves);
  g_test_add_func("/keeping/every-game", test_remembering_keeps_every_game);
  g_test_add_func("/keeping/last-puzzle", test_remembering_keeps_the_puzzle_last_chosen);
  g_test_add_func("/keeping/forgetting", test_forgetting_reaches_closed_windows);
  g_test_add_func("/keeping/two-copies", test_a_file_in_use_is_left_alone);
  g_test_add_func("/keeping/leftovers", test_leftovers_are_cleared);
  g_test_add_func("/keeping/format-1", test_format_1);
  g_test_add_func("/keeping/damage", test_damage_is_refused_and_left);
  g_test_add_func("/keeping/failure", test_a_failure_is_told_once);
  const int status = g_test_run();

  g_rmdir(folder);
  g_rmdir(home);
  return status;
}
