#include "hanoi-alert.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-names.h"

struct _HanoiAlert {
  HanoiDialog parent_instance;

  GtkLabel *heading;
  GtkLabel *body;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE(HanoiAlert, hanoi_alert, HANOI_TYPE_DIALOG)

static void
hanoi_alert_class_init(HanoiAlertClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/dialogs/hanoi-alert.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiAlert, heading);
  gtk_widget_class_bind_template_child(widget_class, HanoiAlert, body);
  gtk_widget_class_bind_template_child(widget_class, HanoiAlert, buttons);
}

static void
hanoi_alert_init(HanoiAlert *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

HanoiAlert *
hanoi_alert_new(const char *heading, const char *body)
{
  HanoiAlert *self = g_object_new(HANOI_TYPE_ALERT, "title", heading, NULL);

  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->body, body);
  return self;
}

GtkWidget *
hanoi_alert_add_button(HanoiAlert *self, const char *label, const char *css_class)
{
  GtkWidget *button = gtk_button_new_with_mnemonic(label);

  if (!gtk_widget_get_first_child(GTK_WIDGET(self->buttons))) {
    g_object_set(self, "focus-widget", button, NULL);
    hanoi_announcer_describe(button, gtk_label_get_text(self->body));
  }
  if (css_class)
    gtk_widget_add_css_class(button, css_class);
  g_signal_connect_object(button, "clicked", G_CALLBACK(hanoi_dialog_close), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append(self->buttons, button);
  hanoi_names_from_labels(button);
  return button;
}

void
hanoi_alert_show_failure(GtkWidget *parent, const char *heading, const char *cause)
{
  HanoiAlert *self = hanoi_alert_new(heading, cause);

  hanoi_alert_add_button(self, _("_Close"), NULL);
  hanoi_dialog_present(HANOI_DIALOG(self), parent);
}
