#include "hanoi-several.h"

#include "hanoi-judge.h"

/* A single move is a solution for one disc, but may as well be a part of any other. */
#define SHORTEST_CLEAR_SOLUTION 3

/* One for each size. */
#define MOST_RUNS HANOI_MAX_DISCS

/* The moves of one attempt. */
typedef struct {
  HanoiMoves moves;
  gboolean is_solution;
} Run;

typedef struct {
  const HanoiAssumptions *task;
  HanoiMoves all;
  guint spacing; /* the least number of lines from one move to the next */
  Run runs[MOST_RUNS];
  guint n_runs;
} Runs;

static gboolean
has_gap_after(const Runs *self, guint index)
{
  return index + 1 == self->all.length ||
         self->all.at[index + 1].line - self->all.at[index].line > self->spacing;
}

/* The first two moves again, which no one solution could go on with. */
static gboolean
begins_again_after(const Runs *self, guint first, guint index)
{
  const HanoiListedMove *at = self->all.at;

  return index + 1 - first >= SHORTEST_CLEAR_SOLUTION && index + 2 < self->all.length &&
         hanoi_move_equal(at[index + 1].move, at[first].move) &&
         hanoi_move_equal(at[index + 2].move, at[first + 1].move);
}

/* How many moves from @first on carry a tower of some size to another peg, and then stop; or 0. */
static guint
measure_solution(const Runs *self, guint first)
{
  const HanoiRules *rules = self->task->rules;
  HanoiPosition position =
      hanoi_position_tower(rules->n_pegs, HANOI_MAX_DISCS, hanoi_task_source(self->task));
  guint64 moved = 0; /* a set of discs, as a stack is */

  for (guint i = first; i < self->all.length; i++) {
    HanoiMove move = self->all.at[i].move;

    if (hanoi_trial_check(rules, &position, &move).kind != HANOI_PROBLEM_NONE)
      break;
    hanoi_position_apply(&position, move);
    moved |= G_GUINT64_CONSTANT(1) << (move.disc - 1);
    if (position.stacks[move.to] == moved &&
        (has_gap_after(self, i) || begins_again_after(self, first, i)))
      return i + 1 - first;
  }
  return 0;
}

/* A run is a solution, or else all the moves up to the next gap. Returns whether they were few
 * enough to be found. */
static gboolean
find_runs(Runs *self)
{
  guint first = 0;

  self->spacing = G_MAXUINT;
  for (guint i = 1; i < self->all.length; i++)
    self->spacing = MIN(self->spacing, self->all.at[i].line - self->all.at[i - 1].line);

  while (first < self->all.length && self->n_runs < MOST_RUNS) {
    guint length = measure_solution(self, first);
    const gboolean is_solution = length > 0;

    if (!is_solution)
      for (length = 1; !has_gap_after(self, first + length - 1);)
        length++;
    self->runs[self->n_runs++] = (Run){{.at = self->all.at + first, .length = length}, is_solution};
    first += length;
  }
  return first == self->all.length;
}

static gboolean
begins_with_two_solutions(const Runs *self)
{
  const Run *runs = self->runs;

  return self->n_runs > 1 && runs[0].is_solution && runs[1].is_solution &&
         MAX(runs[0].moves.length, runs[1].moves.length) >= SHORTEST_CLEAR_SOLUTION;
}

static gboolean
are_the_same(HanoiMoves a, HanoiMoves b)
{
  for (guint i = 0; i < MIN(a.length, b.length); i++)
    if (!hanoi_move_equal(a.at[i].move, b.at[i].move))
      return FALSE;
  return a.length == b.length;
}

static guint
get_first_line(const Run *run)
{
  return run->moves.at[0].line;
}

static guint
get_last_line(const Run *run)
{
  return run->moves.at[run->moves.length - 1].line;
}

/* The first run that has the size of the task; or NULL if there is none, or if two such differ.
 * A program that solves the puzzle in two ways prints the same run again, which is its @repeat. */
static const Run *
find_asked_run(const Runs *self, const Run **repeat)
{
  const Run *found = NULL;

  for (const Run *run = self->runs; run < self->runs + self->n_runs; run++) {
    if (hanoi_moves_count_discs(run->moves, self->task) != self->task->n_discs)
      continue;
    if (!found)
      found = run;
    else if (!are_the_same(found->moves, run->moves))
      return NULL;
    else if (!*repeat)
      *repeat = run;
  }
  return found;
}

/* Those from @line on, and the start that is shown just before it. */
static void
drop_later_positions(HanoiMoveList *list, guint line)
{
  GArray *positions = list->positions;
  guint n_kept = 0;

  while (n_kept < positions->len &&
         g_array_index(positions, HanoiListedPosition, n_kept).line < line)
    n_kept++;
  g_array_set_size(positions, MAX(n_kept, 1) - 1);
}

/* The lines of a faulty run become skipped ones, so that the audit warns of them. No count can be
 * trusted to belong to the run that is kept. */
static void
keep_only(HanoiMoveList *list, const Runs *runs, const Run *kept)
{
  for (const Run *run = runs->runs; run < runs->runs + runs->n_runs; run++)
    for (guint line = get_first_line(run); run != kept && line <= get_last_line(run); line++)
      hanoi_move_list_set_line(list, line,
                               run->is_solution ? HANOI_LINE_OTHER_SOLUTION : HANOI_LINE_SKIPPED);

  g_array_remove_range(list->moves, 0, kept->moves.at - runs->all.at);
  g_array_set_size(list->moves, kept->moves.length);
  g_array_set_size(list->claims, 0);
}

/* Played as one list, several solutions soon make an illegal move. Most lists need not even be
 * played for that, since they have just the moves that their tower takes. */
static gboolean
is_one_list(HanoiMoves moves, const HanoiAssumptions *task)
{
  const guint n_discs = hanoi_moves_count_discs(moves, task);

  if (n_discs < 32 && moves.length == (1U << n_discs) - 1)
    return TRUE;
  return hanoi_trial_play(task, 0, moves, NULL).problem.kind == HANOI_PROBLEM_NONE;
}

gboolean
hanoi_several_choose(HanoiMoveList *list, const HanoiAssumptions *task, guint second_size_line,
                     HanoiVerdict *verdict)
{
  Runs runs = {.task = task, .all = hanoi_moves_of(list)};

  if (second_size_line == 0 && is_one_list(runs.all, task))
    return TRUE;

  const gboolean are_all_found = find_runs(&runs);

  if (second_size_line == 0 && !begins_with_two_solutions(&runs))
    return TRUE;

  const Run *repeat = NULL;
  const Run *asked = are_all_found && runs.n_runs > 1 ? find_asked_run(&runs, &repeat) : NULL;

  if (!asked)
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_SEVERAL,
                             second_size_line > 0 ? second_size_line
                                                  : get_first_line(&runs.runs[1]));
  if (repeat) {
    hanoi_judge_warn(verdict, HANOI_WARNING_REPEATED, get_first_line(repeat), 1);
    drop_later_positions(list, get_first_line(repeat));
  }
  keep_only(list, &runs, asked);
  return TRUE;
}
