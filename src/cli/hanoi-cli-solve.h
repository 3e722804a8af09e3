#pragma once

#include "hanoi-exit-status.h"
#include "hanoi-output.h"

/* The command that prints a shortest solution. @args follow its name. */
HanoiExitStatus hanoi_cli_solve(char **args, HanoiOutput *output);
