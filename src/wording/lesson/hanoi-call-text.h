#pragma once

#include "hanoi-calls.h"
#include "hanoi-speech.h"

/* The calls of a solution in words. The caller frees each text. */

/* "Move 3 discs from A to B", with no full stop. */
char *hanoi_call_describe(const HanoiCall *call, HanoiSpeech speech);

/* With its state and depth, which the eye takes from marks and indents. */
char *hanoi_call_describe_row(const HanoiCall *call, HanoiSpeech speech);

/* The calls that open just before the present move, and those that return just after it: how many,
 * and at what level that leaves the recursion. NULL if there is none. */
char *hanoi_calls_describe_opening(const GArray *calls, HanoiSpeech speech);
char *hanoi_calls_describe_return(const GArray *calls, HanoiSpeech speech);

/* That a whole call has been opened, or done at once. */
char *hanoi_call_describe_choice(const HanoiCall *call, HanoiSpeech speech);
