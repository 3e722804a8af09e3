#include "hanoi-answer-row.h"

#include "hanoi-marking-text.h"
#include "hanoi-names.h"

struct _HanoiAnswerRow {
  GtkBox parent_instance;

  GtkLabel *sign_label;
  GtkLabel *name_label;
  GtkLabel *file_label;
  GtkLabel *status_label;

  HanoiAnswer *answer;
};

G_DEFINE_FINAL_TYPE(HanoiAnswerRow, hanoi_answer_row, GTK_TYPE_BOX)

/* Each has a shape of its own, so that colour only repeats it. A pass with a warning gets no tick.
 */
static void
show_sign(GtkLabel *label, const HanoiVerdict *verdict)
{
  static const char *const signs[] = {
      [HANOI_VERDICT_PERFECT] = "✓",    [HANOI_VERDICT_SOLVED] = "(✓)",
      [HANOI_VERDICT_UNFINISHED] = "…", [HANOI_VERDICT_ILLEGAL] = "✕",
      [HANOI_VERDICT_UNREADABLE] = "?",
  };
  const gboolean passes =
      verdict->kind == HANOI_VERDICT_PERFECT || verdict->kind == HANOI_VERDICT_SOLVED;
  const gboolean is_doubtful = passes && verdict->warnings->len > 0;
  const char *classes[] = {
      "sign", is_doubtful ? "doubtful" : hanoi_verdict_kind_to_string(verdict->kind), NULL};

  gtk_label_set_text(label, is_doubtful ? "!" : signs[verdict->kind]);
  gtk_widget_set_css_classes(GTK_WIDGET(label), classes);
}

static void
update(HanoiAnswerRow *self)
{
  const HanoiVerdict *verdict = hanoi_answer_get_verdict(self->answer);
  const char *name = hanoi_answer_get_title(self->answer);
  const char *file = hanoi_answer_get_subtitle(self->answer);
  g_autofree char *status =
      hanoi_marking_text_add_cause(hanoi_marking_text_status(verdict), self->answer);
  g_autofree char *spoken = g_strdup_printf("%s%s%s. %s", name, *file ? ", " : "", file, status);

  show_sign(self->sign_label, verdict);
  gtk_label_set_text(self->name_label, name);
  gtk_label_set_text(self->file_label, file);
  gtk_widget_set_visible(GTK_WIDGET(self->file_label), *file != '\0');
  gtk_label_set_text(self->status_label, status);
  hanoi_names_set(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
}

static void
hanoi_answer_row_dispose(GObject *object)
{
  HanoiAnswerRow *self = HANOI_ANSWER_ROW(object);

  g_clear_object(&self->answer);
  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_ANSWER_ROW);

  G_OBJECT_CLASS(hanoi_answer_row_parent_class)->dispose(object);
}

static void
hanoi_answer_row_class_init(HanoiAnswerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_answer_row_dispose;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/marking/hanoi-answer-row.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiAnswerRow, sign_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiAnswerRow, name_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiAnswerRow, file_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiAnswerRow, status_label);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

/* Or a screen reader adds "not selected" to every row, though none can be. GTK sets this state anew
 * whenever the list changes, so it is taken back each time the row is about to be read. */
static void
forget_selection(GtkAccessible *item)
{
  gtk_accessible_reset_state(item, GTK_ACCESSIBLE_STATE_SELECTED);
}

static void
on_parent_changed(GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent(row);

  if (item)
    g_signal_connect(item, "notify::has-focus", G_CALLBACK(forget_selection), NULL);
}

static void
hanoi_answer_row_init(HanoiAnswerRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "notify::parent", G_CALLBACK(on_parent_changed), NULL);
}

void
hanoi_answer_row_set_answer(HanoiAnswerRow *self, HanoiAnswer *answer)
{
  g_set_object(&self->answer, answer);
  if (answer)
    update(self);
}

HanoiAnswer *
hanoi_answer_row_get_answer(HanoiAnswerRow *self)
{
  return self->answer;
}
