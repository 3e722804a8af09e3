#pragma once

#include "hanoi-game.h"
#include "hanoi-peg-button.h"
#include "hanoi-stage.h"

/* The playable board: a stage that follows a game, under peg buttons and the player's hand.
 *
 * With the property "ignore-repeats", a second press on the same peg within half a second counts
 * for nothing. */
#define HANOI_TYPE_BOARD (hanoi_board_get_type())
G_DECLARE_FINAL_TYPE(HanoiBoard, hanoi_board, HANOI, BOARD, GtkWidget)

/* For pegs with other names than in the game. It comes before hanoi_board_set_game(). */
void hanoi_board_set_peg_label_func(HanoiBoard *self, HanoiPegLabelFunc label);

/* For a page that also shows things on the board itself. */
HanoiStage *hanoi_board_get_stage(HanoiBoard *self);

/* Called once, before the board is shown or any of the others is called. */
void hanoi_board_set_game(HanoiBoard *self, HanoiGame *game);

/* What a click on @peg does, for keys. */
void hanoi_board_press_peg(HanoiBoard *self, guint peg);

/* Focuses the peg that had the focus last. */
void hanoi_board_take_focus(HanoiBoard *self);

GtkWidget *hanoi_board_get_peg_button(HanoiBoard *self, guint peg);
