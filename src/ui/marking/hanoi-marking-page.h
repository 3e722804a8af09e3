#pragma once

#include <gtk/gtk.h>

#include "hanoi-marking.h"

/* The page that shows a marking: its totals, its task and a row for each list. Opening a row emits
 * "chosen" (const HanoiVerdict *verdict, const char *name), also for an unreadable list. Grabbing
 * the focus returns to the row that last had it. */
#define HANOI_TYPE_MARKING_PAGE (hanoi_marking_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiMarkingPage, hanoi_marking_page, HANOI, MARKING_PAGE, GtkBox)

HanoiMarkingPage *hanoi_marking_page_new(void);

/* Keeps a reference, and speaks the totals once they are known. NULL lets go of the last one. */
void hanoi_marking_page_show(HanoiMarkingPage *self, HanoiMarking *marking);

/* Shows and speaks @message. */
void hanoi_marking_page_tell(HanoiMarkingPage *self, const char *message);

/* NULL while lists are still being judged, and then the page has said so. */
char *hanoi_marking_page_to_csv(HanoiMarkingPage *self);
