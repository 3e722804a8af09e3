#include "fixture.h"

#include <locale.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "fixture-x11.h"
#include "hanoi-compat.h"
#include "hanoi-config.h"
#include "kept-folder.h"

/* How often a wait looks at a condition that no event announces. */
#define POLL_MS 10

static HanoiApplication *application;

/* GIO forgets the modules that GTK loads as it starts. A suppression would need whole stacks, which
 * are slow to get. */
static void
start_toolkit(void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable();
  gtk_init();
  __lsan_enable();
#endif
}

void
ui_init(int *argc, char ***argv)
{
  if (!g_getenv("HANOI_DESKTOP"))
    g_error("This test types and clicks, so it runs only under tests/harness/with-desktop.");

  g_setenv("GTK_A11Y", "test", FALSE);
  g_test_init(argc, argv, NULL);
  setlocale(LC_ALL, "");
  start_toolkit();

  g_autoptr(GError) error = NULL;

  application = hanoi_application_new();
  g_application_register(G_APPLICATION(application), NULL, &error);
  g_assert_no_error(error);
  g_application_hold(G_APPLICATION(application));

  /* A blinking cursor would keep the main loop busy. */
  g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
}

int
ui_run(void)
{
  return g_test_run();
}

GtkApplication *
ui_application(void)
{
  return GTK_APPLICATION(application);
}

gint64
ui_new_deadline(void)
{
  const char *seconds = g_getenv("HANOI_TEST_TIMEOUT");

  return g_get_monotonic_time() +
         (gint64) ((seconds ? g_ascii_strtod(seconds, NULL) : 60) * G_USEC_PER_SEC);
}

static gboolean
keep_going(gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
ui_wait_a_turn(gint64 deadline, const char *what)
{
  if (g_get_monotonic_time() > deadline)
    g_error("Waited in vain at %s", what);

  const guint poll = g_timeout_add(POLL_MS, keep_going, NULL);

  g_main_context_iteration(NULL, TRUE);
  g_source_remove(poll);
}

static void
set_flag(gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
set_flag_once(gpointer flag)
{
  set_flag(flag);
  return G_SOURCE_REMOVE;
}

/* Every event, but only some of the idle work: on a slow machine an animation leaves no pause. */
static void
handle_events(void)
{
  for (int round = 0; round < 8; round++) {
    gboolean handled = FALSE;

    g_idle_add_full(G_PRIORITY_HIGH_IDLE + 1, set_flag_once, &handled, NULL);
    UI_WAIT_FOR(handled);
    if (!g_main_context_iteration(NULL, FALSE))
      return;
  }
}

/* GDK holds pointer motion back until the next frame, which is also when GTK lays out. */
static void
wait_for_frame(GtkWidget *window)
{
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gboolean painted = FALSE;
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);

  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  UI_WAIT_FOR(painted || !gtk_widget_get_mapped(window));
  if (g_signal_handler_is_connected(clock, handler))
    g_signal_handler_disconnect(clock, handler);
}

static GList *
ref_windows(void)
{
  GList *windows = gtk_window_list_toplevels();

  for (GList *window = windows; window; window = window->next)
    g_object_ref(window->data);
  return windows;
}

void
ui_flush(void)
{
  gdk_display_sync(gdk_display_get_default());
  ui_x11_sync();
  gdk_display_sync(gdk_display_get_default());
  handle_events();
}

void
ui_settle(void)
{
  ui_flush();

  GList *windows = ref_windows();

  for (GList *window = windows; window; window = window->next)
    if (gtk_widget_get_mapped(window->data))
      wait_for_frame(window->data);
  g_list_free_full(windows, g_object_unref);
  handle_events();
}

GtkWindow *
ui_active_window(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *window = windows; window; window = window->next)
    if (gtk_widget_get_mapped(window->data) && gtk_window_is_active(window->data))
      return window->data;
  return NULL;
}

GtkWindow *
ui_wait_for_other_window(gpointer window)
{
  UI_WAIT_FOR(ui_active_window() && ui_active_window() != window);

  GtkWindow *other = ui_active_window();

  ui_settle();
  return other;
}

void
ui_wait_until_active(gpointer window)
{
  UI_WAIT_FOR(ui_active_window() == window);
  ui_settle();
}

static GtkWidget *
find_focused_dialog(gpointer window)
{
  GtkWidget *host = hanoi_compat_find_dialog(window);
  GtkWindow *root = host ? GTK_WINDOW(gtk_widget_get_root(host)) : NULL;
  GtkWidget *focus = root && root == ui_active_window() ? gtk_window_get_focus(root) : NULL;

  return focus && gtk_widget_is_ancestor(focus, host) ? ui_lookup(host, HANOI_TYPE_DIALOG) : NULL;
}

/* Inside the window, a dialog grows or slides into its place. */
static gboolean
is_at_rest(GtkWidget *dialog)
{
  GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(dialog));
  graphene_rect_t before;
  graphene_rect_t after;

  g_assert_true(gtk_widget_compute_bounds(dialog, root, &before));
  ui_settle();
  g_assert_true(gtk_widget_compute_bounds(dialog, root, &after));
  return graphene_rect_equal(&before, &after) && after.size.width > 0 &&
         G_APPROX_VALUE(after.size.width, gtk_widget_get_width(dialog), 0.01) &&
         after.origin.y + after.size.height <= gtk_widget_get_height(root) + 1;
}

gpointer
ui_wait_for_dialog(gpointer window)
{
  UI_WAIT_FOR(find_focused_dialog(window) && is_at_rest(find_focused_dialog(window)));
  return find_focused_dialog(window);
}

void
ui_wait_for_no_dialog(gpointer window)
{
  UI_WAIT_FOR(!hanoi_compat_find_dialog(window) && !ui_lookup(window, HANOI_TYPE_DIALOG));
  ui_wait_until_active(window);
}

HanoiWindow *
ui_open_window(void)
{
  HanoiWindow *window = hanoi_application_add_window(application);

  gtk_window_present(GTK_WINDOW(window));
  ui_wait_until_active(window);
  return window;
}

void
ui_close_window(gpointer window)
{
  g_object_add_weak_pointer(window, &window);
  gtk_window_destroy(window);
  UI_WAIT_FOR(window == NULL);
  ui_settle();
}

void
ui_close_all_windows(void)
{
  for (GList *windows = NULL; (windows = gtk_application_get_windows(ui_application()));)
    ui_close_window(g_list_last(windows)->data);
}

static void
reset_settings(void)
{
  static const char *const toolkit_settings[] = {"gtk-enable-animations", "gtk-xft-dpi",
                                                 "gtk-interface-reduced-motion"};
  GtkSettings *toolkit = gtk_settings_get_default();
  g_autoptr(GSettings) settings = g_settings_new(HANOI_APP_ID);

  g_autoptr(GSettingsSchema) schema = NULL;

  g_object_get(settings, "settings-schema", &schema, NULL);

  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);

  for (char **key = keys; *key; key++)
    g_settings_reset(settings, *key);
  for (guint i = 0; i < G_N_ELEMENTS(toolkit_settings); i++)
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(toolkit), toolkit_settings[i]))
      gtk_settings_reset_property(toolkit, toolkit_settings[i]);
  ui_set_style(FALSE, FALSE);
}

static void
run_with_window(gconstpointer test)
{
  const GtkTextDirection direction = gtk_widget_get_default_direction();

  ((UiTest) test)(ui_open_window());
  ui_reset_input();
  ui_close_all_windows();
  reset_settings();
  gtk_widget_set_default_direction(direction);

  /* A lock goes after its last write. */
  UI_WAIT_FOR(count_kept(".lock") == 0);
  remove_kept();
}

void
ui_add(const char *path, UiTest test)
{
  g_test_add_data_func(path, test, run_with_window);
}

static void
on_program_ended(GObject *process, GAsyncResult *result, gpointer ended)
{
  g_autoptr(GError) error = NULL;

  g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, &error);
  g_assert_no_error(error);
  set_flag(ended);
}

void
ui_run_program(const char *program, ...)
{
  g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(4, NULL, TRUE);
  g_autoptr(GError) error = NULL;
  gboolean ended = FALSE;
  va_list arguments;

  va_start(arguments, program);
  for (const char *word = program; word; word = va_arg(arguments, const char *))
    g_ptr_array_add(words, (gpointer) word);
  va_end(arguments);

  g_autoptr(GSubprocess) process =
      g_subprocess_newv((const char *const *) words->pdata, G_SUBPROCESS_FLAGS_NONE, &error);

  g_assert_no_error(error);
  g_subprocess_wait_check_async(process, NULL, on_program_ended, &ended);
  UI_WAIT_FOR(ended);
  ui_settle();
}
