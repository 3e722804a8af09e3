#include "hanoi-audit.h"

#include "hanoi-judge.h"
#include "hanoi-skipped.h"

/* Lines that were picked at random would not make a perfect solution of this many moves. */
#define SHORTEST_CLEAR_SOLUTION 3

/* Steps count up from 0 or 1, or count down. A text with several solutions may begin again. */
static guint
find_wrong_step(const HanoiMoveList *list)
{
  const HanoiListedStep *first = (const HanoiListedStep *) list->steps->data;

  if (list->steps->len > 1 && first[1].number > first->number && first->number > first->move + 1)
    return first->line;
  for (guint i = 1; i < list->steps->len; i++) {
    const HanoiListedStep *step = &g_array_index(list->steps, HanoiListedStep, i);
    const gint64 rise = (gint64) step->number - step[-1].number;
    const gboolean begins_again = step->number <= 1 && rise < 0;

    if (ABS(rise) != step->move - step[-1].move && !begins_again &&
        hanoi_move_list_get_line(list, step->line) == HANOI_LINE_MOVE)
      return step->line;
  }
  return 0;
}

/* The start and the goal may be shown before the moves, and the end after them. */
static gboolean
frames_the_list(const HanoiVerdict *verdict, const HanoiPosition *shown, guint n_moves_before)
{
  if (n_moves_before == 0)
    return hanoi_position_equal(shown, &verdict->puzzle.start) ||
           hanoi_position_equal(shown, &verdict->puzzle.goal);
  return n_moves_before == verdict->n_listed && hanoi_position_equal(shown, &verdict->end);
}

/* The first position that is not the one after the moves above it and @lead more; or 0. */
static guint
find_position_off_course(const HanoiMoveList *list, const HanoiVerdict *verdict, int lead)
{
  HanoiPosition reached = verdict->puzzle.start;
  guint n_played = 0;
  guint n_before = 0;

  for (guint i = 0; i < list->positions->len; i++) {
    const HanoiListedPosition *shown = &g_array_index(list->positions, HanoiListedPosition, i);

    while (n_before < list->moves->len &&
           hanoi_move_list_get_move(list, n_before)->line <= shown->line)
      n_before++;

    const guint due = CLAMP((gint64) n_before + lead, 0, list->moves->len);

    if (due > verdict->moves->len)
      break;
    while (n_played < due)
      hanoi_position_apply(&reached, g_array_index(verdict->moves, HanoiMove, n_played++));
    if (!hanoi_position_equal(&reached, &shown->position) &&
        !frames_the_list(verdict, &shown->position, n_before))
      return shown->line;
  }
  return 0;
}

/* A program may print a move before or after it makes it, and a position before or after either.
 * But it does the same all through. */
static guint
find_wrong_position(const HanoiMoveList *list, const HanoiVerdict *verdict)
{
  const guint line = list->moves_are_differences ? 0 : find_position_off_course(list, verdict, 0);

  if (line == 0 || find_position_off_course(list, verdict, -1) == 0 ||
      find_position_off_course(list, verdict, 1) == 0)
    return 0;
  return line;
}

/* What comes after an illegal move cannot change the verdict. */
static gboolean
matters(const HanoiVerdict *verdict, guint line)
{
  return line > 0 && (verdict->kind != HANOI_VERDICT_ILLEGAL || line < verdict->problem.line);
}

static void
doubt(HanoiVerdict *verdict, HanoiWarningKind kind, guint line, guint count)
{
  if (matters(verdict, line))
    hanoi_judge_warn(verdict, kind, line, count);
}

/* A list that fails may fail only because that line could not be read. */
static gboolean
may_be_the_fault(const HanoiVerdict *verdict, guint line)
{
  return verdict->kind != HANOI_VERDICT_PERFECT && matters(verdict, line);
}

/* Where the size was inferred, a solution that a damaged move follows may be the start of a larger
 * one. A line with one value is more likely a count. */
static gboolean
may_go_on(const HanoiMoveList *list, const HanoiVerdict *verdict, HanoiSuspects damaged)
{
  return verdict->kind == HANOI_VERDICT_PERFECT && verdict->size.origin == HANOI_SIZE_INFERRED &&
         damaged.n_values > 1 &&
         damaged.line > hanoi_move_list_get_move(list, list->moves->len - 1)->line;
}

static gboolean
is_mostly_doubt(const HanoiVerdict *verdict, const HanoiSuspects *suspects)
{
  const guint n_doubts = suspects[HANOI_SUSPICION_RECURS].n_lines +
                         suspects[HANOI_SUSPICION_NAMES_PEGS].n_lines +
                         suspects[HANOI_SUSPICION_DAMAGED].n_lines;
  const gboolean is_no_chance =
      verdict->kind == HANOI_VERDICT_PERFECT &&
      (verdict->n_listed >= SHORTEST_CLEAR_SOLUTION || verdict->size.origin == HANOI_SIZE_GIVEN);

  return n_doubts > MAX(verdict->n_listed, 1) && !is_no_chance;
}

/* The first line of either. */
static guint
find_earlier(guint a, guint b)
{
  return a == 0 || b == 0 ? MAX(a, b) : MIN(a, b);
}

static gboolean
audit_skipped_lines(const HanoiMoveList *list, HanoiVerdict *verdict)
{
  HanoiSuspects suspects[HANOI_N_SUSPICIONS] = {{0}};

  hanoi_skipped_examine(list, verdict, suspects);

  const HanoiSuspects damaged = suspects[HANOI_SUSPICION_DAMAGED];
  const HanoiSuspects naming = suspects[HANOI_SUSPICION_NAMES_PEGS];
  const HanoiSuspects recurring = suspects[HANOI_SUSPICION_RECURS];
  const guint misspelt = suspects[HANOI_SUSPICION_MISSPELT].line;
  const guint first_like_a_move = find_earlier(damaged.line, naming.line);

  if (matters(verdict, misspelt) || (misspelt > 0 && misspelt == verdict->problem.line))
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_BAD_LINE, misspelt);

  /* A line of several moves may hold both the damage and the move that fails for it. */
  if (may_be_the_fault(verdict, damaged.line) || may_go_on(list, verdict, damaged) ||
      (damaged.line > 0 && damaged.line == verdict->problem.line))
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_BAD_LINE, damaged.line);
  if (is_mostly_doubt(verdict, suspects))
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_MOSTLY_DOUBT,
                             find_earlier(first_like_a_move, recurring.line));

  if (first_like_a_move > 0)
    hanoi_judge_warn(verdict, HANOI_WARNING_SKIPPED, first_like_a_move,
                     damaged.n_lines + naming.n_lines);
  else if (list->passed_over_line > 0)
    hanoi_judge_warn(verdict, HANOI_WARNING_SKIPPED, list->passed_over_line, 1);
  if (recurring.line > 0)
    hanoi_judge_warn(verdict, HANOI_WARNING_UNEXPLAINED, recurring.line, recurring.n_lines);
  return TRUE;
}

gboolean
hanoi_audit(const HanoiMoveList *list, HanoiVerdict *verdict)
{
  if (list->moves_are_differences && may_be_the_fault(verdict, list->broken_position_line))
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_BAD_POSITION,
                             list->broken_position_line);
  if (list->phrases && list->moves->len > 0 && !audit_skipped_lines(list, verdict))
    return FALSE;

  doubt(verdict, HANOI_WARNING_NUMBERING, find_wrong_step(list), 1);
  doubt(verdict, HANOI_WARNING_LOOSE_NUMBER, list->loose_number_line, 1);
  doubt(verdict, HANOI_WARNING_BROKEN_POSITION, list->broken_position_line, 1);
  doubt(verdict, HANOI_WARNING_WRONG_POSITION, find_wrong_position(list, verdict), 1);

  if (list->reading.order_is_assumed)
    hanoi_judge_warn(verdict, HANOI_WARNING_PEG_ORDER, 0, 0);
  if (list->reading.discs_are_column && (verdict->problem.kind == HANOI_PROBLEM_WRONG_DISC ||
                                         verdict->problem.kind == HANOI_PROBLEM_NO_SUCH_DISC))
    hanoi_judge_warn(verdict, HANOI_WARNING_DISC_COLUMN, verdict->problem.line, 1);
  return TRUE;
}
