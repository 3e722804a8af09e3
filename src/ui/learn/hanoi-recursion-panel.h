#pragma once

#include <adwaita.h>

/* The calls of the recursion that are open at one step, as a nested list. */
#define HANOI_TYPE_RECURSION_PANEL (hanoi_recursion_panel_get_type())
G_DECLARE_FINAL_TYPE(HanoiRecursionPanel, hanoi_recursion_panel, HANOI, RECURSION_PANEL, AdwBin)

void hanoi_recursion_panel_show(HanoiRecursionPanel *self, guint n_discs, guint step);
