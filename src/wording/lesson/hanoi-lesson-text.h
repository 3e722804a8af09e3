#pragma once

#include "hanoi-calls.h"
#include "hanoi-messages.h"
#include "hanoi-replay.h"

/* What the Learn page shows and says, as whole, translated sentences. The caller frees each. */

HanoiPegNaming hanoi_lesson_peg_naming(HanoiReplay *replay);

/* "The solution for 4 discs" */
char *hanoi_lesson_solution_name(HanoiReplay *replay);

/* "Step 3 of 7" */
char *hanoi_lesson_step(HanoiReplay *replay);

/* This step's move in words, and the better one if it is a detour. */
char *hanoi_lesson_move(HanoiReplay *replay);

/* NULL where speaking would flood the listener. */
char *hanoi_lesson_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome);
char *hanoi_lesson_speed(HanoiReplay *replay);
char *hanoi_lesson_board(HanoiReplay *replay);
char *hanoi_lesson_map(HanoiReplay *replay);

/* The name of the map's corner for @peg. */
const char *hanoi_lesson_corner(HanoiReplay *replay, guint peg);

/* The first detour with the better move, or that there is none. */
char *hanoi_lesson_first_detour(HanoiReplay *replay);

char *hanoi_lesson_call(const HanoiCall *call);

/* With its state and depth, which the eye takes from marks and indents. */
char *hanoi_lesson_call_spoken(const HanoiCall *call);
