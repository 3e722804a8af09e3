#include "hanoi-idea-card.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-idea-text.h"
#include "hanoi-line-list.h"
#include "hanoi-style.h"

struct _HanoiIdeaCard {
  GtkBox parent_instance;

  GtkToggleButton *code_button;
  HanoiLineList *idea;

  HanoiReplay *replay;
};

G_DEFINE_FINAL_TYPE(HanoiIdeaCard, hanoi_idea_card, GTK_TYPE_BOX)

static const char *
choose_style(HanoiIdea idea, HanoiIdeaLine line, gboolean as_code)
{
  if (line == HANOI_IDEA_TASK)
    return "open";
  if (line == idea.running)
    return "current";
  return line == HANOI_IDEA_COUNT || (line == HANOI_IDEA_ONE_DISC && !as_code) ? "aside" : "part";
}

static void
refresh(HanoiIdeaCard *self)
{
  if (!hanoi_replay_is_recursion(self->replay))
    return;

  const gboolean as_code = gtk_toggle_button_get_active(self->code_button);
  const HanoiIdea idea = hanoi_idea_from_calls(hanoi_replay_get_calls(self->replay));
  guint n_lines = 0;

  hanoi_style_set_class(GTK_WIDGET(self->idea), "as-code", as_code);
  for (guint place = 0; place < HANOI_IDEA_N_LINES; place++) {
    const HanoiIdeaLine line = hanoi_idea_line_at(place, as_code);
    g_autofree char *text =
        as_code ? hanoi_idea_write_code(idea, line) : hanoi_idea_describe_line(idea, line);
    g_autofree char *spoken = text ? hanoi_idea_speak_line(idea, line, as_code) : NULL;

    if (text)
      hanoi_line_list_set_line(
          self->idea, n_lines++,
          &(HanoiListLine){choose_style(idea, line, as_code), NULL, 0, text, spoken});
  }
  hanoi_line_list_show(self->idea, n_lines, 0);
}

/* GTK 4.8 tells a screen reader nothing of a toggle button's state. */
static void
on_code_toggled(HanoiIdeaCard *self)
{
  refresh(self);
  hanoi_announcer_say(GTK_WIDGET(self), gtk_toggle_button_get_active(self->code_button)
                                            ? _("The idea is shown as code.")
                                            : _("The idea is shown in words."));
}

/* The lines' names change at every step, and a screen reader would speak the focused one. */
static void
on_lines_focused(HanoiIdeaCard *self)
{
  hanoi_replay_pause(self->replay);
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

  g_type_ensure(HANOI_TYPE_LINE_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-idea-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiIdeaCard, code_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiIdeaCard, idea);
  gtk_widget_class_bind_template_callback(widget_class, on_code_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_lines_focused);
}

static void
hanoi_idea_card_init(HanoiIdeaCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_line_list_set_name(self->idea, _("The idea"));
}

void
hanoi_idea_card_set_replay(HanoiIdeaCard *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_IDEA_CARD(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}
