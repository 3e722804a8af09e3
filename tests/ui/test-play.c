#include "fixture.h"
#include "hanoi-board.h"

static GtkWidget *
peg(HanoiWindow *window, guint number)
{
  return hanoi_board_get_peg_button(ui_find(window, HANOI_TYPE_BOARD), number - 1);
}

static void
test_perfect_game(HanoiWindow *window)
{
  ui_click(ui_find_button(window, "3"));
  ui_keys("1 3 1 2 3 2");
  ui_click(peg(window, 1));
  ui_click(peg(window, 3));
  ui_drag(peg(window, 2), peg(window, 1));
  ui_resize(window, 360, 400);
  g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(window), "narrow"));
  ui_drag(peg(window, 2), peg(window, 3));
  ui_keys("1 3");
  g_assert_cmpstr(ui_text(window, "status_label"), ==, "3 discs in 7 moves. A perfect path.");
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/play/perfect-game", test_perfect_game);
  return ui_run();
}
