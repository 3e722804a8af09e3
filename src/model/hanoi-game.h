#pragma once

#include <glib-object.h>

#include "hanoi-solver.h"

#define HANOI_DEFAULT_DISCS 4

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
  HanoiMove move; /* the disc and the pegs concerned; for an undo, the way the disc went back */
} HanoiOutcome;

/* One game: its history, the selected disc and the hint.
 *
 * Every command finishes changing the state and only then emits, in this order:
 *   "moved" (const HanoiMove *) or "reset", if the position changed;
 *   "notify" for each property that changed;
 *   "outcome" (const HanoiOutcome *), exactly once, even when nothing changed. */
#define HANOI_TYPE_GAME (hanoi_game_get_type())
G_DECLARE_FINAL_TYPE(HanoiGame, hanoi_game, HANOI, GAME, GObject)

/* A classic tower of HANOI_DEFAULT_DISCS. */
HanoiGame *hanoi_game_new(void);

void hanoi_game_start(HanoiGame *self, HanoiSolver *solver, const HanoiPosition *start);

/* A tower of another size under the present rules. */
void hanoi_game_start_tower(HanoiGame *self, guint n_discs);
void hanoi_game_restart(HanoiGame *self);

/* Takes up a list of legal moves after the first @n_played; the others become Redo. */
void hanoi_game_resume(HanoiGame *self, HanoiSolver *solver, const HanoiPosition *start,
                       const HanoiMove *moves, guint n_moves, guint n_played);

/* What a click on a peg does: selects its top disc, places the selected one, or puts it back. */
void hanoi_game_choose_peg(HanoiGame *self, guint peg);
void hanoi_game_cancel(HanoiGame *self);
void hanoi_game_undo(HanoiGame *self);
void hanoi_game_redo(HanoiGame *self);
void hanoi_game_hint(HanoiGame *self);

HanoiSolver *hanoi_game_get_solver(HanoiGame *self);
const HanoiRules *hanoi_game_get_rules(HanoiGame *self);
const HanoiPosition *hanoi_game_get_start(HanoiGame *self);
const HanoiPosition *hanoi_game_get_position(HanoiGame *self);

/* The moves played, hanoi_game_get_moves() of them. Valid until the next command. */
const HanoiMove *hanoi_game_get_history(HanoiGame *self);

guint hanoi_game_get_n_discs(HanoiGame *self);
guint hanoi_game_get_moves(HanoiGame *self);
guint hanoi_game_get_minimum(HanoiGame *self);
gboolean hanoi_game_get_can_undo(HanoiGame *self);
gboolean hanoi_game_get_can_redo(HanoiGame *self);
gboolean hanoi_game_get_finished(HanoiGame *self);

/* These are HANOI_NO_PEG when there is none. The hint's peg is where the selected disc should go.
 */
int hanoi_game_get_selected_peg(HanoiGame *self);
int hanoi_game_get_hint_peg(HanoiGame *self);
