#include "hanoi-solution.h"

#include "hanoi-classic.h"

static guint
spare_peg(HanoiMove move)
{
  return 3 - move.from - move.to;
}

static gboolean
play_leg(HanoiLeg leg, HanoiMoveFunc move, HanoiTowerFunc tower, gpointer data)
{
  if (!leg.is_tower)
    return move(leg.move, data);
  if (tower)
    return tower(leg.move, data);
  return hanoi_move_tower(leg.move.disc, leg.move.from, leg.move.to, spare_peg(leg.move), move,
                          data);
}

gboolean
hanoi_solution_play(const HanoiSolver *solver, HanoiMoveFunc move, HanoiTowerFunc tower,
                    gpointer data)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);

  if (hanoi_rules_are_classic(puzzle->rules)) {
    HanoiLeg legs[HANOI_MAX_LEGS];
    const guint n_legs = hanoi_classic_list_legs(&puzzle->start, &puzzle->goal, legs);

    for (guint i = 0; i < n_legs; i++)
      if (!play_leg(legs[i], move, tower, data))
        return FALSE;
    return TRUE;
  }

  HanoiPosition position = puzzle->start;
  HanoiMove next;

  while (hanoi_solver_next_move(solver, &position, &next)) {
    if (!move(next, data))
      return FALSE;
    hanoi_position_apply(&position, next);
  }
  return TRUE;
}

/* Makes as much of @leg as @n_moves allow, and returns the moves that are left over. */
static guint64
skip_leg(HanoiPosition *position, HanoiLeg leg, guint64 n_moves)
{
  const HanoiMove move = leg.move;

  if (n_moves == 0)
    return 0;
  if (!leg.is_tower) {
    hanoi_position_apply(position, move);
    return n_moves - 1;
  }
  if (n_moves >= hanoi_tower_moves(move.disc)) {
    for (guint disc = 1; disc <= move.disc; disc++)
      hanoi_position_apply(position, (HanoiMove){disc, move.from, move.to});
    return n_moves - hanoi_tower_moves(move.disc);
  }

  const HanoiLeg away = {{move.disc - 1, move.from, spare_peg(move)}, TRUE};
  const HanoiLeg back = {{move.disc - 1, spare_peg(move), move.to}, TRUE};

  n_moves = skip_leg(position, away, n_moves);
  n_moves = skip_leg(position, (HanoiLeg){move, FALSE}, n_moves);
  return skip_leg(position, back, n_moves);
}

HanoiPosition
hanoi_solution_skip(const HanoiSolver *solver, guint64 n_moves)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);
  HanoiPosition position = puzzle->start;

  if (hanoi_rules_are_classic(puzzle->rules)) {
    HanoiLeg legs[HANOI_MAX_LEGS];
    const guint n_legs = hanoi_classic_list_legs(&puzzle->start, &puzzle->goal, legs);

    for (guint i = 0; i < n_legs; i++)
      n_moves = skip_leg(&position, legs[i], n_moves);
    return position;
  }

  for (HanoiMove next; n_moves > 0 && hanoi_solver_next_move(solver, &position, &next); n_moves--)
    hanoi_position_apply(&position, next);
  return position;
}
