#include "hanoi-solver.h"

/* The farthest position, ten discs under adjacent rules, is 59,048 moves away. */
#define UNREACHED G_MAXUINT16

struct HanoiSolver {
  HanoiPuzzle puzzle;
  guint16 *distances; /* by position code, and counted; NULL for classic rules */
};

/* A position's code holds each disc's peg in two bits, disc 1 lowest. */
static guint32
encode(const HanoiPosition *position)
{
  guint32 code = 0;

  for (guint disc = position->n_discs; disc >= 1; disc--)
    code = code << 2 | hanoi_position_peg_of(position, disc);
  return code;
}

/* Breadth first from the goal. It walks moves backwards, which matters where they are one-way. */
static guint16 *
search(const HanoiRules *rules, const HanoiPosition *goal)
{
  const guint n_discs = goal->n_discs;
  const gsize n_codes = (gsize) 1 << (2 * n_discs);
  guint16 *distances = g_atomic_rc_box_alloc(n_codes * sizeof *distances);
  g_autofree guint32 *queue = g_new(guint32, n_codes);
  gsize queued = 0;

  for (gsize code = 0; code < n_codes; code++)
    distances[code] = UNREACHED;
  queue[queued++] = encode(goal);
  distances[queue[0]] = 0;

  for (gsize next = 0; next < queued; next++) {
    const guint32 code = queue[next];
    guint tops[HANOI_MAX_PEGS] = {G_MAXUINT, G_MAXUINT, G_MAXUINT, G_MAXUINT};

    for (guint index = n_discs; index-- > 0;)
      tops[code >> (2 * index) & 3] = index;

    for (guint to = 0; to < rules->n_pegs; to++) {
      for (guint from = 0; from < rules->n_pegs; from++) {
        if (!rules->allowed[from][to] || tops[to] >= tops[from])
          continue;

        const guint32 before = code ^ (from ^ to) << (2 * tops[to]);
        if (distances[before] == UNREACHED) {
          distances[before] = distances[code] + 1;
          queue[queued++] = before;
        }
      }
    }
  }
  return distances;
}

/* From the largest disc down: one that is out of place costs its own move and 2^(disc-1) - 1 to
 * bring the smaller ones after it, and they must first gather on the third peg. The smallest such
 * disc is the one that can move now. */
static guint64
classic_distance(const HanoiPosition *position, guint goal, HanoiMove *first)
{
  guint64 distance = 0;

  for (guint disc = position->n_discs; disc >= 1; disc--) {
    guint peg = hanoi_position_peg_of(position, disc);

    if (peg != goal) {
      distance += G_GUINT64_CONSTANT(1) << (disc - 1);
      *first = (HanoiMove){disc, peg, goal};
      goal = 3 - peg - goal;
    }
  }
  return distance;
}

static void
clear_solver(gpointer data)
{
  g_clear_pointer(&((HanoiSolver *) data)->distances, g_atomic_rc_box_release);
}

guint
hanoi_solver_max_discs(const HanoiRules *rules)
{
  return hanoi_rules_are_classic(rules) ? HANOI_MAX_DISCS : HANOI_MAX_SEARCH_DISCS;
}

static HanoiSolver *
wrap(const HanoiPuzzle *puzzle, guint16 *distances)
{
  HanoiSolver *self = g_atomic_rc_box_new(HanoiSolver);

  *self = (HanoiSolver){*puzzle, distances};
  return self;
}

HanoiSolver *
hanoi_solver_new(const HanoiPuzzle *puzzle)
{
  g_assert(puzzle->goal.n_discs <= hanoi_solver_max_discs(puzzle->rules));

  return wrap(puzzle,
              hanoi_rules_are_classic(puzzle->rules) ? NULL : search(puzzle->rules, &puzzle->goal));
}

HanoiSolver *
hanoi_solver_new_without_search(const HanoiPuzzle *puzzle, const HanoiSolver *known)
{
  if (hanoi_rules_are_classic(puzzle->rules))
    return hanoi_solver_new(puzzle);
  if (known && known->puzzle.rules == puzzle->rules &&
      hanoi_position_equal(&known->puzzle.goal, &puzzle->goal))
    return wrap(puzzle, g_atomic_rc_box_acquire(known->distances));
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

  HanoiMove first;

  if (self->distances)
    return self->distances[encode(position)];
  return classic_distance(position, hanoi_puzzle_home(&self->puzzle), &first);
}

gboolean
hanoi_solver_next_move(const HanoiSolver *self, const HanoiPosition *position, HanoiMove *move)
{
  if (!self->distances)
    return classic_distance(position, hanoi_puzzle_home(&self->puzzle), move) > 0;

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
  const HanoiPosition tower =
      hanoi_puzzle_tower(self->puzzle.rules, self->puzzle.start.n_discs).start;
  const guint64 far = hanoi_solver_distance(self, &tower);

  /* Far positions are common under every rule set, so a few draws find one. */
  for (guint draw = 0; draw < 1000; draw++) {
    HanoiPosition position = tower;

    for (guint disc = 1; disc <= self->puzzle.start.n_discs; disc++)
      hanoi_position_apply(&position,
                           (HanoiMove){disc, 0, g_rand_int_range(rand, 0, (gint32) tower.n_pegs)});
    if (hanoi_solver_distance(self, &position) >= far - far / 2 &&
        !hanoi_position_equal(&position, &tower))
      return position;
  }
  return tower;
}
