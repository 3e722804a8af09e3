#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* What a lesson in front of a class needs. */

/* Makes @button enter and leave full screen, and say which. Call it before the button is shown. */
void hanoi_presenting_attach_fullscreen(GtkButton *button);

/* Keeps the screen of @widget awake while @replay plays. It must pause before @widget is gone. */
void hanoi_presenting_keep_awake(GtkWidget *widget, HanoiReplay *replay);
