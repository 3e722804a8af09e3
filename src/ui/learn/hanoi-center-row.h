#pragma once

#include <gtk/gtk.h>

/* Three children in a row, of which the first stands in the middle. Where they do not fit, the
 * other two go to a second row. */
#define HANOI_TYPE_CENTER_ROW (hanoi_center_row_get_type())
G_DECLARE_FINAL_TYPE(HanoiCenterRow, hanoi_center_row, HANOI, CENTER_ROW, GtkWidget)
