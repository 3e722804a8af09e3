#pragma once

#include "hanoi-recipe.h"
#include "hanoi-verdict.h"

/* The likely cause of a wrong list: the textbook recursion with one part changed prints exactly
 * these moves. Only moves are compared, so the list's language and form do not matter. */

typedef enum {
  HANOI_FAULT_FIRST_CALL, /* it has other pegs, or is left out */
  HANOI_FAULT_SECOND_CALL,
  HANOI_FAULT_MOVE,      /* other pegs are printed */
  HANOI_FAULT_STOP_MOVE, /* the same, in the stopping case alone */
  HANOI_FAULT_ORDER,
  HANOI_FAULT_STOP,
  HANOI_FAULT_DISC,
  HANOI_FAULT_SIZE,
} HanoiFault;

typedef struct {
  HanoiFault fault; /* the part that differs from the textbook */
  HanoiRecipe recipe;
} HanoiCause;

/* Every HanoiCause that fits. It is empty where none does, and where a fit could be chance: for
 * fewer than three discs, and for a list that is right as far as it goes. Any verdict will do, in
 * any thread. */
GArray *hanoi_cause_find(const HanoiVerdict *verdict);
