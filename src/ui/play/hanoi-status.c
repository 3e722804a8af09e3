#include "hanoi-status.h"

#include <glib/gi18n.h>

#include "hanoi-book.h"
#include "hanoi-messages.h"
#include "hanoi-sentence.h"
#include "hanoi-style.h"
#include "hanoi-wrap-box.h"

struct _HanoiStatus {
  GtkBox parent_instance;

  GtkLabel *result_label;
  GtkLabel *status_label;
  GtkButton *plan_button;
  GtkWidget *finish_buttons;
  GtkWidget *review_button;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE(HanoiStatus, hanoi_status, GTK_TYPE_BOX)

/* GTK drops the focus of a control that is hidden, and a screen reader then falls silent. */
static void
set_shown(gpointer control, gboolean shown)
{
  if (!shown && (gtk_widget_is_focus(control) || gtk_widget_get_focus_child(control)))
    gtk_widget_activate_action(control, "play.focus-board", NULL);
  gtk_widget_set_visible(control, shown);
}

static void
hanoi_status_class_init(HanoiStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/play/hanoi-status.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, result_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, status_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, plan_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, finish_buttons);
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, review_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiStatus, next_button);
}

static void
hanoi_status_init(HanoiStatus *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_label_set_text(self->result_label, hanoi_message_finish_title());
}

void
hanoi_status_show(HanoiStatus *self, const char *message, HanoiFollowUp follow_up)
{
  hanoi_sentence_show(self->status_label, message);
  if (follow_up == HANOI_FOLLOW_UP_WHY)
    /* Translators: a button that asks for the reason behind a hint. */
    gtk_button_set_label(self->plan_button, _("Why?"));
  else if (follow_up == HANOI_FOLLOW_UP_HOW)
    /* Translators: a button that asks for the next, smaller aim of the plan. */
    gtk_button_set_label(self->plan_button, _("And How?"));
  set_shown(self->plan_button, follow_up != HANOI_FOLLOW_UP_NONE);
}

static void
offer(HanoiStatus *self, const char *label, const char *action)
{
  gtk_button_set_label(self->next_button, label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next_button), action);
}

static gboolean
is_tower_to_tower(const HanoiPuzzle *puzzle)
{
  return hanoi_position_is_tower(&puzzle->start, hanoi_position_peg_of(&puzzle->start, 1)) &&
         hanoi_puzzle_home(puzzle) != HANOI_NO_PEG;
}

/* A tower of more than seven discs takes longer and has no new idea, so the book comes next. */
static void
offer_what_follows(HanoiStatus *self, const HanoiPuzzle *puzzle)
{
  const HanoiBookEntry *entry = hanoi_book_find(puzzle);
  const guint more = puzzle->start.n_discs + 1;
  g_autofree char *try_more = g_strdup_printf(ngettext("Try %u Disc", "Try %u Discs", more), more);

  if (entry && hanoi_book_next(entry))
    offer(self, _("Next Puzzle"), "play.next-puzzle");
  else if (!entry && !is_tower_to_tower(puzzle))
    /* Translators: a button that starts a new puzzle of the same kind. */
    offer(self, _("Another Like This"), "play.similar");
  else if (!entry && more <= HANOI_LARGEST_SIZE)
    offer(self, try_more, "play.one-more");
  else
    offer(self, _("More Puzzles"), "win.book");
}

void
hanoi_status_update_finish(HanoiStatus *self, HanoiGame *game)
{
  const gboolean finished = hanoi_game_get_finished(game);

  if (finished) {
    offer_what_follows(self, hanoi_game_get_puzzle(game));
    set_shown(self->review_button, hanoi_game_get_moves(game) > hanoi_game_get_minimum(game));
  }
  set_shown(self->finish_buttons, finished);
  gtk_widget_set_visible(GTK_WIDGET(self->result_label), finished);
  hanoi_style_set_class(GTK_WIDGET(self->status_label), "dim", finished);
}
