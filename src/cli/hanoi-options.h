#pragma once

#include "hanoi-exit-status.h"
#include "hanoi-output.h"
#include "hanoi-puzzle.h"

/* What both commands' options have in common. Whatever returns FALSE has complained. */

typedef struct {
  const char *name;
  const char *operands; /* as the usage line shows them */
  const char *summary;
  const char *notes;
  const char *examples;
  const GOptionEntry *entries;
} HanoiCommand;

/* The options' values come as UTF-8, and the operands, which it returns, as they were given. NULL
 * if there is nothing more to do, after a complaint, --help or --version; @status then says which.
 */
GStrv hanoi_options_parse(const HanoiCommand *command, char **args, HanoiOutput *output,
                          HanoiExitStatus *status);

void hanoi_options_print_version(HanoiOutput *output);

typedef struct {
  const HanoiRules *rules;
  guint n_discs;       /* 0 if neither a size nor a position was given */
  HanoiPosition start; /* has no discs if none was given */
  gboolean has_goal;
  HanoiGoal goal;
} HanoiPuzzleOptions;

/* Turns --puzzle, which may be NULL, into the three options that it stands for. */
gboolean hanoi_options_expand_line(const char *line, char **rules, char **from, char **goal);

/* Each of @rules, @discs and @from may be NULL. */
gboolean hanoi_options_read_puzzle(const char *rules, const char *discs, const char *from,
                                   HanoiPuzzleOptions *puzzle);

/* Adds --goal, which may be NULL, to what hanoi_options_read_puzzle() found. */
gboolean hanoi_options_read_goal(const char *goal, HanoiPuzzleOptions *puzzle);

/* With the usual start and goal where none was given. The options must have discs. */
HanoiPuzzle hanoi_options_make_puzzle(const HanoiPuzzleOptions *options);
