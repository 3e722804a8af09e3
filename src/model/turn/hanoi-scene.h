#pragma once

#include "hanoi-position.h"
#include "hanoi-recipe.h"

/* What the board of Your Turn plays in reply to the learner: some moves from a position, and what
 * is in the way after them.
 *
 * A call is written as a HanoiMove throughout: {3, A, C} takes discs 1 to 3 from A to C. */

#define HANOI_SCENE_MAX_DISCS 6
#define HANOI_SCENE_MAX_MOVES ((1 << HANOI_SCENE_MAX_DISCS) - 1)

enum {
  HANOI_PEG_A,
  HANOI_PEG_B,
  HANOI_PEG_C,
};

typedef enum {
  HANOI_STEP_FIRST_CALL,
  HANOI_STEP_MOVE,
  HANOI_STEP_SECOND_CALL,
  HANOI_N_STEPS,
} HanoiStep;

typedef enum {
  HANOI_SLIP_NONE,
  HANOI_SLIP_NO_SUCH_DISC, /* that of the number */
  HANOI_SLIP_NOT_THERE,    /* the move's disc is on the peg of that number */
  HANOI_SLIP_COVERED,      /* smaller discs lie on it */
  HANOI_SLIP_BLOCKED,      /* smaller discs lie where it should go */
  HANOI_SLIP_ASTRAY,       /* it ends on move.from, and belongs on move.to */
  HANOI_SLIP_NEVER_STOPS,
  HANOI_SLIP_NO_SMALLER,      /* a call as large as its caller */
  HANOI_SLIP_NOTHING_SMALLER, /* a further call, where one disc is left */
  HANOI_SLIP_STILL_WAITING,   /* a call whose own call is still open */
  HANOI_SLIP_RETURNED,        /* a call that is over */
  HANOI_SLIP_TOO_FEW,         /* the number of moves that was guessed for the call */
  HANOI_SLIP_TOO_MANY,
} HanoiSlipKind;

typedef struct {
  HanoiSlipKind kind;
  HanoiMove move;
  int number;
} HanoiSlip;

typedef struct {
  HanoiPosition start;
  HanoiPosition end;
  HanoiMove moves[HANOI_SCENE_MAX_MOVES];
  guint n_moves;
  guint bundle;      /* a move of this disc takes all smaller ones along */
  guint meant;       /* the scene is about discs 1 to this one */
  HanoiMove pointed; /* an arrow at the end, unless its disc is 0 */
  HanoiSlip slip;
} HanoiScene;

/* One of the three steps of @call. */
HanoiMove hanoi_step_of(HanoiMove call, HanoiStep step);

/* No moves yet, from @position or from a tower on A. */
HanoiScene hanoi_scene_at(const HanoiPosition *position, guint bundle);
HanoiScene hanoi_scene_tower(guint n_discs, guint bundle);

/* Adds a move that the rules allow. Any other becomes the slip, after which nothing is added. */
void hanoi_scene_try(HanoiScene *self, HanoiPrintedMove move);

/* Adds the real moves of @call, until the scene has @limit. */
void hanoi_scene_solve(HanoiScene *self, HanoiMove call, guint limit);

/* Tries @move as that step of @call, and goes on until it shows why another one is wrong. The
 * smaller discs must be the bundle. */
void hanoi_scene_try_step(HanoiScene *self, HanoiMove call, HanoiStep step, HanoiMove move);

/* Unless there is a slip already, the largest disc that is not on C becomes one. */
void hanoi_scene_expect_finish(HanoiScene *self);
