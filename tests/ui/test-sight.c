#include <math.h>

#include "board/places.h"
#include "tour.h"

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

    g_assert_cmpfloat(contrast(palette->text, palette->quiet_disc), >=, 4.5);

    for (guint layer = 0; layer <= (palette->high_contrast ? 0 : HANOI_N_ARCHES); layer++) {
      const HanoiColor backdrop = layer == 0 ? palette->paper : palette->arches[layer - 1];
      const double outline = contrast(palette->outline, backdrop);

      g_assert_cmpfloat(contrast(palette->accent, backdrop), >=, 3);
      g_assert_cmpfloat(contrast(palette->error, backdrop), >=, 3);
      g_assert_cmpfloat(MAX(outline, contrast(palette->brass[1], backdrop)), >=, 3);
      for (guint disc = 0; disc < HANOI_MAX_GAME_DISCS; disc++) {
        g_assert_cmpfloat(contrast(palette->disc_text, palette->discs[disc]), >=, 4.5);
        g_assert_cmpfloat(MAX(outline, contrast(palette->discs[disc], backdrop)), >=, 3);
      }
    }
  }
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

/* The colour of most pixels in @box, by Boyer and Moore's vote. */
static HanoiColor
find_backdrop(Picture *picture, graphene_rect_t box)
{
  HanoiColor leader = 0;
  int lead = 0;

  for (int y = 0; y < (int) box.size.height; y++)
    for (int x = 0; x < (int) box.size.width; x++) {
      const HanoiColor color = picture_at(picture, box.origin.x + x, box.origin.y + y);

      leader = lead == 0 ? color : leader;
      lead += color == leader ? 1 : -1;
    }
  return leader;
}

/* The text is large, so that its strokes have pixels of their full colour. */
static void
assert_text_stands_out(gpointer page)
{
  GtkRoot *window = gtk_widget_get_root(page);
  g_autoptr(Picture) picture = picture_take(window);
  g_autoptr(GPtrArray) labels = ui_find_all(page, GTK_TYPE_LABEL);
  guint n_checked = 0;

  for (guint i = 0; i < labels->len; i++) {
    GtkWidget *label = labels->pdata[i];
    const graphene_rect_t box = bounds_in(label, window);
    double best = 0;

    if (!*gtk_label_get_text(GTK_LABEL(label)) || !gtk_widget_is_sensitive(label) ||
        !is_in_view(label))
      continue;

    const HanoiColor backdrop = find_backdrop(picture, box);

    for (int y = 0; y < (int) box.size.height && best < 4.5; y++)
      for (int x = 0; x < (int) box.size.width; x++) {
        const HanoiColor color = picture_at(picture, box.origin.x + x, box.origin.y + y);

        if (color != backdrop)
          best = MAX(best, contrast(backdrop, color));
      }
    if (best < 4.5) {
      g_test_message("“%s” has a contrast of %.2f", gtk_label_get_text(GTK_LABEL(label)), best);
      g_test_fail();
    }
    n_checked++;
  }
  g_assert_cmpuint(n_checked, >=, 4);
}

static void
assert_the_board_uses_the_palette(HanoiWindow *window)
{
  const HanoiPalette *palette = hanoi_style_get_palette();
  g_autoptr(Picture) picture = picture_take(stage_of(window));
  const HanoiPoint middle = hanoi_geometry_slot(geometry_of(window), 1, 0);

  g_assert_cmphex(picture_at(picture, 2, 2), ==, palette->paper);
  g_assert_cmphex(picture_at(picture, middle.x + 20, middle.y), ==,
                  palette->high_contrast ? palette->paper : palette->arches[3]);
  for (guint disc = 1; disc <= 4; disc++)
    g_assert_cmpuint(count_disc(picture, slot_box(window, 1, 4 - disc), disc), >, 100);
}

static void
assert_text_stands_out_in_every_style(gpointer page, const char *name)
{
  g_test_message("%s", name);
  for (guint style = 0; style < 4; style++) {
    ui_set_style((style & 1) != 0, (style & 2) != 0);
    assert_text_stands_out(page);
  }
}

static void
test_text_in_every_style(HanoiWindow *window)
{
  ui_resize(window, 1240, 980);
  ui_set_text_scale(1.75);
  tour_everything(window, assert_text_stands_out_in_every_style);
}

static void
test_the_board_in_every_style(HanoiWindow *window)
{
  for (guint style = 0; style < 4; style++) {
    ui_set_style((style & 1) != 0, (style & 2) != 0);
    g_assert_true(hanoi_style_get_palette() == hanoi_palette_get((style & 1) != 0, style >= 2));
    assert_the_board_uses_the_palette(window);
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
assert_no_text_is_clipped_or_covered(gpointer window, const char *name)
{
  g_autoptr(GPtrArray) labels = ui_find_all(window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    GtkWidget *label = labels->pdata[i];
    const graphene_rect_t box = bounds_in(label, window);
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    PangoRectangle needed;

    pango_layout_get_pixel_extents(gtk_label_get_layout(GTK_LABEL(label)), NULL, &needed);
    if (needed.width > box.size.width + 1 || needed.height > box.size.height + 1 ||
        is_cut_at_a_side(label)) {
      g_test_message("“%s” is clipped in %s, %d wide", text, name, gtk_widget_get_width(window));
      g_test_fail();
    }

    for (guint j = 0; j < i && is_in_view(label); j++) {
      graphene_rect_t other = bounds_in(labels->pdata[j], window);

      /* Padding in ems is cut to whole pixels in the layout, but not in the bounds. */
      graphene_rect_inset(&other, 2, 2);

      if (is_in_view(labels->pdata[j]) && graphene_rect_intersection(&box, &other, NULL)) {
        g_test_message("“%s” overlaps “%s” in %s, %d wide", text,
                       gtk_label_get_text(labels->pdata[j]), name, gtk_widget_get_width(window));
        g_test_fail();
      }
    }
  }
}

static void
test_large_text(HanoiWindow *window)
{
  static const int sizes[][2] = {{840, 600}, {520, 700}};

  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
    ui_close_window(window);
    window = ui_open_window();
    ui_set_text_scale(2);
    ui_resize(window, sizes[i][0], sizes[i][1]);
    tour_everything(window, assert_no_text_is_clipped_or_covered);
  }
}

static double
number_size(HanoiWindow *window, guint disc)
{
  const double size = hanoi_geometry_number_size(geometry_of(window), disc,
                                                 hanoi_style_get_text_scale(GTK_WIDGET(window)));

  g_assert_cmpfloat(size, <, geometry_of(window)->disc_height);
  return size;
}

static void
test_large_text_never_shrinks_the_board(HanoiWindow *window)
{
  static const struct {
    int width;
    int height;
    const char *start;
  } cases[] = {
      {840, 600, "4,3,2,1//"},
      {840, 600, "7,6,5,4,3,2,1//"},
      {640, 360, "3,2,1//"},
      {1240, 700, "10,9,8,7,6,5,4,3,2,1//"},
  };

  ui_set_animations(FALSE);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    ui_set_text_scale(1);
    ui_resize(window, cases[i].width, cases[i].height);
    ui_start(window, HANOI_RULES_CLASSIC, cases[i].start);

    const int usual_disc = geometry_of(window)->disc_height;
    const double usual_number = number_size(window, 1);

    ui_keys("w");
    ui_set_text_scale(1.25);
    UI_WAIT_FOR(geometry_of(window)->disc_height >= usual_disc);
    ui_set_text_scale(2);
    UI_WAIT_FOR(geometry_of(window)->disc_height >= usual_disc);
    g_assert_cmpfloat(number_size(window, 1), >, 1.5 * usual_number);
  }
}

static void
test_the_plan_is_in_view_with_large_text(HanoiWindow *window)
{
  ui_set_text_scale(2);
  ui_keys("w");
  UI_WAIT_FOR(is_in_view(ui_find_id(window, "plan_button")) && is_in_view(ui_peg(window, 1)));
}

static void
test_ten_discs_on_five_pegs_on_a_phone(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_resize(window, 360, 640);
  ui_start(window, HANOI_RULES_FIVE_PEGS, "10,9,8,7,6,5,4,3,2,1////");
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
  g_assert_cmpfloat(number_size(window, 1), >=, 14);
  assert_no_text_is_clipped_or_covered(window, "play");

  for (guint peg = 2; peg <= 5; peg++) {
    g_assert_cmpint(gtk_widget_get_width(ui_peg(window, peg)), >=, 44);
    g_assert_true(is_in_view(ui_peg(window, peg)));
    ui_click(ui_peg(window, 1));
    ui_click(ui_peg(window, peg));
  }
  ui_assert_drawn(window, "10,9,8,7,6,5/1/2/3/4");
}

static void
test_an_upright_phone_is_filled(HanoiWindow *window)
{
  ui_resize(window, 360, 720);

  const HanoiGeometry *geometry = geometry_of(window);

  g_assert_cmpint(geometry->bottom - geometry->top, >=, 720 / 2);
  g_assert_cmpint(geometry->disc_height, >=, 36);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  g_test_add_func("/sight/palettes", test_palettes);
  ui_add("/sight/board-in-every-style", test_the_board_in_every_style);
  ui_add("/sight/text-in-every-style", test_text_in_every_style);
  ui_add("/sight/large-text", test_large_text);
  ui_add("/sight/large-text-never-shrinks-the-board", test_large_text_never_shrinks_the_board);
  ui_add("/sight/the-plan-is-in-view", test_the_plan_is_in_view_with_large_text);
  ui_add("/sight/ten-discs-on-a-phone", test_ten_discs_on_five_pegs_on_a_phone);
  ui_add("/sight/an-upright-phone", test_an_upright_phone_is_filled);
  return ui_run();
}
