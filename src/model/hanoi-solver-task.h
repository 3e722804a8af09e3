#pragma once

#include <gio/gio.h>

#include "hanoi-solver.h"

/* Makes a solver for the way HOME in a thread, so that a large search never stalls a window. */
void hanoi_search_async(const HanoiRules *rules, guint n_discs, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled, and then the callback's data may be gone. */
HanoiSolver *hanoi_search_finish(GAsyncResult *result);
