#include "hanoi-rivals.h"

#include "hanoi-judge.h"

/* How much sense a list makes: so many moves are legal, or all are, or it is a solution. */
#define SENSE_OF_LEGAL_LIST ((guint64) G_MAXUINT32)
#define SENSE_OF_SOLUTION G_MAXUINT64

/* Doubts count from 1, as their bits do. */
static gboolean
is_left_out(guint left_out, guint doubt)
{
  return (left_out & 1U << doubt) != 0;
}

/* Solved with no move to spare, as far as that can be told without a solver. */
static gboolean
is_flawless(const HanoiTrial *trial)
{
  const guint n_discs = trial->end.n_discs;

  return trial->is_solved && trial->n_legal > 1 &&
         (n_discs >= 32 || trial->n_legal < 1U << n_discs ||
          hanoi_rules_limit_directions(trial->puzzle.rules));
}

static HanoiTrial
try_without(const HanoiMoveList *list, const HanoiAssumptions *task, guint left_out)
{
  HanoiMoves moves = hanoi_moves_of(list);

  moves.left_out = left_out;
  return hanoi_trial_play(task, 0, moves, NULL);
}

/* Leaving out a likely move could hide a fault, unless the rest is flawless. */
static guint64
measure_sense(const HanoiMoveList *list, const HanoiAssumptions *task, guint left_out)
{
  const HanoiTrial trial = try_without(list, task, left_out);

  for (guint i = 0; i < list->n_doubts; i++)
    if (is_left_out(left_out, i + 1) && list->doubts[i].is_likely && !is_flawless(&trial))
      return 0;
  if (trial.is_solved)
    return is_flawless(&trial) ? SENSE_OF_SOLUTION : SENSE_OF_SOLUTION - 1;
  return trial.n_legal + (trial.problem.kind == HANOI_PROBLEM_NONE ? SENSE_OF_LEGAL_LIST : 1);
}

/* The likely moves count and the others do not, unless another choice makes more sense. */
static guint
choose_left_out(const HanoiMoveList *list, const HanoiAssumptions *task)
{
  guint best = 0;

  for (guint i = 0; i < list->n_doubts; i++)
    if (!list->doubts[i].is_likely)
      best |= 1U << (i + 1);

  guint64 most_sense = measure_sense(list, task, best);

  for (guint choice = 0; choice < 1U << list->n_doubts && most_sense < SENSE_OF_SOLUTION;
       choice++) {
    const guint64 sense = measure_sense(list, task, choice << 1);

    if (sense > most_sense) {
      most_sense = sense;
      best = choice << 1;
    }
  }
  return best;
}

/* Their lines become skipped ones, which the audit will look at. */
static void
leave_out(HanoiMoveList *list, guint left_out)
{
  guint n_kept = 0;

  for (guint i = 0; i < list->moves->len; i++) {
    const HanoiListedMove listed = *hanoi_move_list_get_move(list, i);

    if (is_left_out(left_out, listed.doubt))
      hanoi_move_list_set_line(list, listed.line, HANOI_LINE_SKIPPED);
    else
      *hanoi_move_list_get_move(list, n_kept++) = listed;
    if (i == 0 && n_kept == 0)
      list->prompt_length = 0;
  }
  g_array_set_size(list->moves, n_kept);

  /* A line may hold moves of both sorts. */
  for (guint i = 0; i < n_kept; i++)
    hanoi_move_list_set_line(list, hanoi_move_list_get_move(list, i)->line, HANOI_LINE_MOVE);
  for (guint i = 0; i < list->phrases->shapes->len; i++)
    if (list->shape_doubts[i] != HANOI_NO_MOVE && is_left_out(left_out, list->shape_doubts[i]))
      list->shape_doubts[i] = HANOI_NO_MOVE;
}

/* The doubts of the first illegal move and of the one before it, as bits. */
static guint
find_doubts_at_fault(const HanoiMoveList *list, const HanoiAssumptions *task)
{
  const HanoiTrial trial = try_without(list, task, 0);

  if (trial.problem.kind == HANOI_PROBLEM_NONE)
    return 0;
  return 1U << hanoi_move_list_get_move(list, trial.n_legal)->doubt |
         1U << hanoi_move_list_get_move(list, MAX(trial.n_legal, 1) - 1)->doubt;
}

void
hanoi_rivals_settle_doubts(HanoiMoveList *list, const HanoiAssumptions *task, HanoiVerdict *verdict)
{
  if (list->n_doubts == 0)
    return;

  const guint left_out = choose_left_out(list, task);

  if (left_out != 0)
    leave_out(list, left_out);

  const guint at_fault = find_doubts_at_fault(list, task);

  for (guint i = 0; i < list->n_doubts; i++) {
    const HanoiDoubt *doubt = &list->doubts[i];

    if (!is_left_out(left_out, i + 1) && (!doubt->is_likely || at_fault & 1U << (i + 1)))
      hanoi_judge_warn(verdict, HANOI_WARNING_COUNTED, doubt->line, doubt->n_moves);
  }
}

static void
turn_moves(HanoiMoveList *list, guint n_discs)
{
  for (guint i = 0; i < list->moves->len; i++) {
    HanoiMove *move = &hanoi_move_list_get_move(list, i)->move;

    if (move->disc > 0)
      move->disc = n_discs + 1 - move->disc;
  }
}

static void
turn_positions(HanoiMoveList *list)
{
  for (guint i = 0; i < list->positions->len; i++) {
    HanoiPosition *position = &g_array_index(list->positions, HanoiListedPosition, i).position;
    HanoiPosition turned = {position->n_pegs, position->n_discs, {0}};

    for (guint disc = 1; disc <= position->n_discs; disc++)
      turned.stacks[hanoi_position_peg_of(position, disc)] |= G_GUINT64_CONSTANT(1)
                                                              << (position->n_discs - disc);
    *position = turned;
  }
}

void
hanoi_rivals_settle_disc_order(HanoiMoveList *list, const HanoiAssumptions *task,
                               HanoiVerdict *verdict)
{
  if (list->moves->len < 2 || list->saved.rules || task->start.kind == HANOI_PLACE_POSITION ||
      (list->moves_are_differences && list->sizes_are_drawn))
    return;

  /* Such a list begins with its highest number. */
  const guint n_discs = hanoi_move_list_get_move(list, 0)->move.disc;

  if (n_discs < 2 || hanoi_moves_count_discs(hanoi_moves_of(list), task) > n_discs)
    return;

  turn_moves(list, n_discs);
  if (try_without(list, task, 0).problem.kind != HANOI_PROBLEM_NONE) {
    turn_moves(list, n_discs);
    return;
  }
  if (!list->sizes_are_drawn)
    turn_positions(list);
  list->reading.discs = HANOI_DISC_STYLE_FROM_ONE;
  hanoi_judge_warn(verdict, HANOI_WARNING_LARGEST_FIRST, 0, 0);
}

static gboolean
solves_when_exchanged(const HanoiMoveList *list, const HanoiAssumptions *task)
{
  HanoiMoves moves = hanoi_moves_of(list);

  moves.is_exchanged = TRUE;
  return !list->moves_are_differences && hanoi_trial_play(task, 0, moves, NULL).is_solved;
}

/* The size that @list solves, or 0. Positions of another size begin with a leap from the start. */
static guint
find_other_size(const HanoiMoveList *list, HanoiAssumptions task)
{
  HanoiMoves moves = hanoi_moves_of(list);

  task.n_discs = list->moves_are_differences ? hanoi_move_list_count_shown_discs(list) : 0;
  if (list->moves_are_differences && moves.at[0].move.to == HANOI_UNNAMED_PEG)
    moves = (HanoiMoves){.at = moves.at + 1, .length = moves.length - 1};

  const HanoiTrial trial = hanoi_trial_play(&task, 0, moves, NULL);

  return trial.is_solved ? trial.end.n_discs : 0;
}

static int
find_other_start(const HanoiMoveList *list, HanoiAssumptions task)
{
  task.goal.kind = HANOI_PLACE_ANY_PEG;
  task.start.kind = HANOI_PLACE_PEG;
  for (task.start.peg = 0; task.start.peg < task.rules->n_pegs; task.start.peg++)
    if (try_without(list, &task, 0).is_solved)
      return (int) task.start.peg;
  return HANOI_NO_PEG;
}

void
hanoi_rivals_find_excuse(const HanoiMoveList *list, const HanoiAssumptions *task,
                         HanoiVerdict *verdict)
{
  const gboolean is_illegal = verdict->kind == HANOI_VERDICT_ILLEGAL;

  if (list->saved.rules || list->moves->len == 0)
    return;
  if (is_illegal && solves_when_exchanged(list, task)) {
    verdict->is_exchanged = TRUE;
    hanoi_judge_warn(verdict, HANOI_WARNING_DIRECTION, 0, 0);
    return;
  }
  if (task->start.kind == HANOI_PLACE_POSITION || task->goal.kind == HANOI_PLACE_POSITION)
    return;

  const guint other_size = task->n_discs > 0 ? find_other_size(list, *task) : 0;

  if (other_size != task->n_discs)
    verdict->other_size = other_size;
  if (is_illegal && verdict->moves->len == 0 && list->moves->len > 1)
    verdict->other_start = find_other_start(list, *task);
}
