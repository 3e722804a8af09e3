#include "hanoi-draft.h"

#include <glib/gi18n.h>

#include "hanoi-game.h"
#include "hanoi-solver-task.h"

struct _HanoiDraft {
  GObject parent_instance;

  HanoiPuzzle puzzle;
  gboolean is_start_scrambled;
  gboolean is_goal_scrambled;
  gboolean awaits_start;
  GError *fault;
  gboolean is_solved;

  HanoiSolver *solver; /* the last one found, whose table may serve again */
  HanoiSolverTask search;
  HanoiPuzzle searched;
  GRand *rand;
};

G_DEFINE_FINAL_TYPE(HanoiDraft, hanoi_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_solver_ready(HanoiSolver *solver, gpointer data)
{
  HanoiDraft *self = data;

  if (self->awaits_start)
    self->puzzle.start = hanoi_solver_scramble(solver, self->rand);
  self->awaits_start = FALSE;

  HanoiSolver *found = hanoi_solver_new_without_search(&self->puzzle, solver);

  hanoi_solver_unref(self->solver);
  self->solver = found;
  g_signal_emit(self, changed_signal, 0);
}

/* Another start does not begin the search again. */
static gboolean
search_serves(HanoiDraft *self)
{
  return hanoi_draft_is_searching(self) && self->searched.rules == self->puzzle.rules &&
         hanoi_position_equal(&self->searched.goal, &self->puzzle.goal);
}

static void
update(HanoiDraft *self)
{
  g_clear_error(&self->fault);
  self->is_solved = !self->awaits_start &&
                    !hanoi_puzzle_check_playable(&self->puzzle, HANOI_MAX_GAME_DISCS, &self->fault);
  if (self->is_solved) {
    hanoi_solver_task_cancel(&self->search);
  } else if (!search_serves(self)) {
    self->searched = self->puzzle;
    hanoi_solver_task_start(&self->search, &self->puzzle, self->solver, on_solver_ready, self);
  }
  if (!hanoi_draft_get_solver(self))
    g_signal_emit(self, changed_signal, 0);
}

static void
take_start(HanoiDraft *self, const HanoiPosition *start)
{
  self->puzzle.start = *start;
  self->is_start_scrambled = self->awaits_start = FALSE;
}

static void
take_goal(HanoiDraft *self, const HanoiPosition *goal)
{
  self->puzzle.goal = *goal;
  self->is_goal_scrambled = FALSE;
}

static void
take_puzzle(HanoiDraft *self, const HanoiPuzzle *puzzle)
{
  self->puzzle.rules = puzzle->rules;
  take_start(self, &puzzle->start);
  take_goal(self, &puzzle->goal);
}

/* New discs go under the largest, and those of a peg that is gone go to the last. */
static HanoiPosition
adapt(const HanoiPosition *position, guint n_pegs, guint n_discs)
{
  HanoiPosition adapted = hanoi_position_tower(n_pegs, n_discs, 0);

  for (guint disc = 1; disc <= n_discs; disc++) {
    const guint peg = hanoi_position_peg_of(position, MIN(disc, position->n_discs));

    hanoi_position_apply(&adapted, (HanoiMove){disc, 0, MIN(peg, n_pegs - 1)});
  }
  return adapted;
}

/* Keeps the start and the goal as far as they can be kept. HOME stays the last peg. */
static void
reshape(HanoiDraft *self, const HanoiRules *rules, guint n_discs)
{
  const HanoiPuzzle old = self->puzzle;

  self->puzzle = hanoi_puzzle_tower(rules, n_discs);
  self->awaits_start = self->is_start_scrambled;
  if (!self->is_start_scrambled)
    self->puzzle.start = adapt(&old.start, rules->n_pegs, n_discs);
  if (self->is_goal_scrambled)
    self->puzzle.goal = hanoi_puzzle_scramble_goal(&self->puzzle, self->rand);
  else if (!hanoi_puzzle_has_usual_goal(&old))
    self->puzzle.goal = adapt(&old.goal, rules->n_pegs, n_discs);
  update(self);
}

static void
hanoi_draft_finalize(GObject *object)
{
  HanoiDraft *self = HANOI_DRAFT(object);

  hanoi_solver_task_cancel(&self->search);
  hanoi_solver_unref(self->solver);
  g_clear_error(&self->fault);
  g_rand_free(self->rand);

  G_OBJECT_CLASS(hanoi_draft_parent_class)->finalize(object);
}

static void
hanoi_draft_class_init(HanoiDraftClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_draft_finalize;

  changed_signal = g_signal_new("changed", HANOI_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
hanoi_draft_init(HanoiDraft *self)
{
  self->rand = g_rand_new_with_seed(g_random_int());
}

HanoiDraft *
hanoi_draft_new(HanoiSolver *solver)
{
  HanoiDraft *self = g_object_new(HANOI_TYPE_DRAFT, NULL);

  self->solver = hanoi_solver_ref(solver);
  take_puzzle(self, hanoi_solver_get_puzzle(solver));
  update(self);
  return self;
}

void
hanoi_draft_set_discs(HanoiDraft *self, guint n_discs)
{
  reshape(self, self->puzzle.rules, n_discs);
}

void
hanoi_draft_set_rules(HanoiDraft *self, const HanoiRules *rules)
{
  reshape(self, rules, self->puzzle.start.n_discs);
}

void
hanoi_draft_scramble_start(HanoiDraft *self)
{
  self->is_start_scrambled = self->awaits_start = TRUE;
  update(self);
}

void
hanoi_draft_scramble_goal(HanoiDraft *self)
{
  self->is_goal_scrambled = TRUE;
  self->puzzle.goal = hanoi_puzzle_scramble_goal(&self->puzzle, self->rand);
  update(self);
}

void
hanoi_draft_set_start(HanoiDraft *self, const HanoiPosition *start)
{
  take_start(self, start);
  update(self);
}

void
hanoi_draft_set_goal(HanoiDraft *self, const HanoiPosition *goal)
{
  take_goal(self, goal);
  update(self);
}

/* A position alone keeps the chosen rules, unless it has the pegs of others. */
static gboolean
parse(HanoiDraft *self, const char *text, HanoiPuzzle *puzzle)
{
  g_auto(HanoiPuzzleLine) parts = {0};

  if (!hanoi_puzzle_line_split(text, &parts, NULL) || parts.rules || parts.goal)
    return hanoi_puzzle_parse(text, puzzle, &self->fault);

  g_autofree char *line = g_strconcat(self->puzzle.rules->key, ":", parts.start, NULL);

  if (!hanoi_puzzle_parse(line, puzzle, &self->fault) && !hanoi_puzzle_parse(text, puzzle, NULL))
    return FALSE;
  g_clear_error(&self->fault);
  return TRUE;
}

void
hanoi_draft_set_text(HanoiDraft *self, const char *text)
{
  HanoiPuzzle puzzle;

  g_clear_error(&self->fault);
  if (parse(self, text, &puzzle) &&
      (puzzle.start.n_discs <= HANOI_MAX_GAME_DISCS ||
       hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, &self->fault))) {
    take_puzzle(self, &puzzle);
    update(self);
    return;
  }

  hanoi_solver_task_cancel(&self->search);
  if (self->awaits_start)
    take_start(self, &self->puzzle.start);
  self->is_solved = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

void
hanoi_draft_forget_text(HanoiDraft *self)
{
  update(self);
}

const HanoiPuzzle *
hanoi_draft_get_puzzle(HanoiDraft *self)
{
  return &self->puzzle;
}

const char *
hanoi_draft_get_fault(HanoiDraft *self)
{
  return self->fault ? self->fault->message : NULL;
}

char *
hanoi_draft_describe(HanoiDraft *self)
{
  if (self->is_solved)
    return g_strdup(_("The start is already the goal."));
  if (self->fault)
    return g_strdup(_("This puzzle cannot be played."));
  if (hanoi_draft_is_searching(self))
    return g_strdup(_("Counting the moves…"));

  const guint n = hanoi_solver_get_minimum(self->solver);

  return g_strdup_printf(ngettext("The minimum is %u move.", "The minimum is %u moves.", n), n);
}

gboolean
hanoi_draft_is_searching(HanoiDraft *self)
{
  return hanoi_solver_task_is_running(&self->search);
}

gboolean
hanoi_draft_awaits_start(HanoiDraft *self)
{
  return self->awaits_start;
}

HanoiSolver *
hanoi_draft_get_solver(HanoiDraft *self)
{
  return self->fault || hanoi_draft_is_searching(self) ? NULL : self->solver;
}
