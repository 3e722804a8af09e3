#pragma once

#include <gtk/gtk.h>

/* A number under its "heading", which a screen reader meets as one label. */
#define HANOI_TYPE_COUNTER (hanoi_counter_get_type())
G_DECLARE_FINAL_TYPE(HanoiCounter, hanoi_counter, HANOI, COUNTER, GtkBox)

void hanoi_counter_show(HanoiCounter *self, guint value, const char *spoken);
