#pragma once

#include <adwaita.h>

#include "hanoi-scene.h"

/* The board of Your Turn. It plays scenes, and lets the learner move the pieces of one by hand.
 *
 * Emits "carried" (from, to) when the learner puts a piece on another peg, rightly or not, and the
 * handler must then play the scene that says what came of it. Emits "played" a moment after the
 * last move of a scene. It speaks of lifting and putting back by itself. */
#define HANOI_TYPE_TURN_BOARD (hanoi_turn_board_get_type())
G_DECLARE_FINAL_TYPE(HanoiTurnBoard, hanoi_turn_board, HANOI, TURN_BOARD, AdwBin)

/* By hand the scene is a tower and its bundle, and its move is taken back if it has a slip. The
 * learner need not wait for that, or for any scene: a touch ends it. */
void hanoi_turn_board_play(HanoiTurnBoard *self, const HanoiScene *scene, gboolean is_by_hand);

/* Whether the pegs take input and the focus. */
void hanoi_turn_board_enable(HanoiTurnBoard *self, gboolean is_enabled);

/* Shows the end of the scene at once, and emits nothing. */
void hanoi_turn_board_finish(HanoiTurnBoard *self);

/* Where the discs are when the scene is over. */
const HanoiPosition *hanoi_turn_board_get_position(HanoiTurnBoard *self);

void hanoi_turn_board_press_peg(HanoiTurnBoard *self, guint peg);

/* FALSE if no piece is lifted. */
gboolean hanoi_turn_board_put_back(HanoiTurnBoard *self);
