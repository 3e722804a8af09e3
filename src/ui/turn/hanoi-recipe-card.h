#pragma once

#include <gtk/gtk.h>

#include "hanoi-writing.h"

/* The recursion that the learner fills in, in words or as code. Each part is a button that opens
 * its choices, and a choice activates "turn.choose" with the part and the value. */
#define HANOI_TYPE_RECIPE_CARD (hanoi_recipe_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiRecipeCard, hanoi_recipe_card, HANOI, RECIPE_CARD, GtkBox)

void hanoi_recipe_card_show(HanoiRecipeCard *self, const HanoiWriting *writing);
