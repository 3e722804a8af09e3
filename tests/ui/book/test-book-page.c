#include "fixture.h"
#include "hanoi-book-card.h"
#include "hanoi-book-page.h"
#include "hanoi-preferences.h"

/* Marks last as long as the process, so each test solves puzzles of its own. */

static gpointer
open_book(HanoiWindow *window)
{
  ui_keys("ctrl+b");
  g_assert_true(ui_page(window) == HANOI_TYPE_BOOK_PAGE);
  return ui_find(window, HANOI_TYPE_BOOK_PAGE);
}

static gpointer
find_card(gpointer page, const char *name)
{
  g_autoptr(GPtrArray) cards = ui_find_all(page, HANOI_TYPE_BOOK_CARD);

  for (guint i = 0; i < cards->len; i++)
    if (ui_shows(cards->pdata[i], name))
      return cards->pdata[i];
  g_error("No card shows %s", name);
}

#define assert_card_says(page, name, rest)                                                         \
  gtk_test_accessible_assert_property(find_card(page, name), GTK_ACCESSIBLE_PROPERTY_LABEL,        \
                                      name ". " rest)

static gboolean
is_in_view(GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds(widget, scroller, &bounds) && bounds.size.height > 0 &&
         graphene_rect_contains_rect(&GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(scroller),
                                                         gtk_widget_get_height(scroller)),
                                     &bounds);
}

static void
test_by_pointer(HanoiWindow *window)
{
  g_assert_null(ui_lookup(window, HANOI_TYPE_BOOK_PAGE));

  gpointer page = open_book(window);

  ui_click(ui_find_button(page, "Chapter 3: Patterns"));
  g_assert_true(ui_shows(page, "Make the board look like the picture."));
  g_assert_true(ui_shows(find_card(page, "Odd and Even"), "11 moves"));
  assert_card_says(page, "Staircase", "2 moves.");

  ui_click(find_card(page, "Staircase"));
  g_assert_true(ui_page(window) != HANOI_TYPE_BOOK_PAGE);
  ui_assert_drawn(window, "3,2,1//");
  ui_keys("1 2 2 3 1 2");
  open_book(window);
  assert_card_says(page, "Staircase", "2 moves. Solved.");

  ui_click(find_card(page, "Staircase"));
  ui_keys("1 3 1 2");
  open_book(window);
  assert_card_says(page, "Staircase", "2 moves. Solved perfectly.");
  assert_card_says(page, "Change Ends", "3 moves.");

  ui_click(ui_find_button(page, "Make Your Own…"));
  g_assert_true(ui_shows(ui_wait_for_dialog(window), "The minimum is 2 moves."));
}

static void
test_by_keys(HanoiWindow *window)
{
  gpointer page = open_book(window);

  g_assert_true(ui_focus(window) == find_card(page, "Cherry on Top"));
  ui_keys("Right Down");
  g_assert_true(ui_focus(window) == find_card(page, "So Near"));
  ui_keys("Up Left Return");
  ui_assert_drawn(window, "1//3,2");
  ui_keys("1 3");

  /* With no puzzle of the book on the board, it opens at the first that is not solved. */
  ui_start(window, HANOI_RULES_CLASSIC, "3,2,1//");
  open_book(window);
  g_assert_true(ui_focus(window) == find_card(page, "Two Friends"));

  ui_keys("shift+Tab shift+Tab shift+Tab space");
  UI_WAIT_FOR(ui_shows(page, "Rules of the Road"));
  UI_WAIT_FOR(ui_shows(find_card(page, "Stepping Stone"), "2 moves · No Jumping"));
  ui_keys("Tab Tab space");
  UI_WAIT_FOR(ui_page(window) != HANOI_TYPE_BOOK_PAGE);
  g_assert_cmpstr(ui_counter(window, "minimum"), ==, "2");

  open_book(window);
  g_assert_true(ui_focus(window) == find_card(page, "Stepping Stone"));
  ui_keys("Escape");
  ui_assert_drawn(window, "1//3,2");
}

/* One switch steps along the Tab order. */
static void
test_the_way_back_is_short(HanoiWindow *window)
{
  GtkWidget *back = ui_find_button(open_book(window), "Back to the game");
  guint n_stops = 0;

  gtk_widget_grab_focus(back);
  do
    ui_keys("Tab");
  while (++n_stops < 30 && ui_focus(window) != back);
  g_assert_cmpuint(n_stops, ==, 16);
}

static void
test_remembering_is_offered(HanoiWindow *window)
{
  GtkCheckButton *remember = ui_find(open_book(window), GTK_TYPE_CHECK_BUTTON);

  g_assert_false(gtk_check_button_get_active(remember));
  ui_click(remember);
  g_assert_true(g_settings_get_boolean(hanoi_preferences_get(), HANOI_REMEMBER_KEY));
  ui_click(remember);
  g_assert_false(g_settings_get_boolean(hanoi_preferences_get(), HANOI_REMEMBER_KEY));
}

static void
test_on_a_phone(HanoiWindow *window)
{
  ui_resize(window, 360, 600);
  ui_start(window, HANOI_RULES_CLASSIC, "6,3/5,4/2,1");

  gpointer page = open_book(window);

  g_assert_true(ui_focus(window) == find_card(page, "Think Backwards"));
  UI_WAIT_FOR(is_in_view(ui_focus(window)));
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
}

/* GTK's warning about a widget that measures itself in two ways is fatal here. */
static void
test_turning_the_phone(HanoiWindow *window)
{
  ui_resize(window, 370, 610);
  ui_resize(window, 650, 370);

  gpointer page = open_book(window);

  UI_WAIT_FOR(is_in_view(find_card(page, "Next Door")));
  ui_resize(window, 370, 610);
  g_assert_true(is_in_view(find_card(page, "Cherry on Top")));
  g_assert_false(is_in_view(find_card(page, "Heads or Tails")));
}

static void
test_closing_in_mid_search(HanoiWindow *window)
{
  gpointer page = open_book(window);

  g_signal_emit_by_name(ui_find_button(page, "Chapter 6: More Pegs"), "clicked");
  g_assert_false(ui_shows(page, "19 moves"));
  ui_close_window(window);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/book/by-pointer", test_by_pointer);
  ui_add("/book/by-keys", test_by_keys);
  ui_add("/book/the-way-back-is-short", test_the_way_back_is_short);
  ui_add("/book/remembering", test_remembering_is_offered);
  ui_add("/book/on-a-phone", test_on_a_phone);
  ui_add("/book/turning-the-phone", test_turning_the_phone);
  ui_add("/book/closing-in-mid-search", test_closing_in_mid_search);
  return ui_run();
}
