#pragma once

#include "hanoi-pattern.h"
#include "hanoi-reading.h"
#include "hanoi-solver.h"

/* The puzzle that a list is held to: what the teacher says of it, and what the list must tell. */

typedef enum {
  HANOI_PLACE_USUAL, /* a tower: on the first peg for a start, and on the last for a goal */
  HANOI_PLACE_PEG,   /* a tower on that peg */
  HANOI_PLACE_POSITION,
  HANOI_PLACE_ANY_PEG, /* for a goal: a tower anywhere but where it began */
} HanoiPlaceKind;

typedef struct {
  HanoiPlaceKind kind;
  guint peg;
  HanoiPosition position;
} HanoiPlace;

/* What to take for granted about a list. All zeros leaves everything to the judge. Parts that do
 * not suit each other, or a saved game's own rules, make the verdict unreadable. */
typedef struct {
  const HanoiRules *rules;
  guint n_discs;
  HanoiPlace start;
  HanoiPlace goal;

  /* HanoiPattern. Not owned, and may be NULL. If there are any, only lines that fit one are moves.
   */
  GPtrArray *patterns;

  /* Not owned, and may be NULL. Each HanoiSolver that needed a search is added to it and used
   * again, so it must free them, and serve one thread at a time. */
  GPtrArray *solvers;
} HanoiAssumptions;

typedef enum {
  HANOI_SIZE_GIVEN,      /* by the assumptions, a saved game or a picture */
  HANOI_SIZE_STATED,     /* on the line */
  HANOI_SIZE_FROM_COUNT, /* by the number of moves stated on the line */
  HANOI_SIZE_INFERRED,
} HanoiSizeOrigin;

typedef struct {
  guint64 n_discs; /* a list may state more than any rules allow */
  HanoiSizeOrigin origin;
  guint line;
} HanoiSize;

/* Fills in the rules. A saved game, if @saved has rules, brings its own puzzle where none is given,
 * and must be of that puzzle where one is. FALSE, with @problem, if the parts clash. */
gboolean hanoi_task_settle(HanoiAssumptions *task, const HanoiPuzzle *saved, HanoiProblem *problem);

/* The rest take a settled task. The pegs that "source" and "destination" mean always differ. */
guint hanoi_task_source(const HanoiAssumptions *task);
guint hanoi_task_target(const HanoiAssumptions *task);

/* Where any peg will do, the goal is on hanoi_task_target(). */
HanoiPuzzle hanoi_task_make_puzzle(const HanoiAssumptions *task, guint n_discs);

HanoiSolver *hanoi_task_make_solver(const HanoiAssumptions *task, const HanoiPuzzle *puzzle);
