/* Detours, and what a review says of them. */
#include "hanoi-review-text.h"
#include "replaying.h"

static char *
list_stops(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  char *text = NULL;

  for (guint i = 0; i < review->stops->len; i++)
    text = hanoi_message_join(text, hanoi_review_name_stop(review, i, speech));
  return text;
}

static void
test_detours(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 21 12 13 23 31");
  g_assert_false(hanoi_replay_is_recursion(replay));
  g_assert_cmpuint(hanoi_replay_get_record(replay)->n_played, ==, 1);
  assert_text(hanoi_review_describe_findings(replay, NULL, HANOI_SPEECH_FULL),
              "The first detour is move 2. There were 2 detours. Together they cost 4 moves.");
  assert_text(hanoi_lesson_review_greeting(replay, "Game", "Fine.", HANOI_SPEECH_FULL),
              "Review: Game. Fine. Move 2 begins a detour that cost 2 moves: disc 1 goes from "
              "peg 2 to peg 1. The better move is disc 2 from peg 1 to peg 3.");
  assert_emits(self, hanoi_replay_seek(replay, 1),
               "[Step 1 of 6. Disc 1 goes from peg 1 to peg 2. A detour comes next.]");
  assert_emits(self, hanoi_replay_seek(replay, 2),
               "moved(1:2>1) step [Step 2 of 6. A detour: disc 1 goes from peg 2 to peg 1. "
               "The better move is disc 2 from peg 1 to peg 3.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE),
               "jumped step [Move 6 begins a detour that cost 2 moves: disc 1 goes from peg 3 to "
               "peg 1. The tower was already HOME.]");
  assert_position(hanoi_replay_get_position(replay), "//2,1");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE), "[There is no later detour.]");
  hanoi_replay_seek_detour(replay, FALSE);
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 1);
  assert_emits(self, hanoi_replay_seek_detour(replay, FALSE), "[There is no earlier detour.]");

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 13");
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 0);
  assert_text(hanoi_review_describe_findings(replay, NULL, HANOI_SPEECH_FULL),
              "No detours: every move brought HOME nearer.");
  load(self, HANOI_RULES_CLASSIC, "2,1//", "");
  assert_text(hanoi_review_describe_findings(replay, NULL, HANOI_SPEECH_FULL),
              "There are no moves to review.");
  assert_emits(self, hanoi_replay_play(replay), "[Stopped. Step 0 of 0. The starting position.]");
}

static void
test_wandering_is_one_stop(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 21 12 21 13 32 13 21 13");
  assert_text(list_stops(self->replay, HANOI_SPEECH_FULL),
              "Moves 2 to 5 cost 5 moves. Move 8 cost 1 move.");
  assert_text(list_stops(self->replay, HANOI_SPEECH_BRIEF), "Move 2 cost 5. Move 8 cost 1.");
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
  assert_text(hanoi_review_describe_findings(self->replay, NULL, HANOI_SPEECH_FULL),
              "No detours: every move brought the goal nearer.");
  load(self, HANOI_RULES_CLASSIC, "2,1// to 2/1/", "12 23");
  assert_text(hanoi_lesson_caption(self->replay, HANOI_SPEECH_FULL),
              "Move 2 begins a detour that cost 2 moves: disc 1 goes from peg 2 to peg 3. "
              "The goal was already reached.");
  assert_text(hanoi_lesson_caption(self->replay, HANOI_SPEECH_BRIEF),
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
  assert_text(hanoi_lesson_caption(replay, HANOI_SPEECH_FULL),
              "Move 3 is not allowed. The better move is disc 1 from peg dst to peg src.");
  assert_text(list_stops(replay, HANOI_SPEECH_FULL),
              "Moves 1 to 2 cost 2 moves. Move 3 is not allowed.");
  g_assert_cmpstr(hanoi_lesson_corner(replay, 1), ==, "aux");
  assert_text(hanoi_lesson_board(replay, HANOI_SPEECH_FULL),
              "Peg src, START. Empty. Peg aux, REST. Disc 2. Peg dst, HOME. Disc 1. Step 2 of 2.");
  assert_text(hanoi_lesson_board(replay, HANOI_SPEECH_BRIEF), "aux: 2. dst: 1. Step 2.");

  self->speech = HANOI_SPEECH_BRIEF;
  assert_emits(self, hanoi_replay_seek(replay, 2), "[Step 2. 2 to aux, detour. Move 3 illegal.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE), "[No later detour.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, FALSE),
               "jumped step [Move 1: 1 to dst. Better: 1 to aux.]");
  assert_emits(self, hanoi_replay_seek(replay, 0), "[Step 0. Detour next.]");
}

static char *
findings_of(Fixture *self, const char *list, HanoiSpeech speech)
{
  g_autoptr(HanoiVerdict) verdict =
      hanoi_verdict_new(list, strlen(list), &(HanoiAssumptions){.n_discs = 2});
  const HanoiAttempt attempt = {.moves = (HanoiMove *) verdict->moves->data,
                                .n_moves = verdict->moves->len};

  hanoi_replay_load_review(self->replay, verdict->solver, &attempt);
  return hanoi_review_describe_findings(self->replay, verdict, speech);
}

static void
test_findings_of_a_list(Fixture *self, gconstpointer data)
{
  static const char *const cases[][2] = {
      {"A -> B\nA -> C\nB -> C\n", "Perfect."},
      {"A -> C\nC -> B\nA -> C\nB -> C\n", "Solved. 1 detour cost 1."},
      {"A -> B\n", "Unfinished."},
      {"A -> B\nA -> B\n", "Illegal."},
  };
  g_autofree char *full = findings_of(self, cases[1][0], HANOI_SPEECH_FULL);
  g_auto(GStrv) parts = g_strsplit(full, "The first detour is move 1.", -1);

  g_assert_cmpuint(g_strv_length(parts), ==, 2);
  g_assert_true(g_str_has_suffix(full, " One detour cost 1 move."));
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text(findings_of(self, cases[i][0], HANOI_SPEECH_BRIEF), cases[i][1]);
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
  add("/review/findings-of-a-list", test_findings_of_a_list);
  return g_test_run();
}
