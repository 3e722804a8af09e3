#pragma once

#include <adwaita.h>

/* Shows its property "content" in a scrolled window, or whole. A GtkScrolledWindow that is told not
 * to scroll would do, but that of GTK 4.8 gives wrapped text a height for the wrong width. */
#define HANOI_TYPE_SCROLL_BIN (hanoi_scroll_bin_get_type())
G_DECLARE_FINAL_TYPE(HanoiScrollBin, hanoi_scroll_bin, HANOI, SCROLL_BIN, AdwBin)

/* It scrolls at first. The focus stays where it is. */
void hanoi_scroll_bin_set_scrolls(HanoiScrollBin *self, gboolean scrolls);
GtkAdjustment *hanoi_scroll_bin_get_adjustment(HanoiScrollBin *self);
