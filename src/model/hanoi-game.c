#include "hanoi-game.h"

#include "hanoi-boxed.h"
#include "hanoi-shelf.h"

enum {
  PROP_N_DISCS = 1,
  PROP_MOVES,
  PROP_MINIMUM,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_FINISHED,
  PROP_SELECTED_PEG,
  PROP_HINT_PEG,
  PROP_HAS_PREVIOUS,
  N_PROPS,
};

enum {
  SIGNAL_MOVED,
  SIGNAL_RESET,
  SIGNAL_CHANGED,
  SIGNAL_OUTCOME,
  SIGNAL_PUT_ASIDE,
  N_SIGNALS,
};

struct _HanoiGame {
  GObject parent_instance;

  HanoiSolver *solver;
  HanoiRecord *record;
  HanoiPosition position;
  int selected_peg;
  int hint_peg;
  HanoiShelf shelf;

  int notified[N_PROPS]; /* each property as listeners last saw it */
};

G_DEFINE_FINAL_TYPE(HanoiGame, hanoi_game, G_TYPE_OBJECT)

static HanoiOutcome *
copy_outcome(const HanoiOutcome *outcome)
{
  return g_memdup2(outcome, sizeof *outcome);
}

G_DEFINE_BOXED_TYPE(HanoiOutcome, hanoi_outcome, copy_outcome, g_free)

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static int
read_property(HanoiGame *self, guint id)
{
  switch (id) {
  case PROP_N_DISCS:
    return (int) hanoi_game_get_n_discs(self);
  case PROP_MOVES:
    return (int) hanoi_game_get_moves(self);
  case PROP_MINIMUM:
    return (int) hanoi_game_get_minimum(self);
  case PROP_CAN_UNDO:
    return hanoi_game_get_can_undo(self);
  case PROP_CAN_REDO:
    return hanoi_game_get_can_redo(self);
  case PROP_FINISHED:
    return hanoi_game_get_finished(self);
  case PROP_SELECTED_PEG:
    return self->selected_peg;
  case PROP_HINT_PEG:
    return self->hint_peg;
  case PROP_HAS_PREVIOUS:
    return hanoi_game_get_previous(self) != NULL;
  default:
    g_assert_not_reached();
  }
}

static void
notify_changes(HanoiGame *self)
{
  for (guint id = 1; id < N_PROPS; id++) {
    const int value = read_property(self, id);

    if (value != self->notified[id]) {
      self->notified[id] = value;
      g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    }
  }
}

/* The end of every command. */
static void
conclude(HanoiGame *self, HanoiOutcome outcome)
{
  notify_changes(self);
  g_signal_emit(self, signals[SIGNAL_OUTCOME], 0, &outcome);
}

static void
succeed(HanoiGame *self, HanoiOutcomeKind kind, HanoiMove move)
{
  conclude(self, (HanoiOutcome){kind, HANOI_REFUSAL_NONE, move});
}

static void
refuse(HanoiGame *self, HanoiRefusal refusal, HanoiMove move)
{
  conclude(self, (HanoiOutcome){HANOI_OUTCOME_REFUSED, refusal, move});
}

static void
put_back(HanoiGame *self)
{
  self->selected_peg = HANOI_NO_PEG;
  self->hint_peg = HANOI_NO_PEG;
}

static HanoiMove
move_top(HanoiGame *self, guint from, guint to)
{
  return (HanoiMove){hanoi_position_top(&self->position, from), from, to};
}

static void
play(HanoiGame *self, HanoiMove move, HanoiOutcomeKind kind)
{
  put_back(self);
  hanoi_position_apply(&self->position, move);
  if (hanoi_game_get_finished(self))
    hanoi_shelf_retire(&self->shelf, &self->record->puzzle);
  g_signal_emit(self, signals[SIGNAL_MOVED], 0, &move);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
  succeed(self, hanoi_game_get_finished(self) ? HANOI_OUTCOME_FINISHED : kind, move);
}

static void
select_disc(HanoiGame *self, guint peg)
{
  const HanoiMove lifted = move_top(self, peg, peg);

  if (lifted.disc == 0) {
    refuse(self, HANOI_REFUSAL_EMPTY_PEG, lifted);
    return;
  }
  self->selected_peg = (int) peg;
  succeed(self, HANOI_OUTCOME_SELECTED, lifted);
}

static void
place_disc(HanoiGame *self, guint peg)
{
  const HanoiMove move = move_top(self, self->selected_peg, peg);

  switch (hanoi_rules_check(self->record->puzzle.rules, &self->position, move.from, move.to)) {
  case HANOI_LEGAL:
    self->record->n_saved = MIN(self->record->n_saved, self->record->n_played);
    g_array_set_size(self->record->moves, self->record->n_played++);
    g_array_append_val(self->record->moves, move);
    play(self, move, HANOI_OUTCOME_MOVED);
    break;
  case HANOI_ILLEGAL_SAME_PEG:
    hanoi_game_cancel(self);
    break;
  case HANOI_ILLEGAL_DIRECTION:
    refuse(self, HANOI_REFUSAL_DIRECTION, move);
    break;
  case HANOI_ILLEGAL_LARGER_ON_SMALLER:
    refuse(self, HANOI_REFUSAL_LARGER_ON_SMALLER, move);
    break;
  case HANOI_ILLEGAL_EMPTY_PEG:
    g_assert_not_reached();
  }
}

static void
put_back_or_refuse(HanoiGame *self, HanoiRefusal refusal)
{
  const int peg = self->selected_peg;

  put_back(self);
  if (peg == HANOI_NO_PEG)
    refuse(self, refusal, (HanoiMove){0});
  else
    succeed(self, HANOI_OUTCOME_CANCELLED, move_top(self, peg, peg));
}

static gboolean
would_be_lost(const HanoiRecord *old, const HanoiPuzzle *next)
{
  return old->moves->len > 0 ||
         !(hanoi_puzzle_has_size_button(&old->puzzle) || hanoi_puzzle_equal(&old->puzzle, next));
}

/* Takes @record. The solver may be the game's own, so the old one goes last. */
static void
load(HanoiGame *self, HanoiSolver *solver, HanoiRecord *record, HanoiOutcomeKind kind,
     HanoiShelfEnd end)
{
  g_autoptr(HanoiSolver) old_solver G_GNUC_UNUSED = self->solver;
  HanoiRecord *aside =
      self->record && would_be_lost(self->record, &record->puzzle) ? self->record : NULL;

  if (aside)
    hanoi_shelf_put(&self->shelf, aside, end);
  else
    g_clear_pointer(&self->record, hanoi_record_free);
  self->solver = hanoi_solver_ref(solver);
  self->record = record;
  self->position = hanoi_record_find_position(record);
  put_back(self);
  g_signal_emit(self, signals[SIGNAL_RESET], 0);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
  if (kind == HANOI_OUTCOME_RESUMED && hanoi_game_get_finished(self))
    kind = HANOI_OUTCOME_FINISHED;
  succeed(self, kind, (HanoiMove){0});
  if (aside && end == HANOI_SHELF_TOP)
    g_signal_emit(self, signals[SIGNAL_PUT_ASIDE], 0, aside);
}

static void
hanoi_game_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == 0 || id >= N_PROPS) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    return;
  }

  const int number = read_property(HANOI_GAME(object), id);

  if (G_VALUE_HOLDS_BOOLEAN(value))
    g_value_set_boolean(value, number);
  else if (G_VALUE_HOLDS_UINT(value))
    g_value_set_uint(value, number);
  else
    g_value_set_int(value, number);
}

static void
hanoi_game_finalize(GObject *object)
{
  HanoiGame *self = HANOI_GAME(object);

  hanoi_solver_unref(self->solver);
  hanoi_record_free(self->record);
  hanoi_shelf_clear(&self->shelf);

  G_OBJECT_CLASS(hanoi_game_parent_class)->finalize(object);
}

static void
hanoi_game_class_init(HanoiGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hanoi_game_get_property;
  object_class->finalize = hanoi_game_finalize;

  props[PROP_N_DISCS] =
      g_param_spec_uint("n-discs", NULL, NULL, 1, HANOI_MAX_GAME_DISCS, HANOI_DEFAULT_DISCS, flags);
  props[PROP_MOVES] = g_param_spec_uint("moves", NULL, NULL, 0, G_MAXINT, 0, flags);
  props[PROP_MINIMUM] = g_param_spec_uint("minimum", NULL, NULL, 0, G_MAXINT, 0, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
  props[PROP_FINISHED] = g_param_spec_boolean("finished", NULL, NULL, FALSE, flags);
  props[PROP_SELECTED_PEG] = g_param_spec_int("selected-peg", NULL, NULL, HANOI_NO_PEG,
                                              HANOI_MAX_PEGS - 1, HANOI_NO_PEG, flags);
  props[PROP_HINT_PEG] = g_param_spec_int("hint-peg", NULL, NULL, HANOI_NO_PEG, HANOI_MAX_PEGS - 1,
                                          HANOI_NO_PEG, flags);
  props[PROP_HAS_PREVIOUS] = g_param_spec_boolean("has-previous", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  signals[SIGNAL_MOVED] = g_signal_new("moved", HANOI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, HANOI_TYPE_MOVE);
  signals[SIGNAL_RESET] = g_signal_new("reset", HANOI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new("changed", HANOI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OUTCOME] = g_signal_new("outcome", HANOI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, HANOI_TYPE_OUTCOME);
  signals[SIGNAL_PUT_ASIDE] = g_signal_new("put-aside", HANOI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
hanoi_game_init(HanoiGame *self)
{
  const HanoiPuzzle puzzle =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), HANOI_DEFAULT_DISCS);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  hanoi_game_start(self, solver);
}

gboolean
hanoi_puzzle_has_size_button(const HanoiPuzzle *puzzle)
{
  const guint n_discs = puzzle->start.n_discs;
  const HanoiPuzzle tower = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), n_discs);

  return n_discs >= HANOI_SMALLEST_SIZE && n_discs <= HANOI_LARGEST_SIZE &&
         hanoi_puzzle_equal(puzzle, &tower);
}

HanoiGame *
hanoi_game_new(void)
{
  return g_object_new(HANOI_TYPE_GAME, NULL);
}

void
hanoi_game_start(HanoiGame *self, HanoiSolver *solver)
{
  g_return_if_fail(HANOI_IS_GAME(self));
  g_return_if_fail(hanoi_solver_get_puzzle(solver)->start.n_discs <= HANOI_MAX_GAME_DISCS);

  load(self, solver, hanoi_record_new(hanoi_solver_get_puzzle(solver), NULL, 0),
       HANOI_OUTCOME_STARTED, HANOI_SHELF_TOP);
}

void
hanoi_game_restart(HanoiGame *self)
{
  g_return_if_fail(HANOI_IS_GAME(self));

  hanoi_game_start(self, self->solver);
}

void
hanoi_game_resume(HanoiGame *self, HanoiSolver *solver, const HanoiRecord *record)
{
  g_return_if_fail(HANOI_IS_GAME(self));
  g_return_if_fail(hanoi_puzzle_equal(&record->puzzle, hanoi_solver_get_puzzle(solver)));
  g_return_if_fail(record->puzzle.start.n_discs <= HANOI_MAX_GAME_DISCS);

  load(self, solver, hanoi_record_copy(record), HANOI_OUTCOME_RESUMED, HANOI_SHELF_TOP);
}

void
hanoi_game_bring_back(HanoiGame *self, HanoiSolver *solver)
{
  const HanoiRecord *previous = hanoi_game_get_previous(self);

  g_return_if_fail(previous &&
                   hanoi_puzzle_equal(&previous->puzzle, hanoi_solver_get_puzzle(solver)));

  load(self, solver, hanoi_shelf_take(&self->shelf), HANOI_OUTCOME_RESUMED, HANOI_SHELF_BOTTOM);
}

void
hanoi_game_add_previous(HanoiGame *self, const HanoiRecord *record)
{
  hanoi_shelf_put(&self->shelf, hanoi_record_copy(record), HANOI_SHELF_BOTTOM);
  notify_changes(self);
}

void
hanoi_game_mark_saved(HanoiGame *self, const HanoiRecord *saved)
{
  hanoi_record_mark_saved(self->record, saved);
  hanoi_shelf_mark_saved(&self->shelf, saved);
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

void
hanoi_game_choose_peg(HanoiGame *self, guint peg)
{
  g_return_if_fail(HANOI_IS_GAME(self));
  g_return_if_fail(peg < self->position.n_pegs);

  if (hanoi_game_get_finished(self))
    refuse(self, HANOI_REFUSAL_FINISHED, (HanoiMove){0});
  else if (self->selected_peg == HANOI_NO_PEG)
    select_disc(self, peg);
  else
    place_disc(self, peg);
}

void
hanoi_game_cancel(HanoiGame *self)
{
  g_return_if_fail(HANOI_IS_GAME(self));

  put_back_or_refuse(self, HANOI_REFUSAL_NOTHING_SELECTED);
}

void
hanoi_game_undo(HanoiGame *self)
{
  g_return_if_fail(HANOI_IS_GAME(self));

  if (hanoi_game_get_can_undo(self))
    play(
        self,
        hanoi_move_reverse(g_array_index(self->record->moves, HanoiMove, --self->record->n_played)),
        HANOI_OUTCOME_UNDONE);
  else
    put_back_or_refuse(self, HANOI_REFUSAL_NOTHING_TO_UNDO);
}

void
hanoi_game_redo(HanoiGame *self)
{
  g_return_if_fail(HANOI_IS_GAME(self));

  if (hanoi_game_get_can_redo(self))
    play(self, g_array_index(self->record->moves, HanoiMove, self->record->n_played++),
         HANOI_OUTCOME_REDONE);
  else
    put_back_or_refuse(self, HANOI_REFUSAL_NOTHING_TO_REDO);
}

void
hanoi_game_hint(HanoiGame *self)
{
  g_return_if_fail(HANOI_IS_GAME(self));

  HanoiMove move;

  if (!hanoi_solver_next_move(self->solver, &self->position, &move)) {
    refuse(self, HANOI_REFUSAL_FINISHED, (HanoiMove){0});
    return;
  }
  self->selected_peg = move.from;
  self->hint_peg = move.to;
  succeed(self, HANOI_OUTCOME_HINTED, move);
}

HanoiSolver *
hanoi_game_get_solver(HanoiGame *self)
{
  return self->solver;
}

const HanoiPuzzle *
hanoi_game_get_puzzle(HanoiGame *self)
{
  return &self->record->puzzle;
}

const HanoiRecord *
hanoi_game_get_record(HanoiGame *self)
{
  return self->record;
}

const HanoiRecord *
hanoi_game_get_previous(HanoiGame *self)
{
  return hanoi_shelf_peek(&self->shelf);
}

GPtrArray *
hanoi_game_list_unfinished(HanoiGame *self)
{
  GPtrArray *records = g_ptr_array_new();

  if (self->record->moves->len > 0 && !hanoi_game_get_finished(self))
    g_ptr_array_add(records, self->record);
  hanoi_shelf_list_unfinished(&self->shelf, records);
  return records;
}

const HanoiPosition *
hanoi_game_get_position(HanoiGame *self)
{
  return &self->position;
}

guint
hanoi_game_get_n_discs(HanoiGame *self)
{
  return self->position.n_discs;
}

guint
hanoi_game_get_moves(HanoiGame *self)
{
  return self->record->n_played;
}

guint
hanoi_game_get_minimum(HanoiGame *self)
{
  return hanoi_solver_get_minimum(self->solver);
}

gboolean
hanoi_game_get_can_undo(HanoiGame *self)
{
  return self->record->n_played > 0;
}

gboolean
hanoi_game_get_can_redo(HanoiGame *self)
{
  return self->record->n_played < self->record->moves->len;
}

gboolean
hanoi_game_get_finished(HanoiGame *self)
{
  return hanoi_position_equal(&self->position, &self->record->puzzle.goal);
}

int
hanoi_game_get_selected_peg(HanoiGame *self)
{
  return self->selected_peg;
}

int
hanoi_game_get_hint_peg(HanoiGame *self)
{
  return self->hint_peg;
}
