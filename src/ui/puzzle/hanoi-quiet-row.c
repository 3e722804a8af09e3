#include "hanoi-quiet-row.h"

#include <glib/gi18n.h>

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
hanoi_quiet_row_select(AdwComboRow *row, guint place)
{
  if (adw_combo_row_get_selected(row) == place)
    return;

  forget_list(GTK_WIDGET(row));
  adw_combo_row_set_selected(row, place);
}

void
hanoi_quiet_row_list_pegs(AdwComboRow *row, guint first, guint n_pegs)
{
  GListModel *titles = adw_combo_row_get_model(row);
  const guint n_listed = g_list_model_get_n_items(titles) - first;

  if (n_listed > n_pegs) {
    forget_list(GTK_WIDGET(row));
    gtk_string_list_splice(GTK_STRING_LIST(titles), first + n_pegs, n_listed - n_pegs, NULL);
  }
  for (guint peg = n_listed; peg < n_pegs; peg++)
    gtk_string_list_take(GTK_STRING_LIST(titles), g_strdup_printf(_("Peg %u"), peg + 1));
}
