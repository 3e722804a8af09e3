#include "hanoi-task.h"

static HanoiPosition
place_discs(const HanoiPlace *place, guint n_pegs, guint n_discs, guint peg)
{
  return place->kind == HANOI_PLACE_POSITION ? place->position
                                             : hanoi_position_tower(n_pegs, n_discs, peg);
}

/* The peg on which @place is a tower, or @otherwise. */
static guint
find_tower(const HanoiPlace *place, guint otherwise)
{
  for (guint peg = 0; place->kind == HANOI_PLACE_POSITION && peg < place->position.n_pegs; peg++)
    if (hanoi_position_is_tower(&place->position, peg))
      return peg;
  return place->kind == HANOI_PLACE_PEG ? place->peg : otherwise;
}

guint
hanoi_task_source(const HanoiAssumptions *task)
{
  return find_tower(&task->start, 0);
}

guint
hanoi_task_target(const HanoiAssumptions *task)
{
  const guint last = task->rules->n_pegs - 1;
  const guint source = hanoi_task_source(task);
  const guint target = find_tower(&task->goal, last);

  return target != source ? target : source == last ? 0 : last;
}

HanoiPuzzle
hanoi_task_make_puzzle(const HanoiAssumptions *task, guint n_discs)
{
  const guint n_pegs = task->rules->n_pegs;
  const guint goal = task->goal.kind == HANOI_PLACE_ANY_PEG ? hanoi_task_target(task)
                                                            : find_tower(&task->goal, n_pegs - 1);

  return (HanoiPuzzle){task->rules,
                       place_discs(&task->start, n_pegs, n_discs, hanoi_task_source(task)),
                       place_discs(&task->goal, n_pegs, n_discs, goal)};
}

HanoiSolver *
hanoi_task_make_solver(const HanoiAssumptions *task, const HanoiPuzzle *puzzle)
{
  HanoiSolver *solver = hanoi_solver_new_without_search(puzzle, NULL);

  for (guint i = 0; !solver && task->solvers && i < task->solvers->len; i++)
    solver = hanoi_solver_new_without_search(puzzle, g_ptr_array_index(task->solvers, i));
  if (solver)
    return solver;

  solver = hanoi_solver_new(puzzle);
  if (task->solvers)
    g_ptr_array_add(task->solvers, hanoi_solver_ref(solver));
  return solver;
}

static gboolean
settle_place(HanoiAssumptions *task, const HanoiPlace *place, HanoiProblem *problem)
{
  const guint n_pegs = task->rules->n_pegs;

  if (place->kind == HANOI_PLACE_POSITION ? place->position.n_pegs != n_pegs
                                          : find_tower(place, 0) >= n_pegs) {
    problem->number = n_pegs;
    return hanoi_problem_set(problem, HANOI_PROBLEM_TASK_PEGS, 0);
  }
  if (place->kind != HANOI_PLACE_POSITION)
    return TRUE;
  if (task->n_discs > 0 && task->n_discs != place->position.n_discs)
    return hanoi_problem_set(problem, HANOI_PROBLEM_TASK_DISCS, 0);
  task->n_discs = place->position.n_discs;
  return TRUE;
}

static gboolean
adopt_saved_game(HanoiAssumptions *task, const HanoiPuzzle *saved)
{
  const HanoiPosition *start = &saved->start;
  const HanoiPlace *asked = &task->start;

  if ((task->rules && task->rules != saved->rules) ||
      (task->n_discs > 0 && task->n_discs != start->n_discs) ||
      (asked->kind == HANOI_PLACE_POSITION && !hanoi_position_equal(&asked->position, start)) ||
      (asked->kind == HANOI_PLACE_PEG &&
       (asked->peg >= start->n_pegs || !hanoi_position_is_tower(start, asked->peg))))
    return FALSE;

  task->rules = saved->rules;
  task->start = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = *start};
  if (task->goal.kind == HANOI_PLACE_USUAL)
    task->goal = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = saved->goal};
  return TRUE;
}

gboolean
hanoi_task_settle(HanoiAssumptions *task, const HanoiPuzzle *saved, HanoiProblem *problem)
{
  if (saved->rules && !adopt_saved_game(task, saved))
    return hanoi_problem_set(problem, HANOI_PROBLEM_OTHER_PUZZLE, 0);
  if (!task->rules)
    task->rules = hanoi_rules_get(HANOI_RULES_CLASSIC);
  return settle_place(task, &task->start, problem) && settle_place(task, &task->goal, problem);
}

HanoiClaim
hanoi_task_read_claim(const HanoiMoveList *list, guint index, guint n_moves, guint n_discs)
{
  HanoiClaim claim = g_array_index(list->claims, HanoiClaim, index);
  const guint64 value = claim.value;
  const gboolean is_classic_minimum = (value & (value + 1)) == 0;

  if (claim.kind != HANOI_CLAIM_NUMBER)
    return claim;

  /* A year or a page number is far from both counts. */
  if (value != n_moves &&
      (value == n_discs || (value > n_discs && value < n_moves && value <= 2 * (guint64) n_discs &&
                            !is_classic_minimum)))
    claim.kind = HANOI_CLAIM_DISCS;
  else if (value > n_moves / 2 && (is_classic_minimum || value <= 2 * (guint64) n_moves))
    claim.kind = HANOI_CLAIM_MOVES;
  return claim;
}

/* The largest disc named or, where none is, how deep the list digs into the first tower. */
static guint
count_discs_used(const GArray *moves, guint source)
{
  int named = 0;
  int depth = 0;
  int deepest = 1;

  for (guint i = 0; i < moves->len; i++) {
    const HanoiMove move = g_array_index(moves, HanoiListedMove, i).move;

    depth += (move.from == source) - (move.to == source);
    deepest = MAX(deepest, depth);
    named = MAX(named, move.disc);
  }
  return named > 0 ? named : deepest;
}

/* The size, larger than @least, of the tower that takes exactly @n_moves; or 0. */
static guint
find_size_for(const HanoiAssumptions *task, guint64 n_moves, guint least)
{
  guint64 minimum = 0;

  for (guint size = least + 1; size <= hanoi_solver_max_discs(task->rules) && minimum < n_moves;
       size++) {
    const HanoiPuzzle puzzle = hanoi_task_make_puzzle(task, size);
    g_autoptr(HanoiSolver) solver = hanoi_task_make_solver(task, &puzzle);

    minimum = hanoi_solver_get_minimum(solver);
    if (minimum == n_moves)
      return size;
  }
  return 0;
}

HanoiSize
hanoi_task_find_size(const HanoiAssumptions *task, const HanoiMoveList *list, const GArray *moves,
                     gboolean may_search)
{
  if (task->n_discs > 0 || list->shown.n_discs > 0)
    return (HanoiSize){task->n_discs > 0 ? task->n_discs : list->shown.n_discs, HANOI_SIZE_GIVEN,
                       0};

  const guint used = count_discs_used(moves, hanoi_task_source(task));
  HanoiClaim largest[HANOI_CLAIM_NUMBER + 1] = {{0}};

  for (guint i = 0; i < list->claims->len; i++) {
    const HanoiClaim claim = hanoi_task_read_claim(list, i, moves->len, used);

    if (claim.value > largest[claim.kind].value)
      largest[claim.kind] = claim;
  }

  const HanoiClaim all = largest[HANOI_CLAIM_DISCS];
  const HanoiClaim some = largest[HANOI_CLAIM_SOME_DISCS];
  const HanoiClaim stated = some.value >= used && some.value > all.value ? some : all;

  if (stated.value > 0)
    return (HanoiSize){stated.value, HANOI_SIZE_STATED, stated.line};

  const HanoiClaim count = largest[HANOI_CLAIM_MOVES].value > moves->len
                               ? largest[HANOI_CLAIM_MOVES]
                               : largest[HANOI_CLAIM_MINIMUM];
  const guint implied =
      may_search && count.value > moves->len ? find_size_for(task, count.value, used) : 0;

  return implied > 0 ? (HanoiSize){implied, HANOI_SIZE_FROM_COUNT, count.line}
                     : (HanoiSize){used, HANOI_SIZE_INFERRED, 0};
}
