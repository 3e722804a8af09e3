#include "hanoi-bus.h"

#include "hanoi-reader-probe.h"

/* GTK joins the bus in an idle after its first widget is put there. From 4.8 to at least 4.22 it
 * crashes if a reader asks for the application's parent before the registry has answered, and a
 * shown window makes Orca ask. The registry answers in turn, so a second question of ours tells
 * when it is safe. */
static enum {
  NOT_JOINED,
  ASKING_FOR_A_READER,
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
ask_again(gpointer probe)
{
  stage = JOINING;
  hanoi_reader_probe_ask(probe);
  return G_SOURCE_REMOVE;
}

static void
on_answered(HanoiReaderProbe *probe)
{
  GtkWindow *first = g_queue_peek_head(&waiting);

  if (stage == ASKING_FOR_A_READER && hanoi_reader_probe_get_reader(probe) != HANOI_READER_NONE &&
      gtk_window_get_application(first)) {
    gtk_widget_realize(gtk_window_get_child(first));
    hanoi_bus_add(gtk_window_get_child(first));
    g_idle_add_full(G_PRIORITY_LOW, ask_again, probe, NULL);
    return;
  }

  stage = JOINED;
  g_signal_handlers_disconnect_by_func(probe, on_answered, NULL);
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
  HanoiReaderProbe *probe = hanoi_reader_probe_get_default();

  if (stage == JOINED || gtk_widget_get_visible(GTK_WIDGET(window))) {
    gtk_window_present(window);
    return;
  }

  g_queue_push_tail(&waiting, g_object_ref(window));
  if (stage == NOT_JOINED) {
    stage = ASKING_FOR_A_READER;
    g_signal_connect(probe, "answered", G_CALLBACK(on_answered), NULL);
    hanoi_reader_probe_ask(probe);
  }
}
