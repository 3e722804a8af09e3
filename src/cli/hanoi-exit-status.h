#pragma once

/* How hanoi-cli ends. Scripts rely on these. */
typedef enum {
  HANOI_EXIT_SUCCESS = 0,
  HANOI_EXIT_FAILURE = 1, /* a list that does not solve its puzzle, or a solution not written */
  HANOI_EXIT_TROUBLE = 2, /* a wrong call, or a list that got no verdict */
} HanoiExitStatus;
