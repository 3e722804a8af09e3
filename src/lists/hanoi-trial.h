#pragma once

#include "hanoi-task.h"

/* Plays listed moves. It needs no solver, so one list can cheaply be tried in several ways. */

typedef struct {
  HanoiPuzzle puzzle; /* where any peg will do, the goal is the one that the tower reached */
  HanoiPosition end;
  guint n_legal;
  HanoiProblem problem; /* why the next move is illegal; it has no text */
  HanoiMove illegal_move;
  gboolean is_solved;
} HanoiTrial;

/* Appends each legal move, with all its parts filled in, to @played unless that is NULL. */
HanoiTrial hanoi_trial_play(const HanoiAssumptions *task, guint n_discs, const GArray *moves,
                            GArray *played);

/* The line on which a second solution follows a first, or 0. */
guint hanoi_trial_find_second_solution(const HanoiAssumptions *task, const GArray *moves);
