#pragma once

#include "hanoi-rules.h"

/* A whole task, as one value that is copied freely. */
typedef struct {
  const HanoiRules *rules;
  HanoiPosition start;
  HanoiPosition goal; /* of the same discs */
} HanoiPuzzle;

/* The usual task: a tower on the first peg must go to the last. */
HanoiPuzzle hanoi_puzzle_tower(const HanoiRules *rules, guint n_discs);

/* From @start to a tower on the last peg. */
HanoiPuzzle hanoi_puzzle_from(const HanoiRules *rules, const HanoiPosition *start);

gboolean hanoi_puzzle_equal(const HanoiPuzzle *a, const HanoiPuzzle *b);

/* HOME is the peg on which the goal stands if it is a tower. Otherwise this is HANOI_NO_PEG. */
int hanoi_puzzle_home(const HanoiPuzzle *self);

/* Whether the goal is a tower on the last peg. */
gboolean hanoi_puzzle_has_usual_goal(const HanoiPuzzle *self);
