#pragma once

#include "hanoi-solver.h"

/* Where somebody's moves left the shortest way, and what that cost. */

typedef struct {
  const HanoiMove *moves; /* legal ones, from the puzzle's start */
  guint n_moves;
  const HanoiMove *illegal_move; /* the move after those, or NULL */
  const char *const *peg_names;  /* ends with NULL; NULL for the game's numbers */
} HanoiAttempt;

/* A detour begins with a move that does not bring the goal nearer. It takes in every such move
 * until the goal is nearer than it was then, so wandering to and fro is one detour. */
typedef struct {
  guint first; /* moves count from 1 */
  guint last;
  guint64 cost; /* the costs of all detours add up to the moves beyond the minimum */
} HanoiDetour;

typedef struct {
  GArray *detours; /* HanoiDetour, in order */
  GArray *stops;   /* guint: the step just before each detour, and last before an illegal move */
  HanoiMove *illegal_move;
  GStrv peg_names;
} HanoiReview;

HanoiReview *hanoi_review_new(const HanoiSolver *solver, const HanoiAttempt *attempt);
void hanoi_review_free(HanoiReview *self);

/* Also the index of the stop at or after @step. */
guint hanoi_review_count_stops_before(const HanoiReview *self, guint step);

/* What the move after @step is: each is NULL if it is something else. */
const HanoiDetour *hanoi_review_get_detour_after(const HanoiReview *self, guint step);
const HanoiMove *hanoi_review_get_illegal_move_after(const HanoiReview *self, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiReview, hanoi_review_free)
