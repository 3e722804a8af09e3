#include "hanoi-bus.h"

#include "hanoi-screen-reader.h"

/* GTK joins the bus in an idle after its first widget is put there. From 4.8 to at least 4.22 it
 * crashes if a screen reader asks for the application's parent before the registry has answered,
 * and a shown window makes Orca ask. The registry answers in turn, so a second question of ours
 * tells when it is safe. */
static enum {
  NOT_JOINED,
  ASKING_WHO_LISTENS,
  JOINING,
  JOINED,
} stage;

static GQueue waiting; /* windows */

/* Any change of "focusable" does it. */
void
hanoi_bus_add(GtkWidget *widget)
{
  const gboolean focusable = gtk_widget_get_focusable(widget);

  gtk_widget_set_focusable(widget, !focusable);
  gtk_widget_set_focusable(widget, focusable);
}

static gboolean
ask_again(gpointer data)
{
  stage = JOINING;
  hanoi_screen_reader_ask();
  return G_SOURCE_REMOVE;
}

static void
on_answered(HanoiScreenReader *screen_reader)
{
  GtkWindow *first = g_queue_peek_head(&waiting);

  if (stage == ASKING_WHO_LISTENS && hanoi_screen_reader_is_running() &&
      gtk_window_get_application(first)) {
    gtk_widget_realize(gtk_window_get_child(first));
    hanoi_bus_add(gtk_window_get_child(first));
    g_idle_add_full(G_PRIORITY_LOW, ask_again, NULL, NULL);
    return;
  }

  stage = JOINED;
  g_signal_handlers_disconnect_by_func(screen_reader, on_answered, NULL);
  while (!g_queue_is_empty(&waiting)) {
    g_autoptr(GtkWindow) window = g_queue_pop_head(&waiting);

    /* The program may have been told to quit meanwhile. */
    if (gtk_window_get_application(window))
      gtk_window_present(window);
  }
}

void
hanoi_bus_present(GtkWindow *window)
{
  if (stage == JOINED || gtk_widget_get_visible(GTK_WIDGET(window))) {
    gtk_window_present(window);
    return;
  }

  g_queue_push_tail(&waiting, g_object_ref(window));
  if (stage == NOT_JOINED) {
    stage = ASKING_WHO_LISTENS;
    g_signal_connect(hanoi_screen_reader_get(), "answered", G_CALLBACK(on_answered), NULL);
    hanoi_screen_reader_ask();
  }
}
