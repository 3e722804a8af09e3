#include "hanoi-solution.h"

/* On a shortest classic way, a disc moves when all smaller ones stand on the third peg, and they
 * then follow it as a tower. */
static HanoiMove
tower_after(HanoiMove move)
{
  return (HanoiMove){move.disc - 1, 3 - move.from - move.to, move.to};
}

static void
apply_tower(HanoiPosition *position, HanoiMove tower)
{
  for (guint disc = 1; disc <= tower.disc; disc++)
    hanoi_position_apply(position, (HanoiMove){disc, tower.from, tower.to});
}

static gboolean
play_tower(HanoiMove whole, HanoiMoveFunc move, HanoiTowerFunc tower, gpointer data)
{
  if (tower)
    return tower(whole, data);
  return hanoi_move_tower(whole.disc, whole.from, whole.to, 3 - whole.from - whole.to, move, data);
}

gboolean
hanoi_solution_play(const HanoiSolver *solver, HanoiMoveFunc move, HanoiTowerFunc tower,
                    gpointer data)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);
  const HanoiPosition *start = &puzzle->start;
  const gboolean is_classic = hanoi_rules_are_classic(puzzle->rules);
  const guint goal = hanoi_puzzle_home(puzzle);
  const guint peg = hanoi_position_peg_of(start, 1);
  HanoiPosition position = *start;
  HanoiMove next;

  if (is_classic && peg != goal && hanoi_position_is_tower(start, peg))
    return play_tower((HanoiMove){start->n_discs, peg, goal}, move, tower, data);

  while (hanoi_solver_next_move(solver, &position, &next)) {
    if (!move(next, data))
      return FALSE;
    hanoi_position_apply(&position, next);
    if (is_classic) {
      if (!play_tower(tower_after(next), move, tower, data))
        return FALSE;
      apply_tower(&position, tower_after(next));
    }
  }
  return TRUE;
}

HanoiPosition
hanoi_solution_skip(const HanoiSolver *solver, guint64 n_moves)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);
  const HanoiPosition *start = &puzzle->start;
  const gboolean is_classic = hanoi_rules_are_classic(puzzle->rules);
  HanoiPosition position = *start;
  HanoiMove next;

  while (n_moves > 0 && hanoi_solver_next_move(solver, &position, &next)) {
    hanoi_position_apply(&position, next);
    n_moves--;
    if (is_classic && n_moves >= hanoi_tower_moves(next.disc - 1)) {
      apply_tower(&position, tower_after(next));
      n_moves -= hanoi_tower_moves(next.disc - 1);
    }
  }
  return position;
}
