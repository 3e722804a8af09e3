#include "hanoi-saving.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-compat-files.h"
#include "hanoi-file-name.h"
#include "hanoi-reading.h"
#include "hanoi-store.h"

/* A write under way for a window, which may close before it ends. */
typedef struct {
  HanoiWindow *window; /* weak */
  HanoiExport *export;
} Save;

static void
save_free(Save *save)
{
  g_clear_weak_pointer(&save->window);
  hanoi_export_free(save->export);
  g_free(save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

/* NULL once the player has been told why there is nothing. */
static HanoiExport *
export_shown(HanoiWindow *window)
{
  g_autoptr(HanoiExport) export =
      hanoi_page_export(hanoi_pages_get_shown(hanoi_window_get_pages(window)));

  if (!export || export->for_file)
    return g_steal_pointer(&export);

  g_autofree char *cause = g_strdup_printf(
      _("As a saved game these moves would take more than %d MiB, which is the most that can be opened."),
      HANOI_MAX_LIST_MIB);

  hanoi_alert_show_failure(GTK_WIDGET(window), _("Too Many Moves"), cause);
  return NULL;
}

static char *
describe_saved(const HanoiExport *export, const char *name)
{
  if (export->kind == HANOI_EXPORT_SHEET)
    /* Translators: the sheet has a row for each student's list; %s is a file's name. */
    return g_strdup_printf(_("Sheet saved as “%s”."), name);
  if (export->kind == HANOI_EXPORT_GAME)
    /* Translators: %s is a file's name. */
    return g_strdup_printf(_("Game saved as “%s”."), name);

  const guint n = export->record->n_played;

  /* Translators: %s is a file's name. */
  return g_strdup_printf(ngettext("%u move saved as “%s”.", "%u moves saved as “%s”.", n), n, name);
}

static char *
describe_copied(const HanoiExport *export)
{
  if (export->kind == HANOI_EXPORT_SHEET)
    return g_strdup(_("The sheet is copied."));
  if (export->kind == HANOI_EXPORT_GAME)
    return g_strdup(_("The game’s moves are copied."));

  const guint n = export->record->n_played;

  return g_strdup_printf(ngettext("%u move copied.", "%u moves copied.", n), n);
}

static void
on_stored(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Save) save = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = hanoi_file_name_new(G_FILE(file));
  const gboolean is_open = save->window && gtk_widget_get_realized(GTK_WIDGET(save->window));

  if (!hanoi_store_finish(G_FILE(file), result, &error)) {
    /* Translators: %s is a file's name. */
    g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), name);

    if (is_open)
      hanoi_alert_show_failure(GTK_WIDGET(save->window), heading, error->message);
    else
      g_printerr("%s: %s\n", heading, error->message);
  } else if (is_open) {
    g_autofree char *message = describe_saved(save->export, name);

    if (save->export->record)
      hanoi_game_mark_saved(hanoi_window_get_game(save->window), save->export->record);
    hanoi_window_tell(save->window, message);
  }
}

/* Takes @export. */
static void
store(HanoiWindow *window, HanoiExport *export, GFile *file)
{
  Save *save = g_new0(Save, 1);

  g_set_weak_pointer(&save->window, window);
  save->export = export;
  hanoi_store_async(file, export->for_file, on_stored, save);
}

void
hanoi_save_to_file(HanoiWindow *window, GFile *file)
{
  HanoiExport *export = export_shown(window);

  if (export)
    store(window, export, file);
}

static void
on_chosen(GtkWindow *window, GListModel *files, const GError *error, gpointer data)
{
  g_autoptr(HanoiExport) export = data;
  g_autoptr(GFile) file = files ? g_list_model_get_item(files, 0) : NULL;

  if (error)
    hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Choose a File"), error->message);
  else if (file)
    store(HANOI_WINDOW(window), g_steal_pointer(&export), file);
}

void
hanoi_save_to_chosen_file(HanoiWindow *window)
{
  HanoiExport *export = export_shown(window);

  if (!export)
    return;
  if (export->kind == HANOI_EXPORT_SHEET)
    hanoi_compat_choose_files(
        GTK_WINDOW(window), HANOI_CHOOSE_TO_SAVE, _("Save Sheet"),
        /* Translators: the name suggested for a class's verdicts. Keep the ending. */
        _("Hanoi marks.csv"), on_chosen, export);
  else
    hanoi_compat_choose_files(
        GTK_WINDOW(window), HANOI_CHOOSE_TO_SAVE, _("Save Game"),
        /* Translators: the name suggested for a saved game. Keep the ending. */
        _("Hanoi game.hanoi"), on_chosen, export);
}

/* As bytes: on X11, GTK 4.8 hangs for good while it turns a string of 256 kB into them. */
void
hanoi_save_to_clipboard(HanoiWindow *window)
{
  g_autoptr(HanoiExport) export = export_shown(window);

  if (!export)
    return;

  g_autofree char *message = describe_copied(export);
  g_autoptr(GBytes) bytes = g_bytes_new(export->for_clipboard, strlen(export->for_clipboard));
  GdkContentProvider *forms[] = {
      gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes),
      gdk_content_provider_new_for_bytes("text/plain", bytes),
  };
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
  hanoi_window_tell(window, message);
}
