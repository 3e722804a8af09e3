#include "hanoi-solver-task.h"

typedef struct {
  const HanoiRules *rules;
  guint n_discs;
} Request;

static void
search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  if (!g_task_return_error_if_cancelled(task))
    g_task_return_pointer(
        task, hanoi_solver_new(request->rules, request->n_discs, hanoi_rules_home(request->rules)),
        (GDestroyNotify) hanoi_solver_unref);
}

void
hanoi_search_async(const HanoiRules *rules, guint n_discs, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  const Request request = {rules, n_discs};

  g_task_set_task_data(task, g_memdup2(&request, sizeof request), g_free);
  g_task_run_in_thread(task, search_in_thread);
}

HanoiSolver *
hanoi_search_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
