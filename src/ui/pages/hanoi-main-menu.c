#include "hanoi-main-menu.h"

#include <glib/gi18n.h>

#include "hanoi-focus-ring.h"
#include "hanoi-key-table.h"
#include "hanoi-names.h"
#include "hanoi-scanner.h"

#define FOR_SWITCH_KEY "hanoi-for-switch"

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
on_focus_changed(GtkWidget *menu, GParamSpec *pspec, GtkRoot *window)
{
  GtkWidget *focus = gtk_root_get_focus(window);
  GtkWidget *button = gtk_widget_get_parent(menu);

  if (!focus || !button || gtk_widget_get_visible(menu))
    return;
  if (gtk_widget_is_ancestor(focus, menu))
    gtk_widget_grab_focus(button);
  else if (gtk_widget_get_parent(focus) == button)
    pass_focus_on(button);
}

static gboolean
offers(GMenuModel *menu, const char *action)
{
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
    g_autoptr(GMenuModel) inner =
        g_menu_link_iter_next(links) ? g_menu_link_iter_get_value(links) : NULL;
    g_autofree char *own = NULL;

    g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &own);
    if (g_strcmp0(own, action) == 0 || (inner && offers(inner, action)))
      return TRUE;
  }
  return FALSE;
}

/* Whatever else a key does, such as closing the window. In a submenu, a press that comes one
 * step late cannot hit it. */
static void
add_commands_for_switch(GMenu *menu)
{
  g_autoptr(GMenu) commands = g_menu_new();
  g_autoptr(GMenu) of_page = g_menu_new();

  for (const HanoiKey *key = hanoi_key_table_get(); key->title; key++) {
    if (!key->action || key->flags & HANOI_KEY_NUMBERED || offers(G_MENU_MODEL(menu), key->action))
      continue;

    g_autoptr(GMenuItem) item = g_menu_item_new(_(key->title), key->action);

    /* This leaves out the commands of other pages. */
    g_menu_item_set_attribute(item, "hidden-when", "s", "action-missing");
    g_menu_append_item(key->scopes == HANOI_KEYS_PAGES || key->scopes & HANOI_KEYS_DIALOG ? commands
                                                                                          : of_page,
                       item);
  }
  g_menu_append_section(commands, NULL, G_MENU_MODEL(of_page));
  /* Translators: a submenu for players with one switch, with commands such as closing the window.
   */
  g_menu_append_submenu(menu, _("Other Commands"), G_MENU_MODEL(commands));
}

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  const gboolean is_for_switch = hanoi_scanner_is_on();

  if (gtk_menu_button_get_menu_model(button) &&
      is_for_switch == GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), FOR_SWITCH_KEY)))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/pages/hanoi-main-menu.ui");
  GMenu *model = G_MENU(gtk_builder_get_object(builder, "menu"));

  if (is_for_switch)
    add_commands_for_switch(model);
  g_object_set_data(G_OBJECT(button), FOR_SWITCH_KEY, GINT_TO_POINTER(is_for_switch));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(model));
  hanoi_names_for_menu(button);

  GtkPopover *menu = gtk_menu_button_get_popover(button);

  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(button)), "notify::focus-widget",
                          G_CALLBACK(on_focus_changed), menu, G_CONNECT_SWAPPED);
  g_signal_connect_object(menu, "closed", G_CALLBACK(pass_focus_on), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
