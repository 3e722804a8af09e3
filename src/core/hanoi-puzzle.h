#pragma once

#include "hanoi-puzzle-line.h"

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

/* A random goal for this start. The largest disc and most others end on another peg, and from two
 * discs on it is no tower. It needs no search. */
HanoiPosition hanoi_puzzle_scramble_goal(const HanoiPuzzle *self, GRand *rand);

/* Every error from here on is in HANOI_POSITION_ERROR, with a sentence for the user. */

/* Whether there is something to play, with at most @max_discs. */
gboolean hanoi_puzzle_check_playable(const HanoiPuzzle *self, guint max_discs, GError **error);

/* A goal as people give it. A peg stands for a tower of whatever size the puzzle has. */
typedef struct {
  int peg;                /* HANOI_NO_PEG for a position */
  HanoiPosition position; /* has no discs for a peg */
} HanoiGoal;

/* Reads a peg, as "B", "b" or "2", or a position. */
gboolean hanoi_goal_parse(const char *text, guint n_pegs, HanoiGoal *goal, GError **error);

/* Fails if @goal has other discs than the start. */
gboolean hanoi_puzzle_set_goal(HanoiPuzzle *self, const HanoiGoal *goal, GError **error);

/* The text form is one line, the same in every language: "4,1/3/2 to 3/4,2/1", with the rules in
 * front, as "cyclic: ", unless they are classic. */
char *hanoi_puzzle_to_string(const HanoiPuzzle *self);

/* Also takes a peg for the goal, or no goal for the usual one, and the line as people send it.
 * Without rules, the number of pegs decides. The puzzle may be solved already, and may have up to
 * HANOI_MAX_DISCS. */
gboolean hanoi_puzzle_parse(const char *text, HanoiPuzzle *puzzle, GError **error);
