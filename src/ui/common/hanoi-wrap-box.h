#pragma once

#include <gtk/gtk.h>

/* Spreads its children along one row, or centres them on several where they do not fit, as
 * with large text or long words in a narrow window. */
#define HANOI_TYPE_WRAP_BOX (hanoi_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(HanoiWrapBox, hanoi_wrap_box, HANOI, WRAP_BOX, GtkWidget)
