#include "hanoi-judge.h"

#include "hanoi-audit.h"
#include "hanoi-counts.h"
#include "hanoi-reader.h"
#include "hanoi-rivals.h"
#include "hanoi-several.h"
#include "hanoi-size.h"

#define LONGEST_QUOTATION 48

typedef struct {
  HanoiVerdict *verdict;
  HanoiAssumptions task;
  HanoiMoveList *list;
} Judge;

/* From a start that is already solved, no moves are the whole solution. */
static gboolean
needs_no_moves(const Judge *self)
{
  const HanoiProblemKind problem = self->list->problem.kind;

  if ((problem != HANOI_PROBLEM_EMPTY && problem != HANOI_PROBLEM_NO_MOVES) ||
      self->task.n_discs == 0)
    return FALSE;

  const HanoiPuzzle puzzle = hanoi_task_make_puzzle(&self->task, self->task.n_discs);

  return hanoi_position_equal(&puzzle.start, &puzzle.goal);
}

/* A list of positions may leave out the start, so its first one counts as a move from there. */
static void
begin_at_start(const Judge *self)
{
  const HanoiListedPosition *first = &g_array_index(self->list->positions, HanoiListedPosition, 0);
  const guint n_discs = self->task.n_discs > 0 ? self->task.n_discs : first->position.n_discs;
  const HanoiPosition start = hanoi_task_make_puzzle(&self->task, n_discs).start;

  if (!hanoi_position_equal(&start, &first->position)) {
    const HanoiListedMove move = hanoi_listed_move_between(&start, &first->position, first->line);

    g_array_prepend_val(self->list->moves, move);
  }
}

/* Decides which moves of a text are the list. */
static gboolean
choose_moves(const Judge *self)
{
  if (!self->list->phrases || self->list->moves->len == 0)
    return TRUE;
  if (self->list->moves_are_differences)
    begin_at_start(self);
  hanoi_rivals_settle_doubts(self->list, &self->task, self->verdict);

  return hanoi_several_choose(self->list, &self->task, hanoi_counts_read(self->list),
                              self->verdict);
}

static void
note_printed_moves(const Judge *self)
{
  const HanoiMoveList *list = self->list;
  const gboolean counts_from_zero =
      list->reading.discs == HANOI_DISC_STYLE_FROM_ZERO && !list->moves_are_differences;

  g_array_set_size(self->verdict->listed, list->moves->len);
  for (guint i = 0; i < list->moves->len; i++) {
    HanoiMove move = hanoi_move_list_get_move(list, i)->move;

    move.disc = move.disc == 0 ? HANOI_UNNAMED_DISC : move.disc - counts_from_zero;
    g_array_index(self->verdict->listed, HanoiMove, i) = move;
  }
}

static gboolean
refuse_size(const Judge *self, guint line)
{
  self->verdict->problem.number = hanoi_solver_max_discs(self->task.rules);
  return hanoi_problem_set(&self->verdict->problem, HANOI_PROBLEM_TOO_MANY_DISCS, line);
}

static gboolean
needs_more_discs(const Judge *self, const HanoiTrial *trial)
{
  return trial->problem.kind == HANOI_PROBLEM_NO_SUCH_DISC ||
         (trial->problem.kind == HANOI_PROBLEM_EMPTY_PEG &&
          trial->illegal_move.from == hanoi_task_source(&self->task));
}

static gboolean
play(const Judge *self)
{
  HanoiVerdict *verdict = self->verdict;
  const guint most = hanoi_solver_max_discs(self->task.rules);

  verdict->size = hanoi_size_find(&self->task, self->list);
  if (verdict->size.n_discs > most && verdict->size.origin != HANOI_SIZE_INFERRED)
    return refuse_size(self, verdict->size.line);

  /* A faulty list can dig to any depth, and its fault comes first. */
  const HanoiTrial trial = hanoi_trial_play(&self->task, MIN(verdict->size.n_discs, most),
                                            hanoi_moves_of(self->list), verdict->moves);

  if (verdict->size.n_discs > most && needs_more_discs(self, &trial))
    return refuse_size(self, trial.problem.line);

  verdict->n_listed = self->list->moves->len;
  verdict->puzzle = trial.puzzle;
  verdict->end = trial.end;
  verdict->problem = trial.problem;
  verdict->illegal_move = trial.illegal_move;
  return TRUE;
}

/* Where any peg will do and the largest disc has not moved yet, the goal is the nearest. */
static void
make_solver(const Judge *self)
{
  HanoiVerdict *verdict = self->verdict;
  HanoiPuzzle puzzle = verdict->puzzle;
  const guint n_discs = puzzle.start.n_discs;
  const guint source = hanoi_position_peg_of(&puzzle.start, n_discs);
  const gboolean is_open = self->task.goal.kind == HANOI_PLACE_ANY_PEG &&
                           hanoi_rules_are_classic(puzzle.rules) &&
                           hanoi_position_peg_of(&verdict->end, n_discs) == source;

  verdict->solver = hanoi_task_make_solver(&self->task, &puzzle);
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
find_detour(const Judge *self)
{
  HanoiVerdict *verdict = self->verdict;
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
      verdict->detour_line = hanoi_move_list_get_move(self->list, i)->line;
      hanoi_solver_next_move(verdict->solver, &before, &verdict->better_move);
      return;
    }
  }
}

static HanoiVerdictKind
decide(const HanoiVerdict *verdict)
{
  if (verdict->problem.kind != HANOI_PROBLEM_NONE)
    return HANOI_VERDICT_ILLEGAL;
  if (verdict->remaining > 0)
    return HANOI_VERDICT_UNFINISHED;
  return verdict->first_detour > 0 ? HANOI_VERDICT_SOLVED : HANOI_VERDICT_PERFECT;
}

/* What merely looks like moves or positions, as the rows of a small picture may, fails at once. */
static gboolean
makes_no_sense(const Judge *self)
{
  const HanoiVerdict *verdict = self->verdict;
  const HanoiForm form = self->list->reading.form;
  const gboolean is_guessed =
      form == HANOI_FORM_ROWS || form == HANOI_FORM_REPETITION || self->list->moves_are_differences;

  return is_guessed && verdict->moves->len == 0 && verdict->n_listed > 1 &&
         verdict->warnings->len == 0 && verdict->other_start == HANOI_NO_PEG;
}

/* FALSE, with the verdict's problem, if the list is unreadable. */
static gboolean
judge_list(const Judge *self)
{
  HanoiVerdict *verdict = self->verdict;

  if (self->list->problem.kind != HANOI_PROBLEM_NONE && !needs_no_moves(self)) {
    verdict->problem = self->list->problem;
    return FALSE;
  }
  if (!choose_moves(self))
    return FALSE;
  note_printed_moves(self);
  hanoi_rivals_settle_disc_order(self->list, &self->task, verdict);
  if (!play(self))
    return FALSE;

  make_solver(self);
  find_detour(self);
  verdict->kind = decide(verdict);
  verdict->disputed = hanoi_size_check_counts(self->list, verdict);
  if (verdict->kind == HANOI_VERDICT_PERFECT && verdict->disputed.line > 0)
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_DISAGREEMENT, verdict->disputed.line);
  if (!hanoi_audit(self->list, verdict))
    return FALSE;

  const guint peg = hanoi_position_peg_of(&verdict->end, 1);
  const gboolean is_legal = verdict->kind != HANOI_VERDICT_ILLEGAL;

  verdict->is_saved_game = self->list->saved.rules && is_legal;
  if (is_legal && hanoi_position_is_tower(&verdict->end, peg))
    verdict->ends_on = (int) peg;
  if (!is_legal || verdict->kind == HANOI_VERDICT_UNFINISHED)
    hanoi_rivals_find_excuse(self->list, &self->task, verdict);
  if (!is_legal && makes_no_sense(self))
    hanoi_judge_warn(verdict, HANOI_WARNING_NO_SENSE, verdict->problem.line, 1);
  return TRUE;
}

/* An unreadable list keeps only its problem, and what its words need. */
static void
make_unreadable(HanoiVerdict *verdict)
{
  verdict->kind = HANOI_VERDICT_UNREADABLE;
  verdict->ran_out_of_stack =
      verdict->problem.kind == HANOI_PROBLEM_CRASH && verdict->problem.number > 0;
  g_clear_pointer(&verdict->solver, hanoi_solver_unref);
  g_array_set_size(verdict->warnings, 0);
  g_array_set_size(verdict->moves, 0);
  g_array_set_size(verdict->listed, 0);
}

static char *
quote_line(HanoiSpan text, guint number)
{
  g_autofree char *copy = NULL;
  HanoiSpan line = text;

  hanoi_text_decode(&text, &copy);
  for (guint i = 0; i < number; i++)
    hanoi_text_next_line(&text, &line);
  return hanoi_text_excerpt(hanoi_text_strip(line), LONGEST_QUOTATION);
}

HanoiVerdict *
hanoi_judge(HanoiSpan bytes, const HanoiAssumptions *assumptions, HanoiMoveList **list)
{
  HanoiVerdict *verdict = hanoi_verdict_new_unreadable(HANOI_PROBLEM_NONE, NULL);
  Judge self = {.verdict = verdict, .task = assumptions ? *assumptions : (HanoiAssumptions){0}};

  self.list = hanoi_reader_read(bytes, &self.task);
  if (!judge_list(&self)) {
    make_unreadable(verdict);
    if (verdict->problem.line > 0)
      verdict->problem.text = quote_line(bytes, verdict->problem.line);
  }
  verdict->reading = self.list->reading;
  verdict->reading.n_skipped = hanoi_move_list_count_lines(self.list, HANOI_LINE_SKIPPED);

  g_clear_pointer(&self.list->phrases, hanoi_phrases_unref);
  *list = self.list;
  return verdict;
}
