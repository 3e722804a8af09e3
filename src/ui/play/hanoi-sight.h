#pragma once

#include "hanoi-board.h"
#include "hanoi-status.h"

/* Keeps the board and its message in sight for a player with low vision.
 *
 * Large text never makes the discs smaller. The page scrolls instead, and the row of sizes is what
 * leaves the window. Under a magnifier the message stands below the focused peg. */
#define HANOI_TYPE_SIGHT (hanoi_sight_get_type())
G_DECLARE_FINAL_TYPE(HanoiSight, hanoi_sight, HANOI, SIGHT, GObject)

/* @scroller lies in @page and holds the other two. All four must outlive the object. */
HanoiSight *hanoi_sight_new(GtkWidget *page, GtkScrolledWindow *scroller, HanoiBoard *board,
                            HanoiStatus *status);

/* For each new message. */
void hanoi_sight_update(HanoiSight *self);
