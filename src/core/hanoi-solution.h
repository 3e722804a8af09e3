#pragma once

#include "hanoi-recursion.h"
#include "hanoi-solver.h"

/* A whole shortest solution of any puzzle, without ever holding it. */

/* Receives a classic tower of move.disc discs to move, and returns FALSE to stop. */
typedef gboolean (*HanoiTowerFunc)(HanoiMove tower, gpointer data);

/* Gives every move to @move. Under classic rules they come from hanoi_move_tower(), and @tower, if
 * it is not NULL, receives each whole tower instead. Returns FALSE if either stopped it. */
gboolean hanoi_solution_play(const HanoiSolver *solver, HanoiMoveFunc move, HanoiTowerFunc tower,
                             gpointer data);

/* The position after the first @n_moves of that solution, at once for any classic size. */
HanoiPosition hanoi_solution_skip(const HanoiSolver *solver, guint64 n_moves);
