#pragma once

#include "hanoi-exercise.h"

/* The first two tasks: towers that are moved by hand, with the smaller discs as one piece. After a
 * tower of three or more the learner guesses how many real moves that was. */

#define HANOI_LAST_TOWER 5

typedef enum {
  HANOI_CARRYING_BY_HAND,
  HANOI_CARRYING_GUESSING, /* the moves for one disc more than are counted */
  HANOI_CARRYING_COUNTED,
  HANOI_CARRYING_WATCHING,
} HanoiCarryingPhase;

typedef struct {
  HanoiExercise exercise;
  HanoiCarryingPhase phase;
  HanoiMove tower;
  HanoiStep step;         /* the next one by hand, or the one that is watched */
  HanoiPosition position; /* before that step, when it is by hand */
  guint n_counted;        /* the moves for up to this many discs are known */
} HanoiCarrying;

/* One disc is a task by itself. Two lead on to three and five. */
HanoiCarrying hanoi_carrying_begin(guint n_discs);

/* Judges a move of the top piece of @from. A wrong one leaves the position as it was. */
void hanoi_carrying_move(HanoiCarrying *self, guint from, guint to);

HanoiOffers hanoi_carrying_list_offers(const HanoiCarrying *self);
void hanoi_carrying_take(HanoiCarrying *self, HanoiOffer offer);
