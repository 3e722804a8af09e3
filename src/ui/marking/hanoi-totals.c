#include "hanoi-totals.h"

#include "hanoi-marking-text.h"
#include "hanoi-wrap-box.h"

struct _HanoiTotals {
  AdwBin parent_instance;

  GtkToggleButton *buttons[HANOI_N_GROUPS];
};

G_DEFINE_FINAL_TYPE(HanoiTotals, hanoi_totals, ADW_TYPE_BIN)

static guint chosen_signal;

HanoiGroup
hanoi_totals_get_chosen(HanoiTotals *self)
{
  for (HanoiGroup group = 0; group < HANOI_N_GROUPS; group++)
    if (gtk_toggle_button_get_active(self->buttons[group]))
      return group;
  return HANOI_GROUP_ALL;
}

static void
on_clicked(HanoiTotals *self)
{
  g_signal_emit(self, chosen_signal, 0);
}

static void
add_button(HanoiTotals *self, HanoiGroup group)
{
  GtkWidget *button = gtk_toggle_button_new();

  self->buttons[group] = GTK_TOGGLE_BUTTON(button);
  if (group != HANOI_GROUP_ALL)
    gtk_toggle_button_set_group(self->buttons[group], self->buttons[HANOI_GROUP_ALL]);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_widget_set_parent(button, adw_bin_get_child(ADW_BIN(self)));
}

static void
hanoi_totals_class_init(HanoiTotalsClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "totals");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GENERIC);

  chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
hanoi_totals_init(HanoiTotals *self)
{
  adw_bin_set_child(ADW_BIN(self), g_object_new(HANOI_TYPE_WRAP_BOX, NULL));
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  add_button(self, HANOI_GROUP_ALL);
  for (HanoiGroup group = 0; group < HANOI_GROUP_ALL; group++)
    add_button(self, group);
}

void
hanoi_totals_show(HanoiTotals *self, const HanoiTally *tally)
{
  if (tally->counts[hanoi_totals_get_chosen(self)] == 0)
    gtk_toggle_button_set_active(self->buttons[HANOI_GROUP_ALL], TRUE);
  for (HanoiGroup group = 0; group < HANOI_N_GROUPS; group++) {
    g_autofree char *label = hanoi_marking_text_count(tally, group);

    gtk_button_set_label(GTK_BUTTON(self->buttons[group]), label);
    gtk_widget_set_visible(GTK_WIDGET(self->buttons[group]), tally->counts[group] > 0);
  }
}
