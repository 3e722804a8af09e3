#pragma once

#include "hanoi-game.h"

/* What the game sounds like; docs/sound.md has the table. Each disc has a note, lower for a larger
 * one. A peg is a place from left to right, and as many taps as its number. All of these are silent
 * while the preference is off. */

/* From now on each outcome of @game is played. */
void hanoi_tones_follow(HanoiGame *game);

/* One outcome, for a board whose game does not hold the real discs. A finish that @is_perfect gets
 * a second, higher run of notes. */
void hanoi_tones_play_outcome(const HanoiPosition *position, const HanoiOutcome *outcome,
                              gboolean is_perfect);

/* The landing of a replay's move, and the finish that follows the last one. */
void hanoi_tones_play_move(const HanoiPosition *position, HanoiMove move);
void hanoi_tones_play_finish(void);

/* A peg's taps, and then its discs from the top down, as they are read. */
void hanoi_tones_play_peg(const HanoiPosition *position, guint peg);
void hanoi_tones_play_position(const HanoiPosition *position);

/* @position, a bell, and then @goal. */
void hanoi_tones_play_board(const HanoiPosition *position, const HanoiPosition *goal);
