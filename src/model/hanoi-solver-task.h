#pragma once

#include <gio/gio.h>

#include "hanoi-solver.h"

/* Gets a solver without ever stalling a window. Its owner embeds it, zeroed, and cancels it before
 * going away. */
typedef struct {
  GCancellable *cancellable; /* set while a search runs */
} HanoiSolverTask;

typedef void (*HanoiSolverReady)(HanoiSolver *solver, gpointer data);

/* Cancels any earlier search. If @puzzle needs none, or that of @known serves, @ready is called at
 * once, so that the next key meets the new puzzle. Otherwise a thread searches first. @known may be
 * NULL. */
void hanoi_solver_task_start(HanoiSolverTask *self, const HanoiPuzzle *puzzle,
                             const HanoiSolver *known, HanoiSolverReady ready, gpointer data);

/* After this, @ready is not called. The thread stops within milliseconds and frees its table. */
void hanoi_solver_task_cancel(HanoiSolverTask *self);
gboolean hanoi_solver_task_is_running(const HanoiSolverTask *self);
