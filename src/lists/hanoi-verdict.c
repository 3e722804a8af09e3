#include "hanoi-verdict.h"

#include "hanoi-judge.h"
#include "hanoi-reader.h"
#include "hanoi-trial.h"

typedef struct {
  HanoiVerdict *verdict;
  HanoiAssumptions task;
  const HanoiMoveList *list;
  GArray *moves; /* HanoiListedMove: those that count */
  GArray *judged;
} Judge;

static void
warn(const Judge *judge, HanoiWarningKind kind, guint line, guint count)
{
  const HanoiWarning warning = {kind, line, count};

  g_array_append_val(judge->verdict->warnings, warning);
}

static gboolean
refuse_size(const Judge *judge, guint line)
{
  judge->verdict->problem.number = hanoi_solver_max_discs(judge->task.rules);
  return hanoi_problem_set(&judge->verdict->problem, HANOI_PROBLEM_TOO_MANY_DISCS, line);
}

/* A list of positions may leave out the start, so its first one counts as a move from there. */
static GArray *
begin_at_start(const HanoiAssumptions *task, const HanoiMoveList *list, GArray *moves)
{
  if (list->shown.n_discs == 0)
    return g_array_ref(moves);

  const guint n_discs = task->n_discs > 0 ? task->n_discs : list->shown.n_discs;
  const HanoiPosition start = hanoi_task_make_puzzle(task, n_discs).start;

  if (hanoi_position_equal(&start, &list->shown))
    return g_array_ref(moves);

  const HanoiListedMove first = hanoi_listed_move_between(&start, &list->shown, list->shown_line);

  return g_array_prepend_val(g_array_copy(moves), first);
}

static HanoiTrial
try_moves(const HanoiAssumptions *task, const HanoiMoveList *list, GArray *listed)
{
  g_autoptr(GArray) moves = begin_at_start(task, list, listed);
  const HanoiSize size = hanoi_task_find_size(task, list, moves, FALSE);

  return hanoi_trial_play(task, MIN(size.n_discs, HANOI_MAX_DISCS), moves, NULL);
}

/* @dropped has a bit for each doubt whose moves are left out. */
static GArray *
select_moves(const HanoiMoveList *list, guint dropped)
{
  if (dropped == 0)
    return g_array_ref(list->moves);

  GArray *moves = g_array_sized_new(FALSE, FALSE, sizeof(HanoiListedMove), list->moves->len);

  for (guint i = 0; i < list->moves->len; i++) {
    const HanoiListedMove *listed = &g_array_index(list->moves, HanoiListedMove, i);

    if (!(dropped << 1 >> listed->doubt & 1))
      g_array_append_vals(moves, listed, 1);
  }
  return moves;
}

/* How much sense the list makes without those doubts: solved, legal, or legal for so long. */
static guint64
measure_sense(const Judge *judge, guint dropped)
{
  g_autoptr(GArray) moves = select_moves(judge->list, dropped);
  const HanoiTrial trial = try_moves(&judge->task, judge->list, moves);
  const guint n_discs = trial.end.n_discs;
  const gboolean is_short = n_discs >= 32 || moves->len < 1U << n_discs ||
                            hanoi_rules_limit_directions(judge->task.rules);

  /* Leaving out many lines, or a likely move, could hide a fault, unless the rest is flawless. */
  for (guint i = 0; i < judge->list->n_doubts; i++) {
    const HanoiDoubt *doubt = &judge->list->doubts[i];

    if (dropped >> i & 1 && (doubt->n_moves > 1 || doubt->is_likely) &&
        !(trial.is_solved && is_short && moves->len > 1))
      return 0;
  }
  if (trial.is_solved)
    return G_MAXUINT64;
  return trial.n_legal + (trial.n_legal == moves->len ? G_MAXUINT32 : G_GUINT64_CONSTANT(1));
}

static void
settle_doubts(Judge *judge)
{
  const HanoiMoveList *list = judge->list;
  guint64 most_sense = 0;
  guint best = 0;

  for (guint dropped = 0; list->n_doubts > 0 && dropped < 1U << list->n_doubts; dropped++) {
    const guint64 sense = most_sense < G_MAXUINT64 ? measure_sense(judge, dropped) : 0;

    if (sense > most_sense) {
      most_sense = sense;
      best = dropped;
    }
  }
  for (guint i = 0; i < list->n_doubts; i++) {
    const HanoiDoubt *doubt = &list->doubts[i];

    if (best >> i & 1) {
      warn(judge, HANOI_WARNING_SKIPPED, doubt->line, doubt->n_moves);
      judge->verdict->reading.n_skipped += doubt->n_moves;
    } else if (!doubt->is_likely || most_sense < G_MAXUINT32) {
      warn(judge, HANOI_WARNING_COUNTED, doubt->line, doubt->n_moves);
    }
  }
  judge->moves = select_moves(list, best);
}

/* Some programs call the largest disc 1. Then the list begins with its highest number. */
static void
settle_disc_order(Judge *judge)
{
  const guint n =
      judge->moves->len > 1 && judge->list->shown.n_discs == 0 && !judge->list->saved.rules
          ? g_array_index(judge->moves, HanoiListedMove, 0).move.disc
          : 0;

  if (n < 2 || judge->task.start.kind == HANOI_PLACE_POSITION)
    return;

  g_autoptr(GArray) turned = g_array_copy(judge->moves);

  for (guint i = 0; i < turned->len; i++) {
    HanoiMove *move = &g_array_index(turned, HanoiListedMove, i).move;

    if (move->disc > n)
      return;
    move->disc = move->disc > 0 ? n + 1 - move->disc : 0;
  }
  if (try_moves(&judge->task, judge->list, turned).n_legal == turned->len) {
    warn(judge, HANOI_WARNING_LARGEST_FIRST, 0, 0);
    judge->verdict->reading.discs = HANOI_DISC_STYLE_FROM_ONE;
    g_array_unref(judge->moves);
    judge->moves = g_steal_pointer(&turned);
  }
}

static gboolean
solves_when_exchanged(const Judge *judge, const HanoiAssumptions *task)
{
  g_autoptr(GArray) exchanged = g_array_copy(judge->moves);

  for (guint i = 0; i < exchanged->len; i++) {
    HanoiMove *move = &g_array_index(exchanged, HanoiListedMove, i).move;

    *move = hanoi_move_reverse(*move);
  }
  return try_moves(task, judge->list, exchanged).is_solved;
}

/* Looks for the one misunderstanding that would explain a list that is no solution. */
static void
find_excuse(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  HanoiAssumptions task = judge->task;
  const gboolean is_illegal = verdict->kind == HANOI_VERDICT_ILLEGAL;

  if (judge->list->saved.rules)
    return;
  if (is_illegal && judge->list->shown.n_discs == 0 && solves_when_exchanged(judge, &task)) {
    verdict->is_exchanged = TRUE;
    warn(judge, HANOI_WARNING_DIRECTION, 0, 0);
    return;
  }
  if (task.start.kind == HANOI_PLACE_POSITION || task.goal.kind == HANOI_PLACE_POSITION)
    return;

  task.n_discs = 0;

  const HanoiTrial resized = try_moves(&task, judge->list, judge->moves);

  if (resized.is_solved && judge->task.n_discs > 0)
    verdict->other_size = resized.end.n_discs;

  task = judge->task;
  task.goal.kind = HANOI_PLACE_ANY_PEG;
  task.start.kind = HANOI_PLACE_PEG;
  for (task.start.peg = 0; is_illegal && verdict->moves->len == 0 && judge->moves->len > 1 &&
                           task.start.peg < task.rules->n_pegs;
       task.start.peg++)
    if (try_moves(&task, judge->list, judge->moves).is_solved)
      verdict->other_start = task.start.peg;
}

/* Where any peg will do and the largest disc has not moved yet, the goal is the nearest. */
static void
make_solver(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  HanoiPuzzle puzzle = verdict->puzzle;
  const guint n_discs = puzzle.start.n_discs;
  const guint source = hanoi_position_peg_of(&puzzle.start, n_discs);
  const gboolean is_open = judge->task.goal.kind == HANOI_PLACE_ANY_PEG &&
                           hanoi_rules_are_classic(puzzle.rules) &&
                           hanoi_position_peg_of(&verdict->end, n_discs) == source;

  verdict->solver = hanoi_task_make_solver(&judge->task, &puzzle);
  for (guint peg = 0; is_open && peg < puzzle.rules->n_pegs; peg++) {
    puzzle.goal = hanoi_position_tower(puzzle.rules->n_pegs, n_discs, peg);

    g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

    if (peg != source && hanoi_solver_distance(solver, &verdict->end) <
                             hanoi_solver_distance(verdict->solver, &verdict->end)) {
      hanoi_solver_unref(verdict->solver);
      verdict->solver = g_steal_pointer(&solver);
      verdict->puzzle = puzzle;
    }
  }
  verdict->minimum = hanoi_solver_get_minimum(verdict->solver);
  verdict->remaining = hanoi_solver_distance(verdict->solver, &verdict->end);
  hanoi_solver_next_move(verdict->solver, &verdict->end, &verdict->next_move);
}

static void
find_detour(HanoiVerdict *verdict, const GArray *listed)
{
  HanoiPosition position = verdict->puzzle.start;

  /* No move gains more than one, so a list that gained one a move has no detour. */
  if (verdict->remaining <= verdict->minimum &&
      verdict->minimum - verdict->remaining == verdict->moves->len)
    return;

  for (guint i = 0; i < verdict->moves->len; i++) {
    const HanoiPosition before = position;

    hanoi_position_apply(&position, g_array_index(verdict->moves, HanoiMove, i));
    if (hanoi_solver_distance(verdict->solver, &position) >= verdict->minimum - i) {
      verdict->first_detour = i + 1;
      verdict->detour_line = g_array_index(listed, HanoiListedMove, i).line;
      hanoi_solver_next_move(verdict->solver, &before, &verdict->better_move);
      return;
    }
  }
}

/* The largest stated size if that is wrong, or else the first wrong count of moves. */
static void
find_dispute(HanoiVerdict *verdict, const HanoiMoveList *list)
{
  const guint n_discs = verdict->puzzle.start.n_discs;
  HanoiClaim size = {0};

  for (guint i = 0; i < list->claims->len; i++) {
    const HanoiClaim claim = hanoi_task_read_claim(list, i, verdict->n_listed, n_discs);

    if (claim.kind == HANOI_CLAIM_DISCS && claim.value > size.value)
      size = claim;
    if (verdict->disputed.line == 0 &&
        ((claim.kind == HANOI_CLAIM_MOVES && claim.value != verdict->n_listed) ||
         (claim.kind == HANOI_CLAIM_MINIMUM && claim.value != verdict->minimum)))
      verdict->disputed = claim;
  }
  if (size.value > 0 && size.value != n_discs)
    verdict->disputed = size;
}

static gboolean
play(const Judge *judge, const GArray *moves)
{
  HanoiVerdict *verdict = judge->verdict;
  const guint most = hanoi_solver_max_discs(judge->task.rules);

  verdict->size = hanoi_task_find_size(&judge->task, judge->list, moves, TRUE);
  if (verdict->size.n_discs > most && verdict->size.origin != HANOI_SIZE_INFERRED)
    return refuse_size(judge, verdict->size.line);

  /* A faulty list can dig to any depth, and its fault comes first. */
  const HanoiTrial trial =
      hanoi_trial_play(&judge->task, MIN(verdict->size.n_discs, most), moves, verdict->moves);
  const HanoiProblemKind problem = trial.problem.kind;
  const guint second = problem == HANOI_PROBLEM_NONE || judge->list->saved.rules
                           ? 0
                           : hanoi_trial_find_second_solution(&judge->task, moves);

  if (second > 0)
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_SEVERAL, second);
  if (verdict->size.n_discs > most &&
      (problem == HANOI_PROBLEM_NO_SUCH_DISC ||
       (problem == HANOI_PROBLEM_EMPTY_PEG &&
        trial.illegal_move.from == hanoi_task_source(&judge->task))))
    return refuse_size(judge, trial.problem.line);

  verdict->n_listed = moves->len;
  verdict->puzzle = trial.puzzle;
  verdict->end = trial.end;
  verdict->problem = trial.problem;
  verdict->illegal_move = trial.illegal_move;
  return TRUE;
}

static gboolean
decide(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  const gboolean is_legal = verdict->problem.kind == HANOI_PROBLEM_NONE;
  const guint peg = hanoi_position_peg_of(&verdict->end, 1);

  if (!is_legal)
    verdict->kind = HANOI_VERDICT_ILLEGAL;
  else if (verdict->remaining > 0)
    verdict->kind = HANOI_VERDICT_UNFINISHED;
  else if (verdict->first_detour > 0)
    verdict->kind = HANOI_VERDICT_SOLVED;
  else if (verdict->disputed.line > 0)
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_DISAGREEMENT, verdict->disputed.line);
  else
    verdict->kind = HANOI_VERDICT_PERFECT;

  verdict->is_saved_game = judge->list->saved.rules && is_legal;
  if (is_legal && hanoi_position_is_tower(&verdict->end, peg))
    verdict->ends_on = peg;
  if (verdict->kind > HANOI_VERDICT_SOLVED)
    find_excuse(judge);
  if (verdict->reading.order_is_assumed)
    warn(judge, HANOI_WARNING_PEG_ORDER, 0, 0);
  if (verdict->problem.kind == HANOI_PROBLEM_WRONG_DISC && verdict->reading.discs_are_column)
    warn(judge, HANOI_WARNING_DISC_COLUMN, 0, 0);
  if (judge->list->n_suspects > 0)
    warn(judge, HANOI_WARNING_SKIPPED, judge->list->suspect_line, judge->list->n_suspects);
  return TRUE;
}

/* From a start that is already solved, no moves are the whole solution. */
static gboolean
needs_no_moves(const Judge *judge)
{
  const HanoiProblemKind problem = judge->list->problem.kind;

  if ((problem != HANOI_PROBLEM_EMPTY && problem != HANOI_PROBLEM_NO_MOVES) ||
      judge->task.n_discs == 0)
    return FALSE;

  const HanoiPuzzle puzzle = hanoi_task_make_puzzle(&judge->task, judge->task.n_discs);

  return hanoi_position_equal(&puzzle.start, &puzzle.goal);
}

static gboolean
judge_list(Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;

  if (judge->list->problem.kind != HANOI_PROBLEM_NONE && !needs_no_moves(judge)) {
    verdict->problem = judge->list->problem;
    verdict->problem.text = g_strdup(verdict->problem.text);
    return FALSE;
  }
  settle_doubts(judge);

  g_autoptr(GArray) printed = begin_at_start(&judge->task, judge->list, judge->moves);

  for (guint i = 0; i < printed->len; i++) {
    HanoiMove move = g_array_index(printed, HanoiListedMove, i).move;

    if (move.disc == 0)
      move.disc = HANOI_UNNAMED_DISC;
    else if (judge->list->shown.n_discs == 0)
      move.disc -= verdict->reading.discs == HANOI_DISC_STYLE_FROM_ZERO;
    g_array_append_val(verdict->listed, move);
  }
  settle_disc_order(judge);

  g_autoptr(GArray) moves = begin_at_start(&judge->task, judge->list, judge->moves);

  g_array_unref(judge->moves);
  judge->moves = g_array_ref(judge->list->shown.n_discs > 0 ? judge->list->moves : moves);
  judge->judged = g_array_ref(moves);
  if (!play(judge, moves))
    return FALSE;
  make_solver(judge);
  find_detour(verdict, moves);
  find_dispute(verdict, judge->list);
  return decide(judge);
}

HanoiVerdict *
hanoi_verdict_new_unreadable(HanoiProblemKind problem, const char *text)
{
  HanoiVerdict *self = g_atomic_rc_box_new0(HanoiVerdict);

  self->kind = HANOI_VERDICT_UNREADABLE;
  self->ends_on = HANOI_NO_PEG;
  self->other_start = HANOI_NO_PEG;
  self->moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  self->listed = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  self->warnings = g_array_new(FALSE, FALSE, sizeof(HanoiWarning));
  self->problem.kind = problem;
  self->problem.text = text ? hanoi_text_printable(text, G_MAXUINT) : NULL;
  return self;
}

HanoiVerdict *
hanoi_judge(HanoiSpan bytes, const HanoiAssumptions *assumptions, HanoiMoveList **read)
{
  HanoiVerdict *self = hanoi_verdict_new_unreadable(HANOI_PROBLEM_NONE, NULL);
  Judge judge = {.verdict = self, .task = assumptions ? *assumptions : (HanoiAssumptions){0}};
  HanoiMoveList *list = hanoi_reader_read(bytes, &judge.task);

  judge.list = list;
  self->reading = list->reading;
  self->ran_out_of_stack = list->problem.kind == HANOI_PROBLEM_CRASH && list->problem.number > 0;
  if (!judge_list(&judge)) {
    g_array_set_size(self->warnings, 0);
    g_clear_pointer(&self->solver, hanoi_solver_unref);
    g_array_set_size(self->moves, 0);
    g_array_set_size(self->listed, 0);
  }
  g_clear_pointer(&judge.moves, g_array_unref);
  if (judge.judged) {
    g_array_unref(list->moves);
    list->moves = judge.judged;
  }
  for (guint i = 0; i < list->claims->len; i++)
    hanoi_move_list_set_line(list, g_array_index(list->claims, HanoiClaim, i).line,
                             HANOI_LINE_COUNT);
  for (guint i = 0; i < list->moves->len; i++)
    hanoi_move_list_set_line(list, g_array_index(list->moves, HanoiListedMove, i).line,
                             list->shown.n_discs > 0 ? HANOI_LINE_POSITION : HANOI_LINE_MOVE);
  *read = list;
  return self;
}

HanoiVerdict *
hanoi_verdict_new(const char *bytes, gsize length, const HanoiAssumptions *assumptions)
{
  const char *start = length > 0 ? bytes : "";
  g_autoptr(HanoiMoveList) list = NULL;

  return hanoi_judge((HanoiSpan){start, start + length}, assumptions, &list);
}

static void
clear_verdict(gpointer data)
{
  HanoiVerdict *self = data;

  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_array_unref(self->moves);
  g_array_unref(self->listed);
  g_array_unref(self->warnings);
  g_free(self->problem.text);
}

HanoiVerdict *
hanoi_verdict_ref(HanoiVerdict *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
hanoi_verdict_unref(HanoiVerdict *self)
{
  if (self)
    g_atomic_rc_box_release_full(self, clear_verdict);
}

gboolean
hanoi_verdict_size_is_inferred(const HanoiVerdict *self)
{
  return self->kind != HANOI_VERDICT_UNREADABLE && self->size.origin >= HANOI_SIZE_FROM_COUNT;
}

const char *
hanoi_verdict_get_peg_name(const HanoiVerdict *self, guint peg)
{
  g_return_val_if_fail(peg < HANOI_MAX_PEGS, "");
  return self->reading.peg_names[peg];
}

const char *
hanoi_verdict_kind_to_string(HanoiVerdictKind kind)
{
  static const char *const keywords[] = {"perfect", "solved", "unfinished", "illegal",
                                         "unreadable"};

  return keywords[kind];
}
