#include "hanoi-cause-card.h"

#include <glib/gi18n.h>

#include "hanoi-cause-text.h"
#include "hanoi-names.h"
#include "hanoi-review-text.h"
#include "hanoi-sentence.h"
#include "hanoi-turn-page.h"

struct _HanoiCauseCard {
  GtkBox parent_instance;

  GtkWidget *cause;
  GtkLabel *cause_label;
  GtkWidget *try_button;
  GtkLabel *try_label;

  HanoiRecipe recipe;
};

G_DEFINE_FINAL_TYPE(HanoiCauseCard, hanoi_cause_card, GTK_TYPE_BOX)

static void
on_try_clicked(HanoiCauseCard *self)
{
  hanoi_turn_page_open(GTK_WIDGET(self), &self->recipe);
}

static void
hanoi_cause_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_CAUSE_CARD);

  G_OBJECT_CLASS(hanoi_cause_card_parent_class)->dispose(object);
}

static void
hanoi_cause_card_class_init(HanoiCauseCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_cause_card_dispose;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-cause-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiCauseCard, cause);
  gtk_widget_class_bind_template_child(widget_class, HanoiCauseCard, cause_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiCauseCard, try_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiCauseCard, try_label);
  gtk_widget_class_bind_template_callback(widget_class, on_try_clicked);
}

static void
hanoi_cause_card_init(HanoiCauseCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
hanoi_cause_card_show(HanoiCauseCard *self, const GArray *causes)
{
  g_autofree char *text = causes ? hanoi_cause_describe(causes) : NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
  if (!text)
    return;

  g_autofree char *spoken = hanoi_review_introduce_cause(causes);

  self->recipe = g_array_index(causes, HanoiCause, 0).recipe;
  hanoi_sentence_show(self->cause_label, text);
  hanoi_names_set(self->cause, spoken);
  /* Translators: buttons that open a student's faulty recursion on the page "Your Turn". The
   * second stands under a numbered list of mistakes. */
  gtk_label_set_text(self->try_label,
                     causes->len == 1 ? _("Try It in Your Turn") : _("Try Mistake 1 in Your Turn"));
  hanoi_names_from_labels(self->try_button);
}
