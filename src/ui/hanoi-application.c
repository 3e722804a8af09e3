#include "hanoi-application.h"

#include <glib/gi18n.h>

#include "hanoi-bus.h"
#include "hanoi-config.h"
#include "hanoi-preferences.h"
#include "hanoi-style.h"
#include "hanoi-window-files.h"

enum {
  PROP_SETTINGS = 1,
};

struct _HanoiApplication {
  AdwApplication parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(HanoiApplication, hanoi_application, ADW_TYPE_APPLICATION)

/* The most recently used window, or a new one if there is none or @fresh is set.  */
static HanoiWindow *
present_window(GApplication *application, gboolean fresh)
{
  GtkWindow *active =
      fresh ? NULL : gtk_application_get_active_window(GTK_APPLICATION(application));
  HanoiWindow *window = HANOI_IS_WINDOW(active) ? HANOI_WINDOW(active)
                                                : hanoi_window_new(GTK_APPLICATION(application));

  hanoi_bus_present(GTK_WINDOW(window));
  return window;
}

static void
new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_window(self, TRUE);
}

/* Window by window, so that each keeps its size and a save under way ends first. */
static void
quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  while (gtk_application_get_windows(self)) {
    g_autoptr(GtkWindow) window =
        g_object_ref(g_list_last(gtk_application_get_windows(self))->data);

    /* If a dialog lies inside the window, libadwaita closes only that. */
    gtk_window_close(window);
    gtk_window_destroy(window);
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
  for (int i = 0; i < n_files; i++) {
    HanoiWindow *window = present_window(application, i > 0);

    hanoi_files_open(window, files[i]);
  }
}

static int
hanoi_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains(options, "version")) {
    g_print("hanoi %s\n", HANOI_VERSION);
    return EXIT_SUCCESS;
  }

  /* The usual activation follows, and finds the new window in front. */
  if (g_variant_dict_contains(options, "new-window") &&
      g_application_register(application, NULL, NULL) && g_application_get_is_remote(application))
    g_action_group_activate_action(G_ACTION_GROUP(application), "new-window", NULL);
  return -1;
}

static void
hanoi_application_startup(GApplication *application)
{
  G_APPLICATION_CLASS(hanoi_application_parent_class)->startup(application);

  g_set_application_name(_("Tower of Hanoi"));
  gtk_window_set_default_icon_name(HANOI_APP_ID);
  hanoi_style_init();
  HANOI_APPLICATION(application)->settings = hanoi_preferences_open();
}

static void
hanoi_application_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object(value, HANOI_APPLICATION(object)->settings);
}

static void
hanoi_application_finalize(GObject *object)
{
  g_clear_object(&HANOI_APPLICATION(object)->settings);

  G_OBJECT_CLASS(hanoi_application_parent_class)->finalize(object);
}

static void
hanoi_application_class_init(HanoiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  G_OBJECT_CLASS(klass)->get_property = hanoi_application_get_property;
  G_OBJECT_CLASS(klass)->finalize = hanoi_application_finalize;
  application_class->activate = hanoi_application_activate;
  application_class->open = hanoi_application_open;
  application_class->handle_local_options = hanoi_application_handle_local_options;
  application_class->startup = hanoi_application_startup;

  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_SETTINGS,
                                  g_param_spec_object("settings", NULL, NULL, G_TYPE_SETTINGS,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
hanoi_application_init(HanoiApplication *self)
{
  static const GActionEntry actions[] = {
      {.name = "new-window", .activate = new_window},
      {.name = "quit", .activate = quit},
      {.name = "close-all", .activate = quit},
  };
  GApplication *application = G_APPLICATION(self);

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_application_add_main_option(application, "new-window", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Open a new window"), NULL);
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
