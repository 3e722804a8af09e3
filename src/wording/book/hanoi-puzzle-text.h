#pragma once

#include "hanoi-puzzle.h"

/* A puzzle as pegs and discs, for a player who hears it and does not see its pictures or its line.
 * The caller frees each text. */

/* "Peg 1. Disc 2. Peg 2. Empty. Peg 3. Disc 1.", or "A tower of 4 discs on peg 1." */
char *hanoi_puzzle_text_position(const HanoiPosition *position);

/* The rules, the start and the goal. */
char *hanoi_puzzle_text_whole(const HanoiPuzzle *puzzle);
