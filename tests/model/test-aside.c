/* Games that are put aside. */
#include "hanoi-shelf.h"
#include "playing.h"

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

static guint
count_unfinished(HanoiGame *game)
{
  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(game);

  return records->len;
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

  for (guint round = 0; round < 2; round++) {
    bring_back(game);
    assert_position(hanoi_game_get_position(game), "2//1");
    bring_back(game);
    assert_position(hanoi_game_get_position(game), "4,3,2,1//");
    g_assert_true(hanoi_game_get_can_redo(game));
  }
  g_assert_cmpuint(n_put_aside, ==, 2);
}

static void
test_a_puzzle_without_a_size_button_comes_back_unplayed(void)
{
  static const char *const puzzles[] = {"4,1/3/2 to 3/4,2/1", "3,2,1// to /3,2,1/",
                                        "8,7,6,5,4,3,2,1// to //8,7,6,5,4,3,2,1", "2,1// to //2,1"};

  for (guint i = 0; i < G_N_ELEMENTS(puzzles); i++) {
    g_autoptr(HanoiGame) game = hanoi_game_new();

    start_tower(game, 7);
    start_tower(game, 3);
    start_at(game, HANOI_RULES_CLASSIC, puzzles[i]);
    hanoi_game_restart(game);
    g_assert_null(hanoi_game_get_previous(game));
    start_tower(game, 5);
    bring_back(game);
    assert_text(hanoi_puzzle_to_string(hanoi_game_get_puzzle(game)), puzzles[i]);
    g_assert_null(hanoi_game_get_previous(game));
  }
}

static void
test_no_unfinished_game_is_pushed_out(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();

  for (guint i = 0; i < 300; i++) {
    start_tower(game, 4);
    play_moves(game, "12");
    start_tower(game, 1);
    play_moves(game, "13");
  }
  g_assert_cmpuint(count_unfinished(game), ==, 300);

  /* The finished ones do not pile up. */
  for (guint i = 0; i < 2 * HANOI_SHELF_SPARE_ROOM; i++)
    bring_back(game);
  for (guint i = 0; i < HANOI_SHELF_SPARE_ROOM; i++) {
    bring_back(game);
    g_assert_false(hanoi_game_get_finished(game));
  }
}

static void
test_a_finish_retires_only_its_own_puzzle(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();

  play_moves(game, "12");
  start_tower(game, 2);
  play_moves(game, "13");
  hanoi_game_restart(game);
  play_moves(game, "12 13");
  g_assert_cmpuint(count_unfinished(game), ==, 3);
  play_moves(game, "23");

  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(game);

  g_assert_cmpuint(records->len, ==, 1);
  g_assert_cmpuint(((HanoiRecord *) records->pdata[0])->puzzle.start.n_discs, ==, 4);
  bring_back(game);
  assert_position(hanoi_game_get_position(game), "2//1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/aside/every-game-comes-back", test_every_game_with_moves_comes_back);
  g_test_add_func("/aside/unplayed", test_a_puzzle_without_a_size_button_comes_back_unplayed);
  g_test_add_func("/aside/none-is-pushed-out", test_no_unfinished_game_is_pushed_out);
  g_test_add_func("/aside/retiring", test_a_finish_retires_only_its_own_puzzle);
  return g_test_run();
}
