#pragma once

#include <gtk/gtk.h>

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

/* Shows or hides the finish's title and buttons. @next_size is 0 where there is none. */
void hanoi_status_set_finish(HanoiStatus *self, gboolean finished, gboolean offers_review,
                             guint next_size);

/* The box that holds them. */
GtkWidget *hanoi_status_get_finish_buttons(HanoiStatus *self);
