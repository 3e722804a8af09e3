#include "hanoi-review-card.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-line-list.h"
#include "hanoi-names.h"
#include "hanoi-preferences.h"
#include "hanoi-review-text.h"
#include "hanoi-sentence.h"
#include "hanoi-verdict-text.h"
#include "hanoi-wrap-box.h"

/* A longer list scrolls. */
#define MOST_LINES_IN_VIEW 4

/* A program's output can have thousands of detours. The list has this many around the present step.
 */
#define MOST_LINES 200

struct _HanoiReviewCard {
  GtkBox parent_instance;

  GtkWidget *findings;
  GtkLabel *verdict_label;
  GtkLabel *warnings_label;
  GtkLabel *costs_label;
  HanoiLineList *stops;
  GtkWidget *detour_buttons;
  GtkWidget *file_box;
  GtkExpander *reading_expander;
  GtkLabel *reading_label;

  HanoiReplay *replay;
  guint first_listed; /* the stop in the list's first line */
};

G_DEFINE_FINAL_TYPE(HanoiReviewCard, hanoi_review_card, GTK_TYPE_BOX)

static void
list_stops(HanoiReviewCard *self)
{
  const HanoiReview *review = hanoi_replay_get_review(self->replay);

  if (!review || review->stops->len == 0)
    return;

  const guint step = hanoi_replay_get_step(self->replay);
  const guint next = MIN(hanoi_review_count_stops_before(review, step), review->stops->len - 1);

  self->first_listed = next - next % MOST_LINES;

  const guint n_lines = MIN(MOST_LINES, review->stops->len - self->first_listed);

  for (guint i = 0; i < n_lines; i++) {
    const guint index = self->first_listed + i;
    const gboolean is_here = g_array_index(review->stops, guint, index) == step;
    g_autofree char *text = hanoi_review_name_stop(review, index, HANOI_SPEECH_FULL);
    g_autofree char *spoken = hanoi_review_name_stop(review, index, hanoi_preferences_get_speech());

    hanoi_line_list_set_line(self->stops, i,
                             &(HanoiListLine){is_here ? "current" : "stop",
                                              index < review->detours->len ? "▾" : "✕", 0, text,
                                              spoken});
  }
  hanoi_line_list_show(self->stops, n_lines, next - self->first_listed);
}

static void
on_stop_activated(HanoiReviewCard *self, guint line)
{
  hanoi_replay_seek_stop(self->replay, self->first_listed + line);
}

/* Tab passes over the label that the expander shows. */
static void
on_expanded(HanoiReviewCard *self)
{
  if (gtk_expander_get_expanded(self->reading_expander))
    hanoi_announcer_say(GTK_WIDGET(self), gtk_label_get_text(self->reading_label));
}

static void
hanoi_review_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_REVIEW_CARD);
  g_clear_object(&HANOI_REVIEW_CARD(object)->replay);

  G_OBJECT_CLASS(hanoi_review_card_parent_class)->dispose(object);
}

static void
hanoi_review_card_class_init(HanoiReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_review_card_dispose;

  g_type_ensure(HANOI_TYPE_LINE_LIST);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-review-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, findings);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, verdict_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, warnings_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, costs_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, stops);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, detour_buttons);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, file_box);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, reading_expander);
  gtk_widget_class_bind_template_child(widget_class, HanoiReviewCard, reading_label);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_expanded);
}

static void
hanoi_review_card_init(HanoiReviewCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_names_from_labels(GTK_WIDGET(self));
  hanoi_line_list_set_name(self->stops, _("Detours"));
}

void
hanoi_review_card_set_replay(HanoiReviewCard *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_REVIEW_CARD(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_object_bind_property(replay, "reviewing", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(list_stops), self, G_CONNECT_SWAPPED);
}

/* Frees @text, and hides the label if that is NULL or empty. */
static void
show_text(GtkLabel *label, char *text)
{
  hanoi_sentence_show(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
  g_free(text);
}

void
hanoi_review_card_show(HanoiReviewCard *self, const HanoiVerdict *verdict)
{
  const HanoiReview *review = hanoi_replay_get_review(self->replay);
  g_auto(GStrv) warnings = verdict ? hanoi_verdict_list_warnings(verdict) : NULL;

  /* Whoever comes back to the findings wants all of them. */
  g_autofree char *findings =
      hanoi_review_describe_findings(self->replay, verdict, HANOI_SPEECH_FULL);

  hanoi_names_set(self->findings, findings);
  show_text(self->verdict_label,
            hanoi_review_describe_result(self->replay, verdict, HANOI_SPEECH_FULL));
  show_text(self->warnings_label, warnings ? g_strjoinv("\n", warnings) : NULL);
  show_text(self->costs_label, hanoi_review_describe_costs(review, HANOI_SPEECH_FULL));
  show_text(self->reading_label, verdict ? hanoi_verdict_describe_reading(verdict) : NULL);

  hanoi_line_list_set_scrolls(self->stops, review->stops->len > MOST_LINES_IN_VIEW);
  gtk_widget_set_visible(GTK_WIDGET(self->stops), review->stops->len > 0);
  gtk_widget_set_visible(self->detour_buttons, review->stops->len > 0);
  gtk_widget_set_visible(self->file_box, verdict != NULL);
  gtk_expander_set_expanded(self->reading_expander, FALSE);
}
