#include <math.h>

#include "fixture.h"
#include "hanoi-peg-view.h"
#include "hanoi-stage.h"
#include "hanoi-style.h"

static double
luminance(HanoiColor color)
{
  static const double weights[] = {0.0722, 0.7152, 0.2126};
  double sum = 0;

  for (guint i = 0; i < 3; i++) {
    const double value = (color >> 8 * i & 0xff) / 255.0;

    sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
  }
  return sum;
}

/* As WCAG 2 defines it. */
static double
contrast(HanoiColor a, HanoiColor b)
{
  return (MAX(luminance(a), luminance(b)) + 0.05) / (MIN(luminance(a), luminance(b)) + 0.05);
}

static void
test_palettes(void)
{
  g_assert_cmpfloat_with_epsilon(contrast(0x767676, 0xffffff), 4.54, 0.01);

  for (guint style = 0; style < 4; style++) {
    const HanoiPalette *palette = hanoi_palette_get((style & 1) != 0, (style & 2) != 0);
    const HanoiColor texts[] = {palette->text, palette->dim_text, palette->accent, palette->error};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
      g_assert_cmpfloat(MIN(contrast(texts[i], palette->paper), contrast(texts[i], palette->card)),
                        >=, 4.5);

    for (guint layer = 0; layer <= (palette->high_contrast ? 0 : HANOI_N_ARCHES); layer++) {
      const HanoiColor backdrop = layer == 0 ? palette->paper : palette->arches[layer - 1];
      const double outline = contrast(palette->outline, backdrop);

      g_assert_cmpfloat(contrast(palette->accent, backdrop), >=, 3);
      g_assert_cmpfloat(MAX(outline, contrast(palette->brass[1], backdrop)), >=, 3);
      for (guint disc = 0; disc < HANOI_MAX_GAME_DISCS; disc++) {
        g_assert_cmpfloat(contrast(palette->disc_text, palette->discs[disc]), >=, 4.5);
        g_assert_cmpfloat(MAX(outline, contrast(palette->discs[disc], backdrop)), >=, 3);
      }
    }
  }
}

static cairo_surface_t *
render(gpointer window)
{
  const int width = gtk_widget_get_width(window);
  const int height = gtk_widget_get_height(window);
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create(picture);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  graphene_rect_t frame;

  g_assert_true(gtk_widget_compute_bounds(window, window, &frame));
  gtk_snapshot_translate(snapshot, &frame.origin);
  gdk_paintable_snapshot(paintable, snapshot, frame.size.width, frame.size.height);

  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);

  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(picture);
  return picture;
}

static HanoiColor
pixel(cairo_surface_t *picture, double x, double y)
{
  const gsize offset = (gsize) y * cairo_image_surface_get_stride(picture) + 4 * (gsize) x;
  HanoiColor color = 0;

  memcpy(&color, cairo_image_surface_get_data(picture) + offset, sizeof color);
  return color & 0xffffff;
}

static graphene_rect_t
bounds_in(gpointer widget, gpointer other)
{
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(widget, other, &bounds));
  return bounds;
}

/* Whether @widget is scrolled into view. */
static gboolean
is_in_view(GtkWidget *widget)
{
  for (GtkWidget *outer = widget; (outer = gtk_widget_get_parent(outer));) {
    const graphene_rect_t inner = bounds_in(widget, outer);

    if (GTK_IS_SCROLLED_WINDOW(outer) &&
        (inner.origin.y < 0 || inner.origin.y + inner.size.height > gtk_widget_get_height(outer)))
      return FALSE;
  }
  return TRUE;
}

/* The text is large, so that its strokes have pixels of their full colour. */
static void
assert_text_stands_out(gpointer window)
{
  g_autoptr(GPtrArray) labels = ui_find_all(window, GTK_TYPE_LABEL);
  cairo_surface_t *picture = render(window);
  guint n_checked = 0;

  for (guint i = 0; i < labels->len; i++) {
    const graphene_rect_t box = bounds_in(labels->pdata[i], window);
    double best = 0;

    if (!*gtk_label_get_text(labels->pdata[i]) || !is_in_view(labels->pdata[i]))
      continue;

    const HanoiColor backdrop = pixel(picture, box.origin.x, box.origin.y);

    for (int y = 0; y < (int) box.size.height && best < 4.5; y++)
      for (int x = 0; x < (int) box.size.width; x++) {
        const HanoiColor color = pixel(picture, box.origin.x + x, box.origin.y + y);

        if (color != backdrop)
          best = MAX(best, contrast(backdrop, color));
      }
    if (best < 4.5)
      g_error("“%s” has a contrast of %.2f", gtk_label_get_text(labels->pdata[i]), best);
    n_checked++;
  }
  g_assert_cmpuint(n_checked, >=, 6);
  cairo_surface_destroy(picture);
}

static void
assert_the_board_uses_the_palette(HanoiWindow *window)
{
  const HanoiPalette *palette = hanoi_style_get_palette();
  HanoiStage *stage = ui_find(window, HANOI_TYPE_STAGE);
  const HanoiGeometry *geometry = hanoi_stage_get_geometry(stage);
  const graphene_point_t origin = bounds_in(stage, window).origin;
  const HanoiPoint middle = hanoi_geometry_slot(geometry, 1, 0);
  cairo_surface_t *picture = render(window);

  g_assert_cmphex(pixel(picture, origin.x + 2, origin.y + 2), ==, palette->paper);
  g_assert_cmphex(pixel(picture, origin.x + middle.x + 20, origin.y + middle.y), ==,
                  palette->high_contrast ? palette->paper : palette->arches[3]);
  for (guint disc = 1; disc <= 4; disc++) {
    const HanoiPoint centre = hanoi_geometry_slot(geometry, 0, 4 - disc);
    const double x = origin.x + centre.x + hanoi_geometry_disc_width(geometry, disc) / 3.5;

    g_assert_cmphex(pixel(picture, x, origin.y + centre.y), ==, palette->discs[disc - 1]);
  }
  cairo_surface_destroy(picture);
}

static void
test_every_style_as_drawn(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_resize(window, 1240, 980);
  ui_set_text_scale(1.75);
  for (guint style = 0; style < 4; style++) {
    ui_set_style((style & 1) != 0, (style & 2) != 0);
    g_assert_true(hanoi_style_get_palette() == hanoi_palette_get((style & 1) != 0, style >= 2));
    assert_the_board_uses_the_palette(window);
    assert_text_stands_out(window);

    ui_keys("ctrl+l Right Right");
    assert_text_stands_out(window);
    ui_keys("Escape ctrl+n");
    assert_text_stands_out(ui_wait_for_dialog(window));
    ui_keys("Escape");
    ui_wait_for_no_dialog(window);
  }
}

/* Nothing scrolls sideways, so what lies beside a scroller or the window is lost. */
static gboolean
is_cut_at_a_side(GtkWidget *widget)
{
  for (GtkWidget *outer = widget; (outer = gtk_widget_get_parent(outer));) {
    const graphene_rect_t inner = bounds_in(widget, outer);

    if ((GTK_IS_SCROLLED_WINDOW(outer) || GTK_IS_WINDOW(outer)) &&
        (inner.origin.x < 0 || inner.origin.x + inner.size.width > gtk_widget_get_width(outer)))
      return TRUE;
  }
  return FALSE;
}

static void
assert_no_text_is_clipped_or_covered(gpointer window)
{
  g_autoptr(GPtrArray) labels = ui_find_all(window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    GtkWidget *label = labels->pdata[i];
    const graphene_rect_t box = bounds_in(label, window);
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    PangoRectangle needed;

    pango_layout_get_pixel_extents(gtk_label_get_layout(GTK_LABEL(label)), NULL, &needed);
    if (needed.width > box.size.width + 1 || needed.height > box.size.height + 1 ||
        is_cut_at_a_side(label))
      g_error("“%s” is clipped in a window %d wide", text, gtk_widget_get_width(window));

    for (guint j = 0; j < i && is_in_view(label); j++) {
      const graphene_rect_t other = bounds_in(labels->pdata[j], window);

      if (is_in_view(labels->pdata[j]) && graphene_rect_intersection(&box, &other, NULL))
        g_error("“%s” overlaps “%s”", text, gtk_label_get_text(labels->pdata[j]));
    }
  }
}

static void
test_large_text_and_small_windows(HanoiWindow *window)
{
  static const struct {
    int width;
    int height;
    double scale;
  } cases[] = {{360, 400, 1}, {700, 500, 1}, {840, 600, 2}, {520, 700, 2}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    ui_set_text_scale(cases[i].scale);
    ui_resize(window, cases[i].width, cases[i].height);
    ui_start(window, HANOI_RULES_CLASSIC, "1/2/");
    ui_keys("2 3 1 2 2 3");
    ui_settle();
    assert_no_text_is_clipped_or_covered(window);
    ui_keys("ctrl+e d");
    assert_no_text_is_clipped_or_covered(window);
    ui_keys("Escape ctrl+n");
    assert_no_text_is_clipped_or_covered(ui_wait_for_dialog(window));
    ui_keys("Escape");
    ui_wait_for_no_dialog(window);
    ui_start(window, HANOI_RULES_CLASSIC, "10,9,8,7,6,5,4,3,2,1//");
    ui_keys("ctrl+l Right");
    assert_no_text_is_clipped_or_covered(window);
    ui_keys("Escape");
  }
}

static double
number_size(HanoiWindow *window, guint disc)
{
  HanoiStage *stage = ui_find(window, HANOI_TYPE_STAGE);
  const HanoiBrush brush =
      hanoi_brush_for_widget(GTK_WIDGET(stage), hanoi_stage_get_geometry(stage));

  g_assert_cmpfloat(hanoi_paint_number_size(&brush, disc), <, brush.geometry->disc_height);
  return hanoi_paint_number_size(&brush, disc);
}

static void
test_disc_numbers_grow_with_the_text(HanoiWindow *window)
{
  const double usual = number_size(window, 1);

  ui_set_text_scale(2);
  g_assert_cmpfloat(number_size(window, 1), >, 1.3 * usual);
}

static void
test_ten_discs_on_four_pegs_on_a_phone(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_FOUR_PEGS, "10,9,8,7,6,5,4,3,2,1///");
  ui_resize(window, 360, 640);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
  for (guint peg = 1; peg <= 4; peg++)
    g_assert_cmpint(gtk_widget_get_width(ui_peg(window, peg)), >=, 44);
  g_assert_cmpfloat(number_size(window, 1), >=, 14);
  assert_no_text_is_clipped_or_covered(window);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  g_test_add_func("/sight/palettes", test_palettes);
  ui_add("/sight/every-style-as-drawn", test_every_style_as_drawn);
  ui_add("/sight/large-text-and-small-windows", test_large_text_and_small_windows);
  ui_add("/sight/disc-numbers-grow", test_disc_numbers_grow_with_the_text);
  ui_add("/sight/ten-discs-on-a-phone", test_ten_discs_on_four_pegs_on_a_phone);
  return ui_run();
}
