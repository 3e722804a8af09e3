#pragma once

#include <glib-object.h>

#include "hanoi-record.h"
#include "hanoi-solver.h"

typedef enum {
  HANOI_REPLAY_STEPPED,  /* by hand, even if the step stayed the same */
  HANOI_REPLAY_ADVANCED, /* by playback, which goes on */
  HANOI_REPLAY_STARTED,
  HANOI_REPLAY_STOPPED,
  HANOI_REPLAY_SPEED_CHOSEN,
  HANOI_REPLAY_NO_LATER_DETOUR,
  HANOI_REPLAY_NO_EARLIER_DETOUR,
} HanoiReplayOutcome;

#define HANOI_TYPE_REPLAY_OUTCOME (hanoi_replay_outcome_get_type())
GType hanoi_replay_outcome_get_type(void);

/* A list of moves and a cursor. Step 0 is the start, and step K is the state after move K.
 *
 * It emits "loaded" for a new list, "moved" (HanoiMove) for one step either way, "jumped"
 * for more, "notify", and last "outcome" (HanoiReplayOutcome) for every command but a load. */
#define HANOI_TYPE_REPLAY (hanoi_replay_get_type())
G_DECLARE_FINAL_TYPE(HanoiReplay, hanoi_replay, HANOI, REPLAY, GObject)

/* The classic solution for one disc. */
HanoiReplay *hanoi_replay_new(void);

/* Both leave it paused at step 0. The moves must be legal. */
void hanoi_replay_load_solution(HanoiReplay *self, HanoiSolver *solver);
void hanoi_replay_load_review(HanoiReplay *self, HanoiSolver *solver, const HanoiMove *moves,
                              guint n_moves);

/* These pause the playback. A step beyond either end stops at that end. */
void hanoi_replay_seek(HanoiReplay *self, gint64 step);
void hanoi_replay_seek_detour(HanoiReplay *self, gboolean forward);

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

/* Whether the moves are those of the three-step recursion. */
gboolean hanoi_replay_is_recursion(HanoiReplay *self);

/* A detour is a move that does not bring the goal nearer. 0 if there is none. */
guint hanoi_replay_find_first_detour(HanoiReplay *self);

/* Whether move @step is a detour. If so @better is a best move there, or has disc 0 where the
 * puzzle was solved already. */
gboolean hanoi_replay_is_detour(HanoiReplay *self, guint step, HanoiMove *better);
