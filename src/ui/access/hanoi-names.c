#include "hanoi-names.h"

#include <adwaita.h>

#include "hanoi-compat-access.h"

#define NAME_KEY "hanoi-name"

static void
set_label(gpointer accessible, const char *label)
{
  gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
hanoi_names_set(GtkWidget *widget, const char *name)
{
  if (g_strcmp0(g_object_get_data(G_OBJECT(widget), NAME_KEY), name) == 0)
    return;

  g_object_set_data_full(G_OBJECT(widget), NAME_KEY, g_strdup(name), g_free);
  set_label(widget, name);
}

static void
replace_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  hanoi_names_set(widget, name);
}

void
hanoi_names_from_tooltips(GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text(widget);

  if (tooltip) {
    /* A menu button hands the focus to a button inside it. */
    GtkWidget *button = GTK_IS_MENU_BUTTON(widget) ? gtk_widget_get_first_child(widget) : widget;

    hanoi_names_set(widget, tooltip);
    replace_name(button, tooltip);

    /* Or the tooltip would be read a second time. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                   -1);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    hanoi_names_from_tooltips(child);
}

static const char *
find_text(GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : "";

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !*text;
       child = gtk_widget_get_next_sibling(child))
    text = find_text(child);
  return text;
}

static void
name_with_value(AdwComboRow *row)
{
  GObject *item = adw_combo_row_get_selected_item(row);

  if (!GTK_IS_STRING_OBJECT(item))
    return;

  g_autofree char *name =
      g_strdup_printf("%s: %s", adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)),
                      gtk_string_object_get_string(GTK_STRING_OBJECT(item)));

  replace_name(GTK_WIDGET(row), name);
}

void
hanoi_names_from_labels(GtkWidget *widget)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (GTK_IS_STACK(parent))
    set_label(gtk_stack_get_page(GTK_STACK(parent), widget), "");
  if (GTK_IS_LIST_BOX(widget) || GTK_IS_LIST_VIEW(widget))
    set_label(widget, "");
  if (ADW_IS_COMBO_ROW(widget) && !hanoi_compat_combo_rows_speak()) {
    name_with_value(ADW_COMBO_ROW(widget));
    g_signal_connect(widget, "notify::selected-item", G_CALLBACK(name_with_value), NULL);
  }
  if (GTK_IS_SCROLLED_WINDOW(widget))
    gtk_widget_set_focusable(widget, FALSE);

  /* Orca 43 takes nameless menu items for one and the same, and says nothing after the first. */
  if ((role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || GTK_IS_BUTTON(widget)) && *find_text(widget))
    replace_name(widget, find_text(widget));

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    hanoi_names_from_labels(child);
}

/* GTK 4.24 gives a key such as Ctrl+? by its sign, which Orca 51 reads as "<Control>?". A bare
 * letter it reads twice, as the mnemonic and as the shortcut, so that becomes the description. */
static void
spell_key(GtkAccessible *item, guint keyval, GdkModifierType modifiers)
{
  if (modifiers == GDK_CONTROL_MASK && g_unichar_ispunct(gdk_keyval_to_unicode(keyval))) {
    g_autofree char *keys = g_strconcat("Control+", gdk_keyval_name(keyval), NULL);

    gtk_accessible_update_property(item, GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, keys, -1);
  } else if (modifiers == 0 && g_unichar_isalpha(gdk_keyval_to_unicode(keyval)) &&
             hanoi_compat_has_aria_names()) {
    gtk_accessible_reset_property(item, GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS);
    gtk_accessible_update_property(item, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gdk_keyval_name(gdk_keyval_to_upper(keyval)), -1);
  }
}

static void
spell_keys(GtkWidget *widget)
{
  g_autofree char *accelerator = NULL;
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  if (g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "accel"))
    g_object_get(widget, "accel", &accelerator, NULL);
  if (accelerator && gtk_accelerator_parse(accelerator, &keyval, &modifiers))
    spell_key(GTK_ACCESSIBLE(widget), keyval, modifiers);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    spell_keys(child);
}

/* GTK resets this state without telling the screen reader, which goes on saying "expanded". Left
 * false, it would have it say "collapsed" whenever the focus returns. */
static void
forget_expansion(GtkAccessible *button)
{
  gtk_accessible_update_state(button, GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state(button, GTK_ACCESSIBLE_STATE_EXPANDED);
}

void
hanoi_names_for_menu(GtkMenuButton *button)
{
  GtkWidget *menu = GTK_WIDGET(gtk_menu_button_get_popover(button));

  hanoi_names_set(menu, gtk_widget_get_tooltip_text(GTK_WIDGET(button)));
  hanoi_names_from_labels(menu);
  g_signal_connect_after(menu, "map", G_CALLBACK(spell_keys), NULL);
  g_signal_connect_object(menu, "closed", G_CALLBACK(forget_expansion), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
