#pragma once

#include "hanoi-move-list.h"
#include "hanoi-verdict.h"

/* The audit's first question: could a skipped line matter?
 *
 *     Move disc 1 from A to C
 *     Press Enter                          no
 *     Move disc 2 from A to                it is a move that was damaged
 *     Then C goes onto B                   it names two pegs
 *     Height 5                             it recurs, with values that change
 */

typedef enum {
  HANOI_SUSPICION_NONE,
  HANOI_SUSPICION_RECURS,
  HANOI_SUSPICION_NAMES_PEGS,
  HANOI_SUSPICION_DAMAGED,  /* it may be a move that was damaged */
  HANOI_SUSPICION_MISSPELT, /* it surely is: it stands among them, and just one word is wrong */
  HANOI_N_SUSPICIONS,
} HanoiSuspicion;

typedef struct {
  guint line;     /* the first, or 0 */
  guint n_values; /* on that line */
  guint n_lines;
} HanoiSuspects;

/* Fills in the lines under each suspicion. @list has phrases, and moves. */
void hanoi_skipped_examine(const HanoiMoveList *list, const HanoiVerdict *verdict,
                           HanoiSuspects suspects[HANOI_N_SUSPICIONS]);
