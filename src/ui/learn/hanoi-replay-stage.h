#pragma once

#include "hanoi-replay.h"
#include "hanoi-stage.h"

/* A replay on a stage. */

/* The discs of the present call and the disc that has just moved, or at a review's stop the mistake
 * and the better move. */
HanoiMarks hanoi_replay_stage_find_marks(HanoiReplay *replay);

/* Keeps @stage showing the position of @replay, with those marks, and plays its tones. */
void hanoi_replay_stage_bind(HanoiStage *stage, HanoiReplay *replay);
