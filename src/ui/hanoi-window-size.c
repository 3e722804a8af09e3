#include "hanoi-window-size.h"

#include "hanoi-config.h"
#include "hanoi-paths.h"

/* Our own schema folder first: under any prefix, or uninstalled, it is not on the data path. */
static GSettings *
open_settings(void)
{
  g_autofree char *folder = hanoi_paths_get(HANOI_PATH_SCHEMAS);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own ? own : system;
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, HANOI_APP_ID, TRUE) : NULL;

  if (!schema) {
    g_warning("The settings schema is not in %s, so the window's size is not kept", folder);
    return NULL;
  }
  return g_settings_new_full(schema, NULL, NULL);
}

static gboolean
store_size(GtkWindow *window, GSettings *settings)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
  return GDK_EVENT_PROPAGATE;
}

void
hanoi_window_size_keep(GtkWindow *window)
{
  GSettings *settings = open_settings();
  int width = 0;
  int height = 0;

  if (!settings)
    return;

  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(window, CLAMP(width, 1, G_MAXINT16 / 2),
                              CLAMP(height, 1, G_MAXINT16 / 2));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(window);

  g_object_set_data_full(G_OBJECT(window), "hanoi-settings", settings, g_object_unref);
  g_signal_connect(window, "close-request", G_CALLBACK(store_size), settings);
}
