#pragma once

#include <gtk/gtk.h>

#include "hanoi-starter.h"

/* The game's page: its header bar, the counters, the board and the status line. Grabbing the
 * focus gives it to the board. */
#define HANOI_TYPE_PLAY_PAGE (hanoi_play_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiPlayPage, hanoi_play_page, HANOI, PLAY_PAGE, GtkBox)

HanoiPlayPage *hanoi_play_page_new(HanoiStarter *starter);

void hanoi_play_page_set_narrow(HanoiPlayPage *self, gboolean narrow);

/* Once the page is in its window. */
void hanoi_play_page_welcome(HanoiPlayPage *self);

/* Shows @message in the status line and speaks it. */
void hanoi_play_page_tell(HanoiPlayPage *self, const char *message);
