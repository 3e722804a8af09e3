#pragma once

#include <glib-object.h>

#include "hanoi-calls.h"
#include "hanoi-review.h"

typedef enum {
  HANOI_REPLAY_STEPPED,  /* by hand, even if the step stayed the same */
  HANOI_REPLAY_ADVANCED, /* by playback, which goes on */
  HANOI_REPLAY_STARTED,
  HANOI_REPLAY_STOPPED,
  HANOI_REPLAY_SPEED_CHOSEN,
  HANOI_REPLAY_CALL_CHOSEN, /* a whole call was opened or stepped over */
  HANOI_REPLAY_DETOUR_CHOSEN,
  HANOI_REPLAY_NO_LATER_DETOUR,
  HANOI_REPLAY_NO_EARLIER_DETOUR,
} HanoiReplayOutcome;

#define HANOI_TYPE_REPLAY_OUTCOME (hanoi_replay_outcome_get_type())
GType hanoi_replay_outcome_get_type(void);

/* A list of moves and a cursor. Step 0 is the start, and step K is the state after move K.
 *
 * It emits "loaded" for a new list, "moved" (HanoiMove) for one step either way, "jumped"
 * for more, "notify", and last "outcome" (HanoiReplayOutcome) for every command but a load.
 * Its properties are "step", "playing" and "speed". "step" is also notified
 * when another call is meant at the same step. */
#define HANOI_TYPE_REPLAY (hanoi_replay_get_type())
G_DECLARE_FINAL_TYPE(HanoiReplay, hanoi_replay, HANOI, REPLAY, GObject)

/* The classic solution for one disc. */
HanoiReplay *hanoi_replay_new(void);

/* Leaves it paused at step 0. */
void hanoi_replay_load_solution(HanoiReplay *self, HanoiSolver *solver);

/* Leaves it paused just before the illegal move, or else before the first detour. */
void hanoi_replay_load_review(HanoiReplay *self, HanoiSolver *solver, const HanoiAttempt *attempt);

/* These pause the playback. A step beyond either end stops at that end. */
void hanoi_replay_seek(HanoiReplay *self, gint64 step);

/* To the next or the previous of a review's stops. */
void hanoi_replay_seek_detour(HanoiReplay *self, gboolean forward);

/* Does the next waiting call at once. */
void hanoi_replay_step_over(HanoiReplay *self);

/* Opens the call that was just stepped over, or else the next waiting one. */
void hanoi_replay_step_into(HanoiReplay *self);

/* Opens one of hanoi_replay_get_calls() at its start; a single move is made. */
void hanoi_replay_seek_call(HanoiReplay *self, guint index);

/* At the last step, playing begins again from the first. */
void hanoi_replay_play(HanoiReplay *self);

/* Emits nothing if it is paused already. */
void hanoi_replay_pause(HanoiReplay *self);
void hanoi_replay_change_speed(HanoiReplay *self, gboolean faster);

HanoiSolver *hanoi_replay_get_solver(HanoiReplay *self);
const HanoiPuzzle *hanoi_replay_get_puzzle(HanoiReplay *self);

/* Its moves are played as far as the present step. */
const HanoiRecord *hanoi_replay_get_record(HanoiReplay *self);
const HanoiPosition *hanoi_replay_get_position(HanoiReplay *self);
const HanoiMove *hanoi_replay_get_moves(HanoiReplay *self);
guint hanoi_replay_get_n_steps(HanoiReplay *self);
guint hanoi_replay_get_step(HanoiReplay *self);
gboolean hanoi_replay_get_playing(HanoiReplay *self);

/* In steps a second. */
double hanoi_replay_get_speed(HanoiReplay *self);

/* Somebody's moves, and not the solver's. */
gboolean hanoi_replay_is_review(HanoiReplay *self);

/* NULL unless it is a review. */
const HanoiReview *hanoi_replay_get_review(HanoiReplay *self);

/* Whether the moves are those of the three-step recursion: a classic tower to another peg. */
gboolean hanoi_replay_is_recursion(HanoiReplay *self);

/* The HanoiCall of the present step, until the cursor moves. A review has none. */
const GArray *hanoi_replay_get_calls(HanoiReplay *self);

/* The call that was just opened or stepped over. NULL after a single move, and in a review. */
const HanoiCall *hanoi_replay_get_whole_call(HanoiReplay *self);

/* Whether move @step does not bring the goal nearer. */
gboolean hanoi_replay_leads_astray(HanoiReplay *self, guint step);

/* A best move from the position at @step; FALSE at the goal. */
gboolean hanoi_replay_find_best_move(HanoiReplay *self, guint step, HanoiMove *move);
