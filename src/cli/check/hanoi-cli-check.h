#pragma once

#include "hanoi-exit-status.h"
#include "hanoi-output.h"

/* The command that judges lists of moves. @args follow its name. */
HanoiExitStatus hanoi_cli_check(char **args, HanoiOutput *output);
