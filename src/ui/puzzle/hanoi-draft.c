#include "hanoi-draft.h"

#include <glib/gi18n.h>

#include "hanoi-game.h"
#include "hanoi-solver-task.h"

struct _HanoiDraft {
  GObject parent_instance;

  HanoiPuzzle puzzle;
  HanoiChoice start_choice;
  HanoiChoice goal_choice;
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
  self->start_choice = hanoi_position_is_tower(start, 0) ? HANOI_CHOICE_USUAL : HANOI_CHOICE_OWN;
  self->awaits_start = FALSE;
}

static void
take_goal(HanoiDraft *self, const HanoiPosition *goal)
{
  self->puzzle.goal = *goal;
  if (hanoi_puzzle_has_usual_goal(&self->puzzle))
    self->goal_choice = HANOI_CHOICE_USUAL;
  else if (hanoi_puzzle_home(&self->puzzle) != HANOI_NO_PEG)
    self->goal_choice = HANOI_CHOICE_PEG;
  else
    self->goal_choice = HANOI_CHOICE_OWN;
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

static void
make_start(HanoiDraft *self, guint n_discs)
{
  const guint n_pegs = self->puzzle.rules->n_pegs;

  self->awaits_start = self->start_choice == HANOI_CHOICE_SCRAMBLED;
  self->puzzle.start = self->start_choice == HANOI_CHOICE_OWN
                           ? adapt(&self->puzzle.start, n_pegs, n_discs)
                           : hanoi_position_tower(n_pegs, n_discs, 0);
}

static void
make_goal(HanoiDraft *self)
{
  HanoiPuzzle *puzzle = &self->puzzle;
  const guint n_pegs = puzzle->rules->n_pegs;

  if (self->goal_choice == HANOI_CHOICE_USUAL)
    puzzle->goal = hanoi_position_tower(n_pegs, puzzle->start.n_discs, n_pegs - 1);
  else if (self->goal_choice == HANOI_CHOICE_SCRAMBLED)
    puzzle->goal = hanoi_puzzle_scramble_goal(puzzle, self->rand);
  else
    puzzle->goal = adapt(&puzzle->goal, n_pegs, puzzle->start.n_discs);

  if (self->goal_choice == HANOI_CHOICE_PEG && hanoi_puzzle_has_usual_goal(puzzle))
    self->goal_choice = HANOI_CHOICE_USUAL;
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
  make_start(self, n_discs);
  make_goal(self);
  update(self);
}

void
hanoi_draft_set_rules(HanoiDraft *self, const HanoiRules *rules)
{
  self->puzzle.rules = rules;
  hanoi_draft_set_discs(self, self->puzzle.start.n_discs);
}

void
hanoi_draft_choose_start(HanoiDraft *self, HanoiChoice choice)
{
  self->start_choice = choice;
  make_start(self, self->puzzle.start.n_discs);
  update(self);
}

void
hanoi_draft_choose_goal(HanoiDraft *self, HanoiChoice choice)
{
  self->goal_choice = choice;
  make_goal(self);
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
  if (strpbrk(text, ":tT"))
    return hanoi_puzzle_parse(text, puzzle, &self->fault);

  g_autofree char *line = g_strconcat(self->puzzle.rules->key, ":", text, NULL);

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

const HanoiPuzzle *
hanoi_draft_get_puzzle(HanoiDraft *self)
{
  return &self->puzzle;
}

HanoiChoice
hanoi_draft_get_start_choice(HanoiDraft *self)
{
  return self->start_choice;
}

HanoiChoice
hanoi_draft_get_goal_choice(HanoiDraft *self)
{
  return self->goal_choice;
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
