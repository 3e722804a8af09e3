#pragma once

#include "hanoi-position.h"

/* The calls of the recursion that are open at one step of the classic solution, found without
 * playing the steps before it. Step 0 is the start, and step K is move K. */

#define HANOI_MAX_CALLS(n_discs) (3 * (n_discs) -2)

typedef enum {
  HANOI_CALL_FINISHED,
  HANOI_CALL_OPEN, /* begun, and its three parts follow it in the list */
  HANOI_CALL_CURRENT,
  HANOI_CALL_WAITING,
} HanoiCallState;

/* A line of the recursion: a tower of move.disc discs to move, or that one disc. */
typedef struct {
  HanoiMove move;
  gboolean is_tower;
  guint depth;
  HanoiCallState state;
} HanoiCall;

/* Fills @calls, which has room for HANOI_MAX_CALLS(n_discs), in reading order. Returns how many. */
guint hanoi_calls_list(guint n_discs, guint64 step, HanoiCall *calls);
