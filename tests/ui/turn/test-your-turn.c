#include "fixture.h"
#include "hanoi-turn-page.h"
#include "hanoi-turn-text.h"

#define assert_headline(window, text) g_assert_cmpstr(ui_text(page(window), "headline"), ==, text)

static gpointer
page(HanoiWindow *window)
{
  return ui_find(window, HANOI_TYPE_TURN_PAGE);
}

static void
open_page(HanoiWindow *window, const HanoiRecipe *recipe)
{
  hanoi_turn_page_open(ui_focus(window), recipe);
  ui_settle();
}

/* The @n-th shown button under the template's child @id, from 0. */
static GtkWidget *
nth_button(HanoiWindow *window, const char *id, guint n)
{
  g_autoptr(GPtrArray) buttons = ui_find_all(ui_find_id(page(window), id), GTK_TYPE_BUTTON);

  g_assert_cmpuint(n, <, buttons->len);
  return buttons->pdata[n];
}

static gboolean
draws(HanoiWindow *window, const char *position)
{
  g_autofree char *drawn = ui_drawn(window);

  return g_str_equal(drawn, position);
}

static void
open_three_discs(HanoiWindow *window)
{
  open_page(window, NULL);
  ui_click(nth_button(window, "strip", HANOI_TURN_WHOLE_CALLS));
  ui_keys("1 2 1 3 2 3");
  ui_choose(window, "Go On");
}

static void
test_a_stack_is_dragged_as_one_piece(HanoiWindow *window)
{
  ui_keys("1 2");
  open_three_discs(window);
  ui_carry(ui_peg(window, 1), ui_peg(window, 2));
  g_assert_true(draws(window, "3//"));
  ui_release();
  ui_assert_drawn(window, "3/2,1/");
  ui_drag(ui_peg(window, 1), ui_peg(window, 2));
  assert_headline(window, "Disc 3 cannot go to B");
  ui_assert_drawn(window, "3/2,1/");
  ui_drag(ui_peg(window, 1), ui_peg(window, 3));
  ui_drag(ui_peg(window, 2), ui_peg(window, 3));
  ui_assert_drawn(window, "//3,2,1");
  g_assert_true(ui_shows(ui_focus(window), "4 moves"));

  /* The pegs rest while a question is asked, and the game has not been touched. */
  ui_keys("3 1");
  ui_assert_drawn(window, "//3,2,1");
  ui_keys("Escape");
  ui_assert_drawn(window, "4,3,2/1/");
}

static void
test_a_wrong_move_is_shown_and_taken_back(HanoiWindow *window)
{
  open_three_discs(window);
  ui_send_keys("1 3");
  UI_WAIT_FOR(draws(window, "3//2,1"));
  assert_headline(window, "Disc 3 cannot go to C");
  UI_WAIT_FOR(draws(window, "3,2,1//"));

  /* Nobody has to wait for that. */
  ui_keys("1 3 1");
  g_assert_true(draws(window, "3//"));
  ui_keys("Escape");
  ui_assert_drawn(window, "3,2,1//");
  ui_choose(window, "Show the Answer");
  g_assert_true(gtk_widget_is_ancestor(ui_focus(window), ui_find_id(page(window), "board")));
  ui_keys("1 3");
  ui_assert_drawn(window, "/2,1/3");
}

static void
test_a_carried_stack_can_be_watched(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  open_three_discs(window);
  ui_keys("1 2 1 3 2 3");
  ui_choose(window, "7 moves");
  ui_choose(window, "Watch Step 1");
  UI_WAIT_FOR(draws(window, "3/2/1"));
  UI_WAIT_FOR(draws(window, "3/2,1/"));

  /* The largest stack too, and not only its end. */
  ui_choose(window, "Go On");
  ui_keys("1 2 1 3 2 3");
  ui_choose(window, "15 moves");
  ui_choose(window, "31 moves");
  ui_choose(window, "Watch Step 3");
  UI_WAIT_FOR(draws(window, "1/4,3,2/5"));
  UI_WAIT_FOR(draws(window, "1/4,3/5,2"));
}

static void
test_escape_closes_only_the_choices(HanoiWindow *window)
{
  open_page(window, NULL);
  ui_click(nth_button(window, "strip", HANOI_TURN_WRITE));

  GtkWidget *line = ui_focus(window);

  ui_keys("space");
  UI_WAIT_FOR(ui_shows(window, "If n is 0, just stop"));
  ui_keys("Escape");
  UI_WAIT_FOR(!ui_shows(window, "If n is 0, just stop") && ui_focus(window) == line);
  g_assert_true(ui_page(window) == HANOI_TYPE_TURN_PAGE);
  ui_choose(window, "Run");
  UI_WAIT_FOR(ui_shows(window, "Disc 4 cannot go to C"));
}

static void
test_a_recipe_is_mended_and_run(HanoiWindow *window)
{
  HanoiRecipe recipe = hanoi_recipe_textbook(HANOI_STOP_AT_1);

  recipe.order = HANOI_PRINT_FIRST;
  open_page(window, &recipe);
  g_assert_true(ui_shows(window, "1. Move disc n"));
  ui_choose(window, "Run");
  UI_WAIT_FOR(ui_shows(window, "Disc 4 cannot leave A"));

  GtkWidget *order = nth_button(window, "recipe_card", 5);

  ui_click(order);
  UI_WAIT_FOR(ui_focus(window) != order && ui_shows(ui_focus(window), "before both calls"));
  ui_keys("Tab space");
  UI_WAIT_FOR(ui_shows(window, "2. Move disc n") && ui_focus(window) == order);

  ui_choose(window, "Code");
  g_assert_true(ui_shows(window, "tower(n-1, rest, home, start)"));
  ui_choose(window, "Run");
  UI_WAIT_FOR(ui_shows(window, "For real, with 1 disc"));

  /* A run waits while its page is left. */
  ui_keys("Escape");
  open_page(window, NULL);
  ui_choose(window, "Skip to the End");
  assert_headline(window, "Your recursion works");
  ui_assert_drawn(window, "//6,5,4,3,2,1");
}

static void
assert_nothing_scrolls(HanoiWindow *window)
{
  GtkScrollable *view = ui_find(page(window), GTK_TYPE_VIEWPORT);
  GtkAdjustment *ways[] = {gtk_scrollable_get_hadjustment(view),
                           gtk_scrollable_get_vadjustment(view)};

  ui_settle();
  for (guint i = 0; i < G_N_ELEMENTS(ways); i++)
    g_assert_cmpfloat(gtk_adjustment_get_upper(ways[i]), <=, gtk_adjustment_get_page_size(ways[i]));
}

static void
assert_fits(HanoiWindow *window, int width, int height)
{
  HanoiRecipe recipe = hanoi_recipe_textbook(HANOI_STOP_AT_1);

  ui_resize(window, width, height);
  open_three_discs(window);
  ui_keys("1 2 1 3 2 3");
  assert_nothing_scrolls(window);
  ui_click(nth_button(window, "strip", HANOI_TURN_NEXT_CALL));
  assert_nothing_scrolls(window);
  recipe.order = HANOI_PRINT_LAST;
  open_page(window, &recipe);
  assert_nothing_scrolls(window);
}

static void
test_it_fits_a_phone(HanoiWindow *window)
{
  assert_fits(window, 360, 600);
}

static void
test_it_fits_a_phone_on_its_side(HanoiWindow *window)
{
  assert_fits(window, 640, 360);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/your-turn/drag-a-stack", test_a_stack_is_dragged_as_one_piece);
  ui_add("/your-turn/wrong-move", test_a_wrong_move_is_shown_and_taken_back);
  ui_add("/your-turn/watch", test_a_carried_stack_can_be_watched);
  ui_add("/your-turn/escape", test_escape_closes_only_the_choices);
  ui_add("/your-turn/recipe", test_a_recipe_is_mended_and_run);
  ui_add("/your-turn/phone", test_it_fits_a_phone);
  ui_add("/your-turn/phone-on-its-side", test_it_fits_a_phone_on_its_side);
  return ui_run();
}
