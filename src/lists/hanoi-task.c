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
place_suits(const HanoiPlace *place, guint n_pegs)
{
  return place->kind == HANOI_PLACE_POSITION ? place->position.n_pegs == n_pegs
                                             : find_tower(place, 0) < n_pegs;
}

static gboolean
settle_place(HanoiAssumptions *task, const HanoiPlace *place, HanoiProblem *problem)
{
  const guint n_pegs = task->rules->n_pegs;

  if (!place_suits(place, n_pegs)) {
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
is_given(const HanoiAssumptions *task)
{
  return task->rules || task->n_discs > 0 || task->start.kind != HANOI_PLACE_USUAL ||
         task->goal.kind != HANOI_PLACE_USUAL;
}

/* A task without rules is a classic one, unless it names a peg that those do not have. */
static gboolean
needs_more_pegs(const HanoiAssumptions *task)
{
  const guint n_pegs = hanoi_rules_get(HANOI_RULES_CLASSIC)->n_pegs;

  return !place_suits(&task->start, n_pegs) || !place_suits(&task->goal, n_pegs);
}

/* A game that was played towards another goal may still reach one that the task names. */
static gboolean
is_game_of(const HanoiAssumptions *task, const HanoiPuzzle *saved)
{
  const HanoiPuzzle asked = hanoi_task_make_puzzle(task, saved->start.n_discs);

  return task->rules == saved->rules &&
         (task->n_discs == 0 || task->n_discs == saved->start.n_discs) &&
         hanoi_position_equal(&asked.start, &saved->start) &&
         (task->goal.kind != HANOI_PLACE_USUAL || hanoi_position_equal(&asked.goal, &saved->goal));
}

gboolean
hanoi_task_settle(HanoiAssumptions *task, const HanoiPuzzle *saved, HanoiProblem *problem)
{
  if (saved->rules && !is_given(task)) {
    task->rules = saved->rules;
    task->start = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = saved->start};
    task->goal = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = saved->goal};
  }
  if (!task->rules)
    task->rules =
        saved->rules && needs_more_pegs(task) ? saved->rules : hanoi_rules_get(HANOI_RULES_CLASSIC);
  if (!settle_place(task, &task->start, problem) || !settle_place(task, &task->goal, problem))
    return FALSE;
  if (!saved->rules)
    return TRUE;
  if (!is_game_of(task, saved))
    return hanoi_problem_set(problem, HANOI_PROBLEM_OTHER_PUZZLE, 0);
  task->n_discs = saved->start.n_discs;
  return TRUE;
}
