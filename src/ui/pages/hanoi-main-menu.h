#pragma once

#include <gtk/gtk.h>

/* Gives @button the main menu, which is built when it first opens. */
void hanoi_main_menu_attach(GtkMenuButton *button);
