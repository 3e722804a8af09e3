/* The replay, together with the sentences that the Learn page makes of it. */
#include "hanoi-call-text.h"
#include "hanoi-idea-text.h"
#include "replaying.h"

static void
play_to_the_end(HanoiReplay *replay)
{
  hanoi_replay_play(replay);
  while (hanoi_replay_get_playing(replay))
    g_main_context_iteration(NULL, TRUE);
}

static void
test_stepping(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  assert_emits(self, load(self, HANOI_RULES_CLASSIC, "3,2,1//", NULL), "loaded step ");
  g_assert_true(hanoi_replay_is_recursion(replay));
  assert_text(hanoi_lesson_solution_name(replay), "The solution for 3 discs");
  assert_emits(self, hanoi_replay_seek(replay, -1), "[Step 0 of 7. This is how the discs start.]");
  assert_emits(
      self, hanoi_replay_seek(replay, 1),
      "moved(1:1>3) step [Step 1 of 7. 1 call opens, down to level 2: Move 2 discs from A to B. "
      "Move disc 1 from A to C.]");
  assert_emits(self, hanoi_replay_seek(replay, 99),
               "jumped step [Step 7 of 7. Move disc 1 from A to C. Every call has returned.]");
  assert_emits(self, hanoi_replay_seek(replay, 6),
               "moved(1:3>1) step [Step 6 of 7. Move disc 2 from B to C.]");
  assert_text(hanoi_lesson_board(replay, HANOI_SPEECH_FULL),
              "Peg A, START. Disc 1. Peg B, REST. Empty. "
              "Peg C, HOME. Discs from the top: 2, 3. Step 6 of 7.");

  assert_text(hanoi_lesson_searching(9), "Finding the solution for 9 discs…");

  g_autofree char *map = hanoi_lesson_map(replay, HANOI_SPEECH_FULL);

  g_assert_true(g_str_has_prefix(map, "You are in the part of the map nearest HOME, 1 move"));
  assert_emits(self, load(self, HANOI_RULES_CLASSIC, "1//", NULL), "loaded step ");
}

static void
test_every_jump_lands_right(Fixture *self, gconstpointer data)
{
  static const char *const positions[] = {"3,2,1//", "3,2//1", "3/2/1",  "3/2,1/",
                                          "/2,1/3",  "1/2/3",  "1//3,2", "//3,2,1"};

  load(self, HANOI_RULES_CLASSIC, positions[0], NULL);
  for (guint pair = 0; pair < 64; pair++) {
    hanoi_replay_seek(self->replay, pair / 8);
    hanoi_replay_seek(self->replay, pair % 8);
    assert_position(hanoi_replay_get_position(self->replay), positions[pair % 8]);
  }
}

static void
test_fast_playback_speaks_only_where_it_stops(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;
  const char *playback =
      "playing [Playing.]moved(1:1>2) step []moved(2:1>3) step []"
      "moved(1:2>3) step playing [Stopped. Step 3 of 3. Move disc 1 from B to C.]";
  g_autofree char *again = g_strconcat("jumped step ", playback, NULL);

  load(self, HANOI_RULES_CLASSIC, "2,1//", NULL);
  while (hanoi_replay_get_speed(replay) < 30)
    hanoi_replay_change_speed(replay, TRUE);
  assert_emits(self, hanoi_replay_change_speed(replay, TRUE), "[30 steps a second.]");
  assert_emits(self, play_to_the_end(replay), playback);
  assert_emits(self, play_to_the_end(replay), again);
  assert_emits(self, hanoi_replay_pause(replay), "");
}

static void
test_slow_playback(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;
  gboolean playing = FALSE;
  double speed = 0;
  guint step = 1;

  hanoi_replay_play(replay);
  assert_emits(self, hanoi_replay_change_speed(replay, FALSE), "speed [A step every 2 seconds.]");
  hanoi_replay_change_speed(replay, FALSE);
  assert_emits(self, hanoi_replay_change_speed(replay, FALSE), "[A step every 4 seconds.]");
  assert_text(hanoi_lesson_outcome(replay, HANOI_REPLAY_ADVANCED, HANOI_SPEECH_FULL),
              "Step 0 of 1. This is how the discs start.");
  g_object_get(replay, "playing", &playing, "speed", &speed, "step", &step, NULL);
  g_assert_true(playing && speed == 0.25 && step == 0);
}

static void
test_other_puzzles(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_FOUR_PEGS, "4,3,2,1///", NULL);
  g_assert_false(hanoi_replay_is_recursion(self->replay));
  g_assert_cmpuint(hanoi_replay_get_n_steps(self->replay), ==, 9);
  assert_text(hanoi_lesson_solution_name(self->replay), "Four Pegs: a solution for 4 discs");
  hanoi_replay_seek(self->replay, 9);
  assert_position(hanoi_replay_get_position(self->replay), "///4,3,2,1");

  load(self, HANOI_RULES_CLASSIC, "3/2/1", NULL);
  g_assert_false(hanoi_replay_is_recursion(self->replay));
  g_assert_cmpuint(hanoi_replay_get_n_steps(self->replay), ==, 5);

  load(self, HANOI_RULES_CLASSIC, "//2,1 to /2,1/", NULL);
  g_assert_true(hanoi_replay_is_recursion(self->replay));
  load(self, HANOI_RULES_CLASSIC, "//2,1", NULL);
  g_assert_false(hanoi_replay_is_recursion(self->replay));
  assert_emits(self, hanoi_replay_step_over(self->replay),
               "[Step 0 of 0. This is how the discs start.]");
}

static void
test_a_goal_that_is_no_tower(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_CLASSIC, "3/2,1/ to 2,1/3/", NULL);
  g_assert_cmpuint(hanoi_replay_get_n_steps(self->replay), ==, 5);
  assert_text(hanoi_lesson_map(self->replay, HANOI_SPEECH_FULL),
              "You are in the part of the map nearest peg A, 5 moves from the goal. "
              "The map is a triangle of triangles, with A at the left, B at the top and C at the "
              "right.");
  assert_text(hanoi_lesson_map_caption(self->replay),
              "Each point is one way that the discs can lie. Each line is a move. "
              "The ring is the goal. "
              "To see a step, choose its point.");
}

/* The rows, one to a line. */
static char *
list_rows(HanoiReplay *replay, HanoiSpeech speech)
{
  const GArray *calls = hanoi_replay_get_calls(replay);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < calls->len; i++) {
    g_autofree char *row = hanoi_call_describe_row(&g_array_index(calls, HanoiCall, i), speech);

    g_string_append_printf(text, "%s\n", row);
  }
  return g_string_free(text, FALSE);
}

static void
test_calls_in_words(Fixture *self, gconstpointer data)
{
  load(self, HANOI_RULES_CLASSIC, "3,2,1//", NULL);
  hanoi_replay_seek(self->replay, 4);
  assert_text(list_rows(self->replay, HANOI_SPEECH_FULL),
              "Under way: Move 3 discs from A to C, level 1\n"
              "Finished: Move 2 discs from A to B, level 2\n"
              "Current: Move disc 3 from A to C, level 2\n"
              "Waiting: Move 2 discs from B to C, level 2\n");

  load(self, HANOI_RULES_FOUR_PEGS, "3,2,1///", NULL);
  assert_text(list_rows(self->replay, HANOI_SPEECH_FULL),
              "Under way: Move 3 discs from A to D, level 1\n"
              "Waiting: Move 2 discs aside for disc 3, level 2\n"
              "Waiting: Move disc 3 from A to D, level 2\n"
              "Waiting: Gather 2 discs on D, level 2\n");
  assert_text(list_rows(self->replay, HANOI_SPEECH_BRIEF),
              "Under way: 3 discs to D\nWaiting: 2 discs aside\nWaiting: Disc 3 to D\n"
              "Waiting: 2 discs to D\n");

  load(self, HANOI_RULES_CLASSIC, "3/2,1/ to 2,1/3/", NULL);
  assert_text(list_rows(self->replay, HANOI_SPEECH_FULL),
              "Under way: Bring 3 discs to their places, level 1\n"
              "Waiting: Move disc 3 from A to C, level 2\n"
              "Waiting: Move 2 discs from B to A, level 2\n"
              "Waiting: Move disc 3 from C to B, level 2\n");
  assert_text(
      hanoi_call_describe(&g_array_index(hanoi_replay_get_calls(self->replay), HanoiCall, 0),
                          HANOI_SPEECH_BRIEF),
      "Place 3 discs");
}

/* With a "|" after each line. */
static char *
speak_idea(HanoiReplay *replay, gboolean as_code)
{
  const HanoiIdea idea = hanoi_idea_from_calls(hanoi_replay_get_calls(replay));
  GString *text = g_string_new(NULL);

  for (guint place = 0; place < HANOI_IDEA_N_LINES; place++) {
    g_autofree char *line =
        hanoi_idea_speak_line(idea, hanoi_idea_line_at(place, as_code), as_code);

    g_string_append_printf(text, "%s|", line ? line : "");
  }
  return g_string_free(text, FALSE);
}

/* What the textbook recursion does between one move and the next. */
typedef struct {
  guint n_opened;
  guint level;
  guint n_returned;
} Trace;

/* Single moves are not listed as calls, and the first call is open before the first step. */
static void
trace_calls(Trace **next, guint n, guint level)
{
  if (n == 1) {
    (*next)++->level = level - 1;
    return;
  }
  (*next)->n_opened += level > 1;
  trace_calls(next, n - 1, level + 1);
  (*next)++->level = level;
  trace_calls(next, n - 1, level + 1);
  (*next)[-1].n_returned++;
}

static void
test_steps_tell_of_calls(Fixture *self, gconstpointer data)
{
  Trace traces[31] = {{0}};
  Trace *next = traces;

  trace_calls(&next, 5, 1);
  load(self, HANOI_RULES_CLASSIC, "5,4,3,2,1//", NULL);
  for (guint step = 1; step < G_N_ELEMENTS(traces); step++) {
    const Trace trace = traces[step - 1];
    g_autofree char *opens =
        g_strdup_printf("%u %s, down to level %u:", trace.n_opened,
                        trace.n_opened == 1 ? "call opens" : "calls open", trace.level);
    g_autofree char *returns = g_strdup_printf(
        "%u %s, up to level %u.", trace.n_returned,
        trace.n_returned == 1 ? "call returns" : "calls return", trace.level - trace.n_returned);

    g_string_truncate(self->log, 0);
    hanoi_replay_seek(self->replay, step);
    g_assert_cmpint(strstr(self->log->str, trace.n_opened ? opens : "open") != NULL, ==,
                    trace.n_opened > 0);
    g_assert_cmpint(strstr(self->log->str, trace.n_returned ? returns : "return") != NULL, ==,
                    trace.n_returned > 0);
  }
  self->speech = HANOI_SPEECH_BRIEF;
  assert_emits(self, hanoi_replay_seek(self->replay, 7),
               "jumped step [Step 7. 1 to C. Up to level 2.]");
  assert_emits(self, hanoi_replay_seek(self->replay, 31),
               "jumped step [Step 31. 1 to C. All returned.]");
}

static void
test_moving_by_magic(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  load(self, HANOI_RULES_CLASSIC, "4,3,2,1//", NULL);
  assert_emits(self, hanoi_replay_step_over(replay),
               "jumped step [Step 7 of 15. Move 3 discs from A to B: 7 moves at once.]");
  assert_position(hanoi_replay_get_position(replay), "4/3,2,1/");
  assert_emits(self, hanoi_replay_step_into(replay),
               "jumped step [Step 0 of 15. Opened: Move 3 discs from A to B.]");
  assert_text(hanoi_lesson_caption(replay), "Opened: Move 3 discs from A to B.");
  assert_emits(self, hanoi_replay_step_into(replay),
               "step [Step 0 of 15. Opened: Move 2 discs from A to C.]");
  assert_emits(self, hanoi_replay_step_into(replay),
               "moved(1:1>2) step [Step 1 of 15. 2 calls open, down to level 3: "
               "Move 2 discs from A to C. Move disc 1 from A to B.]");

  static const guint steps[] = {2, 3, 4, 7, 8, 15, 15};

  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    hanoi_replay_step_over(replay);
    g_assert_cmpuint(hanoi_replay_get_step(replay), ==, steps[i]);
  }

  hanoi_replay_seek_call(replay, 2);
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 8);
  assert_emits(self, hanoi_replay_seek_call(replay, 3),
               "step [Step 8 of 15. Opened: Move 3 discs from B to C.]");
}

static void
test_the_idea(Fixture *self, gconstpointer data)
{
  static const char *const lines[] = {
      "To move 4 discs from A to C:",
      "1. Move 3 discs from A to B",
      "2. Move disc 4 from A to C",
      "3. Move 3 discs from B to C",
      "One disc just moves.",
      "7 + 1 + 7 = 15 moves. So n discs take 2ⁿ\u00a0−\u00a01 moves.",
  };
  HanoiReplay *replay = self->replay;

  hanoi_replay_seek(replay, 1);
  assert_text(speak_idea(replay, FALSE),
              "To move 1 disc from A to C:||||Now: One disc just moves.|"
              "For n discs, the number of moves is 2 to the power of n, minus 1.|");
  g_assert_null(hanoi_idea_describe_line((HanoiIdea){{1, 0, 2}, HANOI_IDEA_TASK}, HANOI_IDEA_MOVE));

  load(self, HANOI_RULES_CLASSIC, "4,3,2,1//", NULL);
  for (HanoiIdeaLine line = 0; line < HANOI_IDEA_N_LINES; line++)
    assert_text(
        hanoi_idea_describe_line(hanoi_idea_from_calls(hanoi_replay_get_calls(replay)), line),
        lines[line]);

  hanoi_replay_seek(replay, 6);
  assert_text(speak_idea(replay, FALSE),
              "To move 2 discs from C to B:|1. Move 1 disc from C to A|"
              "Now: 2. Move disc 2 from C to B|3. Move 1 disc from A to B|"
              "One disc just moves.|1 + 1 + 1 = 3 moves. "
              "For n discs, the number of moves is 2 to the power of n, minus 1.|");
  assert_text(speak_idea(replay, TRUE),
              "def tower(n, a, b, via):|if n == 1: return move(1, a, b)|tower(n-1, a, via, b)|"
              "Now: move(n, a, b)|tower(n-1, via, b, a)|# n = 2, a = C, b = B, via = A|");
}

static void
test_in_brief(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  self->speech = HANOI_SPEECH_BRIEF;
  load(self, HANOI_RULES_CLASSIC, "3,2,1//", NULL);
  assert_text(hanoi_lesson_greeting(replay, HANOI_SPEECH_FULL),
              "The solution for 3 discs. Step 0 of 7.");
  assert_text(hanoi_lesson_greeting(replay, self->speech), "3 discs. 7 steps.");
  assert_emits(self, hanoi_replay_seek(replay, 0), "[Step 0.]");
  assert_emits(self, hanoi_replay_step_over(replay), "jumped step [2 discs to B.]");
  assert_emits(self, hanoi_replay_step_into(replay), "jumped step [Opened: 2 discs to B.]");
  assert_emits(self, hanoi_replay_seek(replay, 1),
               "moved(1:1>3) step [Step 1. Down to level 2. 1 to C.]");
  assert_emits(self, hanoi_replay_change_speed(replay, FALSE), "speed [Speed 0.5.]");
  assert_text(hanoi_lesson_outcome(replay, HANOI_REPLAY_ADVANCED, self->speech), "1 to C.");
  hanoi_replay_play(replay);
  assert_emits(self, hanoi_replay_pause(replay), "playing [Stopped. Step 1.]");
  assert_text(hanoi_lesson_map(replay, self->speech), "Near START, 6 to go.");
  assert_text(hanoi_lesson_size_limits(self->speech), "1 to 10 discs.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add("/replay/stepping", test_stepping);
  add("/replay/every-jump-lands-right", test_every_jump_lands_right);
  add("/replay/slow-playback", test_slow_playback);
  add("/replay/fast-playback", test_fast_playback_speaks_only_where_it_stops);
  add("/replay/other-puzzles", test_other_puzzles);
  add("/replay/a-goal-that-is-no-tower", test_a_goal_that_is_no_tower);
  add("/replay/calls-in-words", test_calls_in_words);
  add("/replay/moving-by-magic", test_moving_by_magic);
  add("/replay/steps-tell-of-calls", test_steps_tell_of_calls);
  add("/replay/the-idea", test_the_idea);
  add("/replay/in-brief", test_in_brief);
  return g_test_run();
}
