#pragma once

#include "hanoi-messages.h"
#include "hanoi-replay.h"
#include "hanoi-speech.h"

/* What the Learn page shows and says of a replay, be it a solution or a review. The caller frees
 * each text that is not const. */

/* A letter in a solution, and in a review what the moves' author called it. */
const char *hanoi_lesson_name_peg(HanoiReplay *replay, guint peg);

/* "The solution for 4 discs" */
char *hanoi_lesson_solution_name(HanoiReplay *replay);

/* "Step 3 of 7", or the mistake that comes next. */
char *hanoi_lesson_headline(HanoiReplay *replay);

/* What the board shows: this step's move, a whole call, or the better move. */
char *hanoi_lesson_caption(HanoiReplay *replay);

/* What is said when a solution opens. */
char *hanoi_lesson_greeting(HanoiReplay *replay, HanoiSpeech speech);

/* NULL where speaking would flood the listener. */
char *hanoi_lesson_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome, HanoiSpeech speech);
char *hanoi_lesson_speed(HanoiReplay *replay, HanoiSpeech speech);
char *hanoi_lesson_size_limits(HanoiSpeech speech);
char *hanoi_lesson_searching(guint n_discs);
char *hanoi_lesson_board(HanoiReplay *replay, HanoiSpeech speech);

/* The map for the ear, its caption, and the name of its corner for @peg. */
char *hanoi_lesson_map(HanoiReplay *replay, HanoiSpeech speech);
char *hanoi_lesson_map_caption(HanoiReplay *replay);
const char *hanoi_lesson_corner(HanoiReplay *replay, guint peg);
