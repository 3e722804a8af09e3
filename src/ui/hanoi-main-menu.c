#include "hanoi-main-menu.h"

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/hanoi-main-menu.ui");

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
