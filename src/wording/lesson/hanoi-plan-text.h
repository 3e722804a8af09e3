#pragma once

#include "hanoi-plan.h"
#include "hanoi-speech.h"

/* One level of the plan in words, which the caller frees: "Disc 4 must go to peg 3. So discs 1 to 3
 * must first gather on peg 2." */
char *hanoi_plan_describe(const HanoiPlanLevel *level, HanoiSpeech speech);
