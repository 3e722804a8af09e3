#include "hanoi-announcer.h"

#include <adwaita.h>

#include "hanoi-bus.h"
#include "hanoi-compat-access.h"
#include "hanoi-screen-reader.h"

/* A screen reader speaks a new focus first, and would cut off or double a message sent with it. */
#define FOCUS_SETTLES_MS 250
#define ACTIVATION_SETTLES_MS 300
#define DEPARTURE_SETTLES_MS 1000

/* The same goes for the new value of a slider, and the new state of a toggle button. */
#define VALUE_SETTLES_MS 250

/* A new braille line would replace a message sent with it. */
#define LINE_SETTLES_MS 100

/* Waits are counted in ticks. A busy program answers no screen reader, and that time must not
 * count. */
#define TICK_MS 50

/* A screen reader takes a program for hung that does not answer in 800 ms, as can happen in a
 * dialog's first frames on a busy machine. For a second it then drops that program's events. */
#define HUNG_AFTER_MS 800
#define HUNG_FOR_MS 1500
#define WATCH_TICK_MS 100
#define WATCH_TICKS 20

/* Messages wait while the focus keeps moving. Nobody would listen to a longer backlog. */
#define MOST_WAITING 64

#define ANNOUNCER_KEY "hanoi-announcer"
#define DESCRIPTION_KEY "hanoi-description"
#define STATE_KEY "hanoi-checked-state"

#define HANOI_TYPE_ANNOUNCER (hanoi_announcer_get_type())
G_DECLARE_FINAL_TYPE(HanoiAnnouncer, hanoi_announcer, HANOI, ANNOUNCER, GObject)

struct _HanoiAnnouncer {
  GObject parent_instance;

  GtkWindow *window; /* owns the announcer */
  GQueue waiting;    /* messages */
  char *last;
  guint settle_timer;
  guint ticks_left;
  gboolean is_newly_active;
  gboolean is_concluding; /* with the last of the waiting messages */
  gboolean has_concluded; /* and that message is still the description of the focus */
  gboolean padded;
  gboolean needs_redisplay;
  guint
      new_value_idle; /* until it runs, no screen reader can have asked for the focus's new value */

  /* The watch for a hang, which runs for a while after the focus has moved. */
  guint watch_timer;
  guint watch_ticks_left;
  gint64 last_watch_tick;
  gboolean has_hung;

  /* Widgets whose description or value is a message, or out of date, because they had the focus. */
  GPtrArray *stale;
  guint refresh_idle;
};

G_DEFINE_FINAL_TYPE(HanoiAnnouncer, hanoi_announcer, G_TYPE_OBJECT)

static HanoiAnnouncer *
find_announcer(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);

  return root ? g_object_get_data(G_OBJECT(root), ANNOUNCER_KEY) : NULL;
}

/* The focused widget as a screen reader sees it: an entry, and not the text inside it. */
static GtkWidget *
get_heard_widget(HanoiAnnouncer *self)
{
  GtkWidget *focus = gtk_window_is_active(self->window) ? gtk_window_get_focus(self->window) : NULL;

  return GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus;
}

static void
set_description(GtkWidget *widget, const char *description)
{
  /* On newer GTK a row's subtitle would outrank it, and Orca 48 keeps that one's first text. */
  if (hanoi_compat_has_aria_names())
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description ? description : "", -1);
}

/* NULL leaves the bare number. */
static void
set_value_text(GtkWidget *widget, const char *text)
{
  if (text)
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                   -1);
  else if (GTK_IS_RANGE(widget))
    gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT);
}

static void
mark_stale(HanoiAnnouncer *self, GtkWidget *widget)
{
  if (!g_ptr_array_find(self->stale, widget, NULL))
    g_ptr_array_add(self->stale, g_object_ref(widget));
}

static void
refresh_descriptions(HanoiAnnouncer *self)
{
  for (guint i = self->stale->len; i-- > 0;) {
    GtkWidget *widget = self->stale->pdata[i];

    if (widget != get_heard_widget(self)) {
      set_description(widget, g_object_get_data(G_OBJECT(widget), DESCRIPTION_KEY));
      set_value_text(widget, NULL);
      g_ptr_array_remove_index(self->stale, i);
    }
  }
}

static gboolean
on_refresh_idle(gpointer self)
{
  HANOI_ANNOUNCER(self)->refresh_idle = 0;
  refresh_descriptions(self);
  return G_SOURCE_REMOVE;
}

/* One technique or the other, never both: some screen readers would speak the message twice. */
static void
speak(HanoiAnnouncer *self, const char *message)
{
  GtkWidget *focus = get_heard_widget(self);

  /* Orca 48 drops announcements that follow each other quickly, but not those of a main window or
   * of the focus. */
  const gboolean in_dialog = focus && !GTK_IS_APPLICATION_WINDOW(self->window);
  const gboolean is_last = focus && self->is_concluding && g_queue_is_empty(&self->waiting);
  const gboolean needs_description =
      hanoi_screen_reader_has(HANOI_QUIRK_IGNORES_ANNOUNCEMENTS) ||
      (is_last && hanoi_screen_reader_has(HANOI_QUIRK_LINE_REPLACES_MESSAGE));

  /* Or "Where Am I" would still tell of a victory that has been undone. */
  if (focus && self->has_concluded)
    set_description(focus, NULL);
  self->has_concluded = is_last;

  if (!needs_description &&
      hanoi_compat_announce(in_dialog ? focus : GTK_WIDGET(self->window), message))
    return;
  if (!focus)
    return;

  /* A description that has not changed is not spoken, and a trailing space is a change. */
  g_autofree char *description = g_strconcat(message, self->padded ? " " : "", NULL);

  self->padded = !self->padded;
  set_description(focus, description);
  mark_stale(self, focus);

  /* Orca 43 takes the message from the event. If it is behind and has yet to speak this focus, it
   * must not find the message there a second time. */
  if (hanoi_screen_reader_has(HANOI_QUIRK_IGNORES_ANNOUNCEMENTS))
    set_description(focus, NULL);
}

/* Orca 43 often misses the focus of a window that has just become active, and then stays silent.
 * A later Orca now and then misses the program's first. */
static gboolean
may_miss_activation(void)
{
  static guint n_activations;

  return n_activations++ == 0 ? hanoi_screen_reader_is_running()
                              : hanoi_screen_reader_has(HANOI_QUIRK_MISSES_ACTIVATION);
}

/* A screen reader that knew of it says nothing. */
static void
repeat_focus(HanoiAnnouncer *self)
{
  GtkWidget *focus = gtk_window_get_focus(self->window);

  if (focus && !GTK_IS_TEXT(focus)) {
    gtk_window_set_focus(self->window, NULL);
    gtk_widget_grab_focus(focus);
  }
}

static void settle(HanoiAnnouncer *self, guint milliseconds);

/* No Orca speaks the checked state of a plain button, and each writes the line anew when it
 * changes. A new value would do that too, but cuts off speech. A later Orca reads the state and not
 * the event, so it gets a third, to see most changes even when it is two behind. It ignores a step
 * from mixed to false, and Orca 43 that from false to mixed. */
static void
redisplay(HanoiAnnouncer *self)
{
  static const GtkAccessibleTristate states[] = {
      GTK_ACCESSIBLE_TRISTATE_TRUE, GTK_ACCESSIBLE_TRISTATE_FALSE, GTK_ACCESSIBLE_TRISTATE_MIXED};
  GObject *focus = G_OBJECT(get_heard_widget(self));
  const guint count = GPOINTER_TO_UINT(g_object_get_data(focus, STATE_KEY));
  const guint next = count % (hanoi_screen_reader_has(HANOI_QUIRK_IGNORES_MIXED_STATE) ? 2 : 3);

  self->needs_redisplay = FALSE;
  g_object_set_data(focus, STATE_KEY, GUINT_TO_POINTER(next + 1));
  gtk_accessible_update_state(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_STATE_CHECKED, states[next],
                              -1);
  settle(self, LINE_SETTLES_MS);
}

static void
proceed(HanoiAnnouncer *self)
{
  if (self->settle_timer != 0 || !gtk_window_is_active(self->window) ||
      hanoi_screen_reader_is_asking())
    return;

  const gboolean may_be_missed = (self->is_newly_active && may_miss_activation()) || self->has_hung;

  self->is_newly_active = self->has_hung = FALSE;
  if (may_be_missed)
    repeat_focus(self);
  if (self->needs_redisplay)
    redisplay(self);
  while (self->settle_timer == 0 && !g_queue_is_empty(&self->waiting)) {
    g_autofree char *message = g_queue_pop_head(&self->waiting);

    speak(self, message);
  }
}

static gboolean
on_tick(gpointer data)
{
  HanoiAnnouncer *self = data;

  if (--self->ticks_left > 0)
    return G_SOURCE_CONTINUE;

  self->settle_timer = 0;
  refresh_descriptions(self);
  proceed(self);
  return G_SOURCE_REMOVE;
}

static void
settle(HanoiAnnouncer *self, guint milliseconds)
{
  g_clear_handle_id(&self->settle_timer, g_source_remove);
  self->ticks_left = MAX(milliseconds / TICK_MS, self->has_hung ? self->ticks_left : 0);
  self->settle_timer = g_timeout_add(TICK_MS, on_tick, self);

  /* Later, so that the screen reader has heard of the new focus before the old one changes. In
   * another window that takes it longer, so then the timer does this. */
  if (self->refresh_idle == 0 && gtk_window_is_active(self->window))
    self->refresh_idle = g_idle_add(on_refresh_idle, self);
}

static gboolean
on_watch_tick(gpointer data)
{
  HanoiAnnouncer *self = data;
  const gint64 now = g_get_monotonic_time();

  if (now - self->last_watch_tick >= HUNG_AFTER_MS * G_TIME_SPAN_MILLISECOND) {
    self->has_hung = TRUE;
    settle(self, HUNG_FOR_MS);
  }
  self->last_watch_tick = now;
  if (--self->watch_ticks_left > 0)
    return G_SOURCE_CONTINUE;

  self->watch_timer = 0;
  return G_SOURCE_REMOVE;
}

/* Before other timers, so that no message is sent between a hang and its discovery. */
static void
watch_for_hang(HanoiAnnouncer *self)
{
  self->watch_ticks_left = WATCH_TICKS;
  if (self->watch_timer == 0 && hanoi_screen_reader_is_running()) {
    self->last_watch_tick = g_get_monotonic_time();
    self->watch_timer =
        g_timeout_add_full(G_PRIORITY_HIGH, WATCH_TICK_MS, on_watch_tick, self, NULL);
  }
}

static void
on_focus_changed(HanoiAnnouncer *self)
{
  watch_for_hang(self);
  self->needs_redisplay = FALSE;
  settle(self, FOCUS_SETTLES_MS);
}

static void
on_active_changed(HanoiAnnouncer *self)
{
  self->is_newly_active = gtk_window_is_active(self->window);
  settle(self, self->is_newly_active ? ACTIVATION_SETTLES_MS : DEPARTURE_SETTLES_MS);
  if (self->is_newly_active)
    hanoi_screen_reader_ask();
}

static gboolean
on_key_pressed(HanoiAnnouncer *self)
{
  self->is_newly_active = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
detach(GtkWindow *window)
{
  g_object_set_data(G_OBJECT(window), ANNOUNCER_KEY, NULL);
}

static void
hanoi_announcer_finalize(GObject *object)
{
  HanoiAnnouncer *self = HANOI_ANNOUNCER(object);

  g_clear_handle_id(&self->settle_timer, g_source_remove);
  g_clear_handle_id(&self->watch_timer, g_source_remove);
  g_clear_handle_id(&self->refresh_idle, g_source_remove);
  g_clear_handle_id(&self->new_value_idle, g_source_remove);
  g_queue_clear_full(&self->waiting, g_free);
  g_ptr_array_unref(self->stale);
  g_free(self->last);

  G_OBJECT_CLASS(hanoi_announcer_parent_class)->finalize(object);
}

static void
hanoi_announcer_class_init(HanoiAnnouncerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_announcer_finalize;
}

static void
hanoi_announcer_init(HanoiAnnouncer *self)
{
  self->stale = g_ptr_array_new_with_free_func(g_object_unref);
}

void
hanoi_announcer_attach(GtkWindow *window)
{
  HanoiAnnouncer *self = g_object_new(HANOI_TYPE_ANNOUNCER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->window = window;
  g_object_set_data_full(G_OBJECT(window), ANNOUNCER_KEY, self, g_object_unref);
  g_signal_connect(window, "unrealize", G_CALLBACK(detach), NULL);
  g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_active_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(hanoi_screen_reader_get(), "answered", G_CALLBACK(proceed), self,
                          G_CONNECT_SWAPPED);

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

static void
say(GtkWidget *widget, const char *message, gboolean concludes)
{
  HanoiAnnouncer *self = find_announcer(widget);

  if (!self)
    return;

  char *copy = g_strdup(message);

  GtkWidget *focus = get_heard_widget(self);
  const gboolean follows_value = GTK_IS_RANGE(focus) || GTK_IS_SPIN_BUTTON(focus);

  if (follows_value || GTK_IS_TOGGLE_BUTTON(focus))
    settle(self, VALUE_SETTLES_MS);

  /* Whoever returns to the window, or has slid on, wants to hear only how things stand now. */
  if (!gtk_window_is_active(self->window) || follows_value)
    g_queue_clear_full(&self->waiting, g_free);
  else if (self->waiting.length == MOST_WAITING)
    g_free(g_queue_pop_head(&self->waiting));

  /* A busy Orca 51 takes an announcement before a new value, which then cuts it off. */
  if (self->new_value_idle != 0 && follows_value) {
    set_value_text(focus, copy);
    mark_stale(self, focus);
  } else {
    set_value_text(focus, NULL);
    g_queue_push_tail(&self->waiting, g_strdup(copy));
  }
  g_free(self->last);
  self->last = copy;
  self->is_concluding = concludes;
  proceed(self);
}

void
hanoi_announcer_say(GtkWidget *widget, const char *message)
{
  say(widget, message, FALSE);
}

void
hanoi_announcer_conclude(GtkWidget *widget, const char *message)
{
  say(widget, message, TRUE);
}

void
hanoi_announcer_say_spin_value(GtkSpinButton *spin, const char *message)
{
  if (hanoi_screen_reader_has(HANOI_QUIRK_SILENT_SPIN_BUTTON))
    hanoi_announcer_say(GTK_WIDGET(spin), message);
}

void
hanoi_announcer_say_toast(GtkWidget *widget, const char *title)
{
  if (!hanoi_compat_announces_toasts() ||
      hanoi_screen_reader_has(HANOI_QUIRK_IGNORES_ANNOUNCEMENTS))
    hanoi_announcer_say(widget, title);
}

void
hanoi_announcer_say_dialog(GtkWidget *focus, const char *title)
{
  if (ADW_IS_COMBO_ROW(focus) && hanoi_screen_reader_has(HANOI_QUIRK_OMITS_DIALOG_OF_COMBO))
    hanoi_announcer_say(focus, title);
}

static gboolean
on_new_value_idle(gpointer self)
{
  HANOI_ANNOUNCER(self)->new_value_idle = 0;
  return G_SOURCE_REMOVE;
}

void
hanoi_announcer_note_new_value(GtkWidget *slider)
{
  HanoiAnnouncer *self = find_announcer(slider);

  set_value_text(slider, NULL);
  if (self && slider == get_heard_widget(self) && self->new_value_idle == 0 &&
      hanoi_compat_has_value_text() && hanoi_screen_reader_has(HANOI_QUIRK_VALUE_CUTS_MESSAGE_OFF))
    self->new_value_idle = g_idle_add_full(G_PRIORITY_HIGH, on_new_value_idle, self, NULL);
}

void
hanoi_announcer_repeat(GtkWidget *widget)
{
  HanoiAnnouncer *self = find_announcer(widget);

  if (self && self->last)
    hanoi_announcer_say(widget, self->last);
}

void
hanoi_announcer_redisplay(GtkWidget *widget)
{
  HanoiAnnouncer *self = find_announcer(widget);

  if (self && widget == get_heard_widget(self) && hanoi_screen_reader_is_running()) {
    self->needs_redisplay = TRUE;
    proceed(self);
  }
}

/* GTK holds back a widget's changes until it first has the focus, and a screen reader then speaks
 * its description twice. */
static void
release_held_changes(GtkWidget *widget)
{
  if (!gtk_widget_is_focus(widget))
    hanoi_bus_add(widget);
}

void
hanoi_announcer_describe(GtkWidget *widget, const char *description)
{
  HanoiAnnouncer *self = find_announcer(widget);

  if (!g_object_get_data(G_OBJECT(widget), DESCRIPTION_KEY))
    g_signal_connect(widget, "map", G_CALLBACK(release_held_changes), NULL);

  if (g_strcmp0(g_object_get_data(G_OBJECT(widget), DESCRIPTION_KEY), description) == 0)
    return;

  g_object_set_data_full(G_OBJECT(widget), DESCRIPTION_KEY, g_strdup(description), g_free);
  if (self && widget == get_heard_widget(self))
    mark_stale(self, widget);
  else
    set_description(widget, description);
}
