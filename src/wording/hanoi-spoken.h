#pragma once

#include "hanoi-messages.h"
#include "hanoi-speech.h"

/* What a screen reader is told of a game. In full it is mostly what the status line shows. Brief,
 * a move takes three words and nothing else in play more than four. The caller frees each text. */

char *hanoi_spoken_welcome(HanoiGame *game, HanoiInput input, HanoiSpeech speech);
char *hanoi_spoken_outcome(HanoiGame *game, const HanoiOutcome *outcome, HanoiSpeech speech);

/* Brief, the places of up to seven discs fit the first 40 cells of a braille display. */
char *hanoi_spoken_board(HanoiGame *game, HanoiSpeech speech);
char *hanoi_spoken_peg(HanoiGame *game, guint peg, HanoiSpeech speech);

/* The accessible name of a peg's button. The peg and all its discs fit the first 40 cells. */
char *hanoi_spoken_peg_label(HanoiGame *game, guint peg);
