#pragma once

#include <gtk/gtk.h>

#include "hanoi-recipe.h"

/* Your Turn: four small tasks in which the learner does the recursion. A HanoiPage. */
#define HANOI_TYPE_TURN_PAGE (hanoi_turn_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiTurnPage, hanoi_turn_page, HANOI, TURN_PAGE, GtkBox)

/* Opens it after the page that @from lies in. With a @recipe it shows a copy of that in the fourth
 * task. With NULL it goes on where the learner left it. */
void hanoi_turn_page_open(GtkWidget *from, const HanoiRecipe *recipe);
