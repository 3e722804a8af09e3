#include "hanoi-peg-button.h"

struct _HanoiPegButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiPegButton, hanoi_peg_button, GTK_TYPE_BUTTON)

/* A plain button clicks up to a quarter of a second after a key or an accessible action, and
 * drops a second one meanwhile. That would reorder and lose quick moves. */
static void
hanoi_peg_button_activate(GtkButton *button)
{
  g_signal_emit_by_name(button, "clicked");
}

static void
hanoi_peg_button_class_init(HanoiPegButtonClass *klass)
{
  GTK_BUTTON_CLASS(klass)->activate = hanoi_peg_button_activate;

  /* Its own name keeps the theme's button fills off the board. */
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "peg");
}

static void
hanoi_peg_button_init(HanoiPegButton *self)
{
  GtkWidget *marker =
      g_object_new(GTK_TYPE_BOX, "css-name", "marker", "halign", GTK_ALIGN_CENTER, "valign",
                   GTK_ALIGN_END, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_button_set_child(GTK_BUTTON(self), marker);
}

GtkWidget *
hanoi_peg_button_new(void)
{
  return g_object_new(HANOI_TYPE_PEG_BUTTON, NULL);
}
