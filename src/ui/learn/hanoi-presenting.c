#include "hanoi-presenting.h"

#include <glib/gi18n.h>

#include "hanoi-names.h"

#define COOKIE_DATA "hanoi-inhibit-cookie"

static void
show_fullscreen(GtkButton *button)
{
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(button));
  const gboolean is_full = window && gtk_window_is_fullscreen(GTK_WINDOW(window));
  const char *name = is_full ? _("Leave full screen") : _("Full screen");

  gtk_button_set_icon_name(button, is_full ? "view-restore-symbolic" : "view-fullscreen-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
  hanoi_names_from_tooltips(GTK_WIDGET(button));
}

static void
on_realize(GtkButton *button)
{
  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(button)), "notify::fullscreened",
                          G_CALLBACK(show_fullscreen), button, G_CONNECT_SWAPPED);
  show_fullscreen(button);
}

void
hanoi_presenting_attach_fullscreen(GtkButton *button)
{
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.fullscreen");
  g_signal_connect(button, "realize", G_CALLBACK(on_realize), NULL);
}

static void
on_playing(HanoiReplay *replay, GParamSpec *pspec, GtkWidget *widget)
{
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  guint cookie = GPOINTER_TO_UINT(g_object_steal_data(G_OBJECT(widget), COOKIE_DATA));

  if (cookie != 0)
    gtk_application_uninhibit(application, cookie);
  if (!hanoi_replay_get_playing(replay))
    return;

  cookie = gtk_application_inhibit(application, GTK_WINDOW(gtk_widget_get_root(widget)),
                                   GTK_APPLICATION_INHIBIT_IDLE,
                                   /* Translators: why the screen is kept awake. */
                                   _("The moves are playing"));
  g_object_set_data(G_OBJECT(widget), COOKIE_DATA, GUINT_TO_POINTER(cookie));
}

void
hanoi_presenting_keep_awake(GtkWidget *widget, HanoiReplay *replay)
{
  g_signal_connect_object(replay, "notify::playing", G_CALLBACK(on_playing), widget, 0);
}
