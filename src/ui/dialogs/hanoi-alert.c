#include "hanoi-alert.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-names.h"

#define RESPONSE_KEY "hanoi-response"

struct _HanoiAlert {
  HanoiDialog parent_instance;

  GtkLabel *heading;
  GtkLabel *body;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE(HanoiAlert, hanoi_alert, HANOI_TYPE_DIALOG)

/* Closing may dispose of the alert and its handlers, so the button holds the closure. */
static void
on_clicked(GObject *button, HanoiDialog *alert)
{
  g_autoptr(GClosure) response = g_object_steal_data(button, RESPONSE_KEY);
  g_auto(GValue) nothing = G_VALUE_INIT;

  hanoi_dialog_close(alert);
  if (response)
    g_closure_invoke(response, NULL, 1, g_value_init(&nothing, G_TYPE_POINTER), NULL);
}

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

void
hanoi_alert_add_button(HanoiAlert *self, const char *label, const char *css_class,
                       GCallback response, gpointer object)
{
  GtkWidget *button = gtk_button_new_with_mnemonic(label);

  if (!gtk_widget_get_first_child(GTK_WIDGET(self->buttons))) {
    g_object_set(self, "focus-widget", button, NULL);
    hanoi_announcer_describe(button, gtk_label_get_text(self->body));
  }
  if (css_class)
    gtk_widget_add_css_class(button, css_class);
  if (response) {
    GClosure *closure = g_closure_ref(g_cclosure_new_object_swap(response, object));

    g_closure_sink(closure);
    g_closure_set_marshal(closure, g_cclosure_marshal_VOID__VOID);
    g_object_set_data_full(G_OBJECT(button), RESPONSE_KEY, closure,
                           (GDestroyNotify) g_closure_unref);
  }
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
  gtk_box_append(self->buttons, button);
  hanoi_names_from_labels(button);
}

static void
present_once(GtkWidget *parent, GParamSpec *pspec, HanoiDialog *alert)
{
  hanoi_dialog_present(alert, parent);
  g_signal_handlers_disconnect_by_data(parent, alert);
}

static void
drop_alert(gpointer alert, GClosure *closure)
{
  g_object_unref(alert);
}

void
hanoi_alert_present(HanoiAlert *self, GtkWidget *widget)
{
  GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(widget));

  /* At launch a failure can come before its window, which would then cover it. */
  if (gtk_widget_get_width(parent) > 0 || gtk_window_is_active(GTK_WINDOW(parent)))
    hanoi_dialog_present(HANOI_DIALOG(self), parent);
  else
    g_signal_connect_data(parent, "notify::is-active", G_CALLBACK(present_once),
                          g_object_ref_sink(self), drop_alert, G_CONNECT_AFTER);
}

void
hanoi_alert_show_failure(GtkWidget *parent, const char *heading, const char *cause)
{
  HanoiAlert *self = hanoi_alert_new(heading, cause);

  hanoi_alert_add_button(self, _("_Close"), NULL, NULL, NULL);
  hanoi_alert_present(self, parent);
}
