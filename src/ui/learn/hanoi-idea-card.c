#include "hanoi-idea-card.h"

#include "hanoi-announcer.h"
#include "hanoi-idea-text.h"
#include "hanoi-preferences.h"
#include "hanoi-style.h"

struct _HanoiIdeaCard {
  GtkBox parent_instance;

  GtkToggleButton *code_button;
  GtkGrid *idea;
  GtkLabel *lines[HANOI_IDEA_N_LINES]; /* from the top */

  HanoiReplay *replay;
};

G_DEFINE_FINAL_TYPE(HanoiIdeaCard, hanoi_idea_card, GTK_TYPE_BOX)

static void
show_line(GtkLabel *label, HanoiIdea idea, HanoiIdeaLine line, gboolean as_code)
{
  GtkWidget *widget = GTK_WIDGET(label);
  g_autofree char *text =
      as_code ? hanoi_idea_write_code(idea, line) : hanoi_idea_describe_line(idea, line);

  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(widget, text != NULL);
  hanoi_style_set_class(widget, "opening", line == HANOI_IDEA_TASK);
  hanoi_style_set_class(widget, "running", line == idea.running && line != HANOI_IDEA_TASK);
  hanoi_style_set_class(widget, "aside",
                        line == HANOI_IDEA_COUNT || (line == HANOI_IDEA_ONE_DISC && !as_code));
}

static char *
describe(HanoiIdeaCard *self)
{
  return hanoi_idea_describe(hanoi_idea_from_calls(hanoi_replay_get_calls(self->replay)),
                             gtk_toggle_button_get_active(self->code_button),
                             hanoi_preferences_get_speech());
}

static void
refresh(HanoiIdeaCard *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), hanoi_replay_is_recursion(self->replay));
  if (!hanoi_replay_is_recursion(self->replay))
    return;

  const gboolean as_code = gtk_toggle_button_get_active(self->code_button);
  const HanoiIdea idea = hanoi_idea_from_calls(hanoi_replay_get_calls(self->replay));
  g_autofree char *description = describe(self);

  hanoi_style_set_class(GTK_WIDGET(self->idea), "monospace", as_code);
  for (guint place = 0; place < HANOI_IDEA_N_LINES; place++)
    show_line(self->lines[place], idea, hanoi_idea_line_at(place, as_code), as_code);
  hanoi_announcer_describe(GTK_WIDGET(self->idea), description);
}

static void
on_code_toggled(HanoiIdeaCard *self)
{
  g_autofree char *description = describe(self);

  refresh(self);
  hanoi_announcer_say(GTK_WIDGET(self), description);
}

static void
hanoi_idea_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_IDEA_CARD);
  g_clear_object(&HANOI_IDEA_CARD(object)->replay);

  G_OBJECT_CLASS(hanoi_idea_card_parent_class)->dispose(object);
}

static void
hanoi_idea_card_class_init(HanoiIdeaCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_idea_card_dispose;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-idea-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiIdeaCard, code_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiIdeaCard, idea);
  gtk_widget_class_bind_template_callback(widget_class, on_code_toggled);
}

static void
hanoi_idea_card_init(HanoiIdeaCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint place = 0; place < HANOI_IDEA_N_LINES; place++) {
    self->lines[place] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                      "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_grid_attach(self->idea, GTK_WIDGET(self->lines[place]), 0, (int) place, 1, 1);
  }
}

void
hanoi_idea_card_set_replay(HanoiIdeaCard *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_IDEA_CARD(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}
