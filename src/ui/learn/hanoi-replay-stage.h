#pragma once

#include "hanoi-replay.h"
#include "hanoi-stage.h"

/* Keeps @stage showing the position of @replay, and plays its tones. It marks the discs of the
 * present call and the disc that has just moved, or at a review's stop the mistake and the better
 * move. */
void hanoi_replay_stage_bind(HanoiStage *stage, HanoiReplay *replay);
