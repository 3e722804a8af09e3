#include "hanoi-main-menu.h"

#include "hanoi-focus-ring.h"
#include "hanoi-names.h"

/* After a pointer, Enter belongs to the board. Other pages have no such action. */
static void
pass_focus_on(GtkWidget *button)
{
  if (gtk_widget_get_mapped(button) && !hanoi_focus_ring_is_shown(button))
    gtk_widget_activate_action(button, "play.focus-board", NULL);
}

/* After the menu has closed, GTK 4.24 gives the focus to its button. A late pointer event can even
 * give it to an item, where no key would work. */
static void
on_focus_changed(GtkWidget *button, GParamSpec *pspec, GtkRoot *window)
{
  GtkWidget *focus = gtk_root_get_focus(window);
  GtkWidget *menu = GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)));

  if (!focus || !menu || gtk_widget_get_visible(menu))
    return;
  if (gtk_widget_is_ancestor(focus, menu))
    gtk_widget_grab_focus(button);
  else if (gtk_widget_get_parent(focus) == button)
    pass_focus_on(button);
}

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/pages/hanoi-main-menu.ui");

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
  hanoi_names_for_menu(button);
  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(button)), "notify::focus-widget",
                          G_CALLBACK(on_focus_changed), button, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(pass_focus_on),
                          button, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
