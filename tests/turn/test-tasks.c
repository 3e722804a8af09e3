#include "hanoi-part-text.h"
#include "hanoi-scene-text.h"
#include "hanoi-turn-text.h"

/* The tasks are worked as a learner would, by their words. What is right comes from the recursions
 * in this file. */

enum {
  A,
  B,
  C
};

#define assert_taken(text, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (text);                                                               \
    g_assert_cmpstr(taken, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

#define assert_said(turn, expected)                                                                \
  assert_taken(hanoi_turn_text_speak(turn, HANOI_SPEECH_BRIEF), expected)
#define assert_offers(turn, expected) assert_taken(list_offers(turn), expected)
#define assert_ends(turn, expected)                                                                \
  assert_taken(hanoi_position_to_string(&hanoi_turn_get_exercise(turn)->scene.end), expected)

static HanoiTurn *
open_task(HanoiTurnTask task)
{
  HanoiTurn *turn = hanoi_turn_new(g_rand_new_with_seed(g_test_rand_int()));

  turn->task = task;
  return turn;
}

static char *
list_offers(const HanoiTurn *turn)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);
  GString *list = g_string_new(NULL);

  for (guint i = 0; i < offers.n_items; i++) {
    g_autofree char *label = hanoi_turn_text_offer(turn, offers.items[i]);

    g_string_append_printf(list, "%s%s", i > 0 ? "|" : "", label);
  }
  return g_string_free(list, FALSE);
}

static void
press(HanoiTurn *turn, const char *label)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);

  for (guint i = 0; i < offers.n_items; i++) {
    g_autofree char *text = hanoi_turn_text_offer(turn, offers.items[i]);

    if (g_str_equal(text, label)) {
      g_assert_true(hanoi_turn_take(turn, offers.items[i]));
      return;
    }
  }
  g_error("No button “%s” among %s", label, list_offers(turn));
}

static HanoiReply
reply(const HanoiTurn *turn)
{
  return hanoi_turn_get_exercise(turn)->reply;
}

static void
carry_tower(HanoiTurn *turn)
{
  hanoi_turn_move(turn, A, B);
  hanoi_turn_move(turn, A, C);
  hanoi_turn_move(turn, B, C);
}

static void
test_one_disc(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_ONE_DISC);

  assert_said(
      turn,
      "Move 1 disc from A to C. Drag it there, or choose peg A and then peg C. The keys 1, 2 and 3 choose pegs A, B and C.");
  g_assert_false(hanoi_turn_take(turn, (HanoiOffer){HANOI_OFFER_REVEAL, 0}));
  hanoi_turn_move(turn, A, B);
  assert_said(turn, "Disc 1 ends on B. It belongs on C. Your move is taken back.");
  assert_offers(turn, "");
  hanoi_turn_move(turn, A, B);
  assert_offers(turn, "Show the Answer");
  press(turn, "Show the Answer");
  assert_said(
      turn,
      "One disc just moves. Move disc 1 from A to C. It needs no smaller tower. This is the case that stops the recursion.");
  assert_offers(turn, "Next Task|Start Again");

  press(turn, "Start Again");
  assert_ends(turn, "1//");
  assert_taken(hanoi_turn_text_task_state(turn, HANOI_TURN_ONE_DISC), "Task 1, done: One disc");
  assert_taken(hanoi_turn_text_task_state(turn, HANOI_TURN_WRITE), "Task 4: Write the recursion");
  assert_taken(hanoi_turn_text_tab(turn, HANOI_TURN_ONE_DISC, FALSE), "✓\u00a01");
  assert_taken(hanoi_turn_text_tab(turn, HANOI_TURN_WRITE, TRUE), "4. Write the recursion");
  hanoi_turn_move(turn, A, C);
  press(turn, "Next Task");
  assert_taken(hanoi_turn_text_opening(turn), "Task 2 of 4.");
}

/* Every move that a hand can try on the way of three discs, but for the right ones. */
static void
test_wrong_carries(void)
{
  static const struct {
    guint n_right, from, to;
    const char *end, *said;
  } cases[] = {
      {0, A, C, "3//2,1",
       "Disc 3 cannot go to C. The smaller discs are in its way. Your move is taken back."},
      {1, A, B, "3/2,1/", "Disc 3 cannot go to B. The smaller discs are in its way."},
      {1, B, A, "3,2,1//",
       "Disc 3 cannot leave A. The smaller discs lie on top of it. Your move is taken back."},
      {1, B, C, "3//2,1",
       "Disc 3 cannot go to C. The smaller discs are in its way. Your move is taken back."},
      {2, B, A, "2,1//3", "The smaller discs end on A. They belong on C. Your move is taken back."},
      {2, C, A, "3/2,1/", "Disc 3 ends on A. It belongs on C. Your move is taken back."},
      {2, C, B, "/2,1/3", "Disc 3 cannot go to B. The smaller discs are in its way."},
  };
  static const guint right[][2] = {{A, B}, {A, C}, {B, C}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_WHOLE_CALLS);

    carry_tower(turn);
    press(turn, "Go On");
    for (guint step = 0; step < 3; step++) {
      if (step == cases[i].n_right) {
        hanoi_turn_move(turn, cases[i].from, cases[i].to);
        assert_ends(turn, cases[i].end);
        assert_said(turn, cases[i].said);
      }
      hanoi_turn_move(turn, right[step][0], right[step][1]);
      g_assert_cmpint(reply(turn), ==, HANOI_REPLY_RIGHT);
    }
    assert_ends(turn, "//3,2,1");
  }
}

static void
solve(GString *moves, guint n, char from, char to, char via)
{
  if (n > 0) {
    solve(moves, n - 1, from, via, to);
    g_string_append_printf(moves, "%u%c%c ", n, from, to);
    solve(moves, n - 1, via, to, from);
  }
}

static void
append_moves(GString *text, const HanoiTurn *turn)
{
  const HanoiScene *scene = &hanoi_turn_get_exercise(turn)->scene;

  for (guint i = 0; i < scene->n_moves; i++)
    g_string_append_printf(text, "%u%c%c ", scene->moves[i].disc, 'A' + scene->moves[i].from,
                           'A' + scene->moves[i].to);
}

static void
assert_plays(const HanoiTurn *turn, guint n, char from, char to, char via)
{
  g_autoptr(GString) played = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);

  append_moves(played, turn);
  solve(expected, n, from, to, via);
  g_assert_cmpstr(played->str, ==, expected->str);
}

static void
test_whole_calls(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_WHOLE_CALLS);
  const HanoiScene *scene = &hanoi_turn_get_exercise(turn)->scene;

  assert_taken(hanoi_scene_text_lifted(scene, 1), "Holding disc 1.");
  hanoi_turn_move(turn, A, B);
  assert_said(turn, "Move 2 discs from A to C. Now disc 2 is free, and so is peg C.");
  hanoi_turn_move(turn, A, C);
  assert_said(turn, "Move 2 discs from A to C. Disc 2 is HOME. One step is left.");
  hanoi_turn_move(turn, B, C);
  assert_said(
      turn,
      "Three steps. The small disc stepped aside, the large one went HOME, and the small one followed.");
  assert_offers(turn, "Go On");

  press(turn, "Go On");
  assert_said(
      turn,
      "Move 3 discs from A to C. You already know how to move two discs, so carry them as one piece. The keys 1, 2 and 3 choose pegs A, B and C.");
  assert_taken(hanoi_scene_text_lifted(scene, 2), "Holding discs 1 to 2.");
  assert_taken(hanoi_scene_text_peg(&scene->end, A), "Peg A, START: discs 1 2 3");
  assert_taken(hanoi_scene_text_peg(&scene->end, C), "Peg C, HOME: empty");
  carry_tower(turn);
  assert_taken(
      hanoi_turn_text_speak(turn, HANOI_SPEECH_FULL),
      "The same three steps. But carrying a stack stands for several real moves. How many real moves do 3 discs take? The choices: 4 moves. 6 moves. 7 moves. 9 moves.");

  /* The count is not told before it is guessed. */
  g_autofree char *board = hanoi_turn_text_read(turn, &scene->end);

  g_assert_nonnull(strstr(
      board, "3. Move 2 discs from B to C. A tower of 1: 1 move. A tower of 2: 3 moves. How many"));
  press(turn, "6 moves");
  assert_ends(turn, "1//3,2");
  assert_said(
      turn,
      "Too few moves. After 6 moves the tower is not on C yet. Each of the three steps counts, and the smaller stack takes 3 moves.");
  press(turn, "9 moves");
  assert_plays(turn, 3, 'A', 'C', 'B');
  assert_said(
      turn,
      "Too many moves. The tower is on C before move 9. Each of the three steps counts, and the smaller stack takes 3 moves. There is now a button, Show the Answer.");
  press(turn, "Show the Answer");
  assert_said(
      turn,
      "3 + 1 + 3 = 7 moves. The smaller stack moves twice, and the largest disc once. You can open a carried stack and watch its real moves.");
  assert_offers(turn, "Watch Step 1|Watch Step 3|Go On");
  press(turn, "Watch Step 3");
  assert_plays(turn, 2, 'B', 'C', 'A');
  assert_said(
      turn,
      "Inside step 3 are three steps again. Move 1 disc from B to A. Move disc 2 from B to C. Move 1 disc from A to C.");

  press(turn, "Go On");
  assert_said(
      turn,
      "Move 5 discs from A to C. Trust that the smaller discs can be moved, and carry them as one piece. The keys 1, 2 and 3 choose pegs A, B and C.");
  carry_tower(turn);
  press(turn, "15 moves");
  g_assert_false(hanoi_turn_is_done(turn, HANOI_TURN_WHOLE_CALLS));
  press(turn, "31 moves");
  g_assert_true(hanoi_turn_is_done(turn, HANOI_TURN_WHOLE_CALLS));
  press(turn, "Watch Step 1");
  assert_plays(turn, 4, 'A', 'B', 'C');
  assert_ends(turn, "5/4,3,2,1/");
  assert_offers(turn, "Watch Step 1|Watch Step 3|Next Task|Start Again");
}

static char *
name_call(guint n, char from, char to)
{
  return g_strdup_printf("Move %u disc%s from %c to %c", n, n == 1 ? "" : "s", from, to);
}

typedef struct {
  GHashTable *answers; /* by the moves so far and the question */
  GString *moves;
} Trace;

static void
expect(Trace *trace, const char *call, const char *question, char *answer)
{
  g_hash_table_insert(trace->answers,
                      g_strdup_printf("%s“%s” %s", trace->moves->str, call, question), answer);
}

static void
trace_call(Trace *trace, guint n, char from, char to, char via)
{
  g_autofree char *name = name_call(n, from, to);
  g_autofree char *first = name_call(n - 1, from, via);
  g_autofree char *next = g_strdup_printf("has moved disc %u. Which call does it make next?", n);

  expect(trace, name, "has begun. Does it need a further call?",
         g_strdup(n == 1 ? "No, it just moves a disc" : "Yes, it makes a smaller call"));
  if (n > 1) {
    expect(trace, name, "has begun. Which call does it make first?", g_strdup(first));
    trace_call(trace, n - 1, from, via, to);
    expect(trace, first, "has returned. Which call goes on?", g_strdup(name));
  }
  g_string_append_printf(trace->moves, "%u%c%c ", n, from, to);
  if (n > 1) {
    expect(trace, name, next, name_call(n - 1, via, to));
    trace_call(trace, n - 1, via, to, from);
  }
}

/* Tries every wrong answer, and adds its headline without digits and pegs to @slips. */
static void
try_all_but(HanoiTurn *turn, const char *answer, GHashTable *slips)
{
  g_autofree char *offers = list_offers(turn);
  g_auto(GStrv) labels = g_strsplit(offers, "|", -1);
  guint n_tries = 0;

  for (char **label = labels; *label; label++) {
    if (g_str_equal(*label, answer))
      continue;
    press(turn, *label);

    g_autoptr(HanoiTurnText) text = hanoi_turn_text_new(turn);
    g_autofree char *now = list_offers(turn);

    g_assert_cmpint(reply(turn), ==, HANOI_REPLY_WRONG);
    g_assert_true(g_str_has_suffix(text->remark, "."));
    g_assert_cmpint(g_str_has_suffix(now, "|Show the Answer"), ==, ++n_tries >= 2);
    g_hash_table_add(slips, g_strdelimit(g_strdup(text->headline), "1234ABC", '_'));
  }
  g_assert_cmpuint(n_tries, ==, g_strv_length(labels) - 1);
}

static void
answer_questions(const Trace *trace, GHashTable *asked, GHashTable *slips)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_NEXT_CALL);
  g_autoptr(GString) moves = g_string_new(NULL);
  guint n_stops = 0;
  guint n_returns = 0;

  for (append_moves(moves, turn); !hanoi_turn_is_done(turn, turn->task);
       append_moves(moves, turn)) {
    g_autoptr(HanoiTurnText) text = hanoi_turn_text_new(turn);
    char *key = g_strconcat(moves->str, text->question, NULL);
    const char *answer = g_hash_table_lookup(trace->answers, key);

    g_assert_nonnull(answer);
    g_hash_table_add(asked, key);
    n_stops += g_str_has_prefix(answer, "No,");
    n_returns += g_str_has_suffix(text->question, "goes on?");
    try_all_but(turn, answer, slips);
    press(turn, answer);

    g_autofree char *said = hanoi_turn_text_speak(turn, HANOI_SPEECH_FULL);

    g_assert_true(g_str_has_prefix(said, "That is right. "));
    press(turn, "Go On");
  }
  g_assert_cmpstr(moves->str, ==, trace->moves->str);
  g_assert_cmpuint(n_stops, ==, 1);
  g_assert_cmpuint(n_returns, ==, 2);
  assert_said(
      turn,
      "Every call has returned. Each one waited for the smaller calls that it made, and then went on.");
}

static void
test_next_call(void)
{
  static const char *const expected_slips[] = {
      "Disc _ is not on _",         "The smaller discs are not on _",
      "Disc _ cannot go to _",      "Disc _ cannot leave _",
      "Disc _ ends on _",           "The smaller discs end on _",
      "That call is no smaller",    "Nothing lies on disc _",
      "That call is still waiting", "That call is over",
  };
  g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) slips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) moves = g_string_new(NULL);
  Trace trace = {answers, moves};

  trace_call(&trace, 4, 'A', 'C', 'B');
  for (guint run = 0; run < 300; run++)
    answer_questions(&trace, asked, slips);

  /* All but whether the outermost call needs another. */
  g_assert_cmpuint(g_hash_table_size(asked), ==, g_hash_table_size(answers) - 1);
  g_assert_cmpuint(g_hash_table_size(slips), ==, G_N_ELEMENTS(expected_slips));
  for (guint i = 0; i < G_N_ELEMENTS(expected_slips); i++)
    g_assert_true(g_hash_table_contains(slips, expected_slips[i]));
}

static void
test_revealed_call(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_NEXT_CALL);

  while (hanoi_tracing_get_question(&turn->tracing)->ask != HANOI_ASK_WHO_GOES_ON) {
    for (guint i = 0; !hanoi_tracing_is_answered(&turn->tracing); i++)
      hanoi_turn_take(turn, (HanoiOffer){HANOI_OFFER_ANSWER, i});
    press(turn, "Go On");
  }

  g_autofree char *returned =
      hanoi_scene_text_call(hanoi_question_get_call(hanoi_tracing_get_question(&turn->tracing)));
  g_autofree char *line = g_strdup_printf(". Returned: %s. “", returned);
  g_autofree char *board = hanoi_turn_text_read(turn, &turn->tracing.exercise.scene.end);

  g_assert_nonnull(strstr(board, "Open calls: Move 4 discs from A to C. "));
  g_assert_nonnull(strstr(board, line));
  press(turn, returned);
  press(turn, returned);
  press(turn, "Show the Answer");

  g_autofree char *said = hanoi_turn_text_speak(turn, HANOI_SPEECH_FULL);

  g_assert_true(g_regex_match_simple(
      "^The answer. “Move (.) discs.*” made that call and waited for it. Now it moves disc \\1.$",
      said, 0, 0));
  assert_offers(turn, "Go On");
}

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
      "Write the recursion. Choose the stopping case and the pegs of each step. Then press Run.");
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
      "The calls never stop. Nothing ends them, so n sinks below 0. The run was halted. Your steps work on trust, but not for real with 1 disc. Look at this line. Stopping case: No stopping case. There is now a button, Show the Answer.");
  choose(turn, HANOI_PART_STOP, "If n is 0, move a disc and stop");
  run(turn);
  assert_taken(hanoi_scene_text_slip(&turn->writing.exercise.scene), "There is no disc 0");
  assert_taken(hanoi_scene_text_reason(&turn->writing.exercise.scene),
               "The tower has 1 disc, and the numbers begin at 1.");

  choose(turn, HANOI_PART_STOP, "If n is 0, just stop");
  press(turn, "Run");
  assert_said(turn, "First on trust. Each call carries the smaller discs as one piece.");
  assert_ends(turn, "//4,3,2,1");
  for (guint n = 1; n <= 6; n++) {
    hanoi_writing_advance(&turn->writing);
    assert_plays(turn, n, 'A', 'C', 'B');
  }
  assert_said(turn,
              "For real, with 6 discs. It works on trust. Now every call follows your steps.");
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
  g_test_add_func("/tasks/one-disc", test_one_disc);
  g_test_add_func("/tasks/wrong-carries", test_wrong_carries);
  g_test_add_func("/tasks/whole-calls", test_whole_calls);
  g_test_add_func("/tasks/next-call", test_next_call);
  g_test_add_func("/tasks/revealed-call", test_revealed_call);
  g_test_add_func("/tasks/writing", test_writing);
  g_test_add_func("/tasks/any-recipe", test_any_recipe_is_judged_and_mended);
  g_test_add_func("/tasks/choices-differ", test_choices_differ);
  g_test_add_func("/tasks/code", test_code);
  return g_test_run();
}
