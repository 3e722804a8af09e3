#pragma once

#include "hanoi-rules.h"

/* The most discs under rules that need a search, and the most that the window shows. */
#define HANOI_MAX_SEARCH_DISCS 10

/* Knows the shortest way from every position of one size to a tower on one peg. It never changes
 * once made, so threads may share it. */
typedef struct HanoiSolver HanoiSolver;

guint hanoi_solver_max_discs(const HanoiRules *rules);

/* Free for classic rules. Other rules search every position, a million in the largest case. */
HanoiSolver *hanoi_solver_new(const HanoiRules *rules, guint n_discs, guint goal);
HanoiSolver *hanoi_solver_ref(HanoiSolver *self);
void hanoi_solver_unref(HanoiSolver *self);

const HanoiRules *hanoi_solver_get_rules(const HanoiSolver *self);
guint hanoi_solver_get_n_discs(const HanoiSolver *self);
guint hanoi_solver_get_goal(const HanoiSolver *self);

guint64 hanoi_solver_distance(const HanoiSolver *self, const HanoiPosition *position);

/* The first move of a shortest way; FALSE at the goal. */
gboolean hanoi_solver_next_move(const HanoiSolver *self, const HanoiPosition *position,
                                HanoiMove *move);

/* A random position at least half as far from the goal as the tower on the first peg is, and
 * another than that tower wherever there is one. */
HanoiPosition hanoi_solver_scramble(const HanoiSolver *self, GRand *rand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiSolver, hanoi_solver_unref)
