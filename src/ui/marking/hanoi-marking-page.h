#pragma once

#include <gtk/gtk.h>

#include "hanoi-marking.h"

/* The HanoiPage that shows a marking: its task, its totals, which filter the rows, and a row for
 * each list, which opens its review. Grabbing the focus returns to the row that was last opened. */
#define HANOI_TYPE_MARKING_PAGE (hanoi_marking_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiMarkingPage, hanoi_marking_page, HANOI, MARKING_PAGE, GtkBox)

/* Keeps a reference, and speaks the totals once they are known. NULL lets go of the last one. */
void hanoi_marking_page_show(HanoiMarkingPage *self, HanoiMarking *marking);

/* Reviews the list after or before the present one, among those that the filter shows. At either
 * end, the page that is shown says so. */
void hanoi_marking_page_review_neighbour(HanoiMarkingPage *self, gboolean is_next);
