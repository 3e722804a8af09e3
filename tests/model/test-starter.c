#include "hanoi-starter.h"
#include "playing.h"

static void
await_search(HanoiStarter *starter)
{
  gboolean searching = TRUE;

  for (g_object_get(starter, "searching", &searching, NULL); searching;
       g_object_get(starter, "searching", &searching, NULL))
    g_main_context_iteration(NULL, TRUE);
}

static const HanoiPuzzle *
resize(HanoiStarter *starter, HanoiRulesId id, const char *puzzle)
{
  HanoiGame *game = hanoi_starter_get_game(starter);

  start_at(game, id, puzzle);
  hanoi_starter_resize(starter, 5);
  await_search(starter);
  g_assert_cmpuint(hanoi_game_get_n_discs(game), ==, 5);
  g_assert_true(hanoi_game_get_puzzle(game)->rules == hanoi_rules_get(id));
  g_assert_false(hanoi_game_get_finished(game));
  return hanoi_game_get_puzzle(game);
}

static void
test_a_new_size_keeps_the_kind(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiStarter) starter = hanoi_starter_new(game);

  assert_text(hanoi_puzzle_to_string(resize(starter, HANOI_RULES_CYCLIC, "/2,1/ to 2,1//")),
              "cyclic: /5,4,3,2,1/ to 5,4,3,2,1//");

  /* A scrambled start that happened to be a tower would lose its kind at the next size. */
  for (guint round = 0; round < 300; round++) {
    const HanoiPuzzle *puzzle =
        resize(starter, round % 2 ? HANOI_RULES_CLASSIC : HANOI_RULES_ADJACENT, "2/1/");

    g_assert_false(
        hanoi_position_is_tower(&puzzle->start, hanoi_position_peg_of(&puzzle->start, 1)));
    g_assert_true(hanoi_puzzle_has_usual_goal(puzzle));
  }

  const HanoiPuzzle *puzzle = resize(starter, HANOI_RULES_FOUR_PEGS, "2,1/// to /1/2/");

  assert_position(&puzzle->start, "5,4,3,2,1///");
  g_assert_cmpint(hanoi_puzzle_home(puzzle), ==, HANOI_NO_PEG);
}

static void
test_searches_run_in_a_thread(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiStarter) starter = hanoi_starter_new(game);
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_FIVE_PEGS), 6);

  hanoi_starter_start(starter, &puzzle);
  g_assert_true(hanoi_starter_get_searching(starter));
  play_moves(game, "12");
  await_search(starter);
  g_assert_cmpuint(hanoi_game_get_minimum(game), ==, 15);

  play_moves(game, "15");
  hanoi_starter_bring_back(starter);
  assert_position(hanoi_game_get_position(game), "4,3,2/1/");

  /* A restart overtakes the search, and the game that it was for stays aside. */
  hanoi_starter_bring_back(starter);
  g_assert_true(hanoi_starter_get_searching(starter));
  hanoi_game_restart(game);
  g_assert_false(hanoi_starter_get_searching(starter));
  for (guint i = 0; i < 2; i++) {
    hanoi_starter_bring_back(starter);
    await_search(starter);
  }
  assert_position(hanoi_game_get_position(game), "6,5,4,3,2////1");
}

static void
count(guint *counter)
{
  ++*counter;
}

/* A search that began anew each time would never end for a player who keeps pressing. */
static void
test_asking_again_lets_the_search_go_on(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiStarter) starter = hanoi_starter_new(game);
  guint n_resets = 0;

  start_at(game, HANOI_RULES_FIVE_PEGS, "7,6,5,4,3,2,1////");
  start_at(game, HANOI_RULES_CLASSIC, "3,2,1//");
  g_signal_connect_swapped(game, "reset", G_CALLBACK(count), &n_resets);
  while (n_resets == 0) {
    hanoi_starter_bring_back(starter);
    g_main_context_iteration(NULL, TRUE);
  }
  g_assert_cmpuint(hanoi_game_get_n_discs(game), ==, 7);
}

static void
test_another_scramble(void)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();
  g_autoptr(HanoiStarter) starter = hanoi_starter_new(game);

  start_at(game, HANOI_RULES_CLASSIC, "9,6,3/8,5,2/7,4,1");
  play_moves(game, "31");
  hanoi_starter_start_similar(starter);
  g_assert_cmpuint(hanoi_game_get_n_discs(game), ==, 9);
  g_assert_cmpuint(hanoi_game_get_moves(game), ==, 0);
  g_assert_false(hanoi_position_is_tower(hanoi_game_get_position(game), 0));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/starter/a-new-size-keeps-the-kind", test_a_new_size_keeps_the_kind);
  g_test_add_func("/starter/searches-run-in-a-thread", test_searches_run_in_a_thread);
  g_test_add_func("/starter/asking-again", test_asking_again_lets_the_search_go_on);
  g_test_add_func("/starter/another-scramble", test_another_scramble);
  return g_test_run();
}
