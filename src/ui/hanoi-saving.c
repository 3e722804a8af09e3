#include "hanoi-saving.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-compat-files.h"
#include "hanoi-file-name.h"
#include "hanoi-save.h"
#include "hanoi-store.h"

/* No line of a saved game is shorter. */
#define LEAST_BYTES_A_MOVE 32

/* What was shown when the player asked. */
typedef struct {
  HanoiPages *pages; /* weak */
  HanoiPage page;
  HanoiRecord *record; /* NULL for a sheet */
  char *text;
} Export;

static void
export_free(Export *export)
{
  g_clear_weak_pointer(&export->pages);
  g_clear_pointer(&export->record, hanoi_record_free);
  g_free(export->text);
  g_free(export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_free)

/* NULL if Open would refuse it. */
static char *
write_moves(const HanoiRecord *record)
{
  if (record->n_played > HANOI_MAX_LIST_BYTES / LEAST_BYTES_A_MOVE)
    return NULL;

  g_autofree char *text =
      hanoi_save_to_string(&record->puzzle, hanoi_record_get_moves(record), record->n_played);

  return strlen(text) <= HANOI_MAX_LIST_BYTES ? g_steal_pointer(&text) : NULL;
}

/* NULL once the player has been told why there is nothing. */
static Export *
export_new(HanoiPages *pages)
{
  g_autoptr(Export) export = g_new0(Export, 1);

  g_set_weak_pointer(&export->pages, pages);
  export->page = hanoi_pages_get_shown(pages);
  if (export->page == HANOI_PAGE_MARKING) {
    export->text = hanoi_pages_copy_sheet(pages);
    return export->text ? g_steal_pointer(&export) : NULL;
  }

  export->record = hanoi_pages_copy_moves(pages);
  if (export->page == HANOI_PAGE_LEARN && export->record->n_played == 0) {
    hanoi_pages_tell(pages, _("This list has no legal move to save or copy."));
    return NULL;
  }

  export->text = write_moves(export->record);
  if (!export->text) {
    g_autofree char *cause = g_strdup_printf(
        _("As a saved game these moves would take more than %d MiB, which is the most that can be opened."),
        HANOI_MAX_LIST_MIB);

    hanoi_alert_show_failure(GTK_WIDGET(pages), _("Too Many Moves"), cause);
    return NULL;
  }
  return g_steal_pointer(&export);
}

static char *
describe_saved(const Export *export, const char *name)
{
  if (export->page == HANOI_PAGE_MARKING)
    /* Translators: the sheet has a row for each student's list; %s is a file's name. */
    return g_strdup_printf(_("Sheet saved as “%s”."), name);
  if (export->page == HANOI_PAGE_PLAY)
    /* Translators: %s is a file's name. */
    return g_strdup_printf(_("Game saved as “%s”."), name);

  const guint n = export->record->n_played;

  /* Translators: %s is a file's name. */
  return g_strdup_printf(ngettext("%u move saved as “%s”.", "%u moves saved as “%s”.", n), n, name);
}

static char *
describe_copied(const Export *export)
{
  if (export->page == HANOI_PAGE_MARKING)
    return g_strdup(_("The sheet is copied."));
  if (export->page == HANOI_PAGE_PLAY)
    return g_strdup(_("The game’s moves are copied."));

  const guint n = export->record->n_played;

  return g_strdup_printf(ngettext("%u move copied.", "%u moves copied.", n), n);
}

static void
on_stored(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Export) export = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = hanoi_file_name_new(G_FILE(file));
  const gboolean is_open = export->pages && gtk_widget_get_realized(GTK_WIDGET(export->pages));

  if (!hanoi_store_finish(G_FILE(file), result, &error)) {
    /* Translators: %s is a file's name. */
    g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), name);

    if (is_open)
      hanoi_alert_show_failure(GTK_WIDGET(export->pages), heading, error->message);
    else
      g_printerr("%s: %s\n", heading, error->message);
  } else if (is_open) {
    g_autofree char *message = describe_saved(export, name);

    if (export->record)
      hanoi_game_mark_saved(hanoi_pages_get_game(export->pages), export->record);
    hanoi_pages_tell(export->pages, message);
  }
}

void
hanoi_save_to_file(HanoiPages *pages, GFile *file)
{
  Export *export = export_new(pages);

  if (export)
    hanoi_store_async(file, export->text, on_stored, export);
}

static void
on_chosen(GtkWidget *pages, GListModel *files, const GError *error)
{
  g_autoptr(GFile) file = error ? NULL : g_list_model_get_item(files, 0);

  if (error)
    hanoi_alert_show_failure(pages, _("Could Not Choose a File"), error->message);
  else
    hanoi_save_to_file(HANOI_PAGES(pages), file);
}

void
hanoi_save_to_chosen_file(HanoiPages *pages)
{
  g_autoptr(Export) export = export_new(pages);

  if (export && export->record)
    hanoi_compat_choose_files(
        GTK_WIDGET(pages), HANOI_CHOOSE_TO_SAVE, _("Save Game"),
        /* Translators: the name suggested for a saved game. Keep the ending. */
        _("Hanoi game.hanoi"), on_chosen);
  else if (export)
    hanoi_compat_choose_files(
        GTK_WIDGET(pages), HANOI_CHOOSE_TO_SAVE, _("Save Sheet"),
        /* Translators: the name suggested for a class's verdicts. Keep the ending. */
        _("Hanoi marks.csv"), on_chosen);
}

/* As bytes: on X11, GTK 4.8 hangs for good while it turns a string of 256 kB into them. */
void
hanoi_save_to_clipboard(HanoiPages *pages)
{
  g_autoptr(Export) export = export_new(pages);

  if (!export)
    return;

  g_autofree char *message = describe_copied(export);
  g_autoptr(GBytes) bytes = g_bytes_new(export->text, strlen(export->text));
  GdkContentProvider *forms[] = {
      gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes),
      gdk_content_provider_new_for_bytes("text/plain", bytes),
  };
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(pages)), content);
  hanoi_pages_tell(pages, message);
}
