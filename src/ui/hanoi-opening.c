#include "hanoi-opening.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-compat-files.h"
#include "hanoi-drop.h"
#include "hanoi-file-name.h"
#include "hanoi-learn-page.h"
#include "hanoi-load.h"
#include "hanoi-marking-page.h"
#include "hanoi-reviewing.h"
#include "hanoi-toast.h"

/* A load under way for a window, which may close before it ends. */
typedef struct {
  HanoiWindow *window; /* only until the work is cancelled */
  HanoiWork *work;
  GFile *file; /* NULL for the clipboard */
} Load;

static Load *
load_new(HanoiWindow *window, GFile *file)
{
  Load *load = g_new0(Load, 1);

  load->window = window;
  load->work =
      hanoi_work_begin(GTK_WIDGET(hanoi_window_get_pages(window)), _("Reading the moves…"));
  g_set_object(&load->file, file);
  return load;
}

static void
load_free(Load *load)
{
  hanoi_work_end(load->work);
  g_clear_object(&load->file);
  g_free(load);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Load, load_free)

static GCancellable *
get_cancellable(Load *load)
{
  return hanoi_work_get_cancellable(load->work);
}

static void
show_marking(HanoiWindow *window, HanoiMarking *marking)
{
  hanoi_dialog_close_all(GTK_WINDOW(window));
  hanoi_marking_page_show(
      hanoi_pages_open_alone(hanoi_window_get_pages(window), HANOI_TYPE_MARKING_PAGE), marking);
}

static void
mark_files(HanoiWindow *window, GFile **files, guint n_files)
{
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(files, n_files);

  show_marking(window, marking);
}

static void
mark_answer(HanoiWindow *window, HanoiAnswer *answer)
{
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_answer(answer);

  show_marking(window, marking);
}

static void
resume_game(const Load *load, const HanoiVerdict *verdict)
{
  g_autoptr(HanoiRecord) record = hanoi_record_new(
      &verdict->puzzle, (const HanoiMove *) verdict->moves->data, verdict->moves->len);

  record->n_saved = load->file ? record->n_played : 0;
  hanoi_window_show_game(load->window);
  hanoi_game_resume(hanoi_window_get_game(load->window), verdict->solver, record);
}

/* It keeps the @bytes, which may be NULL, since a pipe or the clipboard cannot be read twice. */
static HanoiAnswer *
make_answer(const Load *load, GBytes *bytes, HanoiVerdict *verdict)
{
  g_autofree char *name =
      load->file ? hanoi_file_name_new(load->file) : g_strdup(_("Pasted moves"));
  HanoiAnswer *answer = bytes ? hanoi_answer_new_for_bytes(name, bytes)
                              : hanoi_answer_new_refused(name, hanoi_verdict_ref(verdict));

  hanoi_answer_take_verdict(answer, hanoi_verdict_ref(verdict));
  return answer;
}

static void
on_loaded(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Load) load = data;
  g_autoptr(HanoiVerdict) verdict = hanoi_load_finish(result);

  if (!verdict || g_cancellable_is_cancelled(get_cancellable(load)))
    return;

  g_autoptr(HanoiAnswer) answer = make_answer(load, hanoi_load_get_bytes(result), verdict);

  if (verdict->kind != HANOI_VERDICT_UNREADABLE)
    hanoi_dialog_close_all(GTK_WINDOW(load->window));

  if (verdict->problem.kind == HANOI_PROBLEM_FOLDER)
    mark_files(load->window, &load->file, 1);
  else if (verdict->problem.kind == HANOI_PROBLEM_EXTRA_PEG)
    mark_answer(load->window, answer);
  else if (verdict->is_saved_game && verdict->puzzle.start.n_discs <= HANOI_MAX_GAME_DISCS)
    resume_game(load, verdict);
  else
    hanoi_review_answer(hanoi_window_get_pages(load->window), answer, FALSE);
}

void
hanoi_open_files(HanoiWindow *window, GFile **files, guint n_files)
{
  if (n_files > 1) {
    mark_files(window, files, n_files);
  } else if (n_files == 1) {
    Load *load = load_new(window, files[0]);

    hanoi_load_file_async(files[0], get_cancellable(load), on_loaded, load);
  }
}

void
hanoi_open_puzzle(HanoiWindow *window, const char *text)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  if (!hanoi_puzzle_parse(text, &puzzle, &error) ||
      !hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, &error)) {
    hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Start the Puzzle"), error->message);
    return;
  }
  hanoi_dialog_close_all(GTK_WINDOW(window));
  hanoi_window_show_game(window);
  hanoi_starter_start(hanoi_window_get_starter(window), &puzzle);
}

static void
refuse_clipboard(HanoiWindow *window)
{
  hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Paste Moves"),
                           _("The clipboard holds no text."));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(Load) load = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (g_cancellable_is_cancelled(get_cancellable(load)))
    return;

  if (!text) {
    refuse_clipboard(load->window);
  } else if (hanoi_puzzle_is_meant(text)) {
    hanoi_open_puzzle(load->window, text);
  } else {
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(g_strdup(text), (gssize) strlen(text), g_free);
    GCancellable *cancellable = get_cancellable(load);

    hanoi_load_stream_async(stream, cancellable, on_loaded, g_steal_pointer(&load));
  }
}

void
hanoi_open_clipboard(HanoiWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));

  /* GTK 4.8 leaks a read that fails. Only of our own clipboard is that known beforehand. */
  if (gdk_clipboard_is_local(clipboard) && !gdk_clipboard_get_content(clipboard)) {
    refuse_clipboard(window);
    return;
  }

  Load *load = load_new(window, NULL);

  gdk_clipboard_read_text_async(clipboard, get_cancellable(load), on_pasted, load);
}

static void
on_chosen(GtkWindow *window, GListModel *chosen, const GError *error, gpointer data)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

  if (error) {
    hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Choose a File"), error->message);
    return;
  }
  for (guint i = 0; chosen && i < g_list_model_get_n_items(chosen); i++)
    g_ptr_array_add(files, g_list_model_get_item(chosen, i));
  hanoi_open_files(HANOI_WINDOW(window), (GFile **) files->pdata, files->len);
}

void
hanoi_open_chosen_files(HanoiWindow *window)
{
  hanoi_compat_choose_files(GTK_WINDOW(window), HANOI_CHOOSE_FILES,
                            _("Open a Game or a List of Moves"), NULL, on_chosen, NULL);
}

void
hanoi_open_chosen_folder(HanoiWindow *window)
{
  hanoi_compat_choose_files(GTK_WINDOW(window), HANOI_CHOOSE_FOLDER,
                            _("Choose the Folder of a Class"), NULL, on_chosen, NULL);
}

void
hanoi_open_marking_of_review(HanoiWindow *window)
{
  HanoiPages *pages = hanoi_window_get_pages(window);
  HanoiLearnPage *review = hanoi_pages_find_open(pages, HANOI_TYPE_LEARN_PAGE);

  if (hanoi_pages_find_open(pages, HANOI_TYPE_MARKING_PAGE))
    hanoi_pages_open(pages, HANOI_TYPE_MARKING_PAGE);
  else if (review && hanoi_learn_page_get_answer(review))
    mark_answer(window, hanoi_learn_page_get_answer(review));
}

static void
open_neighbour(HanoiWindow *window, gboolean is_next)
{
  HanoiMarkingPage *page =
      hanoi_pages_find_open(hanoi_window_get_pages(window), HANOI_TYPE_MARKING_PAGE);

  if (page)
    hanoi_marking_page_review_neighbour(page, is_next);
  else
    hanoi_window_tell(window, _("No class is being marked."));
}

void
hanoi_open_next_student(HanoiWindow *window)
{
  open_neighbour(window, TRUE);
}

void
hanoi_open_previous_student(HanoiWindow *window)
{
  open_neighbour(window, FALSE);
}

static void
on_dropped(GtkWidget *window, GFile **files, guint n_files)
{
  hanoi_open_files(HANOI_WINDOW(window), files, n_files);
}

void
hanoi_open_drops(HanoiWindow *window)
{
  hanoi_drop_accept(GTK_WIDGET(window), on_dropped);
}
