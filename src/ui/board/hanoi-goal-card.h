#pragma once

#include <gtk/gtk.h>

#include "hanoi-puzzle.h"

/* The picture of a goal that is no tower, under the heading GOAL. It says nothing to a screen
 * reader, which hears the goal from each peg. */
#define HANOI_TYPE_GOAL_CARD (hanoi_goal_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiGoalCard, hanoi_goal_card, HANOI, GOAL_CARD, GtkBox)

/* Hides the card if the goal is a tower. */
void hanoi_goal_card_show(HanoiGoalCard *self, const HanoiPuzzle *puzzle);

/* The height of the tallest stack in the picture, and 0 while the card is hidden. */
guint hanoi_goal_card_get_levels(HanoiGoalCard *self);
