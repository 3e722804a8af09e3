#include "hanoi-compat.h"

#include <adwaita.h>

/* AdwAnimation obeys the first setting only. The second came with GTK 4.22. */
gboolean
hanoi_compat_wants_motion(GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings(widget);
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get(settings, "gtk-enable-animations", &animations, NULL);
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), "gtk-interface-reduced-motion"))
    g_object_get(settings, "gtk-interface-reduced-motion", &reduced, NULL);
  return animations && !reduced;
}

void
hanoi_compat_follow_font_settings(void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  if (gtk_get_minor_version() >= 24)
    g_object_set(gtk_settings_get_default(), "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL, NULL);
#endif
}

void
hanoi_compat_load_css(GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, css);
#else
  gtk_css_provider_load_from_data(provider, css, -1);
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)

GtkWidget *
hanoi_compat_new_dialog_host(GtkWidget *content)
{
  return g_object_new(ADW_TYPE_DIALOG, "child", content, NULL);
}

GtkWidget *
hanoi_compat_new_about_host(void)
{
  return GTK_WIDGET(adw_about_dialog_new());
}

/* When the window becomes narrow or wide, libadwaita (up to 1.10 at least) hides a dialog's content
 * for a moment. If the dialog is still fading out, that ends the animation, which removes and frees
 * the dialog in the middle of its own allocation. So it is kept until that is over. */
static void
outlive_allocation(GtkWidget *host)
{
  g_idle_add_once(g_object_unref, g_object_ref(host));
}

void
hanoi_compat_present_dialog(GtkWidget *host, GtkWindow *parent, int width, int height)
{
  g_signal_connect(host, "unrealize", G_CALLBACK(outlive_allocation), NULL);
  if (width > 0)
    g_object_set(host, "content-width", width, "content-height", height, NULL);
  adw_dialog_present(ADW_DIALOG(host), GTK_WIDGET(parent));
}

void
hanoi_compat_close_dialog(GtkWidget *host)
{
  adw_dialog_force_close(ADW_DIALOG(host));
}

GtkWidget *
hanoi_compat_find_dialog(GtkWindow *parent)
{
  return GTK_WIDGET(adw_application_window_get_visible_dialog(ADW_APPLICATION_WINDOW(parent)));
}

#else

GtkWidget *
hanoi_compat_new_dialog_host(GtkWidget *content)
{
  GtkWidget *host =
      g_object_new(ADW_TYPE_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "content",
                   content, "width-request", 300, "height-request", 120, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(host, keys);
  return host;
}

GtkWidget *
hanoi_compat_new_about_host(void)
{
  return g_object_new(ADW_TYPE_ABOUT_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
}

/* The event that closes a dialog keeps it alive, and GTK would then touch a parent that is gone. */
static void
leave_parent(GtkWindow *host)
{
  gtk_window_set_transient_for(host, NULL);
}

void
hanoi_compat_present_dialog(GtkWidget *host, GtkWindow *parent, int width, int height)
{
  int most_width = gtk_widget_get_width(GTK_WIDGET(parent));
  int most_height = gtk_widget_get_height(GTK_WIDGET(parent));

  if (most_width == 0)
    gtk_window_get_default_size(parent, &most_width, &most_height);
  if (width > 0)
    gtk_window_set_default_size(GTK_WINDOW(host), MIN(width, most_width), MIN(height, most_height));

  /* As a dialog inside the window would, it has the application's actions. */
  gtk_widget_insert_action_group(host, "app", G_ACTION_GROUP(gtk_window_get_application(parent)));
  g_object_set(host, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect_after(host, "unrealize", G_CALLBACK(leave_parent), NULL);
  gtk_window_present(GTK_WINDOW(host));
}

void
hanoi_compat_close_dialog(GtkWidget *host)
{
  gtk_window_destroy(GTK_WINDOW(host));
}

GtkWidget *
hanoi_compat_find_dialog(GtkWindow *parent)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (GList *window = windows; window; window = window->next)
    if (ADW_IS_WINDOW(window->data) && gtk_window_get_transient_for(window->data) == parent)
      return window->data;
  return NULL;
}

#endif
