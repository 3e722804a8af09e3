#include "hanoi-turn-board.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-board.h"
#include "hanoi-compat.h"
#include "hanoi-preferences.h"
#include "hanoi-scene-text.h"
#include "hanoi-tones.h"

/* The moves of a scene share its time, so that a long one is quick and a short one is calm. */
#define SCENE_MS 4200
#define SLOWEST_MOVE_MS 800
#define OPENING_MS 500
#define CLOSING_MS 900
#define TAKE_BACK_MS 2200

/* Quicker moves than these would flicker, with a flight or without. */
#define QUICKEST_FLIGHT_MS 120
#define QUICKEST_JUMP_MS 500

/* With reduced motion a longer scene would take too long, and shows only its end. A carried stack
 * has at most this many moves, so it can always be watched. */
#define MOST_JUMPS 15

#define OWNER_KEY "hanoi-turn-board"

enum {
  SIGNAL_CARRIED,
  SIGNAL_PLAYED,
  N_SIGNALS,
};

/* The hand, the peg buttons and their keys all work on a HanoiGame. So that they carry a stack, the
 * board has a game of its own whose disc 1 is the bundle and whose disc 2 is the largest disc. The
 * game only takes the input: the scene judges it, and the stage shows the real discs. */
struct _HanoiTurnBoard {
  AdwBin parent_instance;

  HanoiBoard *board;
  HanoiStage *stage;
  HanoiGame *game;

  HanoiScene scene;
  gboolean is_by_hand;
  gboolean is_reporting; /* "carried" is being emitted, so the stage has the move already */
  guint n_shown;
  guint timer;
};

G_DEFINE_FINAL_TYPE(HanoiTurnBoard, hanoi_turn_board, ADW_TYPE_BIN)

static guint signals[N_SIGNALS];

static gboolean
takes_back(HanoiTurnBoard *self)
{
  return self->is_by_hand && self->scene.slip.kind != HANOI_SLIP_NONE && self->scene.n_moves > 0;
}

const HanoiPosition *
hanoi_turn_board_get_position(HanoiTurnBoard *self)
{
  return takes_back(self) ? &self->scene.start : &self->scene.end;
}

static void
start_game(HanoiTurnBoard *self)
{
  const HanoiPosition *discs = hanoi_turn_board_get_position(self);
  HanoiPosition pieces = {.n_pegs = discs->n_pegs,
                          .n_discs = discs->n_discs - self->scene.bundle + 1};

  for (guint peg = 0; peg < pieces.n_pegs; peg++)
    pieces.stacks[peg] = discs->stacks[peg] >> (self->scene.bundle - 1);

  const HanoiPuzzle puzzle = hanoi_puzzle_from(hanoi_rules_get(HANOI_RULES_CLASSIC), &pieces);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  hanoi_game_start(self->game, solver);
}

static char *
name_peg(HanoiGame *game, guint peg)
{
  const HanoiTurnBoard *self = g_object_get_data(G_OBJECT(game), OWNER_KEY);
  const guint n_riders = self->scene.bundle - 1;
  HanoiPosition discs = *hanoi_game_get_position(game);

  discs.n_discs += n_riders;
  for (guint i = 0; i < n_riders; i++)
    discs.stacks[peg] = discs.stacks[peg] << 1 | (discs.stacks[peg] & hanoi_discs_only(1));
  return hanoi_scene_text_peg(&discs, peg);
}

static HanoiMarks
mark_meant(const HanoiScene *scene)
{
  return (HanoiMarks){
      .quieted = G_MAXUINT64 << scene->meant,
      .bracketed = scene->bundle > 1 ? ~(G_MAXUINT64 << scene->bundle) : 0,
  };
}

static void
mark_moment(HanoiTurnBoard *self)
{
  const HanoiMarks marks = mark_meant(&self->scene);

  hanoi_stage_mark(self->stage, &marks);
}

static void
mark_end(HanoiTurnBoard *self)
{
  const HanoiScene *scene = &self->scene;
  HanoiMarks marks = mark_meant(scene);

  marks.better = scene->pointed;
  if (scene->slip.kind == HANOI_SLIP_ASTRAY) {
    marks.better = scene->slip.move;
  } else if (scene->slip.move.disc > 0 && scene->slip.kind < HANOI_SLIP_TOO_FEW) {
    marks.illegal = scene->slip.move;
    marks.has_illegal = TRUE;
    marks.ringed_disc = scene->slip.move.disc;
  }
  hanoi_stage_mark(self->stage, &marks);
  if (scene->slip.kind == HANOI_SLIP_NONE && hanoi_position_is_tower(&scene->end, HANOI_PEG_C))
    hanoi_stage_celebrate(self->stage);
}

static void
show_position(HanoiTurnBoard *self, const HanoiPosition *position)
{
  const HanoiPuzzle puzzle =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), position->n_discs);

  hanoi_stage_set_bundle(self->stage, self->scene.bundle);
  hanoi_stage_show(self->stage, &puzzle, position, HANOI_PEGS_LETTERED);
  mark_moment(self);
}

static gboolean
on_scene_over(gpointer data)
{
  HanoiTurnBoard *self = data;

  self->timer = 0;
  if (takes_back(self)) {
    hanoi_stage_move(self->stage, hanoi_move_reverse(self->scene.moves[0]), 2 * HANOI_FLIGHT_MS);
    mark_moment(self);
  }
  g_signal_emit(self, signals[SIGNAL_PLAYED], 0);
  return G_SOURCE_REMOVE;
}

static void
close_scene(HanoiTurnBoard *self)
{
  mark_end(self);
  self->timer = g_timeout_add(takes_back(self) ? TAKE_BACK_MS : CLOSING_MS, on_scene_over, self);
}

static gboolean
on_move_due(gpointer data)
{
  HanoiTurnBoard *self = data;
  const HanoiScene *scene = &self->scene;
  const gboolean has_motion = hanoi_compat_wants_motion(GTK_WIDGET(self));
  const guint quickest = has_motion ? 1 : QUICKEST_JUMP_MS;
  const guint pace = CLAMP(SCENE_MS / scene->n_moves, quickest, SLOWEST_MOVE_MS);

  if (!has_motion && scene->n_moves > MOST_JUMPS) {
    show_position(self, &scene->end);
    self->n_shown = scene->n_moves;
  }
  if (self->n_shown == scene->n_moves) {
    close_scene(self);
    return G_SOURCE_REMOVE;
  }

  const HanoiMove move = scene->moves[self->n_shown++];

  hanoi_stage_move(self->stage, move, pace < QUICKEST_FLIGHT_MS ? 0 : pace * 3 / 4);
  hanoi_tones_play_move(&scene->end, move);
  mark_moment(self);
  self->timer = g_timeout_add(pace, on_move_due, self);
  return G_SOURCE_REMOVE;
}

void
hanoi_turn_board_play(HanoiTurnBoard *self, const HanoiScene *scene, gboolean is_by_hand)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->scene = *scene;
  self->is_by_hand = is_by_hand;
  self->n_shown = 0;

  /* The piece is in flight, and the game has it where it belongs. */
  if (self->is_reporting && scene->slip.kind == HANOI_SLIP_NONE) {
    mark_end(self);
    return;
  }

  start_game(self);
  show_position(self, self->is_reporting ? &scene->end : &scene->start);
  if (self->is_reporting || scene->n_moves == 0)
    close_scene(self);
  else
    self->timer = g_timeout_add(OPENING_MS, on_move_due, self);
}

/* The board itself stays sensitive, or its labels would fade. */
void
hanoi_turn_board_enable(HanoiTurnBoard *self, gboolean is_enabled)
{
  gtk_widget_set_can_target(GTK_WIDGET(self), is_enabled);
  for (guint peg = HANOI_PEG_A; peg <= HANOI_PEG_C; peg++)
    gtk_widget_set_sensitive(hanoi_board_get_peg_button(self->board, peg), is_enabled);
}

void
hanoi_turn_board_finish(HanoiTurnBoard *self)
{
  if (self->timer == 0)
    return;

  g_clear_handle_id(&self->timer, g_source_remove);
  show_position(self, hanoi_turn_board_get_position(self));
  if (!takes_back(self))
    mark_end(self);
}

static void
say(HanoiTurnBoard *self, char *message)
{
  hanoi_announcer_say(GTK_WIDGET(self), message);
  g_free(message);
}

static void
on_selection(HanoiTurnBoard *self)
{
  if (hanoi_game_get_selected_peg(self->game) != HANOI_NO_PEG) {
    hanoi_turn_board_finish(self);
    mark_moment(self);
  }
}

static void
on_outcome(HanoiTurnBoard *self, const HanoiOutcome *outcome)
{
  const HanoiMove move = outcome->move;
  HanoiOutcome real = *outcome;

  /* That was start_game(), and not the learner. */
  if (outcome->kind == HANOI_OUTCOME_STARTED)
    return;

  if (move.disc > 0)
    real.move.disc += self->scene.bundle - 1;
  hanoi_tones_play_outcome(&self->scene.end, &real, FALSE);

  if (outcome->kind == HANOI_OUTCOME_SELECTED) {
    say(self, hanoi_scene_text_lifted(&self->scene, real.move.disc));
  } else if (outcome->kind == HANOI_OUTCOME_CANCELLED) {
    say(self, g_strdup(_("Put back.")));
  } else if (outcome->refusal == HANOI_REFUSAL_EMPTY_PEG) {
    say(self, g_strdup_printf(_("Peg %s is empty."), hanoi_scene_text_letter(move.from)));
  } else if (move.from != move.to) {
    self->is_reporting = TRUE;
    g_signal_emit(self, signals[SIGNAL_CARRIED], 0, (guint) move.from, (guint) move.to);
    self->is_reporting = FALSE;
  }
}

void
hanoi_turn_board_press_peg(HanoiTurnBoard *self, guint peg)
{
  hanoi_board_press_peg(self->board, peg);
}

gboolean
hanoi_turn_board_put_back(HanoiTurnBoard *self)
{
  if (hanoi_game_get_selected_peg(self->game) == HANOI_NO_PEG)
    return FALSE;

  hanoi_game_cancel(self->game);
  return TRUE;
}

static gboolean
hanoi_turn_board_grab_focus(GtkWidget *widget)
{
  hanoi_board_take_focus(HANOI_TURN_BOARD(widget)->board);
  return TRUE;
}

/* GTK's own would call grab_focus, and so lead Tab back to the peg that it has just left. */
static gboolean
hanoi_turn_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), direction);
}

static void
hanoi_turn_board_dispose(GObject *object)
{
  HanoiTurnBoard *self = HANOI_TURN_BOARD(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_object(&self->game);

  G_OBJECT_CLASS(hanoi_turn_board_parent_class)->dispose(object);
}

static void
hanoi_turn_board_class_init(HanoiTurnBoardClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_turn_board_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = hanoi_turn_board_grab_focus;
  GTK_WIDGET_CLASS(klass)->focus = hanoi_turn_board_focus;

  signals[SIGNAL_CARRIED] =
      g_signal_new("carried", HANOI_TYPE_TURN_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                   G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[SIGNAL_PLAYED] = g_signal_new("played", HANOI_TYPE_TURN_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
hanoi_turn_board_init(HanoiTurnBoard *self)
{
  self->scene = hanoi_scene_tower(1, 1);
  self->game = hanoi_game_new();
  self->board = g_object_new(HANOI_TYPE_BOARD, NULL);
  self->stage = hanoi_board_get_stage(self->board);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->board));
  g_object_set_data(G_OBJECT(self->game), OWNER_KEY, self);
  g_settings_bind(hanoi_preferences_get(), "ignore-repeats", self->board, "ignore-repeats",
                  G_SETTINGS_BIND_GET);

  /* The stage must be up to date before the board lifts a piece, and the board must have shown an
   * outcome before the next scene begins. */
  g_signal_connect_object(self->game, "notify::selected-peg", G_CALLBACK(on_selection), self,
                          G_CONNECT_SWAPPED);
  hanoi_board_set_peg_label_func(self->board, name_peg);
  hanoi_board_set_game(self->board, self->game);
  g_signal_connect_object(self->game, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
}
