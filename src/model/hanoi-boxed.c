#include "hanoi-boxed.h"

#include "hanoi-solver.h"

static HanoiMove *
copy_move(const HanoiMove *move)
{
  return g_memdup2(move, sizeof *move);
}

G_DEFINE_BOXED_TYPE(HanoiMove, hanoi_move, copy_move, g_free)
G_DEFINE_BOXED_TYPE(HanoiSolver, hanoi_solver, hanoi_solver_ref, hanoi_solver_unref)
