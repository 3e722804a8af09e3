#pragma once

#include "hanoi-record.h"

/* A shortest solution as calls within calls. The parts of a call are the moves of its largest disc
 * and the stretches between them, which are smaller calls. For a classic tower that is the
 * three-step recursion, and for any other puzzle the nesting of hanoi-plan.h. */

typedef enum {
  HANOI_CALL_MOVE,     /* one move, with no parts */
  HANOI_CALL_TOWER,    /* takes its discs from one peg to another */
  HANOI_CALL_GATHER,   /* brings them together on move.to */
  HANOI_CALL_MAKE_WAY, /* leaves them apart, so that next_disc can move */
  HANOI_CALL_ARRANGE,  /* leaves them apart, as the goal has them */
} HanoiCallKind;

typedef enum {
  HANOI_CALL_FINISHED,
  HANOI_CALL_OPEN,    /* its parts follow it in the list */
  HANOI_CALL_CURRENT, /* has just been done */
  HANOI_CALL_WAITING,
} HanoiCallState;

typedef struct {
  HanoiCallKind kind;
  HanoiMove move; /* the call is about discs 1 to move.disc, and that disc goes so in the end */
  guint next_disc;
  guint start; /* the step before its first move */
  guint end;   /* the step of its last move */
  guint depth;
  HanoiCallState state;
} HanoiCall;

/* A step alone does not say which call is meant, since several may begin or end there. */
typedef struct {
  guint step;
  guint depth;
  gboolean is_opening; /* the call at that depth begins here; otherwise it has just been done */
} HanoiCallCursor;

/* Just after move @step, or at step 0 before the outermost call. */
HanoiCallCursor hanoi_call_cursor_at(guint step);

/* Inside @call and before its first part; for a single move, just after it. */
HanoiCallCursor hanoi_call_cursor_into(const HanoiCall *call);
HanoiCallCursor hanoi_call_cursor_over(const HanoiCall *call);

/* The calls that are open at @cursor and their parts, as HanoiCall in reading order. */
GArray *hanoi_calls_list(const HanoiRecord *solution, HanoiCallCursor cursor);

/* The last of @calls in that state, or the first that is waiting. NULL if there is none. */
const HanoiCall *hanoi_calls_find(const GArray *calls, HanoiCallState state);
