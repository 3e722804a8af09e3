#include "hanoi-text-row.h"

#include <math.h>

#include "hanoi-line-text.h"
#include "hanoi-review-text.h"
#include "hanoi-style.h"

struct _HanoiTextRow {
  GtkBox parent_instance;

  GtkLabel *number_label;
  GtkLabel *text_label;
  GtkLabel *use_label;

  guint number;
};

G_DEFINE_FINAL_TYPE(HanoiTextRow, hanoi_text_row, GTK_TYPE_BOX)

static void
hanoi_text_row_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_TEXT_ROW);

  G_OBJECT_CLASS(hanoi_text_row_parent_class)->dispose(object);
}

static void
hanoi_text_row_class_init(HanoiTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_text_row_dispose;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-text-row.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiTextRow, number_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTextRow, text_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTextRow, use_label);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hanoi_text_row_init(HanoiTextRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* Or a screen reader adds "not selected" to every row. GTK sets the state after binding it. */
static gboolean
forget_selection(GtkWidget *item, GdkFrameClock *clock, gpointer data)
{
  gtk_accessible_reset_state(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_STATE_SELECTED);
  return G_SOURCE_REMOVE;
}

void
hanoi_text_row_show(HanoiTextRow *self, const HanoiTranscript *transcript, guint number)
{
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
  const HanoiLine line = hanoi_transcript_get_line(transcript, number);

  /* A sign, so that colour only repeats it. */
  const char *sign = line.is_faulty ? "✕ " : line.has_warning ? "! " : "";
  g_autofree char *use = hanoi_line_describe(&line);
  g_autofree char *signed_use = g_strconcat(sign, use, NULL);
  g_autofree char *digits = g_strdup_printf("%u", number);
  g_autofree char *text = hanoi_transcript_dup_text(transcript, number, HANOI_LONGEST_LINE);
  g_autofree char *spoken = hanoi_review_describe_line(transcript, number);

  self->number = number;
  gtk_label_set_width_chars(self->number_label,
                            1 + (int) log10(hanoi_transcript_get_n_lines(transcript)));
  gtk_label_set_text(self->number_label, digits);
  gtk_label_set_text(self->text_label, text);
  gtk_label_set_text(self->use_label, signed_use);
  hanoi_style_set_class(item, "skipped", line.kind == HANOI_LINE_SKIPPED);
  hanoi_style_set_class(item, "warned", line.has_warning);
  hanoi_style_set_class(item, "faulty", line.is_faulty);

  /* Not hanoi_names_set(), which skips a name that it gave before. Newer GTK clears the name
   * whenever the list is shown again. */
  gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_widget_add_tick_callback(item, forget_selection, NULL, NULL);
}

guint
hanoi_text_row_get_number(HanoiTextRow *self)
{
  return self->number;
}
