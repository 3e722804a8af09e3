/* Every page and dialog fits a phone either way up, and a projector, in the language that is the
 * argument. If $HANOI_PICTURES names a folder, a picture of each goes there. */
#include <glib/gi18n.h>
#include <locale.h>

#include "board/picture.h"
#include "hanoi-config.h"
#include "hanoi-stage.h"
#include "hanoi-transport.h"
#include "tour.h"

static const char *language;
static int wanted_width;
static int wanted_height;
static char *situation;

G_GNUC_PRINTF(1, 2)
static void
complain(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *fault = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  g_test_message("%s: %s", situation, fault);
  g_test_fail();
}

/* Whether @widget lies inside each scroller around it, and inside its window. */
static gboolean
is_in_view(GtkWidget *widget, GtkOrientation axis)
{
  for (GtkWidget *outer = widget; (outer = gtk_widget_get_parent(outer));) {
    const graphene_rect_t box = bounds_in(widget, outer);
    const gboolean is_across = axis == GTK_ORIENTATION_HORIZONTAL;
    const double first = is_across ? box.origin.x : box.origin.y;
    const double last = first + (is_across ? box.size.width : box.size.height);

    if ((GTK_IS_SCROLLED_WINDOW(outer) || GTK_IS_WINDOW(outer)) &&
        (first < -1 || last > gtk_widget_get_size(outer, axis) + 1))
      return FALSE;
  }
  return TRUE;
}

/* Nothing scrolls sideways, so what lies beside a scroller is lost. */
static void
check_label(GtkWidget *label)
{
  PangoLayout *layout = gtk_label_get_layout(GTK_LABEL(label));
  PangoRectangle needed;

  pango_layout_get_pixel_extents(layout, NULL, &needed);
  if (pango_layout_is_ellipsized(layout) || needed.width > gtk_widget_get_width(label) + 1 ||
      needed.height > gtk_widget_get_height(label) + 1 ||
      !is_in_view(label, GTK_ORIENTATION_HORIZONTAL))
    complain("“%s” is clipped", gtk_label_get_text(GTK_LABEL(label)));
}

static gboolean
is_main_control(GtkWidget *widget)
{
  return gtk_widget_is_focus(widget) || HANOI_IS_STAGE(widget) || HANOI_IS_TRANSPORT(widget) ||
         gtk_widget_has_css_class(widget, "suggested-action") ||
         gtk_widget_has_css_class(widget, "destructive-action");
}

static gboolean
is_out_of_view(GtkWidget *widget)
{
  if (is_main_control(widget) && !is_in_view(widget, GTK_ORIENTATION_VERTICAL))
    return TRUE;
  return (is_main_control(widget) || GTK_IS_BUTTON(widget)) &&
         !is_in_view(widget, GTK_ORIENTATION_HORIZONTAL);
}

/* GTK may ask this of any widget, and warns if that passes on a height too low for its child. */
static void
ask_width_at_least_height(GtkWidget *widget)
{
  int height = 0;

  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, height, NULL, NULL, NULL, NULL);
}

static void
take_picture(gpointer shown)
{
  g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("HANOI_PICTURES"), situation);
  g_autoptr(Picture) picture = picture_take(gtk_widget_get_root(shown));

  g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
}

static void
check_fit(gpointer shown, const char *name)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(shown));
  g_autoptr(GPtrArray) widgets = ui_find_all(shown, GTK_TYPE_WIDGET);

  situation = g_strdup_printf("%s-%dx%d-%s", language, wanted_width, wanted_height, name);
  if (gtk_widget_get_width(window) > wanted_width || gtk_widget_get_height(window) > wanted_height)
    complain("it needs %dx%d", gtk_widget_get_width(window), gtk_widget_get_height(window));
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (GTK_IS_LABEL(widget))
      check_label(widget);
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Hanoi"))
      ask_width_at_least_height(widget);
    if (is_out_of_view(widget))
      complain("a %s is out of view", G_OBJECT_TYPE_NAME(widget));
  }
  if (g_getenv("HANOI_PICTURES"))
    take_picture(shown);
  g_clear_pointer(&situation, g_free);
}

/* Without a compositor the window has a border, which a phone's has not. */
static void
tour_at(HanoiWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  const int border = gdk_surface_get_width(surface) - gtk_widget_get_width(GTK_WIDGET(window));

  wanted_width = width;
  wanted_height = height;
  ui_resize(window, width + border, height + border);
  tour_everything(window, check_fit);
}

static void
test_upright_phone(HanoiWindow *window)
{
  tour_at(window, 360, 600);
}

static void
test_phone_on_its_side(HanoiWindow *window)
{
  tour_at(window, 640, 360);
}

static void
test_projector(HanoiWindow *window)
{
  tour_at(window, 1920, 1080);
}

/* gettext ignores LANGUAGE in the C locale, but any other one will do. */
static void
speak_language(void)
{
  g_autofree char *locale = g_build_filename(g_get_home_dir(), "en_US.UTF-8", NULL);
  g_autofree char *catalogues = g_build_filename(g_getenv("G_TEST_BUILDDIR"), "..", "po", NULL);
  const char *command[] = {"localedef", "-i", "en_US", "-f", "UTF-8", locale, NULL};

  g_assert_true(g_spawn_sync(NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, NULL, NULL));
  g_setenv("LOCPATH", g_get_home_dir(), TRUE);
  g_setenv("LC_ALL", "en_US.UTF-8", TRUE);
  g_setenv("LANGUAGE", language, TRUE);
  g_assert_nonnull(setlocale(LC_ALL, ""));
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_assert_cmpstr(_("Undo"), !=, "Undo");
}

int
main(int argc, char **argv)
{
  language = argv[1];
  if (!g_str_equal(language, "en"))
    speak_language();
  ui_init(&argc, &argv);
  if (g_str_equal(language, "ar"))
    gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  ui_add("/fit/360x600", test_upright_phone);
  ui_add("/fit/640x360", test_phone_on_its_side);
  ui_add("/fit/1920x1080", test_projector);
  return ui_run();
}
