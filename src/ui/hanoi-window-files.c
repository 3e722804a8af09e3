#include "hanoi-window-files.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-compat-files.h"
#include "hanoi-load.h"
#include "hanoi-save.h"
#include "hanoi-store.h"
#include "hanoi-verdict-text.h"

/* Work under way for a window, which may close before it ends. */
typedef struct {
  HanoiWindow *window;
  GtkApplication *application;
  char *name; /* the file's, or NULL for the clipboard */
} Errand;

static Errand *
errand_new(HanoiWindow *window, GFile *file)
{
  Errand *errand = g_new0(Errand, 1);
  g_autofree char *name = file ? g_file_get_basename(file) : NULL;

  errand->window = g_object_ref(window);
  errand->application = g_object_ref(gtk_window_get_application(GTK_WINDOW(window)));
  errand->name = file ? g_filename_display_name(name ? name : "") : NULL;

  /* Closing the last window must not cut a save short. */
  g_application_hold(G_APPLICATION(errand->application));
  return errand;
}

static void
errand_free(Errand *errand)
{
  g_application_release(G_APPLICATION(errand->application));
  g_object_unref(errand->application);
  g_object_unref(errand->window);
  g_free(errand->name);
  g_free(errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

static gboolean
is_abandoned(const Errand *errand)
{
  return g_cancellable_is_cancelled(hanoi_window_get_cancellable(errand->window));
}

static void
refuse(const Errand *errand, const char *cause)
{
  /* Translators: %s is a file's name. */
  g_autofree char *heading = errand->name ? g_strdup_printf(_("Could Not Open “%s”"), errand->name)
                                          : g_strdup(_("Could Not Paste Moves"));

  hanoi_alert_show_failure(GTK_WIDGET(errand->window), heading, cause);
}

static void
on_checked(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autoptr(HanoiVerdict) verdict = hanoi_load_finish(result);

  if (!verdict || is_abandoned(errand))
    return;

  if (verdict->kind == HANOI_VERDICT_UNREADABLE) {
    g_autofree char *cause = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);

    refuse(errand, cause);
  } else if (verdict->puzzle.start.n_discs > HANOI_MAX_GAME_DISCS) {
    const guint n = verdict->puzzle.start.n_discs;
    g_autofree char *cause = g_strdup_printf(
        ngettext(
            "This list has %u disc, and the window shows 10 at most. Check it in a terminal with “hanoi-cli check”.",
            "This list has %u discs, and the window shows 10 at most. Check it in a terminal with “hanoi-cli check”.",
            n),
        n);

    refuse(errand, cause);
  } else {
    hanoi_window_show_verdict(errand->window, verdict,
                              errand->name ? errand->name : _("Pasted moves"));
  }
}

void
hanoi_files_open(HanoiWindow *window, GFile *file)
{
  hanoi_load_file_async(file, hanoi_window_get_cancellable(window), on_checked,
                        errand_new(window, file));
}

static char *
game_as_text(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);

  return hanoi_save_to_string(hanoi_game_get_puzzle(game),
                              hanoi_record_get_moves(hanoi_game_get_record(game)),
                              hanoi_game_get_moves(game));
}

static void
on_stored(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autoptr(GError) error = NULL;
  const gboolean stored = hanoi_store_finish(G_FILE(file), result, &error);
  g_autofree char *message =
      /* Translators: %s is a file's name. */
      g_strdup_printf(stored ? _("Game saved as “%s”.") : _("Could Not Save “%s”"), errand->name);

  if (is_abandoned(errand)) {
    if (!stored)
      g_printerr("%s: %s\n", message, error->message);
  } else if (stored) {
    hanoi_window_tell(errand->window, message);
  } else {
    hanoi_alert_show_failure(GTK_WIDGET(errand->window), message, error->message);
  }
}

void
hanoi_files_save(HanoiWindow *window, GFile *file)
{
  g_autofree char *text = game_as_text(window);

  hanoi_store_async(file, text, on_stored, errand_new(window, file));
}

static void
refuse_clipboard(Errand *errand)
{
  refuse(errand, _("The clipboard holds no text."));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (is_abandoned(errand))
    return;
  if (!text) {
    refuse_clipboard(errand);
    return;
  }

  const gssize length = (gssize) strlen(text);
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(g_steal_pointer(&text), length, g_free);
  GCancellable *cancellable = hanoi_window_get_cancellable(errand->window);

  hanoi_load_stream_async(stream, cancellable, on_checked, g_steal_pointer(&errand));
}

static void
paste(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiWindow *window = HANOI_WINDOW(widget);
  GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
  g_autoptr(Errand) errand = errand_new(window, NULL);

  /* GTK 4.8 leaks a read that fails. Only of our own clipboard is that known beforehand. */
  if (gdk_clipboard_is_local(clipboard) && !gdk_clipboard_get_content(clipboard))
    refuse_clipboard(errand);
  else
    gdk_clipboard_read_text_async(clipboard, hanoi_window_get_cancellable(window), on_pasted,
                                  g_steal_pointer(&errand));
}

static void
copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text = game_as_text(HANOI_WINDOW(widget));

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  hanoi_window_tell(HANOI_WINDOW(widget), _("The game’s moves are copied."));
}

static void
on_open_chosen(GtkWindow *window, GListModel *files, const GError *error)
{
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);

  hanoi_files_open(HANOI_WINDOW(window), file);
}

static void
on_save_chosen(GtkWindow *window, GListModel *files, const GError *error)
{
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);

  hanoi_files_save(HANOI_WINDOW(window), file);
}

static void
choose_to_open(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_compat_choose_files(GTK_WINDOW(widget), HANOI_CHOOSE_FILES,
                            _("Open a Game or a List of Moves"), NULL, on_open_chosen);
}

static void
choose_to_save(GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: the name suggested for a saved game. Keep the ending. */
  const char *suggestion = _("Hanoi game.txt");

  hanoi_compat_choose_files(GTK_WINDOW(widget), HANOI_CHOOSE_TO_SAVE, _("Save Game"), suggestion,
                            on_save_chosen);
}

static gboolean
on_drop(HanoiWindow *window, const GValue *value)
{
  hanoi_files_open(window, g_value_get_object(value));
  return TRUE;
}

void
hanoi_files_install_actions(GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action(window_class, "win.open", NULL, choose_to_open);
  gtk_widget_class_install_action(window_class, "win.save", NULL, choose_to_save);
  gtk_widget_class_install_action(window_class, "win.copy", NULL, copy);
  gtk_widget_class_install_action(window_class, "win.paste", NULL, paste);
}

void
hanoi_files_accept_drops(HanoiWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
