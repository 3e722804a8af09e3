#include "hanoi-opening.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-compat-files.h"
#include "hanoi-load.h"
#include "hanoi-toast.h"

/* A load under way for a window, which may close before it ends. */
typedef struct {
  HanoiPages *pages; /* only until the work is cancelled */
  HanoiWork *work;
  GFile *file;
  char *text; /* of the clipboard */
} Load;

static Load *
load_new(HanoiPages *pages, GFile *file)
{
  Load *load = g_new0(Load, 1);

  load->pages = pages;
  load->work = hanoi_work_begin(GTK_WIDGET(pages), _("Reading the moves…"));
  g_set_object(&load->file, file);
  return load;
}

static void
load_free(Load *load)
{
  hanoi_work_end(load->work);
  g_clear_object(&load->file);
  g_free(load->text);
  g_free(load);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Load, load_free)

static GCancellable *
get_cancellable(Load *load)
{
  return hanoi_work_get_cancellable(load->work);
}

static GtkWindow *
get_window(HanoiPages *pages)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(pages)));
}

static void
mark_files(HanoiPages *pages, GFile **files, guint n_files)
{
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(files, n_files);

  hanoi_dialog_close_all(get_window(pages));
  hanoi_pages_show_marking(pages, marking);
}

static void
on_loaded(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Load) load = data;
  g_autoptr(HanoiVerdict) verdict = hanoi_load_finish(result);

  if (!verdict || g_cancellable_is_cancelled(get_cancellable(load)))
    return;

  if (verdict->problem.kind == HANOI_PROBLEM_FOLDER) {
    mark_files(load->pages, &load->file, 1);
    return;
  }
  if (verdict->kind != HANOI_VERDICT_UNREADABLE)
    hanoi_dialog_close_all(get_window(load->pages));
  hanoi_pages_show_verdict(load->pages, verdict, load->file, load->text);
}

void
hanoi_open_files(HanoiPages *pages, GFile **files, guint n_files)
{
  if (n_files > 1) {
    mark_files(pages, files, n_files);
  } else if (n_files == 1) {
    Load *load = load_new(pages, files[0]);

    hanoi_load_file_async(files[0], get_cancellable(load), on_loaded, load);
  }
}

void
hanoi_open_puzzle(HanoiPages *pages, const char *text)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  if (!hanoi_puzzle_parse(text, &puzzle, &error) ||
      !hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, &error)) {
    hanoi_alert_show_failure(GTK_WIDGET(pages), _("Could Not Start the Puzzle"), error->message);
    return;
  }
  hanoi_dialog_close_all(get_window(pages));
  hanoi_pages_show_game(pages);
  hanoi_starter_start(hanoi_pages_get_starter(pages), &puzzle);
}

static void
refuse_clipboard(HanoiPages *pages)
{
  hanoi_alert_show_failure(GTK_WIDGET(pages), _("Could Not Paste Moves"),
                           _("The clipboard holds no text."));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(Load) load = data;

  load->text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (g_cancellable_is_cancelled(get_cancellable(load)))
    return;

  if (!load->text) {
    refuse_clipboard(load->pages);
  } else if (hanoi_puzzle_is_meant(load->text)) {
    hanoi_open_puzzle(load->pages, load->text);
  } else {
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(
        g_strdup(load->text), (gssize) strlen(load->text), g_free);
    GCancellable *cancellable = get_cancellable(load);

    hanoi_load_stream_async(stream, cancellable, on_loaded, g_steal_pointer(&load));
  }
}

void
hanoi_open_clipboard(HanoiPages *pages)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(pages));

  /* GTK 4.8 leaks a read that fails. Only of our own clipboard is that known beforehand. */
  if (gdk_clipboard_is_local(clipboard) && !gdk_clipboard_get_content(clipboard)) {
    refuse_clipboard(pages);
    return;
  }

  Load *load = load_new(pages, NULL);

  gdk_clipboard_read_text_async(clipboard, get_cancellable(load), on_pasted, load);
}

static void
on_chosen(GtkWidget *pages, GListModel *chosen, const GError *error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

  if (error) {
    hanoi_alert_show_failure(pages, _("Could Not Choose a File"), error->message);
    return;
  }
  for (guint i = 0; i < g_list_model_get_n_items(chosen); i++)
    g_ptr_array_add(files, g_list_model_get_item(chosen, i));
  hanoi_open_files(HANOI_PAGES(pages), (GFile **) files->pdata, files->len);
}

void
hanoi_open_chosen_files(HanoiPages *pages)
{
  hanoi_compat_choose_files(GTK_WIDGET(pages), HANOI_CHOOSE_FILES,
                            _("Open a Game or a List of Moves"), NULL, on_chosen);
}

void
hanoi_open_chosen_folder(HanoiPages *pages)
{
  hanoi_compat_choose_files(GTK_WIDGET(pages), HANOI_CHOOSE_FOLDER, _("Open a Folder of Lists"),
                            NULL, on_chosen);
}

static gboolean
on_drop(HanoiPages *pages, const GValue *value)
{
  g_autoptr(GSList) list = gdk_file_list_get_files(g_value_get_boxed(value));
  g_autoptr(GPtrArray) files = g_ptr_array_new();

  for (const GSList *file = list; file; file = file->next)
    g_ptr_array_add(files, file->data);
  hanoi_open_files(pages, (GFile **) files->pdata, files->len);
  return files->len > 0;
}

void
hanoi_open_drops(HanoiPages *pages, GtkWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), pages);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
