#pragma once

#include "hanoi-move-list.h"
#include "hanoi-solver.h"

/* The one judge of move lists. A verdict holds facts; hanoi-verdict-text.h puts them in words. */

typedef enum {
  HANOI_VERDICT_PERFECT,
  HANOI_VERDICT_SOLVED,
  HANOI_VERDICT_UNFINISHED,
  HANOI_VERDICT_ILLEGAL,
  HANOI_VERDICT_UNREADABLE,
} HanoiVerdictKind;

/* What to take for granted about a list. All zeros leaves everything to the judge. */
typedef struct {
  const HanoiRules *rules;
  guint n_discs;
  HanoiPosition start; /* counts if it has discs, and must then suit the rules */
  gboolean has_goal;
  guint goal;
} HanoiAssumptions;

typedef enum {
  HANOI_SIZE_GIVEN,      /* by the assumptions, or by a saved game */
  HANOI_SIZE_STATED,     /* on size_line */
  HANOI_SIZE_FROM_COUNT, /* by the number of moves stated on size_line */
  HANOI_SIZE_INFERRED,
} HanoiSizeOrigin;

typedef struct {
  HanoiVerdictKind kind;
  HanoiSolver *solver; /* NULL if unreadable */
  HanoiPuzzle puzzle;  /* as it was judged, with up to 64 discs */
  HanoiPosition end;
  GArray *moves;          /* HanoiMove: the legal ones, up to the first that is not */
  gboolean is_saved_game; /* and a whole one, with no illegal move */

  HanoiReading reading;
  HanoiProblem problem; /* why it is illegal or unreadable */
  guint n_listed;       /* moves in the list, legal or not */
  HanoiMove illegal_move;

  guint64 minimum;
  guint64 remaining;
  guint first_detour; /* a move's number, from 1; 0 if every move brought the goal nearer */
  guint detour_line;
  HanoiMove better_move; /* its disc is 0 if the detour left the goal */

  HanoiSizeOrigin size_origin;
  guint size_line;
  HanoiClaim disputed; /* a count that the list disagrees with; its line is 0 if there is none */
} HanoiVerdict;

/* Reads and judges @bytes, which may be anything. @assumptions may be NULL. */
HanoiVerdict *hanoi_verdict_new(const char *bytes, gsize length,
                                const HanoiAssumptions *assumptions);

/* For input that could not be had at all. @text may be NULL. */
HanoiVerdict *hanoi_verdict_new_unreadable(HanoiProblemKind problem, const char *text);
void hanoi_verdict_free(HanoiVerdict *self);

/* "perfect" and so on: never translated, and never changes. */
const char *hanoi_verdict_kind_to_string(HanoiVerdictKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiVerdict, hanoi_verdict_free)
