#pragma once

#include "hanoi-solver.h"

/* The reasons behind a hint. Along a shortest way, the plan takes the first move of the largest
 * disc that moves, and then does the same for the part before that move. */

/* What a move is to its disc. */
typedef enum {
  HANOI_STOP_FINAL,   /* it takes the disc to its place */
  HANOI_STOP_THROUGH, /* the rules allow no move straight there */
  HANOI_STOP_ASIDE,   /* they do, but the disc first makes way for the smaller ones */
} HanoiStop;

typedef struct {
  HanoiPosition before; /* just before the move: where the smaller discs have to get to */
  HanoiMove move;
  gboolean is_last; /* the move can be made now, and is the solver's next move */

  /* The peg on which the goal, or else the level above, wants the disc. */
  guint place;
  HanoiStop stop;
} HanoiPlanLevel;

/* Fills @level with level number @depth, of which 0 is the largest aim. FALSE past the last level,
 * and so for every depth at the goal. It walks the way, so it is for the window's sizes only. */
gboolean hanoi_plan_find_level(const HanoiSolver *solver, const HanoiPosition *position,
                               guint depth, HanoiPlanLevel *level);

/* The discs that a level is about, as a set in which bit 0 is disc 1: the smaller ones, which must
 * make way, or at the last level the disc that moves. */
guint64 hanoi_plan_level_get_discs(const HanoiPlanLevel *self);

/* A position that has those discs where they must go. With more than three pegs it is one of
 * several that would do. */
HanoiPosition hanoi_plan_level_get_target(const HanoiPlanLevel *self);
