#pragma once

#include <glib-object.h>

#include "hanoi-record.h"
#include "hanoi-solver.h"

#define HANOI_DEFAULT_DISCS 4

/* The size buttons start the classic tower with so many discs. */
#define HANOI_SMALLEST_SIZE 3
#define HANOI_LARGEST_SIZE 7

gboolean hanoi_puzzle_has_size_button(const HanoiPuzzle *puzzle);

/* The most that a window shows legibly on a phone. */
#define HANOI_MAX_GAME_DISCS 10

typedef enum {
  HANOI_OUTCOME_STARTED,
  HANOI_OUTCOME_RESUMED,
  HANOI_OUTCOME_SELECTED,
  HANOI_OUTCOME_CANCELLED,
  HANOI_OUTCOME_MOVED,
  HANOI_OUTCOME_UNDONE,
  HANOI_OUTCOME_REDONE,
  HANOI_OUTCOME_HINTED,
  HANOI_OUTCOME_REFUSED,
  HANOI_OUTCOME_FINISHED,
} HanoiOutcomeKind;

typedef enum {
  HANOI_REFUSAL_NONE,
  HANOI_REFUSAL_EMPTY_PEG,
  HANOI_REFUSAL_LARGER_ON_SMALLER,
  HANOI_REFUSAL_DIRECTION,
  HANOI_REFUSAL_NOTHING_SELECTED,
  HANOI_REFUSAL_NOTHING_TO_UNDO,
  HANOI_REFUSAL_NOTHING_TO_REDO,
  HANOI_REFUSAL_FINISHED,
} HanoiRefusal;

typedef struct {
  HanoiOutcomeKind kind;
  HanoiRefusal refusal;

  /* The disc and the pegs concerned; for an undo, the way the disc went back. The disc is 0 where
   * none is, also for a game that is taken up finished. */
  HanoiMove move;
} HanoiOutcome;

#define HANOI_TYPE_OUTCOME (hanoi_outcome_get_type())
GType hanoi_outcome_get_type(void);

/* The game of one window: its history, the selected disc, the hint, and the games before it.
 * Whatever replaces a game puts it aside, whole, unless it has no moves and is easily had again.
 *
 * Every command finishes changing the state and only then emits, in this order:
 *   "moved" (HanoiMove) or "reset", if the position changed;
 *   "changed", if this game or one before it did;
 *   "notify" for each property that changed;
 *   "outcome" (HanoiOutcome), exactly once, even when nothing changed;
 *   "put-aside" (const HanoiRecord *), if a new game took the place of that one. */
#define HANOI_TYPE_GAME (hanoi_game_get_type())
G_DECLARE_FINAL_TYPE(HanoiGame, hanoi_game, HANOI, GAME, GObject)

/* A classic tower of HANOI_DEFAULT_DISCS. */
HanoiGame *hanoi_game_new(void);

/* Starts the solver's puzzle. */
void hanoi_game_start(HanoiGame *self, HanoiSolver *solver);
void hanoi_game_restart(HanoiGame *self);

/* Takes up a copy of @record, whose puzzle must be the solver's. */
void hanoi_game_resume(HanoiGame *self, HanoiSolver *solver, const HanoiRecord *record);

/* Takes up the previous game, whose puzzle must be the solver's. The present one comes back last,
 * so that doing this again and again visits them all. */
void hanoi_game_bring_back(HanoiGame *self, HanoiSolver *solver);

/* These two are no commands, and have no outcome. A copy of @record comes back last. */
void hanoi_game_add_previous(HanoiGame *self, const HanoiRecord *record);
void hanoi_game_mark_saved(HanoiGame *self, const HanoiRecord *saved);

/* What a click on a peg does: selects its top disc, places the selected one, or puts it back. */
void hanoi_game_choose_peg(HanoiGame *self, guint peg);
void hanoi_game_cancel(HanoiGame *self);
void hanoi_game_undo(HanoiGame *self);
void hanoi_game_redo(HanoiGame *self);
void hanoi_game_hint(HanoiGame *self);

HanoiSolver *hanoi_game_get_solver(HanoiGame *self);

/* These are valid until the next command. */
const HanoiPuzzle *hanoi_game_get_puzzle(HanoiGame *self);
const HanoiRecord *hanoi_game_get_record(HanoiGame *self);
const HanoiPosition *hanoi_game_get_position(HanoiGame *self);
const HanoiRecord *hanoi_game_get_previous(HanoiGame *self); /* or NULL */

/* The HanoiRecord of each game that has moves and may yet be finished, the present one first. */
GPtrArray *hanoi_game_list_unfinished(HanoiGame *self);

guint hanoi_game_get_n_discs(HanoiGame *self);
guint hanoi_game_get_moves(HanoiGame *self);
guint hanoi_game_get_minimum(HanoiGame *self);
gboolean hanoi_game_get_can_undo(HanoiGame *self);
gboolean hanoi_game_get_can_redo(HanoiGame *self);
gboolean hanoi_game_get_finished(HanoiGame *self);

/* HANOI_NO_PEG when there is none. The hint's peg is where the selected disc should go. */
int hanoi_game_get_selected_peg(HanoiGame *self);
int hanoi_game_get_hint_peg(HanoiGame *self);
