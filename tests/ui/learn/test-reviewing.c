#include "hanoi-footer.h"
#include "hanoi-replay-stage.h"
#include "hanoi-reviewing.h"
#include "hanoi-style.h"
#include "hanoi-verdict-text.h"
#include "looking.h"

static void
review_list(HanoiWindow *window, const char *list)
{
  g_autoptr(HanoiAnswer) answer = hanoi_answer_new_for_text("answer.txt", list);

  hanoi_answer_take_verdict(answer, hanoi_answer_judge(answer, NULL, NULL));
  g_assert_nonnull(hanoi_answer_get_verdict(answer)->solver);
  hanoi_review_answer(hanoi_window_get_pages(window), answer, FALSE);
  ui_settle();
}

static void
assert_move(HanoiMove move, const char *expected)
{
  assert_text(g_strdup_printf("%u:%u>%u", move.disc, move.from + 1, move.to + 1), expected);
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
  g_assert_cmpstr(step(window), ==, "Step 1 of 6");
  assert_text(lines(window, "findings"),
              "The first detour is move 2.|There were 2 detours. Together they cost 3 moves.");
  assert_text(lines(window, "stops"), "▾|Move 2 cost 2 moves.|▾|Move 5 cost 1 move.");
  g_assert_true(is_shown(window, "map") && !is_shown(window, "recursion"));
  g_assert_false(is_shown(window, "reading_expander"));

  const HanoiMarks marks = hanoi_replay_stage_find_marks(ui_replay(window));

  assert_move(marks.made, "1:2>1");
  assert_move(marks.better, "2:1>3");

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
  g_assert_cmpstr(step(window), ==, "Step 4 of 6");
  ui_keys("d");
  g_assert_cmpstr(caption(window), ==, "There is no later detour.");
  ui_click(ui_find_button(window, "Previous detour"));
  g_assert_cmpstr(step(window), ==, "Step 1 of 6");
  ui_click(row(window, "stops", 1));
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
  g_assert_cmpstr(caption(window), ==,
                  "Move 3 is not allowed. The better move is disc 1 from peg spare to peg target.");
  assert_move(hanoi_replay_stage_find_marks(ui_replay(window)).illegal, "2:3>2");
  g_assert_cmpuint(
      count_pixels(ui_find(window, HANOI_TYPE_STAGE), hanoi_style_get_palette()->error), >, 20);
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
  g_assert_cmpstr(step(window), ==, "Step 0 of 4");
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
