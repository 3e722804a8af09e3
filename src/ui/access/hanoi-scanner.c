#include "hanoi-scanner.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-preferences.h"

#define IDLE_ROUNDS 4
#define NO_STOP (-1)
#define SCANNER_KEY "hanoi-scanner"

typedef struct {
  GtkWidget *button;
  HanoiScan scan;
} Stop;

struct _HanoiScanner {
  GObject parent_instance;

  GtkWidget *page;
  GtkWidget *board;
  GArray *stops;

  /* These are set only while the preference is on and the page is shown. */
  GtkWindow *window;
  GtkEventController *keys;
  GtkGesture *click;

  int stop;
  guint idle_rounds;
  gboolean is_resting;
  guint timer; /* runs while it neither rests nor pauses */
};

G_DEFINE_FINAL_TYPE(HanoiScanner, hanoi_scanner, G_TYPE_OBJECT)

static guint highlighted_signal;

/* A switch may be held until its key repeats, and by then another page may be shown. */
static gboolean switch_is_down;

static Stop *
get_stop(HanoiScanner *self, int index)
{
  return &g_array_index(self->stops, Stop, index);
}

static int
find_stop(HanoiScanner *self, GtkWidget *button)
{
  for (int i = 0; i < (int) self->stops->len; i++)
    if (get_stop(self, i)->button == button)
      return i;
  return NO_STOP;
}

static gboolean
can_press(const Stop *stop)
{
  return stop->scan != HANOI_SCAN_NEVER && gtk_widget_is_visible(stop->button) &&
         gtk_widget_is_sensitive(stop->button);
}

/* A menu is a child of its button, but has a surface of its own. */
static gboolean
page_has_focus(HanoiScanner *self)
{
  GtkWidget *focus = self->window ? gtk_window_get_focus(self->window) : NULL;

  return focus && gtk_window_is_active(self->window) && gtk_widget_is_ancestor(focus, self->page) &&
         gtk_widget_get_native(focus) == GTK_NATIVE(self->window);
}

static void
highlight(HanoiScanner *self, int stop)
{
  GtkWidget *button = stop == NO_STOP ? NULL : get_stop(self, stop)->button;

  if (stop == self->stop)
    return;

  if (self->stop != NO_STOP)
    gtk_widget_remove_css_class(get_stop(self, self->stop)->button, HANOI_SCANNER_CLASS);
  self->stop = stop;
  if (button) {
    gtk_widget_add_css_class(button, HANOI_SCANNER_CLASS);
    gtk_widget_grab_focus(button);
  }
  g_signal_emit(self, highlighted_signal, 0, button);
}

static void
halt(HanoiScanner *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  highlight(self, NO_STOP);
}

static void
rest(HanoiScanner *self)
{
  self->is_resting = TRUE;
  halt(self);
}

static void
step(HanoiScanner *self)
{
  for (int next = self->stop + 1; self->idle_rounds < IDLE_ROUNDS; next++) {
    if (next == (int) self->stops->len) {
      self->idle_rounds++;
      next = NO_STOP;
    } else if (can_press(get_stop(self, next)) &&
               (get_stop(self, next)->scan == HANOI_SCAN_ALWAYS || self->idle_rounds % 2 == 1)) {
      highlight(self, next);
      return;
    }
  }
  rest(self);
  hanoi_announcer_say(self->page, _("Resting. Press the switch."));
}

static gboolean
on_timer(gpointer self)
{
  step(self);
  return G_SOURCE_CONTINUE;
}

/* The timer yields to waiting input, so that a press counts for what was highlighted. */
static void
start_timer(HanoiScanner *self)
{
  const double seconds = g_settings_get_double(hanoi_preferences_get(), "scan-seconds");

  self->is_resting = FALSE;
  self->idle_rounds = 0;
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer =
      g_timeout_add_full(G_PRIORITY_DEFAULT + 1, (guint) (seconds * 1000), on_timer, self, NULL);
}

/* It resumes with an empty step, so that the press that closed a dialog chooses nothing twice. */
static void
follow_focus(HanoiScanner *self)
{
  if (!gtk_window_is_active(self->window))
    switch_is_down = FALSE;

  /* GTK passes through no focus at all on its way from one button to the next. */
  if (gtk_window_is_active(self->window) && !gtk_window_get_focus(self->window))
    return;

  if (!page_has_focus(self)) {
    self->is_resting = FALSE;
    halt(self);
  } else if (self->timer == 0 && !self->is_resting) {
    start_timer(self);
  }
}

/* The highlight then stays for a whole step, so that Undo can be pressed again. */
static void
press_switch(HanoiScanner *self)
{
  const gboolean was_resting = self->is_resting;

  if (was_resting || self->stop != NO_STOP)
    start_timer(self);
  if (was_resting)
    step(self);
  else if (self->stop != NO_STOP && can_press(get_stop(self, self->stop)))
    g_signal_emit_by_name(get_stop(self, self->stop)->button, "clicked");
}

static gboolean
is_switch(guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space || keyval == GDK_KEY_Return ||
         keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static gboolean
moves_focus(guint keyval)
{
  return keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
         (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

/* Whoever has tabbed to a control that no switch reaches means that control. */
static gboolean
wants_switch(HanoiScanner *self)
{
  return page_has_focus(self) &&
         (!self->is_resting || find_stop(self, gtk_window_get_focus(self->window)) != NO_STOP);
}

static gboolean
on_event(HanoiScanner *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  if (type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
    return GDK_EVENT_PROPAGATE;

  const guint keyval = gdk_key_event_get_keyval(event);
  const gboolean is_repeat = switch_is_down;

  if (type == GDK_KEY_PRESS && moves_focus(keyval) && page_has_focus(self))
    rest(self);
  if (!is_switch(keyval))
    return GDK_EVENT_PROPAGATE;

  switch_is_down = type == GDK_KEY_PRESS;
  if (!switch_is_down || !wants_switch(self))
    return GDK_EVENT_PROPAGATE;
  if (!is_repeat)
    press_switch(self);
  return GDK_EVENT_STOP;
}

static void
on_board_pressed(HanoiScanner *self)
{
  gtk_gesture_set_state(self->click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (!page_has_focus(self))
    gtk_widget_grab_focus(self->page);
  press_switch(self);
}

static void
add_controller(HanoiScanner *self, gpointer widget, gpointer controller, const char *signal,
               GCallback callback)
{
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped(controller, signal, callback, self);
  gtk_widget_add_controller(widget, controller);
}

static void
switch_on(HanoiScanner *self)
{
  self->window = GTK_WINDOW(gtk_widget_get_root(self->page));
  self->keys = gtk_event_controller_legacy_new();
  self->click = gtk_gesture_click_new();
  self->is_resting = FALSE;

  /* A switch may be wired to any button of the mouse. */
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(self->click), 0);
  add_controller(self, self->window, self->keys, "event", G_CALLBACK(on_event));
  add_controller(self, self->board, self->click, "pressed", G_CALLBACK(on_board_pressed));
  g_signal_connect_swapped(self->window, "notify::focus-widget", G_CALLBACK(follow_focus), self);
  g_signal_connect_swapped(self->window, "notify::is-active", G_CALLBACK(follow_focus), self);
  follow_focus(self);
}

static void
switch_off(HanoiScanner *self)
{
  halt(self);
  g_signal_handlers_disconnect_by_data(self->window, self);
  gtk_widget_remove_controller(GTK_WIDGET(self->window), g_steal_pointer(&self->keys));
  gtk_widget_remove_controller(self->board, GTK_EVENT_CONTROLLER(g_steal_pointer(&self->click)));
  self->window = NULL;
}

static void
update(HanoiScanner *self)
{
  const gboolean is_on = gtk_widget_get_mapped(self->page) &&
                         g_settings_get_boolean(hanoi_preferences_get(), "one-switch");

  if (is_on && !self->window)
    switch_on(self);
  else if (!is_on && self->window)
    switch_off(self);
}

static void
hanoi_scanner_finalize(GObject *object)
{
  g_array_unref(HANOI_SCANNER(object)->stops);

  G_OBJECT_CLASS(hanoi_scanner_parent_class)->finalize(object);
}

static void
hanoi_scanner_class_init(HanoiScannerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_scanner_finalize;
  highlighted_signal = g_signal_new("highlighted", HANOI_TYPE_SCANNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void
hanoi_scanner_init(HanoiScanner *self)
{
  self->stops = g_array_new(FALSE, FALSE, sizeof(Stop));
  self->stop = NO_STOP;
}

HanoiScanner *
hanoi_scanner_attach(GtkWidget *page, GtkWidget *board)
{
  HanoiScanner *self = g_object_new(HANOI_TYPE_SCANNER, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->page = page;
  self->board = board;
  g_object_set_data_full(G_OBJECT(page), SCANNER_KEY, self, g_object_unref);
  g_signal_connect_object(page, "map", G_CALLBACK(update), self, flags);
  g_signal_connect_object(page, "unmap", G_CALLBACK(update), self, flags);
  g_signal_connect_object(hanoi_preferences_get(), "changed::one-switch", G_CALLBACK(update), self,
                          flags);
  return self;
}

void
hanoi_scanner_visit(HanoiScanner *self, GtkWidget *button, HanoiScan scan)
{
  const int index = find_stop(self, button);
  const Stop stop = {button, scan};

  if (index == NO_STOP)
    g_array_append_val(self->stops, stop);
  else
    *get_stop(self, index) = stop;
}

void
hanoi_scanner_jump(HanoiScanner *self, GtkWidget *button)
{
  if (self->timer == 0)
    return;

  start_timer(self);
  highlight(self, find_stop(self, button));
}
