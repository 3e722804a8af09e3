#include "hanoi-focus-ring.h"

/* The style sheet draws the ring in a window of this class. */
#define CLASS "keyboard"

gboolean
hanoi_focus_ring_is_moved_by(guint keyval)
{
  return keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_F10 ||
         (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

static gboolean
on_event(GtkWidget *window, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  if (type == GDK_KEY_PRESS && hanoi_focus_ring_is_moved_by(gdk_key_event_get_keyval(event)))
    gtk_widget_add_css_class(window, CLASS);
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    gtk_widget_remove_css_class(window, CLASS);
  return GDK_EVENT_PROPAGATE;
}

void
hanoi_focus_ring_attach(GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped(controller, "event", G_CALLBACK(on_event), window);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

gboolean
hanoi_focus_ring_is_shown(GtkWidget *widget)
{
  return gtk_widget_has_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), CLASS);
}
