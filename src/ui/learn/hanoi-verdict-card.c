#include "hanoi-verdict-card.h"

#include "hanoi-announcer.h"
#include "hanoi-messages.h"
#include "hanoi-names.h"
#include "hanoi-sentence.h"
#include "hanoi-verdict-text.h"
#include "hanoi-wrap-box.h"

struct _HanoiVerdictCard {
  GtkBox parent_instance;

  GtkWidget *findings;
  GtkLabel *verdict_label;
  GtkLabel *warnings_label;
  GtkExpander *reading_expander;
  GtkLabel *reading_label;
};

G_DEFINE_FINAL_TYPE(HanoiVerdictCard, hanoi_verdict_card, GTK_TYPE_BOX)

/* Tab passes over the label that the expander shows. */
static void
on_expanded(HanoiVerdictCard *self)
{
  if (gtk_expander_get_expanded(self->reading_expander))
    hanoi_announcer_say(GTK_WIDGET(self), gtk_label_get_text(self->reading_label));
}

static void
hanoi_verdict_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_VERDICT_CARD);

  G_OBJECT_CLASS(hanoi_verdict_card_parent_class)->dispose(object);
}

static void
hanoi_verdict_card_class_init(HanoiVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_verdict_card_dispose;

  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-verdict-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiVerdictCard, findings);
  gtk_widget_class_bind_template_child(widget_class, HanoiVerdictCard, verdict_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiVerdictCard, warnings_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiVerdictCard, reading_expander);
  gtk_widget_class_bind_template_child(widget_class, HanoiVerdictCard, reading_label);
  gtk_widget_class_bind_template_callback(widget_class, on_expanded);
}

static void
hanoi_verdict_card_init(HanoiVerdictCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_names_from_labels(GTK_WIDGET(self));
  hanoi_names_set(GTK_WIDGET(self->reading_expander),
                  gtk_expander_get_label(self->reading_expander));
}

void
hanoi_verdict_card_show(HanoiVerdictCard *self, const HanoiVerdict *verdict, gboolean adds_expected)
{
  gtk_widget_set_visible(GTK_WIDGET(self), verdict != NULL);
  if (!verdict)
    return;

  const gboolean was_read = verdict->kind != HANOI_VERDICT_UNREADABLE;
  g_auto(GStrv) sentences = hanoi_verdict_list_warnings(verdict);
  g_autofree char *warnings = g_strjoinv("\n", sentences);
  g_autofree char *result = hanoi_message_join(
      hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW),
      adds_expected ? hanoi_verdict_describe_expected(verdict, HANOI_AUDIENCE_WINDOW) : NULL);
  g_autofree char *reading = was_read ? hanoi_verdict_describe_reading(verdict) : g_strdup("");
  g_autofree char *findings =
      g_strdelimit(g_strchomp(g_strjoin(" ", result, warnings, NULL)), "\n", ' ');

  hanoi_names_set(self->findings, findings);
  hanoi_sentence_show(self->verdict_label, result);
  hanoi_sentence_show(self->warnings_label, warnings);
  gtk_widget_set_visible(GTK_WIDGET(self->warnings_label), *warnings != '\0');
  hanoi_sentence_show(self->reading_label, reading);
  gtk_widget_set_visible(GTK_WIDGET(self->reading_expander), was_read);
  gtk_expander_set_expanded(self->reading_expander, FALSE);
}
