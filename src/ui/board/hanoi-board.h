#pragma once

#include "hanoi-game.h"
#include "hanoi-stage.h"

/* The playable board: a stage that follows a game, under peg buttons and a drag gesture. */
#define HANOI_TYPE_BOARD (hanoi_board_get_type())
G_DECLARE_FINAL_TYPE(HanoiBoard, hanoi_board, HANOI, BOARD, GtkWidget)

/* Called once. */
void hanoi_board_set_game(HanoiBoard *self, HanoiGame *game);

/* Focuses the peg that had the focus last. */
void hanoi_board_take_focus(HanoiBoard *self);

GtkWidget *hanoi_board_get_peg_button(HanoiBoard *self, guint peg);
