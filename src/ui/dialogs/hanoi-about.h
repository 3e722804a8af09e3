#pragma once

#include <gtk/gtk.h>

/* Shows the About dialog over the window of @parent. */
void hanoi_about_show(GtkWidget *parent);
