#pragma once

#include <gtk/gtk.h>

/* Places the widgets "board", "controls" and "cards". What is in a frame scrolls by itself, so the
 * controls are in view at any size of the window and of its text.
 *
 *     side by side          stacked
 *    +-------+ +-------+   +-------+
 *    | board | | cards |   | board |
 *    +-------+ |       |   | cards |
 *    controls  +-------+   +-------+
 *                          controls
 *
 * It emits "resized" after the board's frame has changed its size. */
#define HANOI_TYPE_LEARN_LAYOUT (hanoi_learn_layout_get_type())
G_DECLARE_FINAL_TYPE(HanoiLearnLayout, hanoi_learn_layout, HANOI, LEARN_LAYOUT, GtkWidget)

/* It is side by side at first. The focus stays where it is. */
void hanoi_learn_layout_set_stacked(HanoiLearnLayout *self, gboolean is_stacked);
void hanoi_learn_layout_scroll_to_top(HanoiLearnLayout *self);
