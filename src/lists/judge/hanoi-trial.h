#pragma once

#include "hanoi-move-list.h"
#include "hanoi-task.h"

/* Plays listed moves up to the first that is illegal:
 *
 *     A -> B
 *     A -> B          one legal move, and then a larger disc on a smaller
 *
 * It needs no solver, so one list can cheaply be tried in several ways. */

/* Some moves of a list, and a way of taking them. */
typedef struct {
  const HanoiListedMove *at;
  guint length;
  guint left_out;        /* a bit for each doubt whose moves are passed over, from bit 1 on */
  gboolean is_exchanged; /* each has its target first */
} HanoiMoves;

typedef struct {
  HanoiPuzzle puzzle; /* where any peg will do, the goal is the one that the tower reached */
  HanoiPosition end;
  guint n_legal;
  HanoiProblem problem; /* why the next move is illegal; it has no text */
  HanoiMove illegal_move;
  gboolean is_solved;
} HanoiTrial;

/* All of them, as they are. */
HanoiMoves hanoi_moves_of(const HanoiMoveList *list);

/* The largest disc named or, unless all are named, how deep the moves dig into the first tower. */
guint hanoi_moves_count_discs(HanoiMoves moves, const HanoiAssumptions *task);

/* Fills in what the list left out of @move, and returns what is wrong with it. */
HanoiProblem hanoi_trial_check(const HanoiRules *rules, const HanoiPosition *position,
                               HanoiMove *move);

/* With @n_discs 0, the size is that of the task or else what the moves use. Unless @played is
 * NULL, it is set to the legal moves, with all their parts filled in. */
HanoiTrial hanoi_trial_play(const HanoiAssumptions *task, guint n_discs, HanoiMoves moves,
                            GArray *played);
