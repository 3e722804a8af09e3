#include "learner.h"

static void
run(HanoiTurn *turn)
{
  press(turn, "Run");
  press(turn, "Skip to the End");
}

/* Picks the choice with these words. */
static void
choose(HanoiTurn *turn, HanoiPart part, const char *words)
{
  g_assert_true(hanoi_writing_shows(&turn->writing, part));
  for (guint value = 0; value < hanoi_part_count_values(part); value++) {
    hanoi_turn_choose(turn, part, value);

    g_autofree char *text = hanoi_part_text_value(part, &turn->writing.recipe, FALSE);

    if (g_str_equal(text, words))
      return;
  }
  g_error("No choice “%s”", words);
}

static void
test_writing(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_WRITE);

  assert_said(
      turn,
      "Write the recursion. Here n is the number of discs. Choose when to stop, and the pegs of each step. Then press Run.");
  g_assert_false(hanoi_writing_shows(&turn->writing, HANOI_PART_ORDER));
  run(turn);
  assert_ends(turn, "4//3,2,1");
  assert_said(
      turn,
      "Disc 4 cannot go to C. The smaller discs are in its way. So the steps fail even if each call does its job. Look at this line. 1. Move the smaller discs: START to HOME.");
  assert_offers(turn, "Run");
  choose(turn, HANOI_PART_FIRST_CALL, "START to REST");
  choose(turn, HANOI_PART_SECOND_CALL, "not at all");
  run(turn);
  assert_ends(turn, "/3,2,1/4");
  press(turn, "Show the Answer");
  assert_said(turn, "One line is mended. 3. Move the smaller discs: REST to HOME.");
  run(turn);
  assert_said(
      turn,
      "The calls never stop. Nothing ends them, so n sinks below 0. The run was halted. Your steps work with whole stacks, but not for real with 1 disc. Look at this line. Stopping case: No stopping case. There is now a button, Show the Answer.");
  choose(turn, HANOI_PART_STOP, "If n is 0, move a disc and stop");
  run(turn);
  assert_taken(hanoi_scene_text_slip(&turn->writing.exercise.scene), "There is no disc 0");
  assert_taken(hanoi_scene_text_reason(&turn->writing.exercise.scene),
               "The tower has 1 disc, and the numbers begin at 1.");

  choose(turn, HANOI_PART_STOP, "If n is 0, just stop");
  press(turn, "Run");
  assert_said(turn,
              "First with whole stacks. Trust each call to carry the smaller discs as one piece.");
  assert_ends(turn, "//4,3,2,1");
  for (guint n = 1; n <= 6; n++) {
    hanoi_writing_advance(&turn->writing);
    assert_plays(turn, n, 'A', 'C', 'B');
  }
  assert_said(
      turn,
      "For real, with 6 discs. That worked. Now each call follows your steps, with its own START, REST and HOME.");
  hanoi_writing_advance(&turn->writing);
  assert_said(
      turn,
      "Your recursion works. It moved towers of 1 to 6 discs, in 1, 3, 7, 15, 31 and 63 moves.");

  choose(turn, HANOI_PART_MOVE, "HOME to REST");
  g_assert_true(hanoi_turn_is_done(turn, HANOI_TURN_WRITE));
  assert_offers(turn, "Run");
}

static gboolean
prints_the_solution(const HanoiRecipe *recipe, guint n_discs)
{
  HanoiRecipeEnd end = HANOI_RECIPE_RETURNED;
  g_autoptr(GArray) moves = hanoi_recipe_run(recipe, n_discs, 1000, &end);
  g_autoptr(GString) printed = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++) {
    const HanoiPrintedMove move = g_array_index(moves, HanoiPrintedMove, i);

    g_string_append_printf(printed, "%d%c%c ", move.disc, 'A' + move.from, 'A' + move.to);
  }
  solve(expected, n_discs, 'A', 'C', 'B');
  return end == HANOI_RECIPE_RETURNED && g_str_equal(printed->str, expected->str);
}

static void
judge_and_mend(const HanoiRecipe *recipe)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_ONE_DISC);
  gboolean is_right = TRUE;

  for (guint n = 1; n <= 6; n++)
    is_right = is_right && prints_the_solution(recipe, n);
  hanoi_turn_open_recipe(turn, recipe);
  run(turn);
  g_assert_cmpint(reply(turn), ==, is_right ? HANOI_REPLY_RIGHT : HANOI_REPLY_WRONG);
  run(turn);
  for (guint n_mended = 0; reply(turn) == HANOI_REPLY_WRONG; n_mended++) {
    g_assert_cmpuint(n_mended, <, 3);
    g_assert_true(hanoi_writing_shows(&turn->writing, turn->writing.marked));
    press(turn, "Show the Answer");
    run(turn);
  }
  g_assert_true(prints_the_solution(&turn->writing.recipe, 5));
}

/* Whatever a student's list is taken for, with up to three parts changed. */
static void
test_any_recipe_is_judged_and_mended(void)
{
  for (guint i = 0; i < 5000; i++) {
    HanoiRecipe recipe = hanoi_recipe_textbook(i % 2 ? HANOI_STOP_AT_1 : HANOI_STOP_AT_0);

    for (guint n_changed = 0; n_changed <= i % 3; n_changed++) {
      const HanoiPart part = g_test_rand_int_range(0, HANOI_N_PARTS);

      hanoi_part_set(part, &recipe, g_test_rand_int_range(0, (int) hanoi_part_count_values(part)));
    }
    judge_and_mend(&recipe);
  }
}

/* No two choices of a part read alike, so the card shows any recipe truly. */
static void
test_choices_differ(void)
{
  for (guint i = 0; i < 2 * HANOI_N_PARTS; i++) {
    const HanoiPart part = i / 2;
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    HanoiRecipe recipe = hanoi_recipe_textbook(HANOI_STOP_AT_1);

    for (guint value = 0; value < hanoi_part_count_values(part); value++) {
      hanoi_part_set(part, &recipe, value);
      g_assert_cmpuint(hanoi_part_get(part, &recipe), ==, value);
      g_assert_true(g_hash_table_add(lines, hanoi_part_text_line(part, &recipe, i % 2 == 1)));
    }
  }
}

static void
test_code(void)
{
  HanoiRecipe recipe = hanoi_recipe_textbook(HANOI_STOP_AT_1);

  g_assert_cmpstr(hanoi_part_text_opening(TRUE), ==, "def tower(n, start, home, rest):");
  assert_taken(hanoi_part_text_value(HANOI_PART_STOP, &recipe, TRUE),
               "if n == 1: return move(n, start, home)");
  assert_taken(hanoi_part_text_value(HANOI_PART_FIRST_CALL, &recipe, TRUE),
               "tower(n-1, start, rest, home)");
  assert_taken(hanoi_part_text_value(HANOI_PART_SECOND_CALL, &recipe, TRUE),
               "tower(n-1, rest, home, start)");
  recipe.disc_offset = -1;
  recipe.order = HANOI_PRINT_LAST;
  assert_taken(hanoi_part_text_line(HANOI_PART_MOVE, &recipe, TRUE),
               "3. Move one disc: move(n-1, start, home)");
  assert_taken(hanoi_part_text_line(HANOI_PART_DISC, &recipe, FALSE),
               "Which disc to move: disc n − 1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/writing/writing", test_writing);
  g_test_add_func("/writing/any-recipe", test_any_recipe_is_judged_and_mended);
  g_test_add_func("/writing/choices-differ", test_choices_differ);
  g_test_add_func("/writing/code", test_code);
  return g_test_run();
}
