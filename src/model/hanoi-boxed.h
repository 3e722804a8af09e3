#pragma once

#include <glib-object.h>

/* Types for the values of core that travel in signals. */

#define HANOI_TYPE_MOVE (hanoi_move_get_type())
#define HANOI_TYPE_SOLVER (hanoi_solver_get_type())

GType hanoi_move_get_type(void);
GType hanoi_solver_get_type(void);
