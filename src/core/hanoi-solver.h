#pragma once

#include "hanoi-puzzle.h"
#include "hanoi-search.h"

/* A puzzle, with the shortest way to its goal from every position. It never changes once made, so
 * threads may share it. */
typedef struct HanoiSolver HanoiSolver;

guint hanoi_solver_max_discs(const HanoiRules *rules);

/* Free for classic rules. Other rules search every position, which takes up to a few seconds. The
 * puzzle must have no more than hanoi_solver_max_discs(). */
HanoiSolver *hanoi_solver_new(const HanoiPuzzle *puzzle);

/* The same, but NULL if @stop ended the search. */
HanoiSolver *hanoi_solver_new_stoppable(const HanoiPuzzle *puzzle, HanoiStopFunc stop,
                                        gpointer data);

/* Always quick, and NULL if a search is needed. That of @known, which may be NULL, is shared if it
 * was for the same rules and goal. */
HanoiSolver *hanoi_solver_new_without_search(const HanoiPuzzle *puzzle, const HanoiSolver *known);

HanoiSolver *hanoi_solver_ref(HanoiSolver *self);
void hanoi_solver_unref(HanoiSolver *self);

const HanoiPuzzle *hanoi_solver_get_puzzle(const HanoiSolver *self);

/* The distance from the puzzle's start. */
guint64 hanoi_solver_get_minimum(const HanoiSolver *self);
guint64 hanoi_solver_distance(const HanoiSolver *self, const HanoiPosition *position);

/* The first move of a shortest way; FALSE at the goal. */
gboolean hanoi_solver_next_move(const HanoiSolver *self, const HanoiPosition *position,
                                HanoiMove *move);

/* A random start, at least half as far from the goal as the farthest tower is, and never the tower
 * on the first peg. */
HanoiPosition hanoi_solver_scramble(const HanoiSolver *self, GRand *rand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiSolver, hanoi_solver_unref)
