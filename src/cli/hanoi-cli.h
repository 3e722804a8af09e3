#pragma once

#include "hanoi-output.h"

/* Scripts rely on these. */
typedef enum {
  HANOI_EXIT_SUCCESS = 0,
  HANOI_EXIT_FAILURE = 1, /* a list that does not solve its puzzle, or a solution not written */
  HANOI_EXIT_TROUBLE = 2, /* a wrong call, or a list that got no verdict */
} HanoiExitStatus;

/* @args follow the program's name and end in NULL. */
HanoiExitStatus hanoi_cli_run(char **args);

/* The commands. @args follow the command's name. */
HanoiExitStatus hanoi_cli_solve(char **args, HanoiOutput *output);
HanoiExitStatus hanoi_cli_check(char **args, HanoiOutput *output);
