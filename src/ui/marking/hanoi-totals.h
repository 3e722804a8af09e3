#pragma once

#include <gtk/gtk.h>

#include "hanoi-tally.h"

/* A class's totals as buttons, such as "All", "3 perfect" and "1 illegal", of which one is chosen.
 * It emits "chosen" when the teacher presses another. */
#define HANOI_TYPE_TOTALS (hanoi_totals_get_type())
G_DECLARE_FINAL_TYPE(HanoiTotals, hanoi_totals, HANOI, TOTALS, GtkWidget)

/* An empty group has no button. If that was the chosen one, the choice returns to "All". */
void hanoi_totals_show(HanoiTotals *self, const HanoiTally *tally);
HanoiGroup hanoi_totals_get_chosen(HanoiTotals *self);
