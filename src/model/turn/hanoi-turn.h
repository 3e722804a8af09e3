#pragma once

#include "hanoi-carrying.h"
#include "hanoi-tracing.h"
#include "hanoi-writing.h"

/* Your Turn: four small tasks, in any order. Each keeps its state while another is open. */

typedef enum {
  HANOI_TURN_ONE_DISC,
  HANOI_TURN_WHOLE_CALLS,
  HANOI_TURN_NEXT_CALL,
  HANOI_TURN_WRITE,
  HANOI_N_TURN_TASKS,
} HanoiTurnTask;

typedef struct {
  HanoiTurnTask task;
  HanoiCarrying carryings[2]; /* the first two tasks */
  HanoiTracing tracing;
  HanoiWriting writing;
  gboolean was_done[HANOI_N_TURN_TASKS]; /* before it was begun again */
  GRand *rand;
} HanoiTurn;

/* Takes @rand, which draws the questions. */
HanoiTurn *hanoi_turn_new(GRand *rand);
void hanoi_turn_free(HanoiTurn *self);

/* Both are of the open task. There is no carrying in the last two. */
const HanoiExercise *hanoi_turn_get_exercise(const HanoiTurn *self);
const HanoiCarrying *hanoi_turn_get_carrying(const HanoiTurn *self);

/* Whether the learner is to move a piece on the board. */
gboolean hanoi_turn_is_by_hand(const HanoiTurn *self);

/* Whether @task was ever finished. */
gboolean hanoi_turn_is_done(const HanoiTurn *self, HanoiTurnTask task);

HanoiOffers hanoi_turn_list_offers(const HanoiTurn *self);

/* FALSE, and nothing happens, if @offer is not among those listed. */
gboolean hanoi_turn_take(HanoiTurn *self, HanoiOffer offer);

/* As hanoi_carrying_move() and hanoi_writing_choose(). */
void hanoi_turn_move(HanoiTurn *self, guint from, guint to);
void hanoi_turn_choose(HanoiTurn *self, HanoiPart part, guint value);

/* Opens the fourth task with a copy of @recipe. */
void hanoi_turn_open_recipe(HanoiTurn *self, const HanoiRecipe *recipe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiTurn, hanoi_turn_free)
