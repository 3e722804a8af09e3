#pragma once

#include "hanoi-game.h"
#include "notation.h"

/* Short ways for tests to start games. They search on the spot. */

static inline void
start_at(HanoiGame *game, HanoiRulesId id, const char *start)
{
  g_autoptr(HanoiSolver) solver = solver_from(id, start);

  hanoi_game_start(game, solver);
}

static inline void
start_tower(HanoiGame *game, guint n_discs)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_game_get_puzzle(game)->rules, n_discs);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  hanoi_game_start(game, solver);
}

/* Pairs of digits, such as "12 13". */
static inline void
play_moves(HanoiGame *game, const char *moves)
{
  for (const char *digit = moves; *digit; digit++)
    if (*digit != ' ')
      hanoi_game_choose_peg(game, *digit - '1');
}
