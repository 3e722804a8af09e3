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

static void
on_closed(GtkWidget *button)
{
  /* GTK resets this state without telling the reader, which goes on saying "expanded". Left false,
   * it would have the reader say "collapsed" whenever the focus returns. */
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED);

  pass_focus_on(button);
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

/* GTK 4.24 gives a key such as Ctrl+? by its sign, which Orca 51 reads as "<Control>?". */
static void
spell_keys(GtkWidget *widget)
{
  g_autofree char *accelerator = NULL;
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  if (g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "accel"))
    g_object_get(widget, "accel", &accelerator, NULL);
  if (accelerator && gtk_accelerator_parse(accelerator, &keyval, &modifiers) &&
      modifiers == GDK_CONTROL_MASK && g_unichar_ispunct(gdk_keyval_to_unicode(keyval))) {
    g_autofree char *keys = g_strconcat("Control+", gdk_keyval_name(keyval), NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                   keys, -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    spell_keys(child);
}

static void
build_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/hanoi/pages/hanoi-main-menu.ui");

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));

  GtkWidget *popover = GTK_WIDGET(gtk_menu_button_get_popover(button));

  hanoi_names_set(popover, gtk_widget_get_tooltip_text(GTK_WIDGET(button)));
  hanoi_names_from_labels(popover);
  g_signal_connect_after(popover, "map", G_CALLBACK(spell_keys), NULL);
  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(button)), "notify::focus-widget",
                          G_CALLBACK(on_focus_changed), button, G_CONNECT_SWAPPED);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hanoi_main_menu_attach(GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
