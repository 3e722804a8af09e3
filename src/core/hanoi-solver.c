#include "hanoi-solver.h"

#include "hanoi-classic.h"

struct HanoiSolver {
  HanoiPuzzle puzzle;
  HanoiDistances *distances; /* NULL for classic rules */
};

static void
clear_solver(gpointer data)
{
  g_clear_pointer(&((HanoiSolver *) data)->distances, hanoi_distances_unref);
}

guint
hanoi_solver_max_discs(const HanoiRules *rules)
{
  return hanoi_rules_are_classic(rules) ? HANOI_MAX_DISCS : hanoi_search_max_discs(rules->n_pegs);
}

static HanoiSolver *
wrap(const HanoiPuzzle *puzzle, HanoiDistances *distances)
{
  HanoiSolver *self = g_atomic_rc_box_new(HanoiSolver);

  *self = (HanoiSolver){*puzzle, distances};
  return self;
}

HanoiSolver *
hanoi_solver_new(const HanoiPuzzle *puzzle)
{
  return hanoi_solver_new_stoppable(puzzle, NULL, NULL);
}

HanoiSolver *
hanoi_solver_new_stoppable(const HanoiPuzzle *puzzle, HanoiStopFunc stop, gpointer data)
{
  if (hanoi_rules_are_classic(puzzle->rules))
    return wrap(puzzle, NULL);

  HanoiDistances *distances = hanoi_search(puzzle->rules, &puzzle->goal, stop, data);

  return distances ? wrap(puzzle, distances) : NULL;
}

HanoiSolver *
hanoi_solver_new_without_search(const HanoiPuzzle *puzzle, const HanoiSolver *known)
{
  if (hanoi_rules_are_classic(puzzle->rules))
    return hanoi_solver_new(puzzle);
  if (known && known->puzzle.rules == puzzle->rules &&
      hanoi_position_equal(&known->puzzle.goal, &puzzle->goal))
    return wrap(puzzle, hanoi_distances_ref(known->distances));
  return NULL;
}

HanoiSolver *
hanoi_solver_ref(HanoiSolver *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
hanoi_solver_unref(HanoiSolver *self)
{
  g_atomic_rc_box_release_full(self, clear_solver);
}

const HanoiPuzzle *
hanoi_solver_get_puzzle(const HanoiSolver *self)
{
  return &self->puzzle;
}

guint64
hanoi_solver_get_minimum(const HanoiSolver *self)
{
  return hanoi_solver_distance(self, &self->puzzle.start);
}

guint64
hanoi_solver_distance(const HanoiSolver *self, const HanoiPosition *position)
{
  g_return_val_if_fail(position->n_discs == self->puzzle.start.n_discs, 0);
  g_return_val_if_fail(position->n_pegs == self->puzzle.rules->n_pegs, 0);

  if (self->distances)
    return hanoi_distances_get(self->distances, position);
  return hanoi_classic_distance(position, &self->puzzle.goal);
}

gboolean
hanoi_solver_next_move(const HanoiSolver *self, const HanoiPosition *position, HanoiMove *move)
{
  if (!self->distances)
    return hanoi_classic_first_move(position, &self->puzzle.goal, move);

  const guint64 distance = hanoi_solver_distance(self, position);

  for (guint from = 0; from < self->puzzle.rules->n_pegs; from++) {
    for (guint to = 0; to < self->puzzle.rules->n_pegs; to++) {
      if (hanoi_rules_check(self->puzzle.rules, position, from, to) != HANOI_LEGAL)
        continue;

      const HanoiMove candidate = {hanoi_position_top(position, from), from, to};
      HanoiPosition after = *position;

      hanoi_position_apply(&after, candidate);
      if (hanoi_solver_distance(self, &after) < distance) {
        *move = candidate;
        return TRUE;
      }
    }
  }
  return FALSE;
}

HanoiPosition
hanoi_solver_scramble(const HanoiSolver *self, GRand *rand)
{
  const guint n_pegs = self->puzzle.goal.n_pegs;
  const guint n_discs = self->puzzle.goal.n_discs;
  guint64 far = 0;

  for (guint peg = 0; peg < n_pegs; peg++) {
    const HanoiPosition tower = hanoi_position_tower(n_pegs, n_discs, peg);
    const guint64 distance = hanoi_solver_distance(self, &tower);

    far = MAX(far, distance);
  }

  /* Far positions are common under every rule set, so a few draws find one. */
  for (;;) {
    const HanoiPosition position = hanoi_position_random(n_pegs, n_discs, rand);

    if (hanoi_solver_distance(self, &position) >= far - far / 2 &&
        !hanoi_position_is_tower(&position, 0))
      return position;
  }
}
