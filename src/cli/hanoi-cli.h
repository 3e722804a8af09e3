#pragma once

#include "hanoi-exit-status.h"

/* Picks the command and runs it. @args follow the program's name and end in NULL. */
HanoiExitStatus hanoi_cli_run(char **args);
