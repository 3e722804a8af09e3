#include "hanoi-application.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-bus.h"
#include "hanoi-closing.h"
#include "hanoi-config.h"
#include "hanoi-opening.h"
#include "hanoi-preferences.h"
#include "hanoi-style.h"
#include "hanoi-switches.h"
#include "hanoi-window-actions.h"

struct _HanoiApplication {
  AdwApplication parent_instance;

  HanoiKeeper *keeper;
};

G_DEFINE_FINAL_TYPE(HanoiApplication, hanoi_application, ADW_TYPE_APPLICATION)

/* One for each window that left games behind, and at least one. Returns the last. */
static HanoiWindow *
present_first_windows(HanoiApplication *self)
{
  g_autofree char *trouble = NULL;
  const guint n_left = hanoi_keeper_find_left(self->keeper, &trouble);
  HanoiWindow *window = NULL;

  for (guint i = 0; i < MAX(n_left, 1); i++) {
    window = hanoi_application_add_window(self);
    hanoi_bus_present(GTK_WINDOW(window));
  }
  if (trouble)
    hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Bring Back a Kept Game"), trouble);
  return window;
}

/* The most recently used window, or a new one if there is none or @fresh is set. */
static HanoiWindow *
present_window(GApplication *application, gboolean fresh)
{
  if (!gtk_application_get_windows(GTK_APPLICATION(application)))
    return present_first_windows(HANOI_APPLICATION(application));

  GtkWindow *active =
      fresh ? NULL : gtk_application_get_active_window(GTK_APPLICATION(application));
  HanoiWindow *window = HANOI_IS_WINDOW(active)
                            ? HANOI_WINDOW(active)
                            : hanoi_application_add_window(HANOI_APPLICATION(application));

  hanoi_bus_present(GTK_WINDOW(window));
  return window;
}

static void
new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_window(self, TRUE);
}

static void
open_puzzle(GSimpleAction *action, GVariant *text, gpointer self)
{
  hanoi_open_puzzle(present_window(self, FALSE), g_variant_get_string(text, NULL));
}

/* For other programs, so it never asks, and long games stay kept. Window by window, so that each
 * keeps its size and a write under way ends first. */
static void
quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  while (gtk_application_get_windows(self))
    gtk_window_destroy(g_list_last(gtk_application_get_windows(self))->data);
}

/* The player's Quit. A window with a long game stays, and asks. */
static void
close_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist(GtkWindow) windows = NULL;

  for (GList *window = gtk_application_get_windows(self); window; window = window->next)
    if (HANOI_IS_WINDOW(window->data))
      windows = g_list_prepend(windows, g_object_ref(window->data));
  for (GList *window = windows; window; window = window->next) {
    hanoi_dialog_close_all(window->data);
    gtk_window_close(window->data);
  }
}

static void
hanoi_application_activate(GApplication *application)
{
  present_window(application, FALSE);
}

static void
hanoi_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  hanoi_open_files(present_window(application, FALSE), files, n_files);
}

static int
hanoi_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains(options, "version")) {
    g_print("hanoi %s\n", HANOI_VERSION);
    return EXIT_SUCCESS;
  }

  const char *text = NULL;
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  if (g_variant_dict_lookup(options, "puzzle", "&s", &text) &&
      !(hanoi_puzzle_parse(text, &puzzle, &error) &&
        hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, &error))) {
    g_printerr("hanoi: %s\n", error->message);
    return EXIT_FAILURE;
  }

  /* The usual activation follows, and finds the new window in front. */
  if (g_variant_dict_contains(options, "new-window") &&
      g_application_register(application, NULL, NULL) && g_application_get_is_remote(application))
    g_action_group_activate_action(G_ACTION_GROUP(application), "new-window", NULL);
  if (text && g_application_register(application, NULL, NULL))
    g_action_group_activate_action(G_ACTION_GROUP(application), "open-puzzle",
                                   g_variant_new_string(text));
  return -1;
}

static void
hanoi_application_startup(GApplication *application)
{
  G_APPLICATION_CLASS(hanoi_application_parent_class)->startup(application);

  g_set_application_name(_("Tower of Hanoi"));
  gtk_window_set_default_icon_name(HANOI_APP_ID);
  hanoi_style_init();
  hanoi_switches_init();
  HANOI_APPLICATION(application)->keeper = hanoi_keeper_new(hanoi_preferences_get());
}

static void
hanoi_application_window_removed(GtkApplication *application, GtkWindow *window)
{
  if (HANOI_IS_WINDOW(window))
    hanoi_keeper_close(HANOI_APPLICATION(application)->keeper,
                       hanoi_window_get_game(HANOI_WINDOW(window)));

  GTK_APPLICATION_CLASS(hanoi_application_parent_class)->window_removed(application, window);
}

static void
hanoi_application_finalize(GObject *object)
{
  g_clear_object(&HANOI_APPLICATION(object)->keeper);

  G_OBJECT_CLASS(hanoi_application_parent_class)->finalize(object);
}

static void
hanoi_application_class_init(HanoiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hanoi_application_finalize;
  GTK_APPLICATION_CLASS(klass)->window_removed = hanoi_application_window_removed;
  application_class->activate = hanoi_application_activate;
  application_class->open = hanoi_application_open;
  application_class->handle_local_options = hanoi_application_handle_local_options;
  application_class->startup = hanoi_application_startup;
}

static void
hanoi_application_init(HanoiApplication *self)
{
  static const GActionEntry actions[] = {
      {.name = "new-window", .activate = new_window},
      {.name = "quit", .activate = quit},
      {.name = "close-all", .activate = close_all},
      {.name = "open-puzzle", .activate = open_puzzle, .parameter_type = "s"},
  };
  GApplication *application = G_APPLICATION(self);

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_application_add_main_option(application, "new-window", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Open a new window"), NULL);
  g_application_add_main_option(application, "puzzle", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING,
                                /* Translators: keep the example as it is, with its English "to". */
                                _("Start a puzzle such as “4,1/3/2 to 3/4,2/1”"), _("TEXT"));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version and exit"), NULL);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
}

HanoiApplication *
hanoi_application_new(void)
{
  return g_object_new(HANOI_TYPE_APPLICATION, "application-id", HANOI_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/hanoi", NULL);
}

HanoiWindow *
hanoi_application_add_window(HanoiApplication *self)
{
  HanoiWindow *window = hanoi_window_new(GTK_APPLICATION(self), self->keeper);

  hanoi_closing_guard(window);
  hanoi_window_actions_add(window);
  hanoi_open_drops(window);
  return window;
}
