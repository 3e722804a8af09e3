#include "hanoi-compat-files.h"

#if GTK_CHECK_VERSION(4, 10, 0)

typedef struct {
  GtkWidget *parent;
  HanoiChoice choice;
  HanoiFilesChosen chosen;
  GCancellable *cancellable;
} Request;

static GListModel *
finish(GtkFileDialog *dialog, HanoiChoice choice, GAsyncResult *result, GError **error)
{
  if (choice == HANOI_CHOOSE_FILES)
    return gtk_file_dialog_open_multiple_finish(dialog, result, error);

  g_autoptr(GFile) file = choice == HANOI_CHOOSE_FOLDER
                              ? gtk_file_dialog_select_folder_finish(dialog, result, error)
                              : gtk_file_dialog_save_finish(dialog, result, error);
  GListStore *files = file ? g_list_store_new(G_TYPE_FILE) : NULL;

  if (file)
    g_list_store_append(files, file);
  return G_LIST_MODEL(files);
}

static void
on_chosen(GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr(GtkWidget) parent = request->parent;
  g_autoptr(GCancellable) cancellable = request->cancellable;
  g_autoptr(GError) error = NULL;
  g_autoptr(GListModel) files = finish(GTK_FILE_DIALOG(dialog), request->choice, result, &error);

  if (!g_cancellable_is_cancelled(cancellable) &&
      !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    request->chosen(parent, files, error);
}

void
hanoi_compat_choose_files(GtkWidget *parent, HanoiChoice choice, const char *title,
                          const char *name, HanoiFilesChosen chosen)
{
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
  Request *request = g_new(Request, 1);

  *request = (Request){g_object_ref(parent), choice, chosen, g_cancellable_new()};
  g_signal_connect_object(parent, "unrealize", G_CALLBACK(g_cancellable_cancel),
                          request->cancellable, G_CONNECT_SWAPPED);
  gtk_file_dialog_set_title(dialog, title);
  gtk_file_dialog_set_initial_name(dialog, name);
  if (choice == HANOI_CHOOSE_FILES)
    gtk_file_dialog_open_multiple(dialog, window, request->cancellable, on_chosen, request);
  else if (choice == HANOI_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder(dialog, window, request->cancellable, on_chosen, request);
  else
    gtk_file_dialog_save(dialog, window, request->cancellable, on_chosen, request);
}

#else

/* This dialog cannot fail: without a portal it falls back to GTK's own. */
static void
on_response(GtkNativeDialog *dialog, int response, gpointer chosen)
{
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));

  if (response == GTK_RESPONSE_ACCEPT && g_list_model_get_n_items(files) > 0)
    ((HanoiFilesChosen) chosen)(g_object_get_data(G_OBJECT(dialog), "hanoi-parent"), files, NULL);
}

void
hanoi_compat_choose_files(GtkWidget *parent, HanoiChoice choice, const char *title,
                          const char *name, HanoiFilesChosen chosen)
{
  static const GtkFileChooserAction actions[] = {
      [HANOI_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
      [HANOI_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
      [HANOI_CHOOSE_TO_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), actions[choice], NULL, NULL);

  g_object_set_data(G_OBJECT(dialog), "hanoi-parent", parent);

  /* Nothing else keeps it. */
  g_object_set_data_full(G_OBJECT(parent), "hanoi-file-chooser", dialog, g_object_unref);
  g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_native_dialog_destroy), dialog,
                          G_CONNECT_SWAPPED);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), chosen);
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choice == HANOI_CHOOSE_FILES);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
