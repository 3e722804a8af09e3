#include "hanoi-totals.h"

#include "hanoi-marking-text.h"
#include "hanoi-wrap-box.h"

#define LEAST_HEIGHT 32

struct _HanoiTotals {
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *box;
  GtkToggleButton *buttons[HANOI_N_GROUPS];
};

G_DEFINE_FINAL_TYPE(HanoiTotals, hanoi_totals, GTK_TYPE_WIDGET)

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
  gtk_widget_set_parent(button, self->box);
}

static GtkSizeRequestMode
hanoi_totals_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The buttons wrap, and scroll only where large text would leave no room for the rows. A scrolled
 * window by itself would ask for the height of one line of them. */
static void
hanoi_totals_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  gtk_widget_measure(HANOI_TOTALS(widget)->box, orientation, is_height ? for_size : -1, minimum,
                     natural, NULL, NULL);
  if (is_height)
    *minimum = MIN(*minimum, LEAST_HEIGHT);
}

static void
hanoi_totals_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *scroller = HANOI_TOTALS(widget)->scroller;

  /* GTK wants a widget measured before it is allocated. */
  gtk_widget_measure(scroller, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate(scroller, width, height, -1, NULL);
}

static void
hanoi_totals_dispose(GObject *object)
{
  g_clear_pointer(&HANOI_TOTALS(object)->scroller, gtk_widget_unparent);

  G_OBJECT_CLASS(hanoi_totals_parent_class)->dispose(object);
}

static void
hanoi_totals_class_init(HanoiTotalsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_totals_dispose;
  widget_class->get_request_mode = hanoi_totals_get_request_mode;
  widget_class->measure = hanoi_totals_measure;
  widget_class->size_allocate = hanoi_totals_size_allocate;

  gtk_widget_class_set_css_name(widget_class, "totals");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);

  chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
hanoi_totals_init(HanoiTotals *self)
{
  self->box = g_object_new(HANOI_TYPE_WRAP_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  self->scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy",
      GTK_POLICY_EXTERNAL, "focusable", FALSE, "child",
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->box, NULL), NULL);
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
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

  /* In new GTK a scrolled window keeps its child's change of size to itself. */
  gtk_widget_queue_resize(GTK_WIDGET(self));
}
