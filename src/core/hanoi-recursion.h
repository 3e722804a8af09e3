#pragma once

#include "hanoi-position.h"

/* Receives each move in turn, and returns FALSE to stop the solution there. */
typedef gboolean (*HanoiMoveFunc)(HanoiMove move, gpointer data);

/* The classic solution on three pegs. Returns FALSE if @move stopped it. */
gboolean hanoi_move_tower(guint n, guint from, guint to, guint spare, HanoiMoveFunc move,
                          gpointer data);

/* How many moves that takes: 2^n - 1. */
guint64 hanoi_tower_moves(guint n_discs);
