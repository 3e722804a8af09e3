#include "hanoi-notes-card.h"

#include <glib/gi18n.h>

#include "hanoi-recursion.h"
#include "hanoi-sentence.h"

#define INDENT 16

static GtkWidget *
new_line(const HanoiNote *note)
{
  static const char *const classes[] = {
      [HANOI_NOTE_PLAIN] = "plain",     [HANOI_NOTE_TITLE] = "opening",
      [HANOI_NOTE_CURRENT] = "current", [HANOI_NOTE_FINISHED] = "dim",
      [HANOI_NOTE_FAINT] = "dim",
  };
  GtkWidget *line = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "xalign", 0.0, "margin-start", INDENT * note->depth, NULL);
  g_autofree char *text =
      g_strconcat(note->kind == HANOI_NOTE_FINISHED ? "✓\u00a0" : "", note->text, NULL);

  hanoi_sentence_show(GTK_LABEL(line), text);
  gtk_widget_add_css_class(line, classes[note->kind]);
  return line;
}

/* Frees @text. */
static void
add_cell(GtkGrid *table, guint column, guint row, char *text, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "hexpand", column > 0, "xalign",
                                  column > 0 ? 0.5 : 0.0, NULL);

  gtk_widget_add_css_class(label, style);
  gtk_grid_attach(table, label, (int) column, (int) row, 1, 1);
  g_free(text);
}

static GtkWidget *
new_counts(guint n_counted)
{
  GtkGrid *table = GTK_GRID(gtk_grid_new());

  gtk_widget_add_css_class(GTK_WIDGET(table), "counts");
  add_cell(table, 0, 0, g_strdup(_("Discs")), "dim");
  add_cell(table, 0, 1, g_strdup(_("Moves")), "dim");
  for (guint n = 1; n <= HANOI_LAST_TOWER; n++) {
    add_cell(table, n, 0, g_strdup_printf("%u", n), "dim");
    if (n <= n_counted)
      add_cell(table, n, 1, g_strdup_printf("%u", (guint) hanoi_tower_moves(n)), "opening");
    else
      add_cell(table, n, 1, g_strdup("?"), "dim");
  }
  return GTK_WIDGET(table);
}

void
hanoi_notes_card_show(GtkBox *card, const HanoiTurnText *text)
{
  const GArray *notes = text->notes;
  GtkWidget *line = NULL;

  while ((line = gtk_widget_get_first_child(GTK_WIDGET(card))))
    gtk_box_remove(card, line);
  for (guint i = 0; i < notes->len; i++)
    gtk_box_append(card, new_line(&g_array_index(notes, HanoiNote, i)));
  if (text->n_counted > 0)
    gtk_box_append(card, new_counts(text->n_counted));
  gtk_widget_set_visible(GTK_WIDGET(card), notes->len > 0);
}
