#include "board/picture.h"
#include "hanoi-footer.h"
#include "hanoi-stage.h"
#include "hanoi-style.h"
#include "hanoi-verdict-text.h"
#include "looking.h"

/* Whether an arrow of that colour passes over the middle between two neighbouring pegs. */
static gboolean
has_arrow(HanoiWindow *window, guint left_peg, HanoiColor color)
{
  GtkWidget *stage = ui_find(window, HANOI_TYPE_STAGE);
  g_autoptr(Picture) picture = picture_take(stage);
  const HanoiBox whole = picture_whole(picture);

  return picture_count(picture,
                       (HanoiBox){whole.width * left_peg / 3 - 20, 0, 40, whole.height / 2},
                       color) > 0;
}

/* Two detours, at moves 2 and 5. */
static void
review_a_game(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CLASSIC, "2,1//");
  ui_keys("1 2 2 1 1 2 1 3 2 1 1 3 ctrl+e");
}

static void
test_it_opens_before_the_first_detour(HanoiWindow *window)
{
  review_a_game(window);
  g_assert_true(ui_shows(window, "Your game had 2 detours"));
  g_assert_cmpstr(step(window), ==, "A detour of 2 extra moves");
  g_assert_cmpstr(caption(window), ==, "It is better to move disc 2 to peg 3 than to move disc 1.");
  assert_text(lines(window, "panels"), "Map");
  g_assert_true(has_arrow(window, 2, hanoi_style_get_palette()->accent));
  g_assert_false(has_arrow(window, 2, hanoi_style_get_palette()->text));

  ui_click(ui_find_id(window, "map_button"));
  g_assert_true(is_within(ui_find_id(window, "map"), window));
  g_assert_true(ui_focus(window) == ui_find_id(window, "map_button"));

  ui_click(ui_find_button(window, "Play from Here"));
  g_assert_true(ui_is_playing(window));
  ui_assert_drawn(window, "2/1/");
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "1");
  ui_keys("u ctrl+shift+z ctrl+shift+z ctrl+shift+z ctrl+shift+z");
  ui_assert_drawn(window, "/1/2");
}

static void
test_going_from_detour_to_detour(HanoiWindow *window)
{
  review_a_game(window);
  ui_keys("d");
  g_assert_cmpstr(step(window), ==, "A detour of 1 extra move");
  ui_keys("d");
  g_assert_cmpstr(caption(window), ==, "There is no later detour.");
  ui_click(ui_find_button(window, "Previous detour"));
  g_assert_cmpstr(step(window), ==, "A detour of 2 extra moves");
  ui_click(ui_find_button(window, "Next detour"));
  ui_click(ui_find_button(window, "Play from Here"));
  ui_assert_drawn(window, "/1/2");
}

static void
test_the_slider_marks_each_detour(HanoiWindow *window)
{
  const HanoiColor color = hanoi_style_get_palette()->text;

  review_list(window, "A -> B\nA -> C\nB -> C\n");

  const guint none = count_pixels(ui_find_id(window, "transport"), color);

  review_list(window, "A -> B\nA -> C\nB -> A\nA -> C\n");

  const guint one = count_pixels(ui_find_id(window, "transport"), color);

  g_assert_cmpuint(one, >, none + 10);
  review_list(window, "A -> C\nC -> B\nA -> C\nB -> A\nA -> C\n");
  g_assert_cmpuint(count_pixels(ui_find_id(window, "transport"), color), >, one + 10);
}

static void
test_an_illegal_list_in_its_own_words(HanoiWindow *window)
{
  review_list(window, "Move disk 1 from source to spare\nMove disk 2 from source to target\n"
                      "Move disk 2 from target to spare\n");
  g_assert_cmpstr(step(window), ==, "Move 3 is not allowed");
  g_assert_cmpstr(caption(window), ==, "It is better to move disc 1 to peg target.");
  g_assert_true(has_arrow(window, 2, hanoi_style_get_palette()->error));
  g_assert_false(has_arrow(window, 1, hanoi_style_get_palette()->error));
  g_assert_nonnull(strstr(
      gtk_label_get_text(ui_find(ui_find(window, HANOI_TYPE_FOOTER), GTK_TYPE_LABEL)), "source"));

  assert_text(lines(window, "reading_expander"), "How the list was read");
  ui_click(ui_find_id(window, "reading_expander"));
  g_assert_true(is_shown(window, "reading_label"));

  ui_keys("ctrl+l");
  g_assert_false(is_shown(window, "findings"));
  g_assert_null(strstr(
      gtk_label_get_text(ui_find(ui_find(window, HANOI_TYPE_FOOTER), GTK_TYPE_LABEL)), "source"));
}

static void
test_warnings_are_shown(HanoiWindow *window)
{
  static const char list[] = "Move disk 2 from A to B\nMove disk 1 from A to C\n"
                             "Move disk 2 from B to C\n";
  g_autoptr(HanoiVerdict) verdict = hanoi_verdict_new(list, strlen(list), NULL);
  g_auto(GStrv) warnings = hanoi_verdict_list_warnings(verdict);

  g_assert_nonnull(warnings[0]);
  review_list(window, list);
  g_assert_true(is_shown(window, "warnings_label"));
  g_assert_true(g_str_has_prefix(ui_text(window, "warnings_label"), warnings[0]));
}

static void
test_the_focus_stays_on_the_page(HanoiWindow *window)
{
  ui_keys("ctrl+l");
  gtk_widget_grab_focus(ui_find_button(window, "More discs"));
  review_list(window, "A -> C\nC -> B\nA -> C\nB -> C\n");
  g_assert_true(ui_focus(window) == ui_find_id(window, "play_button"));

  ui_keys("bracketright");
  g_assert_cmpuint(hanoi_replay_get_n_steps(ui_replay(window)), ==, 4);
  gtk_widget_grab_focus(ui_find_button(window, "Next detour"));
  ui_keys("ctrl+l");
  g_assert_true(ui_focus(window) == ui_find_id(window, "play_button"));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/reviewing/opens-before-the-first-detour", test_it_opens_before_the_first_detour);
  ui_add("/reviewing/from-detour-to-detour", test_going_from_detour_to_detour);
  ui_add("/reviewing/the-slider", test_the_slider_marks_each_detour);
  ui_add("/reviewing/an-illegal-list", test_an_illegal_list_in_its_own_words);
  ui_add("/reviewing/warnings", test_warnings_are_shown);
  ui_add("/reviewing/the-focus", test_the_focus_stays_on_the_page);
  return ui_run();
}
