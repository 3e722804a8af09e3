/* Detours, and what a review says of them. */
#include "hanoi-cause.h"
#include "hanoi-review-text.h"
#include "replaying.h"

static void
test_detours(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 21 12 13 23 31");
  g_assert_false(hanoi_replay_is_recursion(replay));
  g_assert_cmpuint(hanoi_replay_get_record(replay)->n_played, ==, 1);
  assert_text(hanoi_lesson_headline(replay), "A detour of 2 extra moves");
  assert_text(hanoi_lesson_caption(replay),
              "It is better to move disc 2 to peg 3 than to move disc 1.");
  assert_text(hanoi_review_greet_game(replay, HANOI_SPEECH_FULL),
              "Review: Your game had 2 detours. Move 2 begins a detour of 2 extra moves. "
              "It is better to move disc 2 to peg 3 than to move disc 1.");
  assert_emits(self, hanoi_replay_seek(replay, 1),
               "[Step 1 of 6. Disc 1 goes from peg 1 to peg 2. A detour comes next.]");
  assert_emits(self, hanoi_replay_seek(replay, 2),
               "moved(1:2>1) step [Step 2 of 6. A detour: disc 1 goes from peg 2 to peg 1. "
               "It is better to move disc 2 to peg 3.]");
  assert_text(hanoi_lesson_headline(replay), "Step 2 of 6");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE),
               "jumped step [Move 6 begins a detour of 2 extra moves. "
               "The tower was already HOME.]");
  assert_position(hanoi_replay_get_position(replay), "//2,1");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE), "[There is no later detour.]");
  hanoi_replay_seek_detour(replay, FALSE);
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 1);
  assert_emits(self, hanoi_replay_seek_detour(replay, FALSE), "[There is no earlier detour.]");

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 13");
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 0);
  assert_text(hanoi_review_greet_game(replay, HANOI_SPEECH_FULL),
              "Review: Your game had no detours.");
  load(self, HANOI_RULES_CLASSIC, "2,1//", "");
  assert_emits(self, hanoi_replay_play(replay),
               "[Stopped. Step 0 of 0. This is how the discs start.]");
}

static void
test_wandering_is_one_stop(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 21 12 21 13 32 13 21 13");
  assert_text(hanoi_lesson_headline(self->replay), "A detour of 5 extra moves");
  hanoi_replay_seek_detour(self->replay, TRUE);
  g_assert_cmpuint(hanoi_replay_get_step(self->replay), ==, 7);
  assert_text(hanoi_lesson_headline(self->replay), "A detour of 1 extra move");
}

static void
test_costs_add_up(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint game = 0; game < 20 * HANOI_N_RULES; game++) {
    g_autoptr(HanoiSolver) solver = solver_for(game % HANOI_N_RULES, 4);
    const HanoiRules *rules = hanoi_solver_get_puzzle(solver)->rules;
    HanoiPosition position = hanoi_solver_get_puzzle(solver)->start;
    HanoiMove moves[60];

    for (guint n = 0; n < G_N_ELEMENTS(moves);) {
      const guint from = g_rand_int(rand) % rules->n_pegs;
      HanoiMove move = {hanoi_position_top(&position, from), from,
                        g_rand_int(rand) % rules->n_pegs};

      if ((g_rand_boolean(rand) && hanoi_solver_next_move(solver, &position, &move)) ||
          hanoi_rules_check(rules, &position, move.from, move.to) == HANOI_LEGAL) {
        hanoi_position_apply(&position, move);
        moves[n++] = move;
      }
    }

    g_autoptr(HanoiReview) review =
        hanoi_review_new(solver, &(HanoiAttempt){.moves = moves, .n_moves = G_N_ELEMENTS(moves)});
    guint64 length = hanoi_solver_get_minimum(solver);

    for (guint i = 0; i < review->detours->len; i++)
      length += g_array_index(review->detours, HanoiDetour, i).cost;
    g_assert_cmpuint(length, ==, G_N_ELEMENTS(moves) + hanoi_solver_distance(solver, &position));
  }
}

static void
test_a_goal_that_is_no_tower(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_CLASSIC, "3/2,1/ to 2,1/3/", "13 23 21 31 32");
  assert_text(hanoi_review_name_game(self->replay), "Your game had no detours");
  load(self, HANOI_RULES_CLASSIC, "2,1// to 2/1/", "12 23");
  assert_text(hanoi_lesson_caption(self->replay), "The goal was already reached.");
  assert_text(hanoi_review_describe_stop(self->replay, HANOI_SPEECH_BRIEF),
              "Move 2: 1 to 3. Already solved.");
  assert_text(
      hanoi_lesson_board(self->replay, HANOI_SPEECH_FULL),
      "Peg 1. Disc 2. Goal: 2. Peg 2. Disc 1. Goal: 1. Peg 3. Empty. Goal: empty. Step 1 of 2.");
  assert_text(hanoi_lesson_board(self->replay, HANOI_SPEECH_BRIEF),
              "1: 2. 2: 1. Goal. 1: 2. 2: 1. Step 1.");
}

static void
test_an_illegal_move_is_the_last_stop(Fixture *self, gconstpointer data)
{
  static const char *const names[] = {"src", "aux", "dst", NULL};
  static const HanoiMove moves[] = {{1, 0, 2}, {2, 0, 1}};
  g_autoptr(HanoiSolver) solver = solver_from(HANOI_RULES_CLASSIC, "2,1//");
  HanoiReplay *replay = self->replay;

  hanoi_replay_load_review(replay, solver, &(HanoiAttempt){moves, 2, &(HanoiMove){2, 1, 2}, names});
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 2);
  assert_text(hanoi_lesson_headline(replay), "Move 3 is not allowed");
  assert_text(hanoi_lesson_caption(replay), "It is better to move disc 1 to peg src.");
  g_assert_cmpstr(hanoi_lesson_corner(replay, 1), ==, "aux");
  assert_text(hanoi_lesson_board(replay, HANOI_SPEECH_FULL),
              "Peg src, START. Empty. Peg aux, REST. Disc 2. Peg dst, HOME. Disc 1. Step 2 of 2.");
  assert_text(hanoi_lesson_board(replay, HANOI_SPEECH_BRIEF), "aux: 2. dst: 1. Step 2.");

  self->speech = HANOI_SPEECH_BRIEF;
  assert_emits(self, hanoi_replay_seek(replay, 2),
               "[Step 2. 2 to aux, detour. Move 3 not allowed.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE), "[No later detour.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, FALSE),
               "jumped step [Move 1: 1 to dst. Better: 1 to aux.]");
  assert_emits(self, hanoi_replay_seek(replay, 0), "[Step 0. Detour next.]");
  assert_text(hanoi_lesson_caption(replay),
              "It is better to move disc 1 to peg aux than to peg dst.");
}

static char *
greet(const char *list, guint n_discs, HanoiSpeech speech)
{
  g_autoptr(HanoiVerdict) verdict =
      hanoi_verdict_new(list, strlen(list), &(HanoiAssumptions){.n_discs = n_discs});
  g_autoptr(GArray) causes = hanoi_cause_find(verdict);

  return hanoi_review_greet_list("Ann", verdict, causes, speech);
}

static void
test_greeting_a_list(void)
{
  static const char *const cases[][2] = {
      {"A -> B\nA -> C\nB -> C\n", "Review: Ann. Perfect."},
      {"A -> C\nC -> B\nA -> C\nB -> C\n", "Review: Ann. Solved."},
      {"A -> B\n", "Review: Ann. Unfinished."},
      {"A -> B\nA -> B\n", "Review: Ann. Illegal."},
      {"Move disk 2 from A to B\nMove disk 1 from A to C\nMove disk 2 from B to C\n",
       "Review: Ann. Perfect. 1 warning."},
  };
  g_autofree char *slip = greet("A -> B\nA -> B\n", 2, HANOI_SPEECH_FULL);
  g_autofree char *bug = greet("A -> C\nA -> B\nA -> C\n", 3, HANOI_SPEECH_FULL);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text(greet(cases[i][0], 2, HANOI_SPEECH_BRIEF), cases[i][1]);
  g_assert_true(g_str_has_suffix(slip, "disc 2 from peg A to peg C."));
  g_assert_nonnull(strstr(bug, " Likely cause: The second recursive call is missing."));
}

static HanoiTranscript *
transcribe(const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return hanoi_transcript_new(bytes, NULL);
}

static void
test_lines_for_the_ear(void)
{
  g_autoptr(HanoiTranscript) text = transcribe("Hello\n\n  A -> B\nA -> B\n");

  assert_text(hanoi_review_describe_line(text, 1), "Line 1, skipped: Hello");
  assert_text(hanoi_review_describe_line(text, 2), "Line 2 is empty.");
  assert_text(hanoi_review_describe_line(text, 3), "Line 3, move 1: A -> B");
  assert_text(hanoi_review_describe_line(text, 4), "Line 4, move 2, has the mistake: A -> B");
}

static void
test_what_the_board_cannot_show(void)
{
  g_autoptr(HanoiTranscript) ten = transcribe("10 discs\nA -> B\n");
  g_autoptr(HanoiTranscript) eleven = transcribe("11 discs\nA -> C\n");
  g_autoptr(HanoiTranscript) prose = transcribe("Dear teacher\n");

  g_assert_null(hanoi_review_explain_no_board(hanoi_transcript_get_verdict(ten)));
  assert_text(hanoi_review_explain_no_board(hanoi_transcript_get_verdict(eleven)),
              "This list has 11 discs, and the board shows 10 at most.");
  assert_text(hanoi_review_explain_no_board(hanoi_transcript_get_verdict(prose)),
              "There are no moves to show on the board.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add("/review/detours", test_detours);
  add("/review/wandering", test_wandering_is_one_stop);
  g_test_add_func("/review/costs-add-up", test_costs_add_up);
  add("/review/a-goal-that-is-no-tower", test_a_goal_that_is_no_tower);
  add("/review/an-illegal-move", test_an_illegal_move_is_the_last_stop);
  g_test_add_func("/review/greeting-a-list", test_greeting_a_list);
  g_test_add_func("/review/lines-for-the-ear", test_lines_for_the_ear);
  g_test_add_func("/review/what-the-board-cannot-show", test_what_the_board_cannot_show);
  return g_test_run();
}
