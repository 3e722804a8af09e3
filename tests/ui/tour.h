#pragma once

#include "fixture.h"

/* Shows every page and dialog in turn, by keys and actions, so in any language. @on_each gets the
 * window or the dialog, and a name for what is shown. @window must be fresh. */
typedef void (*TourVisit)(gpointer shown, const char *name);
void tour_everything(HanoiWindow *window, TourVisit on_each);
