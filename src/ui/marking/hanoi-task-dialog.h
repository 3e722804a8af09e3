#pragma once

#include <gtk/gtk.h>

#include "hanoi-marking.h"

/* Asks for the discs, the rules, the start and the goal, or for a puzzle in one line, and for the
 * teacher's patterns. It makes that the task of @marking. */
void hanoi_task_dialog_show(GtkWidget *parent, HanoiMarking *marking);
