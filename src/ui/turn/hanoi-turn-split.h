#pragma once

#include <gtk/gtk.h>

/* Has two children, the board and the cards. They stand side by side where the width allows, even
 * in a window that counts as narrow, since one of 640 by 360 has no height to spare. Otherwise the
 * cards go below, and the board takes the height that they leave. */
#define HANOI_TYPE_TURN_SPLIT (hanoi_turn_split_get_type())
G_DECLARE_FINAL_TYPE(HanoiTurnSplit, hanoi_turn_split, HANOI, TURN_SPLIT, GtkWidget)
