/* What the board shows besides its discs, judged by its pixels. */
#include "hanoi-footer.h"
#include "hanoi-goal-card.h"
#include "hanoi-miniature.h"
#include "hanoi-scanner.h"
#include "places.h"

static Picture *
take_marked(HanoiWindow *window, HanoiMarks marks)
{
  hanoi_stage_mark(stage_of(window), &marks);
  return picture_take(stage_of(window));
}

static void
start_with_goal(HanoiWindow *window, HanoiRulesId id, const char *start, const char *goal)
{
  HanoiPuzzle puzzle = {.rules = hanoi_rules_get(id)};

  g_assert_true(hanoi_position_parse(start, puzzle.rules->n_pegs, &puzzle.start, NULL));
  g_assert_true(hanoi_position_parse(goal, puzzle.rules->n_pegs, &puzzle.goal, NULL));

  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  hanoi_game_start(hanoi_window_get_game(window), solver);
  ui_settle();
}

static void
test_discs_are_drawn_where_they_lie(HanoiWindow *window)
{
  static const guint expected[3][4] = {{4}, {3}, {2}};

  ui_set_animations(FALSE);
  ui_keys("1 2 1 3 2 3 1 2 3");

  g_autoptr(Picture) picture = picture_take(stage_of(window));

  for (guint peg = 1; peg <= 3; peg++)
    for (guint disc = 1; disc <= 4; disc++) {
      for (guint level = 0; level < 4; level++)
        g_assert_cmpint(count_disc(picture, slot_box(window, peg, level), disc) > 100, ==,
                        expected[peg - 1][level] == disc);
      g_assert_cmpint(count_disc(picture, air_box(window, peg), disc) > 100, ==,
                      peg == 3 && disc == 1);
    }
}

static void
assert_flag_on(HanoiWindow *window, guint home)
{
  g_autoptr(Picture) picture = picture_take(stage_of(window));
  g_autoptr(GPtrArray) labels = ui_find_all(ui_find(window, HANOI_TYPE_FOOTER), GTK_TYPE_LABEL);

  g_assert_cmpuint(labels->len, ==, 3);
  for (guint peg = 1; peg <= 3; peg++) {
    g_assert_cmpint(count_accent(picture, rod_box(window, peg)) > 0, ==, peg == home);
    g_assert_cmpint(g_str_has_suffix(gtk_label_get_text(labels->pdata[peg - 1]), "HOME"), ==,
                    peg == home);
  }
}

static void
test_the_flag_marks_home(HanoiWindow *window)
{
  assert_flag_on(window, 3);
  start_with_goal(window, HANOI_RULES_CLASSIC, "3,2,1//", "/3,2,1/");
  assert_flag_on(window, 2);
  start_with_goal(window, HANOI_RULES_CLASSIC, "3,2,1//", "1/3/2");
  assert_flag_on(window, 0);
}

static void
test_a_lifted_disc_leaves_the_flag_clear(HanoiWindow *window)
{
  const HanoiBox flag = hanoi_geometry_flag(geometry_of(window), 2);
  g_autoptr(Picture) bare = picture_take(stage_of(window));

  ui_set_animations(FALSE);
  start_with_goal(window, HANOI_RULES_CLASSIC, "3,2,1//4", "//4,3,2,1");
  hanoi_game_choose_peg(hanoi_window_get_game(window), 2);

  const HanoiBox same_flag = hanoi_geometry_flag(geometry_of(window), 2);
  g_autoptr(Picture) lifted = picture_take(stage_of(window));

  g_assert_cmpuint(count_disc(lifted, air_box(window, 3), 4), >, 100);
  g_assert_cmpuint(count_accent(bare, flag), >, 100);
  g_assert_cmpfloat(count_accent(lifted, same_flag), >, 0.8 * count_accent(bare, flag));
  g_assert_cmpuint(count_disc(lifted, same_flag, 4), ==, 0);
}

/* Each peg's discs in the goal's picture, told by their colours, in the position form. */
static char *
read_goal(HanoiWindow *window, guint n_pegs, guint n_discs)
{
  g_autoptr(Picture) picture = picture_take(ui_find(stage_of(window), HANOI_TYPE_MINIATURE));
  HanoiPosition goal = {.n_pegs = n_pegs, .n_discs = n_discs};
  HanoiBox column = picture_whole(picture);

  column.width /= n_pegs;
  for (guint peg = 0; peg < n_pegs; peg++) {
    column.x = peg * column.width;
    for (guint disc = 1; disc <= n_discs; disc++)
      if (count_disc(picture, column, disc) > 10)
        goal.stacks[peg] |= hanoi_discs_only(disc);
  }
  return hanoi_position_to_string(&goal);
}

static void
test_a_pattern_has_a_picture(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  g_assert_false(ui_shows(window, "GOAL"));
  start_with_goal(window, HANOI_RULES_CLASSIC, "3,2,1//", "3/2,1/");
  g_assert_true(ui_shows(window, "GOAL"));
  assert_text(read_goal(window, 3, 3), "3/2,1/");

  g_autoptr(Picture) one = picture_take(stage_of(window));
  HanoiPuzzle puzzle = *hanoi_game_get_puzzle(hanoi_window_get_game(window));

  g_assert_true(hanoi_position_parse("3,1//2", 3, &puzzle.goal, NULL));
  hanoi_stage_show(stage_of(window), &puzzle, &puzzle.start, HANOI_PEGS_NUMBERED);
  assert_text(read_goal(window, 3, 3), "3,1//2");

  /* Nothing of the goal lies on the live discs, and the picture is no peg. */
  g_autoptr(Picture) other = picture_take(stage_of(window));

  for (guint peg = 1; peg <= 3; peg++)
    g_assert_cmpuint(picture_count_changes(one, other, rod_box(window, peg)), ==, 0);
  ui_keys("1");
  ui_click(ui_find(window, HANOI_TYPE_GOAL_CARD));
  g_assert_cmpstr(ui_counter(window, "moves"), ==, "0");

  ui_keys("2 ctrl+e");
  assert_text(read_goal(window, 3, 3), "3/2,1/");
}

static void
test_ten_discs_are_pictured_on_a_phone(HanoiWindow *window)
{
  ui_resize(window, 360, 600);
  start_with_goal(window, HANOI_RULES_CLASSIC, "10,9,8,7,6,5,4,3,2,1//", "1/10,9,8,7,6,5,4,2/3");
  assert_text(read_goal(window, 3, 10), "1/10,9,8,7,6,5,4,2/3");
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
}

static void
assert_arrow_and_outline(HanoiWindow *window, gboolean of_hint, gboolean of_plan)
{
  g_autoptr(Picture) picture = picture_take(stage_of(window));

  /* The hint takes disc 1 to peg 3. The plan first wants discs 1 and 2 on peg 2. */
  g_assert_cmpint(count_accent(picture, air_box(window, 2)) > 10, ==, of_hint);
  g_assert_cmpint(count_accent(picture, slot_box(window, 3, 0)) > 10, ==, of_hint);
  g_assert_cmpint(count_accent(picture, slot_box(window, 2, 1)) > 10, ==, of_plan);
}

static void
test_the_hint_or_the_plan(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_start(window, HANOI_RULES_CLASSIC, "3,2,1//");
  ui_keys("h");
  assert_arrow_and_outline(window, TRUE, FALSE);
  ui_keys("w");
  assert_arrow_and_outline(window, FALSE, TRUE);
  ui_keys("h");
  assert_arrow_and_outline(window, TRUE, FALSE);
  ui_keys("Escape");
  assert_arrow_and_outline(window, FALSE, FALSE);
}

static void
test_the_pointer_leaves_no_column_on_the_finish(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_start(window, HANOI_RULES_CLASSIC, "1//3,2");
  ui_keys("1 3");

  g_autoptr(Picture) bare = picture_take(stage_of(window));

  ui_point_at(ui_peg(window, 3));

  g_autoptr(Picture) pointed_at = picture_take(stage_of(window));

  g_assert_cmpuint(picture_count_changes(bare, pointed_at, rod_box(window, 3)), ==, 0);
}

static void
test_the_marks_of_a_plan(HanoiWindow *window)
{
  g_autoptr(Picture) plain = picture_take(stage_of(window));
  g_autoptr(Picture) plan = take_marked(window, (HanoiMarks){.bracketed = 3, .outlined = {0, 7}});

  for (guint level = 0; level < 4; level++) {
    g_assert_cmpint(count_accent(plan, slot_box(window, 1, level)) > 10, ==, level >= 2);
    g_assert_cmpint(count_accent(plan, slot_box(window, 2, level)) > 10, ==, level < 3);
  }
  g_assert_cmpuint(picture_count_changes(plain, plan, rod_box(window, 3)), ==, 0);

  ui_set_animations(FALSE);
  ui_keys("1 3 u");

  g_autoptr(Picture) after = picture_take(stage_of(window));

  for (guint peg = 1; peg <= 2; peg++)
    g_assert_cmpuint(count_accent(after, slot_box(window, peg, 2)), ==, 0);
}

static void
assert_plan_outlines(HanoiWindow *window, guint peg, const char *levels)
{
  ui_keys("w");

  g_autoptr(Picture) plan = picture_take(stage_of(window));

  for (guint level = 0; levels[level]; level++) {
    HanoiBox left_half = slot_box(window, peg, level);

    /* Brackets are on the right. */
    left_half.width /= 2;
    g_assert_cmpint(count_accent(plan, left_half) > 10, ==, levels[level] == 'o');
  }
}

static void
test_a_plan_outlines_each_disc_at_its_height(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  start_with_goal(window, HANOI_RULES_CLASSIC, "4,3/2/1", "//4,3,2,1");
  assert_plan_outlines(window, 2, "ooo.");
  start_with_goal(window, HANOI_RULES_CLASSIC, "4/3/2,1", "//4,3,2,1");
  assert_plan_outlines(window, 2, ".oo.");
}

static void
test_the_marks_of_a_lesson(HanoiWindow *window)
{
  g_autoptr(Picture) lesson = take_marked(window, (HanoiMarks){.quieted = 12, .ringed_disc = 1});

  for (guint disc = 1; disc <= 4; disc++) {
    const HanoiBox place = slot_box(window, 1, 4 - disc);

    g_assert_cmpint(count_disc(lesson, place, disc) > 100, ==, disc <= 2);
    g_assert_cmpint(picture_count(lesson, place, hanoi_style_get_palette()->quiet_disc) > 100, ==,
                    disc > 2);
  }
  g_assert_cmpuint(count_accent(lesson, slot_box(window, 1, 3)), >, 50);
  g_assert_cmpuint(count_accent(lesson, slot_box(window, 1, 1)), ==, 0);
}

static void
test_the_marks_of_a_review(HanoiWindow *window)
{
  const HanoiColor ink = hanoi_style_get_palette()->text;
  g_autoptr(Picture) detour =
      take_marked(window, (HanoiMarks){.made = {1, 0, 2}, .better = {1, 0, 1}});
  g_autoptr(Picture) illegal =
      take_marked(window, (HanoiMarks){.has_illegal = TRUE, .illegal = {0, 1, 2}});
  g_autoptr(Picture) nowhere =
      take_marked(window, (HanoiMarks){.has_illegal = TRUE, .illegal = {1, 0, 4}});

  for (guint peg = 1; peg <= 3; peg++) {
    g_assert_cmpuint(picture_count(detour, air_box(window, peg), ink), >, 10);
    g_assert_cmpint(count_accent(detour, air_box(window, peg)) > 10, ==, peg != 3);
    g_assert_cmpint(count_error(illegal, air_box(window, peg)) > 10, ==, peg != 1);
    g_assert_cmpuint(count_accent(illegal, air_box(window, peg)), ==, 0);
  }
  g_assert_cmpuint(count_error(nowhere, picture_whole(nowhere)), ==, 0);
}

static void
test_a_highlight_frames_one_column(HanoiWindow *window)
{
  for (int framed = 2; framed >= HANOI_NO_PEG; framed--) {
    for (int peg = 0; peg < 3; peg++)
      hanoi_style_set_class(ui_peg(window, peg + 1), HANOI_SCANNER_CLASS, peg == framed);
    hanoi_game_restart(hanoi_window_get_game(window));

    g_autoptr(Picture) picture = picture_take(stage_of(window));

    for (int peg = 0; peg < 3; peg++) {
      const HanoiBox column = rod_box(window, peg + 1);

      g_assert_cmpuint(count_accent(picture, (HanoiBox){column.x, column.y, 4, 10}), ==,
                       peg == framed ? 40 : 0);
    }
  }
}

static void
test_given_names_stay_text(HanoiWindow *window)
{
  ui_resize(window, 360, 640);
  hanoi_stage_name_pegs(stage_of(window),
                        (const char *[]){"<b>a</b>", "two\nlines and far more", "", NULL});
  ui_settle();

  g_autoptr(GPtrArray) labels = ui_find_all(stage_of(window), GTK_TYPE_LABEL);

  g_assert_cmpstr(gtk_label_get_text(labels->pdata[0]), ==, "<b>a</b> · START");
  g_assert_cmpstr(gtk_label_get_text(labels->pdata[1]), ==, "two lines and … · REST");
  g_assert_cmpstr(gtk_label_get_text(labels->pdata[2]), ==, "3 · HOME");
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(stage_of(window))), <=, 360);
}

static void
test_right_to_left_mirrors_nothing(HanoiWindow *window)
{
  const HanoiMarks marks = {.bracketed = 7, .outlined = {0, 7}, .better = {1, 0, 1}};
  g_autoptr(Picture) usual = take_marked(window, marks);

  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  ui_settle();

  g_autoptr(Picture) turned = take_marked(window, marks);

  for (guint peg = 1; peg <= 3; peg++) {
    g_assert_cmpuint(picture_count_changes(usual, turned, rod_box(window, peg)), ==, 0);
    g_assert_cmpuint(picture_count_changes(usual, turned, air_box(window, peg)), ==, 0);
  }
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/marks/discs", test_discs_are_drawn_where_they_lie);
  ui_add("/marks/flag", test_the_flag_marks_home);
  ui_add("/marks/flag-is-clear", test_a_lifted_disc_leaves_the_flag_clear);
  ui_add("/marks/goal", test_a_pattern_has_a_picture);
  ui_add("/marks/goal-on-a-phone", test_ten_discs_are_pictured_on_a_phone);
  ui_add("/marks/hint-or-plan", test_the_hint_or_the_plan);
  ui_add("/marks/no-column-on-the-finish", test_the_pointer_leaves_no_column_on_the_finish);
  ui_add("/marks/plan", test_the_marks_of_a_plan);
  ui_add("/marks/plan-heights", test_a_plan_outlines_each_disc_at_its_height);
  ui_add("/marks/lesson", test_the_marks_of_a_lesson);
  ui_add("/marks/review", test_the_marks_of_a_review);
  ui_add("/marks/highlight", test_a_highlight_frames_one_column);
  ui_add("/marks/names", test_given_names_stay_text);
  ui_add("/marks/right-to-left", test_right_to_left_mirrors_nothing);
  return ui_run();
}
