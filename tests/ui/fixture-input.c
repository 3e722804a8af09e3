#include "fixture.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

#include "fixture-x11.h"

#define SLIDE_STEPS 3

static gboolean keys_down[256];
static gboolean buttons_down[8];

/* A connection of its own, so that the input comes from outside the program's. */
static Display *
server(void)
{
  static Display *display;

  if (!display) {
    display = XOpenDisplay(NULL);
    g_assert_nonnull(display);

    /* On a slow machine a press could last long enough to repeat. */
    XAutoRepeatOff(display);
  }
  return display;
}

static void
ask_window_manager(Window window, const char *request, long first)
{
  XEvent message = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(server(), request, False),
                                .format = 32,
                                .data.l = {first}}};

  XSendEvent(server(), DefaultRootWindow(server()), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &message);
}

/* The window manager holds every click back until it has seen it. It answers requests in order, so
 * its answer to an idle one shows that it has passed on all before. */
void
ui_x11_sync(void)
{
  static Window witness;
  XEvent answer;

  if (!witness) {
    witness = XCreateSimpleWindow(server(), DefaultRootWindow(server()), 0, 0, 1, 1, 0, 0, 0);
    XSelectInput(server(), witness, PropertyChangeMask);
  }

  const Atom extents = XInternAtom(server(), "_NET_FRAME_EXTENTS", False);

  ask_window_manager(witness, "_NET_REQUEST_FRAME_EXTENTS", 0);
  do
    XNextEvent(server(), &answer);
  while (answer.type != PropertyNotify || answer.xproperty.atom != extents);
  XSync(server(), True);
}

static Window
x_window(gpointer widget)
{
  return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

void
ui_activate(gpointer window)
{
  const long from_a_pager = 2;

  ask_window_manager(x_window(window), "_NET_ACTIVE_WINDOW", from_a_pager);
  XFlush(server());
  ui_wait_until_active(window);
}

void
ui_resize(gpointer window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface(window);
  const int scale = gdk_surface_get_scale_factor(surface);
  XWindowAttributes actual;

  XResizeWindow(server(), x_window(window), width * scale, height * scale);
  do {
    ui_settle();
    XGetWindowAttributes(server(), x_window(window), &actual);
  } while (gdk_surface_get_width(surface) * scale != actual.width ||
           gdk_surface_get_height(surface) * scale != actual.height);

  /* The window adapts to its width in the frame after. */
  ui_settle();
}

static void
send_keycode(guint keycode, gboolean down)
{
  g_assert_cmpuint(keycode, >, 0);
  g_assert_cmpuint(keycode, <, G_N_ELEMENTS(keys_down));
  keys_down[keycode] = down;
  XTestFakeKeyEvent(server(), keycode, down, CurrentTime);
}

static guint
find_keycode(const char *name)
{
  static const char *const modifiers[][2] = {
      {"ctrl", "Control_L"}, {"shift", "Shift_L"}, {"alt", "Alt_L"}};

  if (name[0] == '#')
    return (guint) g_ascii_strtoull(name + 1, NULL, 10);
  for (guint i = 0; i < G_N_ELEMENTS(modifiers); i++)
    if (g_str_equal(name, modifiers[i][0]))
      name = modifiers[i][1];
  return XKeysymToKeycode(server(), XStringToKeysym(name));
}

void
ui_hold_key(const char *key)
{
  XAutoRepeatOn(server());
  send_keycode(find_keycode(key), TRUE);
  XFlush(server());
}

void
ui_send_keys(const char *keys)
{
  g_auto(GStrv) chords = g_strsplit(keys, " ", -1);

  for (guint i = 0; chords[i]; i++) {
    g_auto(GStrv) names = g_strsplit(chords[i], "+", -1);
    guint n = 0;

    while (names[n])
      send_keycode(find_keycode(names[n++]), TRUE);
    while (n > 0)
      send_keycode(find_keycode(names[--n]), FALSE);
  }
  XFlush(server());
}

void
ui_keys(const char *keys)
{
  ui_send_keys(keys);
  ui_settle();
}

void
ui_type(const char *ascii)
{
  for (const char *at = ascii; *at; at++) {
    const KeySym keysym = (guchar) *at;
    const KeyCode keycode = XKeysymToKeycode(server(), keysym);
    const gboolean shifted = XkbKeycodeToKeysym(server(), keycode, 0, 0) != keysym;
    g_autofree char *chord = g_strdup_printf("%s#%u", shifted ? "shift+" : "", keycode);

    ui_send_keys(chord);
  }
  ui_settle();
}

void
ui_send_motion(gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native(widget);
  const int scale = gtk_widget_get_scale_factor(widget);
  graphene_point_t point;
  double dx = 0;
  double dy = 0;
  int screen_x = 0;
  int screen_y = 0;
  Window child;

  g_assert_true(gtk_widget_get_mapped(widget));
  g_assert_true(
      gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(x, y), &point));
  gtk_native_get_surface_transform(native, &dx, &dy);
  XTranslateCoordinates(server(), x_window(widget), DefaultRootWindow(server()),
                        (int) floor((point.x + dx) * scale), (int) floor((point.y + dy) * scale),
                        &screen_x, &screen_y, &child);
  XTestFakeMotionEvent(server(), DefaultScreen(server()), screen_x, screen_y, CurrentTime);
  XFlush(server());
}

void
ui_send_button(guint button, gboolean down)
{
  g_assert_cmpuint(button, <, G_N_ELEMENTS(buttons_down));
  buttons_down[button] = down;
  XTestFakeButtonEvent(server(), button, down, CurrentTime);
  ui_x11_sync();
}

static graphene_point_t
middle_of(GtkWidget *widget)
{
  return GRAPHENE_POINT_INIT(gtk_widget_get_width(widget) / 2.0,
                             gtk_widget_get_height(widget) / 2.0);
}

static void
send_to_middle(GtkWidget *widget)
{
  ui_send_motion(widget, middle_of(widget).x, middle_of(widget).y);
}

void
ui_point_at(gpointer widget)
{
  send_to_middle(widget);
  ui_settle();
}

void
ui_press(void)
{
  ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
  ui_settle();
}

void
ui_release(void)
{
  ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  ui_settle();
}

void
ui_click(gpointer widget)
{
  send_to_middle(widget);
  ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
  ui_release();
}

void
ui_carry(gpointer from, gpointer to)
{
  const graphene_point_t start = middle_of(from);
  graphene_point_t end = middle_of(to);

  g_assert_true(gtk_widget_compute_point(to, from, &end, &end));
  send_to_middle(from);
  ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
  for (int step = 1; step <= SLIDE_STEPS; step++) {
    graphene_point_t point;

    graphene_point_interpolate(&start, &end, (double) step / SLIDE_STEPS, &point);
    ui_send_motion(from, point.x, point.y);
    ui_settle();
  }
}

void
ui_drag(gpointer from, gpointer to)
{
  ui_carry(from, to);
  ui_release();
}

void
ui_reset_input(void)
{
  const int screen = DefaultScreen(server());

  for (guint keycode = 0; keycode < G_N_ELEMENTS(keys_down); keycode++)
    if (keys_down[keycode])
      send_keycode(keycode, FALSE);
  XAutoRepeatOff(server());
  for (guint button = 0; button < G_N_ELEMENTS(buttons_down); button++)
    if (buttons_down[button])
      ui_send_button(button, FALSE);
  XTestFakeMotionEvent(server(), screen, DisplayWidth(server(), screen) - 1,
                       DisplayHeight(server(), screen) - 1, CurrentTime);
  ui_settle();
}

static gboolean
has_come_to_rest(GtkWidget *widget)
{
  graphene_rect_t before;
  graphene_rect_t after;

  if (!gtk_widget_get_mapped(widget) || gtk_widget_get_width(widget) == 0)
    return FALSE;

  GtkWidget *surface = GTK_WIDGET(gtk_widget_get_native(widget));

  g_assert_true(gtk_widget_compute_bounds(widget, surface, &before));
  ui_settle();
  ui_settle();
  g_assert_true(gtk_widget_compute_bounds(widget, surface, &after));
  return graphene_rect_equal(&before, &after);
}

void
ui_choose(gpointer window, const char *text)
{
  UI_WAIT_FOR(ui_shows(window, text) && has_come_to_rest(ui_find_button(window, text)));
  ui_click(ui_find_button(window, text));
}
