#include "hanoi-switches.h"

#include <math.h>

#include "hanoi-focus-ring.h"
#include "hanoi-preferences.h"
#include "hanoi-scanner.h"

#define WATCHED_KEY "hanoi-switches"
#define REPEAT_MS 500

/* A mouse shakes when its button is the switch. Further than this, somebody is pointing with it. */
#define PARKED_PIXELS 24

static guint follow_idle;
static gboolean key_is_down;
static guint32 last_press_time;

/* Whoever has just tabbed to a control, or is typing, means the next Space or Enter as usual. */
static gboolean next_key_is_no_switch;

/* After a click on the board every click is the switch, on any page, until the mouse is moved. */
static struct {
  gboolean is_switch;
  gconstpointer surface; /* only compared */
  double x;
  double y;
} mouse;

static GtkWindow *
find_active_window(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *window = windows; window; window = window->next)
    if (gtk_window_is_active(window->data) && gtk_widget_get_mapped(window->data))
      return window->data;
  return NULL;
}

static GtkWidget *
find_focus(void)
{
  GtkWindow *window = find_active_window();

  return window ? gtk_window_get_focus(window) : NULL;
}

static void
press(GdkEvent *event, gboolean steps)
{
  const gboolean is_quick = gdk_event_get_time(event) - last_press_time < REPEAT_MS;

  if (is_quick && g_settings_get_boolean(hanoi_preferences_get(), "ignore-repeats"))
    return;

  last_press_time = gdk_event_get_time(event);
  if (!find_active_window())
    return;

  hanoi_scanner_follow(find_active_window());
  if (steps)
    hanoi_scanner_step();
  else
    hanoi_scanner_choose();
}

static gboolean
is_space(guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

static gboolean
is_switch(guint keyval)
{
  return is_space(keyval) || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         keyval == GDK_KEY_ISO_Enter;
}

/* A switch may be held until its key repeats, and counts once. */
static gboolean
on_key_press(GdkEvent *event)
{
  const guint keyval = gdk_key_event_get_keyval(event);

  if (!is_switch(keyval)) {
    if (hanoi_focus_ring_is_moved_by(keyval) || GTK_IS_TEXT(find_focus())) {
      hanoi_scanner_rest();
      next_key_is_no_switch = TRUE;
    }
    return GDK_EVENT_PROPAGATE;
  }
  if (key_is_down)
    return GDK_EVENT_STOP;

  key_is_down = TRUE;
  mouse.is_switch = FALSE;
  if (next_key_is_no_switch) {
    next_key_is_no_switch = FALSE;
    return GDK_EVENT_PROPAGATE;
  }
  press(event, is_space(keyval) && g_settings_get_boolean(hanoi_preferences_get(), "scan-by-hand"));
  return GDK_EVENT_STOP;
}

static void
on_motion(GdkEvent *event)
{
  double x = 0;
  double y = 0;

  gdk_event_get_position(event, &x, &y);
  if (mouse.surface != gdk_event_get_surface(event)) {
    mouse.surface = gdk_event_get_surface(event);
    mouse.x = x;
    mouse.y = y;
  } else if (hypot(x - mouse.x, y - mouse.y) > PARKED_PIXELS) {
    mouse.is_switch = FALSE;
  }
}

static gboolean
is_on_board(GdkEvent *event)
{
  GtkNative *native = gtk_native_get_for_surface(gdk_event_get_surface(event));
  double x = 0;
  double y = 0;
  double left = 0;
  double top = 0;

  gdk_event_get_position(event, &x, &y);
  gtk_native_get_surface_transform(native, &left, &top);

  GtkWidget *widget = gtk_widget_pick(GTK_WIDGET(native), x - left, y - top, GTK_PICK_DEFAULT);

  while (widget && !hanoi_scanner_is_in_circle(widget))
    widget = gtk_widget_get_parent(widget);
  return widget != NULL;
}

/* A switch may be wired to any button of the mouse. */
static gboolean
on_click(GdkEvent *event)
{
  if (!mouse.is_switch && !is_on_board(event))
    return GDK_EVENT_PROPAGATE;

  mouse.is_switch = gdk_event_get_event_type(event) == GDK_BUTTON_PRESS;
  mouse.surface = NULL;
  on_motion(event);
  press(event, FALSE);
  return GDK_EVENT_STOP;
}

static gboolean
on_event(GtkEventController *controller, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  if (type == GDK_KEY_RELEASE && is_switch(gdk_key_event_get_keyval(event)))
    key_is_down = FALSE;
  else if (type == GDK_MOTION_NOTIFY && mouse.is_switch)
    on_motion(event);
  else if (type == GDK_KEY_PRESS)
    return hanoi_scanner_is_on() && on_key_press(event);
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    return hanoi_scanner_is_on() && on_click(event);
  return GDK_EVENT_PROPAGATE;
}

/* FALSE if it is watched already. */
static gboolean
watch_input(GtkWidget *native)
{
  if (g_object_get_data(G_OBJECT(native), WATCHED_KEY))
    return FALSE;

  GtkEventController *controller = gtk_event_controller_legacy_new();

  g_object_set_data(G_OBJECT(native), WATCHED_KEY, controller);
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
  g_signal_connect(controller, "event", G_CALLBACK(on_event), NULL);
  gtk_widget_add_controller(native, controller);
  return TRUE;
}

static void
restore_grab(GtkPopover *menu)
{
  g_signal_handlers_disconnect_by_func(menu, restore_grab, NULL);
  gtk_popover_set_autohide(menu, TRUE);
}

/* A click beside a menu that has the grab closes it, and no widget hears of that click. */
static void
reopen_without_grab(GtkPopover *menu, GtkWidget *focus)
{
  gtk_popover_popdown(menu);
  gtk_popover_set_autohide(menu, FALSE);
  gtk_popover_popup(menu);
  gtk_widget_grab_focus(focus);
  g_signal_connect_after(menu, "closed", G_CALLBACK(restore_grab), NULL);
}

static gboolean
follow_focus(gpointer data)
{
  GtkWidget *focus = find_focus();
  GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;

  /* While a menu has the grab, its window gets no keys. */
  if (menu)
    watch_input(menu);
  if (menu && mouse.is_switch && gtk_widget_get_mapped(menu) &&
      gtk_popover_get_autohide(GTK_POPOVER(menu)))
    reopen_without_grab(GTK_POPOVER(menu), focus);
  follow_idle = 0;
  hanoi_scanner_follow(find_active_window());
  return G_SOURCE_REMOVE;
}

/* Later, since the focus passes through other places, and none, on its way. */
static void
on_focus_changed(void)
{
  if (follow_idle == 0 && hanoi_scanner_is_on())
    follow_idle = g_idle_add_full(G_PRIORITY_HIGH, follow_focus, NULL, NULL);
}

/* The key may be released in another program. */
static void
on_active_changed(void)
{
  key_is_down = FALSE;
  on_focus_changed();
}

static void
watch_windows(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *window = windows; window; window = window->next)
    if (watch_input(window->data))
      g_object_connect(window->data, "signal::notify::focus-widget", on_focus_changed, NULL,
                       "signal::notify::is-active", on_active_changed, NULL, NULL);
}

static void
start_afresh(void)
{
  next_key_is_no_switch = mouse.is_switch = FALSE;
  hanoi_scanner_rest();
}

void
hanoi_switches_init(void)
{
  watch_windows();
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(watch_windows), NULL);
  g_object_connect(hanoi_preferences_get(), "signal::changed::one-switch", start_afresh, NULL,
                   "signal::changed::scan-by-hand", start_afresh, NULL, NULL);
}
