#include "hanoi-quiet.h"

#include "hanoi-announcer.h"
#include "hanoi-bus.h"
#include "hanoi-compat-access.h"
#include "hanoi-screen-reader.h"

#define STAND_IN_KEY "hanoi-stand-in"
#define ALOUD_KEY "hanoi-named-aloud"

static void
set_label(gpointer accessible, const char *label)
{
  gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* GTK reports no change of a name that comes from a label. Orca 43 asks for the name each time. A
 * later one keeps the last name reported, and then only an empty one leaves it to the label alone.
 * It also remembers whether there is a label, so there must always be one. */
static void
report_name(GtkWidget *button)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE(button);
  GtkLabel *stand_in = g_object_get_data(G_OBJECT(button), STAND_IN_KEY);
  const char *name = gtk_label_get_text(stand_in);
  const gboolean is_focus = gtk_widget_is_focus(button);
  const gboolean is_aloud = hanoi_screen_reader_has(HANOI_QUIRK_KEEPS_FIRST_LABEL);

  g_object_set_data(G_OBJECT(button), ALOUD_KEY, GINT_TO_POINTER(is_aloud));
  set_label(stand_in, name);
  gtk_accessible_reset_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (!is_aloud && hanoi_compat_has_aria_names())
    gtk_accessible_reset_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
  set_label(button, is_focus && !is_aloud ? "" : name);
  if (!is_aloud && (is_focus || hanoi_compat_has_aria_names()))
    gtk_accessible_update_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY, stand_in, NULL,
                                   -1);
  hanoi_announcer_redisplay(button);
}

static void
follow_screen_reader(GObject *button)
{
  if (GPOINTER_TO_INT(g_object_get_data(button, ALOUD_KEY)) !=
      hanoi_screen_reader_has(HANOI_QUIRK_KEEPS_FIRST_LABEL))
    report_name(GTK_WIDGET(button));
}

/* GTK holds back the changes of a button that is not yet on the bus. An old name would be reported
 * once the button had the focus, and so be spoken. */
static void
join_bus(GtkWidget *button)
{
  if (hanoi_screen_reader_is_running() && !gtk_widget_is_focus(button))
    hanoi_bus_add(button);
}

void
hanoi_quiet_rename(GtkWidget *button, GtkLabel *stand_in, const char *name)
{
  if (g_str_equal(gtk_label_get_text(stand_in), name))
    return;

  if (!g_object_get_data(G_OBJECT(button), STAND_IN_KEY)) {
    g_signal_connect_object(hanoi_screen_reader_get(), "answered", G_CALLBACK(follow_screen_reader),
                            button, G_CONNECT_SWAPPED);
    g_signal_connect(button, "map", G_CALLBACK(join_bus), NULL);
  }
  g_object_set_data(G_OBJECT(button), STAND_IN_KEY, stand_in);
  gtk_label_set_text(stand_in, name);
  report_name(button);
}

/* With GTK 4.8, a list that was once open goes on reporting its selection. Orca 43 takes that for
 * the focus, and is then deaf to the real one. A list that has left its window is forgotten. */
static void
forget_list(GtkWidget *widget)
{
  if (GTK_IS_POPOVER(widget)) {
    g_autoptr(GtkWidget) list = g_object_ref(gtk_popover_get_child(GTK_POPOVER(widget)));

    gtk_popover_set_child(GTK_POPOVER(widget), NULL);
    gtk_popover_set_child(GTK_POPOVER(widget), list);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    forget_list(child);
}

void
hanoi_quiet_select(AdwComboRow *row, guint place)
{
  if (adw_combo_row_get_selected(row) == place)
    return;

  forget_list(GTK_WIDGET(row));
  adw_combo_row_set_selected(row, place);
}

void
hanoi_quiet_remove_items(AdwComboRow *row, guint first, guint n_items)
{
  forget_list(GTK_WIDGET(row));
  gtk_string_list_splice(GTK_STRING_LIST(adw_combo_row_get_model(row)), first, n_items, NULL);
}

/* Orca 51 adds one unless the slider is "indeterminate", which GTK makes of this state. */
void
hanoi_quiet_percentage(GtkRange *slider)
{
  gtk_accessible_update_state(GTK_ACCESSIBLE(slider), GTK_ACCESSIBLE_STATE_PRESSED,
                              GTK_ACCESSIBLE_TRISTATE_MIXED, -1);
}
