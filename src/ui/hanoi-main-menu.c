#include "hanoi-main-menu.h"

#include "hanoi-announcer.h"

/* Older GTK reads the menu and its page out by their type names. */
static void
silence_pages(GtkWidget *widget)
{
  if (GTK_IS_STACK(gtk_widget_get_parent(widget))) {
    GtkStackPage *page = gtk_stack_get_page(GTK_STACK(gtk_widget_get_parent(widget)), widget);

    gtk_accessible_update_property(GTK_ACCESSIBLE(page), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    silence_pages(child);
}

/* GTK resets this state without telling the reader, which goes on saying "expanded". */
static void
on_closed(GtkAccessible *button)
{
  gtk_accessible_update_state(button, GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
}

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/hanoi-main-menu.ui");

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));

  GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(button));

  hanoi_announcer_name(popover, gtk_widget_get_tooltip_text(GTK_WIDGET(button)));
  silence_pages(popover);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
