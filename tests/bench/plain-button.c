/* The floor for a key's delay: a window of the game's size, whose one button counts the keys. */
#include <adwaita.h>

static gboolean
count_key(GtkButton *button)
{
  static guint count;
  g_autofree char *label = g_strdup_printf("%u", ++count);

  gtk_button_set_label(button, label);
  return GDK_EVENT_STOP;
}

static void
activate(GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new(application);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", "0", "halign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(count_key), button);
  gtk_widget_add_controller(window, keys);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), button);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
  gtk_window_set_default_size(GTK_WINDOW(window), 840, 600);
  gtk_window_present(GTK_WINDOW(window));
}

int
main(int argc, char **argv)
{
  g_autoptr(AdwApplication) application =
      adw_application_new("org.example.Button", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
