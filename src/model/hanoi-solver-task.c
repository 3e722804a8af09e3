#include "hanoi-solver-task.h"

typedef struct {
  HanoiPuzzle puzzle;
  HanoiSolverReady ready;
  gpointer data;
} Request;

static gboolean
is_cancelled(gpointer cancellable)
{
  return g_cancellable_is_cancelled(cancellable);
}

static void
search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  HanoiSolver *solver = hanoi_solver_new_stoppable(&request->puzzle, is_cancelled, cancellable);

  if (solver)
    g_task_return_pointer(task, solver, (GDestroyNotify) hanoi_solver_unref);
  else
    g_task_return_error_if_cancelled(task);
}

static void
on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(HanoiSolver) solver = g_task_propagate_pointer(G_TASK(result), NULL);
  const Request *request = g_task_get_task_data(G_TASK(result));
  HanoiSolverTask *self = data;

  /* Once it is cancelled, its owner may be gone. */
  if (!solver)
    return;

  g_clear_object(&self->cancellable);
  request->ready(solver, request->data);
}

void
hanoi_solver_task_start(HanoiSolverTask *self, const HanoiPuzzle *puzzle, const HanoiSolver *known,
                        HanoiSolverReady ready, gpointer data)
{
  g_autoptr(HanoiSolver) solver = hanoi_solver_new_without_search(puzzle, known);

  hanoi_solver_task_cancel(self);
  if (solver) {
    ready(solver, data);
    return;
  }

  self->cancellable = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_searched, self);
  const Request request = {*puzzle, ready, data};

  g_task_set_task_data(task, g_memdup2(&request, sizeof request), g_free);
  g_task_run_in_thread(task, search_in_thread);
}

void
hanoi_solver_task_cancel(HanoiSolverTask *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

gboolean
hanoi_solver_task_is_running(const HanoiSolverTask *self)
{
  return self->cancellable != NULL;
}
