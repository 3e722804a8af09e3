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
  gboolean is_review;
  guint speed; /* an index into speeds */
  guint timer;
};

G_DEFINE_FINAL_TYPE(HanoiReplay, hanoi_replay, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE(HanoiReplayOutcome, hanoi_replay_outcome,
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STEPPED, "stepped"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_ADVANCED, "advanced"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STARTED, "started"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_STOPPED, "stopped"),
                   G_DEFINE_ENUM_VALUE(HANOI_REPLAY_SPEED_CHOSEN, "speed-chosen"),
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

static gboolean
leads_astray(HanoiReplay *self, const HanoiPosition *before, HanoiMove move)
{
  HanoiPosition after = *before;

  hanoi_position_apply(&after, move);
  return hanoi_solver_distance(self->solver, &after) >= hanoi_solver_distance(self->solver, before);
}

static guint
find_detour_after(HanoiReplay *self, guint step)
{
  HanoiPosition position = position_at(self, step);

  while (++step <= self->record->moves->len) {
    if (leads_astray(self, &position, move_at(self, step)))
      return step;
    hanoi_position_apply(&position, move_at(self, step));
  }
  return 0;
}

static guint
find_detour_before_cursor(HanoiReplay *self)
{
  HanoiPosition position = self->position;

  for (guint step = self->record->n_played; step >= 1; step--) {
    hanoi_position_apply(&position, hanoi_move_reverse(move_at(self, step)));
    if (step < self->record->n_played && leads_astray(self, &position, move_at(self, step)))
      return step;
  }
  return 0;
}

static void
report(HanoiReplay *self, HanoiReplayOutcome outcome)
{
  g_signal_emit(self, signals[SIGNAL_OUTCOME], 0, outcome);
}

static void
go_to(HanoiReplay *self, guint step)
{
  const guint from = self->record->n_played;

  if (step == from)
    return;

  self->position = position_at(self, step);
  self->record->n_played = step;
  if (step == from + 1 || step + 1 == from) {
    const HanoiMove move =
        step > from ? move_at(self, step) : hanoi_move_reverse(move_at(self, from));
    g_signal_emit(self, signals[SIGNAL_MOVED], 0, &move);
  } else {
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

  go_to(self, self->record->n_played + 1);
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

/* Takes @record. */
static void
load(HanoiReplay *self, HanoiSolver *solver, HanoiRecord *record, gboolean is_review)
{
  const gboolean was_at_start = !self->record || self->record->n_played == 0;

  stop_timer(self);
  hanoi_solver_ref(solver);
  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_clear_pointer(&self->record, hanoi_record_free);
  self->solver = solver;
  self->record = record;
  self->is_review = is_review;
  self->position = record->puzzle.start;
  self->record->n_played = 0;

  g_signal_emit(self, signals[SIGNAL_LOADED], 0);
  if (!was_at_start)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_STEP]);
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
  hanoi_solver_unref(self->solver);
  hanoi_record_free(self->record);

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
  load(self, solver, record, FALSE);
}

void
hanoi_replay_load_review(HanoiReplay *self, HanoiSolver *solver, const HanoiMove *moves,
                         guint n_moves)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  load(self, solver, hanoi_record_new(hanoi_solver_get_puzzle(solver), moves, n_moves), TRUE);
}

void
hanoi_replay_seek(HanoiReplay *self, gint64 step)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  stop_timer(self);
  go_to(self, CLAMP(step, 0, (gint64) self->record->moves->len));
  report(self, HANOI_REPLAY_STEPPED);
}

void
hanoi_replay_seek_detour(HanoiReplay *self, gboolean forward)
{
  g_return_if_fail(HANOI_IS_REPLAY(self));

  const guint step =
      forward ? find_detour_after(self, self->record->n_played) : find_detour_before_cursor(self);

  if (step != 0) {
    hanoi_replay_seek(self, step);
    return;
  }
  stop_timer(self);
  report(self, forward ? HANOI_REPLAY_NO_LATER_DETOUR : HANOI_REPLAY_NO_EARLIER_DETOUR);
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
      go_to(self, 0);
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
  return self->is_review;
}

gboolean
hanoi_replay_is_recursion(HanoiReplay *self)
{
  const HanoiPuzzle *puzzle = &self->record->puzzle;
  const HanoiPuzzle classic =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), puzzle->start.n_discs);

  return !self->is_review && hanoi_puzzle_equal(puzzle, &classic);
}

guint
hanoi_replay_find_first_detour(HanoiReplay *self)
{
  return find_detour_after(self, 0);
}

gboolean
hanoi_replay_is_detour(HanoiReplay *self, guint step, HanoiMove *better)
{
  g_return_val_if_fail(step >= 1 && step <= self->record->moves->len, FALSE);

  const HanoiPosition before = position_at(self, step - 1);

  if (!hanoi_solver_next_move(self->solver, &before, better))
    *better = (HanoiMove){0};
  return leads_astray(self, &before, move_at(self, step));
}
