#pragma once

#include <gtk/gtk.h>

/* Lays its children out at one size, in as many columns as fit, up to three. Unlike GtkFlowBox it
 * wraps them in nothing and takes no keys, so buttons stay plain buttons for Tab, the arrows and a
 * screen reader. */
#define HANOI_TYPE_CARD_GRID (hanoi_card_grid_get_type())
G_DECLARE_FINAL_TYPE(HanoiCardGrid, hanoi_card_grid, HANOI, CARD_GRID, GtkWidget)

void hanoi_card_grid_clear(HanoiCardGrid *self);
