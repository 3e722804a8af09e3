#include "fixture.h"
#include "hanoi-key-table.h"
#include "hanoi-toast.h"

static void
test_every_key_is_listed(HanoiWindow *window)
{
  ui_keys("ctrl+shift+slash");

  gpointer dialog = ui_wait_for_dialog(window);

  for (const HanoiKey *key = hanoi_key_table_get(); key->title; key++)
    if (!ui_shows(dialog, key->title))
      g_error("The shortcuts dialog lacks “%s”", key->title);
}

static graphene_rect_t
get_bounds(GtkWidget *widget, HanoiWindow *window)
{
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  return bounds;
}

static void
test_a_toast_covers_nothing(HanoiWindow *window)
{
  GtkWidget *pages = GTK_WIDGET(hanoi_window_get_pages(window));
  const int height = gtk_widget_get_height(pages);

  ui_set_animations(FALSE);

  AdwToast *toast = hanoi_toast_show(pages, "A toast", "_Button", "win.learn");

  for (guint scale = 1; scale <= 2; scale++) {
    ui_set_text_scale(scale);

    const graphene_rect_t above = get_bounds(pages, window);
    const graphene_rect_t below = get_bounds(gtk_widget_get_next_sibling(pages), window);

    g_assert_cmpfloat(below.size.height, >, 0);
    g_assert_cmpfloat(above.origin.y + gtk_widget_get_height(pages), <=, below.origin.y);
  }
  hanoi_toast_dismiss(toast);
  UI_WAIT_FOR(gtk_widget_get_height(pages) >= height);
}

/* Left to itself, libadwaita then uses a dialog that it has freed. */
static void
test_narrowing_while_a_dialog_closes(HanoiWindow *window)
{
  ui_keys("ctrl+comma");
  hanoi_dialog_close(ui_wait_for_dialog(window));
  ui_resize(window, 360, 600);
  ui_wait_for_no_dialog(window);
  ui_keys("1 2");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");

  ui_keys("ctrl+comma");
  hanoi_dialog_close(ui_wait_for_dialog(window));
  ui_resize(window, 840, 600);
  ui_wait_for_no_dialog(window);
  ui_keys("1 3");
  g_assert_cmpstr(ui_status(window), ==, "Disc 2 moved to peg 3.");
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/dialogs/every-key", test_every_key_is_listed);
  ui_add("/dialogs/a-toast", test_a_toast_covers_nothing);
  ui_add("/dialogs/narrowing", test_narrowing_while_a_dialog_closes);
  return ui_run();
}
