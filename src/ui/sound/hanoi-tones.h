#pragma once

#include "hanoi-game.h"

/* What the game sounds like: a note for each disc, lower for a larger one, and placed from left to
 * right by its peg. All are silent while the preference is off. */

/* From now on each outcome of @game is played. */
void hanoi_tones_follow(HanoiGame *game);

/* The landing of a replay's move. Of moves too fast to tell apart, some are left out. */
void hanoi_tones_play_move(const HanoiPosition *position, HanoiMove move);

/* Discs from the top down, as they are read. An empty peg is a tick. */
void hanoi_tones_play_peg(const HanoiPosition *position, guint peg);
void hanoi_tones_play_position(const HanoiPosition *position);

void hanoi_tones_play_finish(void);
