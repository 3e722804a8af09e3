#include "hanoi-application.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-config.h"
#include "hanoi-style.h"
#include "hanoi-window-files.h"

struct _HanoiApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiApplication, hanoi_application, ADW_TYPE_APPLICATION)

/* FALSE if the program was told to quit meanwhile, and @window is gone. */
static gboolean
prepare_window(GtkApplication *application, GtkWindow *window)
{
  const gboolean is_alone = gtk_application_get_windows(application)->next == NULL;

  if (is_alone && !gtk_widget_get_visible(GTK_WIDGET(window)))
    hanoi_announcer_join_bus(window);
  return g_list_find(gtk_application_get_windows(application), window) != NULL;
}

/* The most recently used window, or a new one if there is none or @fresh is set. May be NULL. */
static HanoiWindow *
present_window(GApplication *application, gboolean fresh)
{
  GtkWindow *active =
      fresh ? NULL : gtk_application_get_active_window(GTK_APPLICATION(application));
  HanoiWindow *window = HANOI_IS_WINDOW(active) ? HANOI_WINDOW(active)
                                                : hanoi_window_new(GTK_APPLICATION(application));

  if (!prepare_window(GTK_APPLICATION(application), GTK_WINDOW(window)))
    return NULL;
  gtk_window_present(GTK_WINDOW(window));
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

    if (!window)
      return;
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
}

static void
hanoi_application_class_init(HanoiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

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
