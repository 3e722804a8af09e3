#include "hanoi-main-menu.h"

#include "hanoi-focus-ring.h"
#include "hanoi-names.h"

static void
on_closed(GtkWidget *button)
{
  /* GTK resets this state without telling the reader, which goes on saying "expanded". Left false,
   * it would have the reader say "collapsed" whenever the focus returns. */
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED);

  /* After a pointer, Enter belongs to the board. Other pages have no such action. */
  if (gtk_widget_get_mapped(button) && !hanoi_focus_ring_is_shown(button))
    gtk_widget_activate_action(button, "play.focus-board", NULL);
}

/* GTK 4.24 gives these keys as signs, which Orca 51 cannot parse and reads as "<Control>?". */
static void
spell_keys(GtkWidget *widget)
{
  static const struct {
    const char *action;
    const char *keys;
  } items[] = {{"win.preferences", "Control+comma"}, {"win.shortcuts", "Control+question"}};

  for (guint i = 0; i < G_N_ELEMENTS(items) && GTK_IS_ACTIONABLE(widget); i++)
    if (g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), items[i].action) == 0)
      gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                     items[i].keys, -1);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    spell_keys(child);
}

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/common/hanoi-main-menu.ui");

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));

  GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(button));

  hanoi_names_set(popover, gtk_widget_get_tooltip_text(GTK_WIDGET(button)));
  hanoi_names_from_labels(popover);
  g_signal_connect_after(popover, "map", G_CALLBACK(spell_keys), NULL);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
