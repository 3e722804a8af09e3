#include "hanoi-notes-card.h"

#include "hanoi-sentence.h"
#include "hanoi-turn-text.h"

#define INDENT 16

static GtkWidget *
new_line(const HanoiNote *note)
{
  static const char *const classes[] = {
      [HANOI_NOTE_PLAIN] = "plain",     [HANOI_NOTE_TITLE] = "opening",
      [HANOI_NOTE_CURRENT] = "current", [HANOI_NOTE_FINISHED] = "dim",
      [HANOI_NOTE_BLANK] = "dim",
  };
  GtkWidget *line =
      g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", INDENT * note->depth, NULL);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, "hexpand", TRUE, NULL);

  hanoi_sentence_show(GTK_LABEL(label), note->text);
  gtk_widget_add_css_class(line, classes[note->kind]);
  if (note->kind == HANOI_NOTE_FINISHED)
    gtk_box_append(GTK_BOX(line), gtk_image_new_from_icon_name("object-select-symbolic"));
  gtk_box_append(GTK_BOX(line), label);
  return line;
}

void
hanoi_notes_card_show(GtkBox *card, const GArray *notes)
{
  GtkWidget *line = NULL;

  while ((line = gtk_widget_get_first_child(GTK_WIDGET(card))))
    gtk_box_remove(card, line);
  for (guint i = 0; i < notes->len; i++)
    gtk_box_append(card, new_line(&g_array_index(notes, HanoiNote, i)));
  gtk_widget_set_visible(GTK_WIDGET(card), notes->len > 0);
}
