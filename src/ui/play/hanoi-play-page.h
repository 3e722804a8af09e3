#pragma once

#include <gtk/gtk.h>

#include "hanoi-starter.h"

/* The game's HanoiPage: its header bar, the counters, the board and the status line. Grabbing the
 * focus gives it to the board. */
#define HANOI_TYPE_PLAY_PAGE (hanoi_play_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiPlayPage, hanoi_play_page, HANOI, PLAY_PAGE, GtkBox)

HanoiPlayPage *hanoi_play_page_new(HanoiStarter *starter);

/* Once the page is in its window. */
void hanoi_play_page_welcome(HanoiPlayPage *self);
