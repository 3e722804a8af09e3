#include "hanoi-trial.h"

#define SHORTEST_CLEAR_SOLUTION 3

/* Fills in what the list left out of @move, and returns what is wrong with it. */
static HanoiProblemKind
check_move(const HanoiRules *rules, const HanoiPosition *position, HanoiMove *move,
           guint *other_disc)
{
  if (move->to == HANOI_UNNAMED_PEG)
    return HANOI_PROBLEM_LEAP;
  if (move->disc > position->n_discs)
    return HANOI_PROBLEM_NO_SUCH_DISC;
  if (move->from == HANOI_UNNAMED_PEG)
    move->from = hanoi_position_peg_of(position, move->disc);

  const guint top = hanoi_position_top(position, move->from);

  *other_disc = top;
  if (top != 0 && move->disc != 0 && move->disc != top)
    return HANOI_PROBLEM_WRONG_DISC;
  move->disc = top;

  switch (hanoi_rules_check(rules, position, move->from, move->to)) {
  case HANOI_ILLEGAL_EMPTY_PEG:
    return HANOI_PROBLEM_EMPTY_PEG;
  case HANOI_ILLEGAL_SAME_PEG:
    return HANOI_PROBLEM_SAME_PEG;
  case HANOI_ILLEGAL_DIRECTION:
    return HANOI_PROBLEM_DIRECTION;
  case HANOI_ILLEGAL_LARGER_ON_SMALLER:
    *other_disc = hanoi_position_top(position, move->to);
    return HANOI_PROBLEM_LARGER_ON_SMALLER;
  default:
    return HANOI_PROBLEM_NONE;
  }
}

HanoiTrial
hanoi_trial_play(const HanoiAssumptions *task, guint n_discs, const GArray *moves, GArray *played)
{
  HanoiTrial trial = {.puzzle = hanoi_task_make_puzzle(task, n_discs)};

  trial.end = trial.puzzle.start;
  for (; trial.n_legal < moves->len; trial.n_legal++) {
    const HanoiListedMove *listed = &g_array_index(moves, HanoiListedMove, trial.n_legal);
    HanoiMove move = listed->move;
    guint other_disc = 0;
    const HanoiProblemKind kind = check_move(task->rules, &trial.end, &move, &other_disc);

    if (kind != HANOI_PROBLEM_NONE) {
      trial.problem = (HanoiProblem){kind, listed->line, other_disc, NULL};
      trial.illegal_move = move;
      break;
    }
    hanoi_position_apply(&trial.end, move);
    if (played)
      g_array_append_val(played, move);
  }

  const HanoiPosition tower =
      hanoi_position_tower(trial.end.n_pegs, n_discs, hanoi_position_peg_of(&trial.end, n_discs));

  if (task->goal.kind == HANOI_PLACE_ANY_PEG && !hanoi_position_equal(&tower, &trial.puzzle.start))
    trial.puzzle.goal = tower;
  trial.is_solved =
      trial.n_legal == moves->len && hanoi_position_equal(&trial.end, &trial.puzzle.goal);
  return trial;
}

/* How many moves from @first on carry a tower of some size from its start to another peg, and are
 * followed by the end, by a wider gap than @spacing, or by a new start. 0 if there are none. */
static guint
measure_solution(const HanoiAssumptions *task, const GArray *moves, guint first, guint spacing)
{
  const HanoiListedMove *listed = &g_array_index(moves, HanoiListedMove, 0);
  const guint source = hanoi_task_source(task);
  HanoiPosition position = hanoi_position_tower(task->rules->n_pegs, HANOI_MAX_DISCS, source);
  guint64 moved = 0;

  for (guint i = first; i < moves->len; i++) {
    HanoiMove move = listed[i].move;
    guint other_disc = 0;

    if (check_move(task->rules, &position, &move, &other_disc) != HANOI_PROBLEM_NONE)
      break;
    hanoi_position_apply(&position, move);
    moved |= position.stacks[move.to] & -position.stacks[move.to];
    if (position.stacks[move.to] != moved)
      continue;

    const guint length = i + 1 - first;

    if (i + 1 == moves->len || listed[i + 1].line - listed[i].line > spacing)
      return length;

    /* The first two moves again, which no one solution could go on with. */
    if (length >= SHORTEST_CLEAR_SOLUTION && i + 2 < moves->len &&
        hanoi_move_equal(listed[i + 1].move, listed[first].move) &&
        hanoi_move_equal(listed[i + 2].move, listed[first + 1].move))
      return length;
  }
  return 0;
}

guint
hanoi_trial_find_second_solution(const HanoiAssumptions *task, const GArray *moves)
{
  const HanoiListedMove *listed = (const HanoiListedMove *) moves->data;
  guint spacing = G_MAXUINT;

  for (guint i = 1; i < moves->len; i++)
    spacing = MIN(spacing, listed[i].line - listed[i - 1].line);

  const guint first = measure_solution(task, moves, 0, spacing);
  const guint second = first > 0 ? measure_solution(task, moves, first, spacing) : 0;

  return second > 0 && MAX(first, second) >= SHORTEST_CLEAR_SOLUTION ? listed[first].line : 0;
}
