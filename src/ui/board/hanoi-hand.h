#pragma once

#include "hanoi-game.h"
#include "hanoi-stage.h"

/* The player's hand on a board: turns presses, taps and drags into the game's commands. It follows
 * one finger or pointer at a time, and ignores any other meanwhile. */
#define HANOI_TYPE_HAND (hanoi_hand_get_type())
G_DECLARE_FINAL_TYPE(HanoiHand, hanoi_hand, HANOI, HAND, GObject)

/* Takes the presses on the parent of @stage, which the stage must fill, and gives that parent the
 * style class "carrying" during a drag. */
HanoiHand *hanoi_hand_new(HanoiStage *stage, HanoiGame *game);

/* Whether a second press on the same peg within a moment counts for nothing. */
void hanoi_hand_set_ignore_repeats(HanoiHand *self, gboolean ignore);

/* A press that came by another way, such as a key. */
void hanoi_hand_press_peg(HanoiHand *self, guint peg);
