#pragma once

#include <gtk/gtk.h>

#include "hanoi-game.h"

/* The line under the board, with the buttons that follow from it. It speaks nothing itself. */
#define HANOI_TYPE_STATUS (hanoi_status_get_type())
G_DECLARE_FINAL_TYPE(HanoiStatus, hanoi_status, HANOI, STATUS, GtkBox)

typedef enum {
  HANOI_FOLLOW_UP_NONE,
  HANOI_FOLLOW_UP_WHY,
  HANOI_FOLLOW_UP_HOW,
} HanoiFollowUp;

/* @message is plain text. A button that goes gives the focus to the page. */
void hanoi_status_show(HanoiStatus *self, const char *message, HanoiFollowUp follow_up);

/* Shows the finish's title and buttons if @game is finished, and otherwise hides them. */
void hanoi_status_update_finish(HanoiStatus *self, HanoiGame *game);
