#include "hanoi-text-view.h"

#include <glib/gi18n.h>

#include "hanoi-blank-list.h"
#include "hanoi-names.h"
#include "hanoi-style.h"
#include "hanoi-text-row.h"

/* GTK counts a list's height in an int. Only a file that is mostly empty lines has more. */
#define MOST_LINES 20000000

struct _HanoiTextView {
  AdwBin parent_instance;

  GtkWidget *list;
  GtkNoSelection *model;

  HanoiTranscript *transcript;
  HanoiReplay *replay;

  /* Lines count from 1, and 0 is none. */
  guint current; /* holds the move that was just made */
  guint anchor;  /* is kept in view, and is where the focus enters */
  guint ticks_left;
};

G_DEFINE_FINAL_TYPE(HanoiTextView, hanoi_text_view, ADW_TYPE_BIN)

static guint
get_number(GtkWidget *item)
{
  return hanoi_text_row_get_number(HANOI_TEXT_ROW(gtk_widget_get_first_child(item)));
}

static void
scroll_to(HanoiTextView *self, guint line)
{
  const guint n_lines = g_list_model_get_n_items(G_LIST_MODEL(self->model));

  if (n_lines > 0)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", CLAMP(line, 1, n_lines) - 1);
}

/* With the lines above and below it, where there is room. */
static gboolean
scroll_on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HanoiTextView *self = HANOI_TEXT_VIEW(widget);
  const guint lines[] = {self->anchor, MAX(self->anchor, 1) - 1, self->anchor + 1};

  self->ticks_left--;
  scroll_to(self, lines[self->ticks_left]);
  return self->ticks_left > 0;
}

/* The list knows where its rows are only after a frame, so each line gets a tick of its own. */
static void
scroll_to_anchor(HanoiTextView *self)
{
  if (self->ticks_left == 0) {
    self->ticks_left = 3;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_on_tick, NULL, NULL);
  }
}

/* At a stop the board shows the move to come, so that is the line to see. */
static void
on_step(HanoiTextView *self)
{
  const HanoiReview *review = hanoi_replay_get_review(self->replay);
  const guint step = hanoi_replay_get_step(self->replay);

  if (!review)
    return;

  const gboolean is_stop = hanoi_review_get_detour_after(review, step) ||
                           hanoi_review_get_illegal_move_after(review, step);

  self->current = hanoi_transcript_find_move(self->transcript, step);
  self->anchor = MAX(1, hanoi_transcript_find_move(self->transcript, is_stop ? step + 1 : step));
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
       item = gtk_widget_get_next_sibling(item))
    hanoi_style_set_class(item, "just-made", get_number(item) == self->current);
  scroll_to_anchor(self);
}

static void
on_activate(HanoiTextView *self, guint position)
{
  const HanoiLine line = hanoi_transcript_get_line(self->transcript, position + 1);

  if (self->replay && line.first_move > 0)
    hanoi_replay_seek(self->replay, line.first_move);
}

static void
on_setup(HanoiTextView *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(HANOI_TYPE_TEXT_ROW, NULL));
}

static void
on_bind(HanoiTextView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child(item);
  const guint number = gtk_list_item_get_position(item) + 1;

  hanoi_text_row_show(HANOI_TEXT_ROW(row), self->transcript, number);
  hanoi_style_set_class(gtk_widget_get_parent(row), "just-made", number == self->current);
}

/* GTK 4.8 cannot focus a row by its position, but scrolling to it gives it a widget. */
static gboolean
focus_anchor(HanoiTextView *self)
{
  scroll_to(self, self->anchor);
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
       item = gtk_widget_get_next_sibling(item))
    if (get_number(item) == self->anchor)
      return gtk_widget_grab_focus(item);
  return FALSE;
}

static gboolean
hanoi_text_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  if (!gtk_widget_get_focus_child(widget))
    return focus_anchor(HANOI_TEXT_VIEW(widget));
  return FALSE;
}

static void
hanoi_text_view_dispose(GObject *object)
{
  hanoi_text_view_show(HANOI_TEXT_VIEW(object), NULL, NULL);

  G_OBJECT_CLASS(hanoi_text_view_parent_class)->dispose(object);
}

static void
hanoi_text_view_finalize(GObject *object)
{
  g_object_unref(HANOI_TEXT_VIEW(object)->model);

  G_OBJECT_CLASS(hanoi_text_view_parent_class)->finalize(object);
}

static void
hanoi_text_view_class_init(HanoiTextViewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_text_view_dispose;
  G_OBJECT_CLASS(klass)->finalize = hanoi_text_view_finalize;
  GTK_WIDGET_CLASS(klass)->focus = hanoi_text_view_focus;
}

static void
hanoi_text_view_init(HanoiTextView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  self->model = gtk_no_selection_new(NULL);
  self->list = gtk_list_view_new(GTK_SELECTION_MODEL(g_object_ref(self->model)), factory);
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list), TRUE);
  gtk_widget_add_css_class(self->list, "lines");
  hanoi_names_set(self->list, _("The text"));
  g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activate), self);
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "focusable", FALSE, "child", self->list, NULL));
}

void
hanoi_text_view_show(HanoiTextView *self, HanoiTranscript *transcript, HanoiReplay *replay)
{
  gtk_no_selection_set_model(self->model, NULL);
  if (self->replay)
    g_signal_handlers_disconnect_by_data(self->replay, self);
  g_clear_object(&self->replay);
  g_clear_pointer(&self->transcript, hanoi_transcript_unref);
  if (!transcript)
    return;

  g_autoptr(GListModel) lines =
      hanoi_blank_list_new(MIN(hanoi_transcript_get_n_lines(transcript), MOST_LINES));

  self->transcript = hanoi_transcript_ref(transcript);
  self->current = 0;
  self->anchor = MAX(1, hanoi_transcript_get_verdict(transcript)->problem.line);
  gtk_no_selection_set_model(self->model, lines);

  /* Or a screen reader counts only the rows that have widgets. */
  gtk_accessible_update_relation(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_RELATION_SET_SIZE,
                                 (int) g_list_model_get_n_items(lines), -1);
  scroll_to_anchor(self);
  if (replay) {
    self->replay = g_object_ref(replay);
    g_signal_connect_swapped(replay, "notify::step", G_CALLBACK(on_step), self);
    on_step(self);
  }
}
