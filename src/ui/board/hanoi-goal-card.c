#include "hanoi-goal-card.h"

#include <glib/gi18n.h>

#include "hanoi-miniature.h"

struct _HanoiGoalCard {
  GtkBox parent_instance;

  HanoiMiniature *picture;
  guint levels;
};

G_DEFINE_FINAL_TYPE(HanoiGoalCard, hanoi_goal_card, GTK_TYPE_BOX)

static void
hanoi_goal_card_class_init(HanoiGoalCardClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "goal");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hanoi_goal_card_init(HanoiGoalCard *self)
{
  /* Translators: a heading over the picture of where the discs must end. Keep it short. */
  GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", C_("heading", "GOAL"),
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->picture = g_object_new(HANOI_TYPE_MINIATURE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class(heading, "small-heading");
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
  gtk_box_append(GTK_BOX(self), heading);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->picture));
}

void
hanoi_goal_card_show(HanoiGoalCard *self, const HanoiPuzzle *puzzle)
{
  g_return_if_fail(HANOI_IS_GOAL_CARD(self));

  const gboolean is_pattern = hanoi_puzzle_home(puzzle) == HANOI_NO_PEG;

  self->levels = 0;
  for (guint peg = 0; is_pattern && peg < puzzle->goal.n_pegs; peg++)
    self->levels = MAX(self->levels, hanoi_position_height(&puzzle->goal, peg));
  hanoi_miniature_show(self->picture, &puzzle->goal, self->levels);
  gtk_widget_set_visible(GTK_WIDGET(self), is_pattern);
}

guint
hanoi_goal_card_get_levels(HanoiGoalCard *self)
{
  return self->levels;
}
