#include "hanoi-replay.h"

#include "hanoi-boxed.h"
#include "hanoi-solution.h"

enum {
  PROP_STEP = 1,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS,
};

enum {
  SIGNAL_LOADED,
  SIGNAL_MOVED,
  SIGNAL_JUMPED,
  SIGNAL_OUTCOME,
  N_SIGNALS,
};

struct _HanoiReplay {
  GObject parent_instance;

  HanoiSolver *solver;
  HanoiRecord *record;
  HanoiPosition position;
  guint speed; /* an index into speeds */
  guint timer;

  HanoiCallCursor cursor;
  GArray *calls;       /* made when they are asked for */
  HanoiReview *review; /* NULL for a solution */
};

G_DEFINE_FINAL_TYPE(HanoiReplay, hanoi_replay, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE(HanoiReplayOutcome, hanoi_replay_outcome,
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STEPPED, "stepped"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_ADVANCED, "advanced"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STARTED, "started"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STOPPED, "stopped"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_SPEED_CHOSEN, "speed-chosen"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_CALL_CHOSEN, "call-chosen"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_DETOUR_CHOSEN, "detour-chosen"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_NO_LATER_DETOUR, "no-later-detour"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_NO_EARLIER_DETOUR, "no-earlier-detour"))

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 15, 30};
#define DEFAULT_SPEED 2

static HanoiMove
move_at(HanoiReplay *self, guint step)
{
  return g_array_index(self->record->moves, HanoiMove, step - 1);
}

static HanoiPosition
position_at(HanoiReplay *self, guint step)
{
  const gboolean from_start = step < self->record->n_played / 2;
  HanoiPosition position = from_start ? self->record->puzzle.start : self->position;
  guint at = from_start ? 0 : self->record->n_played;

  while (at < step)
    hanoi_position_apply(&position, move_at(self, ++at));
  while (at > step)
    hanoi_position_apply(&position, hanoi_move_reverse(move_at(self, at--)));
  return position;
}

static void
report(HanoiReplay *self, HanoiReplayOutcome outcome)
{
  g_signal_emit(self, signals[SIGNAL_OUTCOME], 0, outcome);
}

static void
place_cursor(HanoiReplay *self, HanoiCallCursor cursor)
{
  self->position = position_at(self, cursor.step);
  self->record->n_played = cursor.step;
  self->cursor = cursor;
  g_clear_pointer(&self->calls, g_array_unref);
}

static void
go_to(HanoiReplay *self, HanoiCallCursor cursor)
{
  const guint from = self->cursor.step;
  const guint to = cursor.step;

  if (to == from && cursor.depth == self->cursor.depth &&
      cursor.is_opening == self->cursor.is_opening)
    return;

  place_cursor(self, cursor);
  if (to == from + 1 || to + 1 == from) {
    const HanoiMove move = to > from ? move_at(self, to) : hanoi_move_reverse(move_at(self, from));

    g_signal_emit(self, signals[SIGNAL_MOVED], 0, &move);
  } else if (to != from) {
    g_signal_emit(self, signals[SIGNAL_JUMPED], 0);
  }
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_STEP]);
}

static void
stop_timer(HanoiReplay *self)
{
  if (self->timer == 0)
    return;

  g_clear_handle_id(&self->timer, g_source_remove);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_PLAYING]);
}

static gboolean
advance(gpointer data)
{
  HanoiReplay *self = data;

  go_to(self, hanoi_call_cursor_at(self->record->n_played + 1));
  if (self->record->n_played == self->record->moves->len)
    hanoi_replay_pause(self);
  else
    report(self, HANOI_REPLAY_ADVANCED);
  return G_SOURCE_CONTINUE;
}

/* Below the priority of drawing and input, so that fast playback cannot starve them. */
static void
start_timer(HanoiReplay *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint) (1000 / speeds[self->speed]),
                                   advance, self, NULL);
}

static gboolean
append_move(HanoiMove move, gpointer moves)
{
  g_array_append_val(moves, move);
  return TRUE;
}

static void
unload(HanoiReplay *self)
{
  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_clear_pointer(&self->record, hanoi_record_free);
  g_clear_pointer(&self->calls, g_array_unref);
  g_clear_pointer(&self->review, hanoi_review_free);
}

/* Takes @record and @review. */
static void
load(HanoiReplay *self, HanoiSolver *solver, HanoiRecord *record, HanoiReview *review, guint step)
{
  stop_timer(self);
  hanoi_solver_ref(solver);
  unload(self);
  self->solver = solver;
  self->record = record;
  self->record->n_played = 0;
  self->position = record->puzzle.start;
  self->review = review;
  place_cursor(self, hanoi_call_cursor_at(step));
  g_signal_emit(self, signals[SIGNAL_LOADED], 0);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_STEP]);
}

static void
seek(HanoiReplay *self, HanoiCallCursor cursor, HanoiReplayOutcome outcome)
{
  stop_timer(self);
  go_to(self, cursor);
  report(self, outcome);
}

/* With no call left, the last step is told again. */
static void
seek_call(HanoiReplay *self, const HanoiCall *call, HanoiCallCursor (*place)(const HanoiCall *))
{
  if (!call || call->kind == HANOI_CALL_MOVE)
    hanoi_replay_seek(self, call ? call->end : self->cursor.step);
  else
    seek(self, place(call), HANOI_REPLAY_CALL_CHOSEN);
}

static void
hanoi_replay_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HanoiReplay *self = HANOI_REPLAY(object);

  switch (id) {
  case PROP_STEP:
    g_value_set_uint(value, self->record->n_played);
    break;
  case PROP_PLAYING:
    g_value_set_boolean(value, hanoi_replay_get_playing(self));
    break;
  case PROP_SPEED:
    g_value_set_double(value, hanoi_replay_get_speed(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
hanoi_replay_finalize(GObject *object)
{
  HanoiReplay *self = HANOI_REPLAY(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  unload(self);

  G_OBJECT_CLASS(hanoi_replay_parent_class)->finalize(object);
}

static void
hanoi_replay_class_init(HanoiReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hanoi_replay_get_property;
  object_class->finalize = hanoi_replay_finalize;

  props[PROP_STEP] = g_param_spec_uint("step", NULL, NULL, 0, G_MAXUINT, 0, flags);
  props[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, flags);
  props[PROP_SPEED] =
      g_param_spec_double("speed", NULL, NULL, 0, G_MAXDOUBLE, speeds[DEFAULT_SPEED], flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  signals[SIGNAL_LOADED] = g_signal_new("loaded", HANOI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOVED] = g_signal_new("moved", HANOI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, HANOI_TYPE_MOVE);
  signals[SIGNAL_JUMPED] = g_signal_new("jumped", HANOI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OUTCOME] = g_signal_new("outcome", HANOI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, HANOI_TYPE_REPLAY_OUTCOME);
}

static void
hanoi_replay_init(HanoiReplay *self)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), 1);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  self->speed = DEFAULT_SPEED;
  hanoi_replay_load_solution(self, solver);
}

HanoiReplay *
hanoi_replay_new(void)
{
  return g_object_new(HANOI_TYPE_REPLAY, NULL);
}

void
hanoi_replay_load_solution(HanoiReplay *self, HanoiSolver *solver)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  HanoiRecord *record = hanoi_record_new(hanoi_solver_get_puzzle(solver), NULL, 0);

  hanoi_solution_play(solver, append_move, NULL, record->moves);
  load(self, solver, record, NULL, 0);
}

void
hanoi_replay_load_review(HanoiReplay *self, HanoiSolver *solver, const HanoiAttempt *attempt)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  HanoiReview *review = hanoi_review_new(solver, attempt);
  guint step = review->stops->len > 0 ? g_array_index(review->stops, guint, 0) : 0;

  if (attempt->illegal_move)
    step = attempt->n_moves;
  load(self, solver,
       hanoi_record_new(hanoi_solver_get_puzzle(solver), attempt->moves, attempt->n_moves), review,
       step);
}

void
hanoi_replay_seek(HanoiReplay *self, gint64 step)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  seek(self, hanoi_call_cursor_at(CLAMP(step, 0, (gint64) self->record->moves->len)),
       HANOI_REPLAY_STEPPED);
}

void
hanoi_replay_seek_detour(HanoiReplay *self, gboolean forward)
{
  g_return_if_fail(hanoi_replay_is_review(self));

  const guint earlier = hanoi_review_count_stops_before(self->review, self->cursor.step);
  const guint later = hanoi_review_count_stops_before(self->review, self->cursor.step + 1);

  if (forward ? later < self->review->stops->len : earlier > 0)
    seek(self,
         hanoi_call_cursor_at(
             g_array_index(self->review->stops, guint, forward ? later : earlier - 1)),
         HANOI_REPLAY_DETOUR_CHOSEN);
  else
    seek(self, self->cursor,
         forward ? HANOI_REPLAY_NO_LATER_DETOUR : HANOI_REPLAY_NO_EARLIER_DETOUR);
}

void
hanoi_replay_step_over(HanoiReplay *self)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  seek_call(self, hanoi_calls_find(hanoi_replay_get_calls(self), HANOI_CALL_WAITING),
            hanoi_call_cursor_over);
}

void
hanoi_replay_step_into(HanoiReplay *self)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  const HanoiCall *call = hanoi_replay_get_whole_call(self);

  if (!call || call->state != HANOI_CALL_CURRENT)
    call = hanoi_calls_find(hanoi_replay_get_calls(self), HANOI_CALL_WAITING);
  seek_call(self, call, hanoi_call_cursor_into);
}

void
hanoi_replay_seek_call(HanoiReplay *self, guint index)
{
  g_return_if_fail(index < hanoi_replay_get_calls(self)->len);

  seek_call(self, &g_array_index(hanoi_replay_get_calls(self), HanoiCall, index),
            hanoi_call_cursor_into);
}

void
hanoi_replay_play(HanoiReplay *self)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  if (self->record->moves->len == 0) {
    report(self, HANOI_REPLAY_STOPPED);
    return;
  }
  if (self->timer == 0) {
    if (self->record->n_played == self->record->moves->len)
      go_to(self, hanoi_call_cursor_at(0));
    start_timer(self);
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_PLAYING]);
  }
  report(self, HANOI_REPLAY_STARTED);
}

void
hanoi_replay_pause(HanoiReplay *self)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  if (self->timer == 0)
    return;

  stop_timer(self);
  report(self, HANOI_REPLAY_STOPPED);
}

void
hanoi_replay_change_speed(HanoiReplay *self, gboolean faster)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  if (faster ? self->speed + 1 < G_N_ELEMENTS(speeds) : self->speed > 0) {
    self->speed = faster ? self->speed + 1 : self->speed - 1;
    if (self->timer != 0)
      start_timer(self);
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_SPEED]);
  }
  report(self, HANOI_REPLAY_SPEED_CHOSEN);
}

HanoiSolver *
hanoi_replay_get_solver(HanoiReplay *self)
{
  return self->solver;
}

const HanoiPuzzle *
hanoi_replay_get_puzzle(HanoiReplay *self)
{
  return &self->record->puzzle;
}

const HanoiRecord *
hanoi_replay_get_record(HanoiReplay *self)
{
  return self->record;
}

const HanoiPosition *
hanoi_replay_get_position(HanoiReplay *self)
{
  return &self->position;
}

const HanoiMove *
hanoi_replay_get_moves(HanoiReplay *self)
{
  return hanoi_record_get_moves(self->record);
}

guint
hanoi_replay_get_n_steps(HanoiReplay *self)
{
  return self->record->moves->len;
}

guint
hanoi_replay_get_step(HanoiReplay *self)
{
  return self->record->n_played;
}

gboolean
hanoi_replay_get_playing(HanoiReplay *self)
{
  return self->timer != 0;
}

double
hanoi_replay_get_speed(HanoiReplay *self)
{
  return speeds[self->speed];
}

gboolean
hanoi_replay_is_review(HanoiReplay *self)
{
  return self->review != NULL;
}

const HanoiReview *
hanoi_replay_get_review(HanoiReplay *self)
{
  return self->review;
}

gboolean
hanoi_replay_is_recursion(HanoiReplay *self)
{
  const HanoiPuzzle *puzzle = &self->record->puzzle;
  const int home = hanoi_puzzle_home(puzzle);
  const guint start = hanoi_position_peg_of(&puzzle->start, 1);

  return !self->review && hanoi_rules_are_classic(puzzle->rules) && home != HANOI_NO_PEG &&
         home != (int) start && hanoi_position_is_tower(&puzzle->start, start);
}

const GArray *
hanoi_replay_get_calls(HanoiReplay *self)
{
  if (!self->calls)
    self->calls = self->review ? g_array_new(FALSE, FALSE, sizeof(HanoiCall))
                               : hanoi_calls_list(self->record, self->cursor);
  return self->calls;
}

const HanoiCall *
hanoi_replay_get_whole_call(HanoiReplay *self)
{
  const HanoiCall *call = hanoi_calls_find(
      hanoi_replay_get_calls(self), self->cursor.is_opening ? HANOI_CALL_OPEN : HANOI_CALL_CURRENT);

  return call && call->kind != HANOI_CALL_MOVE ? call : NULL;
}

gboolean
hanoi_replay_leads_astray(HanoiReplay *self, guint step)
{
  g_return_val_if_fail(step >= 1 && step <= self->record->moves->len, FALSE);

  const HanoiPosition before = position_at(self, step - 1);
  const HanoiPosition after = position_at(self, step);

  return hanoi_solver_distance(self->solver, &after) >=
         hanoi_solver_distance(self->solver, &before);
}

gboolean
hanoi_replay_find_best_move(HanoiReplay *self, guint step, HanoiMove *move)
{
  g_return_val_if_fail(step <= self->record->moves->len, FALSE);

  const HanoiPosition position = position_at(self, step);

  return hanoi_solver_next_move(self->solver, &position, move);
}
