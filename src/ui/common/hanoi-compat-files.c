#include "hanoi-compat-files.h"

#if GTK_CHECK_VERSION(4, 10, 0)

typedef struct {
  GtkWindow *window;
  HanoiChoice choice;
  HanoiFilesChosen chosen;
  gpointer data;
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
  g_autoptr(GtkWindow) window = request->window;
  g_autoptr(GCancellable) cancellable = request->cancellable;
  g_autoptr(GError) error = NULL;
  g_autoptr(GListModel) files = finish(GTK_FILE_DIALOG(dialog), request->choice, result, &error);

  if (g_cancellable_is_cancelled(cancellable) ||
      g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    request->chosen(window, NULL, NULL, request->data);
  else
    request->chosen(window, files, error, request->data);
}

void
hanoi_compat_choose_files(GtkWindow *window, HanoiChoice choice, const char *title,
                          const char *name, HanoiFilesChosen chosen, gpointer data)
{
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  Request *request = g_new(Request, 1);

  *request = (Request){g_object_ref(window), choice, chosen, data, g_cancellable_new()};
  g_signal_connect_object(window, "unrealize", G_CALLBACK(g_cancellable_cancel),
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

typedef struct {
  GtkWindow *window;
  GtkNativeDialog *dialog;
  HanoiFilesChosen chosen;
  gpointer data;
} Request;

static void
end_request(Request *request, GListModel *files)
{
  g_signal_handlers_disconnect_by_data(request->window, request);
  g_signal_handlers_disconnect_by_data(request->dialog, request);
  request->chosen(request->window, files, NULL, request->data);
  g_object_unref(request->dialog);
  g_free(request);
}

/* This dialog cannot fail: without a portal it falls back to GTK's own. */
static void
on_response(Request *request, int response)
{
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(request->dialog));
  const gboolean has_chosen =
      response == GTK_RESPONSE_ACCEPT && g_list_model_get_n_items(files) > 0;

  end_request(request, has_chosen ? files : NULL);
}

static void
on_window_closed(Request *request)
{
  gtk_native_dialog_destroy(request->dialog);
  end_request(request, NULL);
}

void
hanoi_compat_choose_files(GtkWindow *window, HanoiChoice choice, const char *title,
                          const char *name, HanoiFilesChosen chosen, gpointer data)
{
  static const GtkFileChooserAction actions[] = {
      [HANOI_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
      [HANOI_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
      [HANOI_CHOOSE_TO_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new(title, window, actions[choice], NULL, NULL);
  Request *request = g_new(Request, 1);

  *request = (Request){window, GTK_NATIVE_DIALOG(dialog), chosen, data};
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(on_window_closed), request);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), request);
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choice == HANOI_CHOOSE_FILES);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
