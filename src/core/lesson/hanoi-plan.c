#include "hanoi-plan.h"

/* No shortest way moves a larger disc than this. 0 at the goal. */
static guint
largest_misplaced(const HanoiPosition *position, const HanoiPosition *goal)
{
  guint disc = position->n_discs;

  while (disc > 0 && hanoi_position_peg_of(position, disc) == hanoi_position_peg_of(goal, disc))
    disc--;
  return disc;
}

static HanoiStop
classify_stop(const HanoiRules *rules, HanoiMove move, guint place)
{
  if (move.to == place)
    return HANOI_STOP_FINAL;
  return rules->allowed[move.from][place] ? HANOI_STOP_ASIDE : HANOI_STOP_THROUGH;
}

gboolean
hanoi_plan_find_level(const HanoiSolver *solver, const HanoiPosition *position, guint depth,
                      HanoiPlanLevel *level)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);
  const guint largest = largest_misplaced(position, &puzzle->goal);
  HanoiPlanLevel levels[HANOI_MAX_DISCS];
  HanoiPosition walked = *position;
  guint n_levels = 0;
  HanoiMove move;

  /* The levels, from the last, are the moves of a disc larger than any that has moved yet. */
  for (guint moved = 0; moved < largest && hanoi_solver_next_move(solver, &walked, &move);) {
    if (move.disc > moved) {
      levels[n_levels++] = (HanoiPlanLevel){.before = walked, .move = move, .is_last = moved == 0};
      moved = move.disc;
    }
    hanoi_position_apply(&walked, move);
  }
  if (depth >= n_levels)
    return FALSE;

  const HanoiPosition *wanted = depth == 0 ? &puzzle->goal : &levels[n_levels - depth].before;

  *level = levels[n_levels - 1 - depth];
  level->place = hanoi_position_peg_of(wanted, level->move.disc);
  level->stop = classify_stop(puzzle->rules, level->move, level->place);
  return TRUE;
}

guint64
hanoi_plan_level_get_discs(const HanoiPlanLevel *self)
{
  const guint64 disc = G_GUINT64_CONSTANT(1) << (self->move.disc - 1);

  return self->is_last ? disc : disc - 1;
}

HanoiPosition
hanoi_plan_level_get_target(const HanoiPlanLevel *self)
{
  HanoiPosition target = self->before;

  if (self->is_last)
    hanoi_position_apply(&target, self->move);
  return target;
}
