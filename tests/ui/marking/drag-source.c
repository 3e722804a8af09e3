/* A window from which the files on its command line can be dragged, as from a file manager. With
 * none, it offers addresses and then has none to give. */

#include <gtk/gtk.h>

static GdkContentProvider *
offer(char **paths)
{
  g_autoslist(GFile) files = NULL;
  g_autoptr(GBytes) nothing = g_bytes_new_static("\r\n", 2);

  for (char **path = paths; *path; path++)
    files = g_slist_append(files, g_file_new_for_path(*path));
  return files ? gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files)
               : gdk_content_provider_new_for_bytes("text/uri-list", nothing);
}

int
main(int argc, char **argv)
{
  gtk_init();

  g_autoptr(GdkContentProvider) content = offer(argv + 1);
  GtkWidget *window = gtk_window_new();
  GtkWidget *label = gtk_label_new("Drag me");
  GtkDragSource *source = gtk_drag_source_new();

  gtk_drag_source_set_content(source, content);
  gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
  gtk_window_set_child(GTK_WINDOW(window), label);
  gtk_window_set_default_size(GTK_WINDOW(window), 200, 200);
  gtk_window_present(GTK_WINDOW(window));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
    g_main_context_iteration(NULL, TRUE);
  return 0;
}
