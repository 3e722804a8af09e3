#pragma once

#include <gtk/gtk.h>

#include "hanoi-position.h"

/* A small picture of a position, in which any disc can be put on any peg, where it slips into its
 * place by size. It emits "arranged" (guint disc) when the player has moved one. */
#define HANOI_TYPE_ARRANGER (hanoi_arranger_get_type())
G_DECLARE_FINAL_TYPE(HanoiArranger, hanoi_arranger, HANOI, ARRANGER, GtkWidget)

void hanoi_arranger_show(HanoiArranger *self, const HanoiPosition *position);
const HanoiPosition *hanoi_arranger_get_position(HanoiArranger *self);
