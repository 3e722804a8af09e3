#pragma once

#include "hanoi-board.h"

/* The round of one switch on the Play page: the pegs, and then @header, which stands for everything
 * else. With a disc in hand it is only the pegs. */
void hanoi_play_scanning_follow(HanoiBoard *board, HanoiGame *game, GtkWidget *header);
