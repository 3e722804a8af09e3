/* A window with a button that counts its clicks, so that the harness is tested apart from the
 * game. It answers to the game's ID and quit action, and gives $HANOI_SAMPLE_WARNING as GTK would.
 */

#include <gtk/gtk.h>

#include "hanoi-config.h"

static void
on_clicked(GtkButton *button)
{
  static int clicks;
  g_autofree char *label = g_strdup_printf("Click %d", ++clicks);

  gtk_button_set_label(button, label);
}

static void
on_activate(GtkApplication *application)
{
  GtkWidget *window = gtk_application_window_new(application);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = gtk_button_new_with_label("Press me");
  const char *warning = g_getenv("HANOI_SAMPLE_WARNING");

  if (warning)
    g_log_structured("Gtk", G_LOG_LEVEL_WARNING, "MESSAGE", "%s", warning);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
  gtk_box_append(GTK_BOX(box), button);
  gtk_box_append(GTK_BOX(box), gtk_button_new_with_label("It's the other"));
  gtk_window_set_title(GTK_WINDOW(window), "Sample window");
  gtk_window_set_child(GTK_WINDOW(window), box);
  gtk_window_present(GTK_WINDOW(window));
}

int
main(void)
{
  g_autoptr(GtkApplication) application =
      gtk_application_new(HANOI_APP_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr(GSimpleAction) quit = g_simple_action_new("quit", NULL);

  g_signal_connect_swapped(quit, "activate", G_CALLBACK(g_application_quit), application);
  g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(quit));
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}
