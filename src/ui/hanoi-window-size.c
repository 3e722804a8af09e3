#include "hanoi-window-size.h"

#include "hanoi-preferences.h"

static void
store_size(GtkWindow *window, GSettings *settings)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
}

void
hanoi_window_size_keep(GtkWindow *window)
{
  GSettings *settings = hanoi_preferences_get();
  int width = 0;
  int height = 0;

  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(window, CLAMP(width, 1, G_MAXINT16 / 2),
                              CLAMP(height, 1, G_MAXINT16 / 2));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(window);

  g_signal_connect(window, "unmap", G_CALLBACK(store_size), settings);
}
