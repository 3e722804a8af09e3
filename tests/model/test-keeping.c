/* Games that are put aside, and those that wait for the next launch. */
#include <glib/gstdio.h>

#include "hanoi-keeper.h"
#include "hanoi-kept.h"
#include "hanoi-shelf.h"
#include "playing.h"

#define SIXTEEN_MOVES "12 21 12 21 12 21 12 21 12 21 12 21 12 21 12 21"

static void
bring_back(HanoiGame *game)
{
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&hanoi_game_get_previous(game)->puzzle);

  hanoi_game_bring_back(game, solver);
}

static void
count(guint *counter)
{
  ++*counter;
}

static void
test_every_game_with_moves_comes_back(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  guint n_put_aside = 0;

  g_signal_connect_swapped(game, "put-aside", G_CALLBACK(count), &n_put_aside);
  hanoi_game_restart(game);
  g_assert_null(hanoi_game_get_previous(game));

  play_moves(game, "12");
  hanoi_game_undo(game);
  start_at(game, HANOI_RULES_CYCLIC, "2/1/");
  play_moves(game, "23");
  hanoi_game_restart(game);
  hanoi_game_restart(game);
  g_assert_cmpuint(n_put_aside, ==, 2);

  for (guint round = 0; round < 2; round++) {
    bring_back(game);
    assert_position(hanoi_game_get_position(game), "2//1");
    bring_back(game);
    assert_position(hanoi_game_get_position(game), "4,3,2,1//");
    g_assert_true(hanoi_game_get_can_redo(game));
  }
  g_assert_cmpuint(n_put_aside, ==, 5);
}

static void
test_a_full_shelf_keeps_the_long_game(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();

  play_moves(game, SIXTEEN_MOVES);
  for (guint i = 0; i < 2 * HANOI_SHELF_ROOM; i++) {
    hanoi_game_restart(game);
    play_moves(game, "12");
  }

  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(game);
  const HanoiRecord *lowest = records->pdata[records->len - 1];

  g_assert_cmpuint(records->len, ==, 1 + HANOI_SHELF_ROOM);
  g_assert_cmpuint(lowest->n_played, ==, 16);
}

static void
test_what_is_at_risk(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiKeeper) keeper = hanoi_keeper_new(game);

  play_moves(game, SIXTEEN_MOVES);
  g_assert_nonnull(hanoi_keeper_find_at_risk(keeper));

  g_autoptr(HanoiRecord) saved = hanoi_record_copy(hanoi_game_get_record(game));

  hanoi_game_mark_saved(game, saved);
  hanoi_game_undo(game);
  g_assert_null(hanoi_keeper_find_at_risk(keeper));

  /* The file has another last move. */
  play_moves(game, "23");
  hanoi_game_mark_saved(game, saved);
  g_assert_nonnull(hanoi_keeper_find_at_risk(keeper));

  start_tower(game, 1);
  hanoi_game_mark_saved(game, saved);
  g_assert_nonnull(hanoi_keeper_find_at_risk(keeper));
  play_moves(game, "13");
  g_assert_null(hanoi_keeper_find_at_risk(keeper));
}

static void
await_write(HanoiKeeper *keeper)
{
  guint n_writes = 0;
  const gulong handler = g_signal_connect_swapped(keeper, "written", G_CALLBACK(count), &n_writes);

  while (n_writes == 0)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(keeper, handler);
}

static char *
read_kept(void)
{
  g_autoptr(GPtrArray) files = hanoi_kept_list();
  char *text = NULL;

  g_assert_cmpuint(files->len, <=, 1);
  if (files->len > 0)
    g_assert_true(g_file_load_contents(files->pdata[0], NULL, &text, NULL, NULL, NULL));
  return text;
}

static char *
read_fixture(void)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "model/kept/format-1.ini", NULL), &text, NULL, NULL));
  return text;
}

static GFile *
write_kept(const char *text, gssize length)
{
  GFile *file = hanoi_kept_new_file();
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents_full(g_file_peek_path(file), text, length,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return file;
}

static void
test_format_1(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiKeeper) keeper = hanoi_keeper_new(game);
  g_autofree char *fixture = read_fixture();
  g_autoptr(GFile) file = write_kept(fixture, -1);

  g_assert_true(hanoi_keeper_restore(keeper, file, NULL));
  assert_text(read_kept(), NULL);
  bring_back(game);
  assert_position(hanoi_game_get_position(game), "4,3/1/2");
  g_assert_true(hanoi_game_get_can_redo(game));

  hanoi_keeper_keep(keeper);
  await_write(keeper);
  assert_text(read_kept(), fixture);
  g_object_set(keeper, "always", FALSE, NULL);
  assert_text(read_kept(), NULL);
}

static void
test_always_keeping_ends_on_the_latest_state(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiKeeper) keeper = hanoi_keeper_new(game);

  start_tower(game, 2);
  g_object_set(keeper, "always", TRUE, NULL);
  assert_text(read_kept(), NULL);
  play_moves(game, "12 13");
  await_write(keeper);

  g_autofree char *text = read_kept();

  g_assert_nonnull(strstr(text, "Moves=12;13;\n"));
  play_moves(game, "23");
  assert_text(read_kept(), NULL);
}

static void
assert_refused(const char *text, gssize length, const char *cause)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiKeeper) keeper = hanoi_keeper_new(game);
  g_autoptr(GFile) file = write_kept(text, length);
  g_autoptr(GError) error = NULL;

  g_assert_false(hanoi_keeper_restore(keeper, file, &error));
  g_assert_cmpstr(error->message, ==, cause);
  g_assert_null(hanoi_game_get_previous(game));
  g_assert_true(g_file_delete(file, NULL, NULL));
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

int
main(int argc, char **argv)
{
  /* Not GLib's own isolation, which leaks in 2.74. */
  g_autofree char *home = g_dir_make_tmp("hanoi-keeping-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename(home, "hanoi", NULL);
  g_autofree char *kept = g_build_filename(folder, "kept", NULL);

  g_assert_true(g_setenv("XDG_DATA_HOME", home, TRUE));
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/keeping/every-game-comes-back", test_every_game_with_moves_comes_back);
  g_test_add_func("/keeping/a-full-shelf", test_a_full_shelf_keeps_the_long_game);
  g_test_add_func("/keeping/at-risk", test_what_is_at_risk);
  g_test_add_func("/keeping/format-1", test_format_1);
  g_test_add_func("/keeping/always", test_always_keeping_ends_on_the_latest_state);
  g_test_add_func("/keeping/damage", test_damage_is_refused_and_left);
  const int status = g_test_run();

  g_rmdir(kept);
  g_rmdir(folder);
  g_rmdir(home);
  return status;
}
