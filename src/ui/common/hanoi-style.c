#include "hanoi-style.h"

#include <adwaita.h>
#include <pango/pangocairo.h>

#include "hanoi-compat.h"

/* 11 points at 96 dots an inch. */
#define USUAL_FONT_PIXELS (11 * 96 / 72.0)

static void
load_colors(GtkCssProvider *provider)
{
  g_autofree char *css = hanoi_palette_to_css(hanoi_style_get_palette());

  hanoi_compat_load_css(provider, css);
}

static void
follow_palette(gpointer object, GCallback callback)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  g_signal_connect_object(manager, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(manager, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}

void
hanoi_style_init(void)
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

  hanoi_compat_follow_font_settings();
  load_colors(provider);
  follow_palette(provider, G_CALLBACK(load_colors));
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

const HanoiPalette *
hanoi_style_get_palette(void)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  return hanoi_palette_get(adw_style_manager_get_dark(manager),
                           adw_style_manager_get_high_contrast(manager));
}

void
hanoi_style_watch(GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings(widget);
  const GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);

  follow_palette(widget, redraw);
  g_signal_connect_object(settings, "notify::gtk-xft-dpi", redraw, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(settings, "notify::gtk-font-name", redraw, widget, G_CONNECT_SWAPPED);
}

double
hanoi_style_get_text_scale(GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  PangoContext *context = gtk_widget_get_pango_context(window ? GTK_WIDGET(window) : widget);
  const PangoFontDescription *font = pango_context_get_font_description(context);
  double pixels = pango_units_to_double(pango_font_description_get_size(font));

  if (!pango_font_description_get_size_is_absolute(font))
    pixels *= pango_cairo_context_get_resolution(context) / 72;
  return MAX(pixels / USUAL_FONT_PIXELS, 1);
}

void
hanoi_style_set_class(GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}
