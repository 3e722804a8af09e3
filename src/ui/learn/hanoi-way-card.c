#include "hanoi-way-card.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-call-text.h"
#include "hanoi-lesson-text.h"
#include "hanoi-line-list.h"
#include "hanoi-map-view.h"
#include "hanoi-names.h"
#include "hanoi-preferences.h"
#include "hanoi-style.h"
#include "hanoi-text-view.h"
#include "hanoi-wrap-box.h"

typedef enum {
  VIEW_NONE,
  VIEW_CALLS,
  VIEW_TEXT,
  VIEW_MAP,
} View;

struct _HanoiWayCard {
  GtkBox parent_instance;

  GtkWidget *header;
  GtkLabel *heading;
  GtkWidget *step_over_button;
  GtkWidget *map_switch;
  GtkToggleButton *map_button;
  GtkScrolledWindow *calls_scroller;
  HanoiLineList *recursion;
  HanoiTextView *text;
  HanoiMapView *map;
  GtkLabel *legend_label;

  HanoiReplay *replay;
  View first_view; /* while the map is switched off */
  gboolean has_map;
};

G_DEFINE_FINAL_TYPE(HanoiWayCard, hanoi_way_card, GTK_TYPE_BOX)

static guint switched_signal;

static const struct {
  const char *style;
  const char *mark;
} looks[] = {
    [HANOI_CALL_FINISHED] = {"finished", "✓"},
    [HANOI_CALL_OPEN] = {"open", "▾"},
    [HANOI_CALL_CURRENT] = {"current", "●"},
    [HANOI_CALL_WAITING] = {"waiting", "○"},
};

static View
get_view(HanoiWayCard *self)
{
  return self->has_map && gtk_toggle_button_get_active(self->map_button) ? VIEW_MAP
                                                                         : self->first_view;
}

static void
list_calls(HanoiWayCard *self)
{
  if (get_view(self) != VIEW_CALLS)
    return;

  const GArray *calls = hanoi_replay_get_calls(self->replay);
  const guint indent = hanoi_replay_get_position(self->replay)->n_discs > 5 ? 1 : 2;
  guint anchor = 0;

  for (guint i = 0; i < calls->len; i++) {
    const HanoiCall *call = &g_array_index(calls, HanoiCall, i);
    g_autofree char *text = hanoi_call_describe(call, HANOI_SPEECH_FULL);
    g_autofree char *spoken = hanoi_call_describe_row(call, hanoi_preferences_get_speech());

    hanoi_line_list_set_line(self->recursion, i,
                             &(HanoiListLine){looks[call->state].style, looks[call->state].mark,
                                              call->depth * indent, text, spoken});
    if (call->state == HANOI_CALL_OPEN || call->state == HANOI_CALL_CURRENT)
      anchor = i;
  }
  hanoi_line_list_show(self->recursion, calls->len, anchor);
}

/* Not a GtkStack, whose pages older GTK reads out by their type name. */
static void
show_view(HanoiWayCard *self)
{
  static const char *const headings[] = {
      /* Translators: headings over the parts of a solution, over what a student handed in, and
       * over a diagram of all positions. */
      [VIEW_CALLS] = N_("THE CALLS"),
      [VIEW_TEXT] = N_("THE TEXT"),
      [VIEW_MAP] = N_("THE MAP"),
  };
  const View view = get_view(self);
  const gboolean has_calls = self->first_view == VIEW_CALLS;
  g_autofree char *caption = hanoi_lesson_map_caption(self->replay);

  gtk_widget_set_visible(GTK_WIDGET(self), view != VIEW_NONE || self->has_map);
  hanoi_style_set_class(GTK_WIDGET(self), "panel", view != VIEW_NONE);
  gtk_widget_set_halign(self->header,
                        has_calls || self->has_map ? GTK_ALIGN_FILL : GTK_ALIGN_START);
  gtk_widget_set_visible(GTK_WIDGET(self->heading), view != VIEW_NONE);
  if (view != VIEW_NONE)
    gtk_label_set_text(self->heading, _(headings[view]));
  gtk_widget_set_visible(self->step_over_button, has_calls);
  gtk_widget_set_visible(self->map_switch, self->has_map);
  gtk_widget_set_visible(GTK_WIDGET(self->calls_scroller), view == VIEW_CALLS);
  gtk_widget_set_visible(GTK_WIDGET(self->text), view == VIEW_TEXT);
  gtk_widget_set_visible(GTK_WIDGET(self->map), view == VIEW_MAP);
  gtk_label_set_text(self->legend_label, caption);
  list_calls(self);
}

/* GTK 4.8 tells a screen reader nothing of a toggle button's state. */
static void
on_map_toggled(HanoiWayCard *self)
{
  g_autofree char *news = get_view(self) == VIEW_MAP
                              ? hanoi_lesson_map(self->replay, hanoi_preferences_get_speech())
                              : g_strdup(_("The map is hidden."));

  show_view(self);
  g_signal_emit(self, switched_signal, 0);
  hanoi_announcer_say(GTK_WIDGET(self), news);
}

static void
on_call_activated(HanoiWayCard *self, guint index)
{
  hanoi_replay_seek_call(self->replay, index);
}

/* Playback renames rows or scrolls them away, and a screen reader would speak the focused one. */
static void
on_lines_focused(HanoiWayCard *self)
{
  hanoi_replay_pause(self->replay);
}

static void
hanoi_way_card_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_WAY_CARD);
  g_clear_object(&HANOI_WAY_CARD(object)->replay);

  G_OBJECT_CLASS(hanoi_way_card_parent_class)->dispose(object);
}

static void
hanoi_way_card_class_init(HanoiWayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_way_card_dispose;

  switched_signal = g_signal_new("switched", HANOI_TYPE_WAY_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure(HANOI_TYPE_LINE_LIST);
  g_type_ensure(HANOI_TYPE_MAP_VIEW);
  g_type_ensure(HANOI_TYPE_TEXT_VIEW);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-way-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, header);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, heading);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, map_switch);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, map_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, step_over_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, calls_scroller);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, recursion);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, text);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, map);
  gtk_widget_class_bind_template_child(widget_class, HanoiWayCard, legend_label);
  gtk_widget_class_bind_template_callback(widget_class, on_map_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_call_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_lines_focused);
}

static void
hanoi_way_card_init(HanoiWayCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_names_from_labels(self->step_over_button);
  /* Translators: the parts of a solution, as calls of a function. */
  hanoi_line_list_set_name(self->recursion, _("Calls"));
  hanoi_line_list_set_adjustment(self->recursion,
                                 gtk_scrolled_window_get_vadjustment(self->calls_scroller));
}

void
hanoi_way_card_set_replay(HanoiWayCard *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_WAY_CARD(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  hanoi_map_view_set_replay(self->map, replay);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(list_calls), self, G_CONNECT_SWAPPED);
}

void
hanoi_way_card_show(HanoiWayCard *self, HanoiTranscript *transcript, gboolean has_board)
{
  if (transcript)
    self->first_view = VIEW_TEXT;
  else if (has_board && !hanoi_replay_is_review(self->replay))
    self->first_view = VIEW_CALLS;
  else
    self->first_view = VIEW_NONE;
  self->has_map =
      has_board && hanoi_rules_are_classic(hanoi_replay_get_puzzle(self->replay)->rules);
  hanoi_text_view_show(self->text, transcript, has_board ? self->replay : NULL);
  show_view(self);
}

gboolean
hanoi_way_card_is_folded(HanoiWayCard *self)
{
  return get_view(self) == VIEW_NONE;
}
