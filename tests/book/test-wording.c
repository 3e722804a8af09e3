#include "hanoi-book-text.h"
#include "hanoi-puzzle-text.h"
#include "playing.h"

static void
test_a_puzzle_by_ear(void)
{
  g_autoptr(HanoiSolver) solver = solver_from(HANOI_RULES_CYCLIC, "3,1//2 to /3,2,1/");

  assert_text(hanoi_puzzle_text_whole(hanoi_solver_get_puzzle(solver)),
              "One Way Round. Start: Peg 1. Discs from the top: 1, 3. Peg 2. Empty. Peg 3. Disc 2. "
              "Goal: A tower of 3 discs on peg 2.");
}

static void
test_a_card(void)
{
  g_autoptr(HanoiSolver) near = solver_for(HANOI_RULES_ADJACENT, 2);
  g_autoptr(HanoiSolver) cherry = solver_from(HANOI_RULES_CLASSIC, "1//3,2");
  const HanoiBookEntry *entry = hanoi_book_find(hanoi_solver_get_puzzle(near));

  assert_text(hanoi_book_text_detail(cherry), "1 move");
  assert_text(hanoi_book_text_detail(near), "8 moves · No Jumping");
  assert_text(hanoi_book_text_card(entry, NULL, HANOI_MARK_NONE), "To and Fro.");
  assert_text(hanoi_book_text_card(entry, NULL, HANOI_MARK_SOLVED), "To and Fro. Solved.");
  assert_text(hanoi_book_text_card(entry, near, HANOI_MARK_PERFECT),
              "To and Fro. 8 moves. No Jumping. Solved perfectly.");
}

static void
test_a_chapter(void)
{
  g_autoptr(GSettings) settings = g_settings_new(g_getenv("HANOI_APP_ID"));
  g_autoptr(HanoiProgress) progress = hanoi_progress_new(settings);
  g_autoptr(HanoiSolver) solver = solver_from(HANOI_RULES_CLASSIC, "3,2,1// to 3/2/1");
  g_autoptr(HanoiGame) game = hanoi_game_new();
  const HanoiBookEntry *entry = hanoi_book_find(hanoi_solver_get_puzzle(solver));

  hanoi_progress_watch(progress, game);
  hanoi_game_start(game, solver);
  play_moves(game, "13 12");
  assert_text(hanoi_book_text_chapter(hanoi_book_chapter_of(entry), progress),
              "Chapter 3: Patterns. Make the board look like the picture. "
              "You have solved 1 of 6 puzzles.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/book-wording/a-puzzle-by-ear", test_a_puzzle_by_ear);
  g_test_add_func("/book-wording/a-card", test_a_card);
  g_test_add_func("/book-wording/a-chapter", test_a_chapter);
  return g_test_run();
}
