#include "hanoi-trial.h"

HanoiMoves
hanoi_moves_of(const HanoiMoveList *list)
{
  return (HanoiMoves){.at = (const HanoiListedMove *) list->moves->data,
                      .length = list->moves->len};
}

/* FALSE if that move is left out. */
static gboolean
get_move(const HanoiMoves *moves, guint index, HanoiMove *move)
{
  const HanoiListedMove *listed = &moves->at[index];

  *move = moves->is_exchanged ? hanoi_move_reverse(listed->move) : listed->move;
  return !(moves->left_out & 1U << listed->doubt);
}

guint
hanoi_moves_count_discs(HanoiMoves moves, const HanoiAssumptions *task)
{
  const guint source = hanoi_task_source(task);
  gboolean are_all_named = TRUE;
  int named = 0;
  int depth = 0;
  int deepest = 1;

  for (guint i = 0; i < moves.length; i++) {
    HanoiMove move;

    if (!get_move(&moves, i, &move))
      continue;
    depth += (move.from == source) - (move.to == source);
    deepest = MAX(deepest, depth);
    named = MAX(named, move.disc);
    are_all_named &= move.disc > 0;
  }
  return are_all_named && named > 0 ? named : MAX(named, deepest);
}

HanoiProblem
hanoi_trial_check(const HanoiRules *rules, const HanoiPosition *position, HanoiMove *move)
{
  if (move->to == HANOI_UNNAMED_PEG)
    return (HanoiProblem){.kind = HANOI_PROBLEM_LEAP};
  if (move->disc > position->n_discs)
    return (HanoiProblem){.kind = HANOI_PROBLEM_NO_SUCH_DISC};
  if (move->from == HANOI_UNNAMED_PEG && move->disc == 0)
    return (HanoiProblem){.kind = HANOI_PROBLEM_LEAP};
  if (move->from == HANOI_UNNAMED_PEG)
    move->from = hanoi_position_peg_of(position, move->disc);

  const guint top = hanoi_position_top(position, move->from);

  if (top != 0 && move->disc != 0 && move->disc != top)
    return (HanoiProblem){.kind = HANOI_PROBLEM_WRONG_DISC, .number = top};
  move->disc = top;

  switch (hanoi_rules_check(rules, position, move->from, move->to)) {
  case HANOI_ILLEGAL_EMPTY_PEG:
    return (HanoiProblem){.kind = HANOI_PROBLEM_EMPTY_PEG};
  case HANOI_ILLEGAL_SAME_PEG:
    return (HanoiProblem){.kind = HANOI_PROBLEM_SAME_PEG};
  case HANOI_ILLEGAL_DIRECTION:
    return (HanoiProblem){.kind = HANOI_PROBLEM_DIRECTION};
  case HANOI_ILLEGAL_LARGER_ON_SMALLER:
    return (HanoiProblem){.kind = HANOI_PROBLEM_LARGER_ON_SMALLER,
                          .number = hanoi_position_top(position, move->to)};
  default:
    return (HanoiProblem){.kind = HANOI_PROBLEM_NONE};
  }
}

HanoiTrial
hanoi_trial_play(const HanoiAssumptions *task, guint n_discs, HanoiMoves moves, GArray *played)
{
  if (n_discs == 0)
    n_discs = task->n_discs > 0 ? task->n_discs : hanoi_moves_count_discs(moves, task);
  n_discs = MIN(n_discs, HANOI_MAX_DISCS);

  HanoiTrial trial = {.puzzle = hanoi_task_make_puzzle(task, n_discs)};

  trial.end = trial.puzzle.start;
  if (played)
    g_array_set_size(played, moves.length);
  for (guint i = 0; i < moves.length; i++) {
    HanoiMove move;

    if (!get_move(&moves, i, &move))
      continue;

    const HanoiProblem problem = hanoi_trial_check(task->rules, &trial.end, &move);

    if (problem.kind != HANOI_PROBLEM_NONE) {
      trial.problem = problem;
      trial.problem.line = moves.at[i].line;
      trial.illegal_move = move;
      break;
    }
    hanoi_position_apply(&trial.end, move);
    if (played)
      g_array_index(played, HanoiMove, trial.n_legal) = move;
    trial.n_legal++;
  }
  if (played)
    g_array_set_size(played, trial.n_legal);

  const HanoiPosition tower =
      hanoi_position_tower(trial.end.n_pegs, n_discs, hanoi_position_peg_of(&trial.end, n_discs));

  if (task->goal.kind == HANOI_PLACE_ANY_PEG && !hanoi_position_equal(&tower, &trial.puzzle.start))
    trial.puzzle.goal = tower;
  trial.is_solved = trial.problem.kind == HANOI_PROBLEM_NONE &&
                    hanoi_position_equal(&trial.end, &trial.puzzle.goal);
  return trial;
}
