/* The replay, together with the sentences that the Learn page makes of it. */
#include "hanoi-lesson-text.h"
#include "notation.h"

typedef struct {
  HanoiReplay *replay;
  GString *log;
} Fixture;

static void
note(const char *word, HanoiReplay *replay)
{
  g_string_append(g_object_get_data(G_OBJECT(replay), "log"), word);
}

static void
on_moved(HanoiReplay *replay, const HanoiMove *move, GString *log)
{
  g_string_append_printf(log, "moved(%u:%u>%u) ", move->disc, move->from + 1, move->to + 1);
}

static void
on_notify(HanoiReplay *replay, GParamSpec *pspec, GString *log)
{
  g_string_append_printf(log, "%s ", pspec->name);
}

static void
on_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome, GString *log)
{
  g_autofree char *spoken = hanoi_lesson_outcome(replay, outcome);

  g_string_append_printf(log, "[%s]", spoken ? spoken : "");
}

static void
set_up(Fixture *self, gconstpointer data)
{
  self->replay = hanoi_replay_new();
  self->log = g_string_new(NULL);
  g_object_set_data(G_OBJECT(self->replay), "log", self->log);
  g_object_connect(self->replay, "swapped-signal::loaded", note, "loaded ",
                   "swapped-signal::jumped", note, "jumped ", "signal::moved", on_moved, self->log,
                   "signal::notify", on_notify, self->log, "signal::outcome", on_outcome, self->log,
                   NULL);
}

static void
tear_down(Fixture *self, gconstpointer data)
{
  g_assert_finalize_object(self->replay);
  g_string_free(self->log, TRUE);
}

#define assert_emits(self, command, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_string_truncate((self)->log, 0);                                                             \
    command;                                                                                       \
    g_assert_cmpstr((self)->log->str, ==, expected);                                               \
  }                                                                                                \
  G_STMT_END

/* The solution if @pairs is NULL, or else a review of them. */
static void
load(Fixture *self, HanoiRulesId id, const char *text, const char *pairs)
{
  const HanoiPosition start = position_from(text);
  g_autoptr(HanoiSolver) solver = solver_from(id, text);
  g_autoptr(GArray) moves = moves_from(start, pairs ? pairs : "");

  if (pairs)
    hanoi_replay_load_review(self->replay, solver, (HanoiMove *) moves->data, moves->len);
  else
    hanoi_replay_load_solution(self->replay, solver);
}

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

  assert_emits(self, load(self, HANOI_RULES_CLASSIC, "3,2,1//", NULL), "loaded ");
  g_assert_true(hanoi_replay_is_recursion(replay));
  assert_text(hanoi_lesson_solution_name(replay), "The solution for 3 discs");
  assert_emits(self, hanoi_replay_seek(replay, -1), "[Step 0 of 7. The starting position.]");
  assert_emits(self, hanoi_replay_seek(replay, 1),
               "moved(1:1>3) step [Step 1 of 7. Move disc 1 from A to C.]");
  assert_emits(self, hanoi_replay_seek(replay, 99),
               "jumped step [Step 7 of 7. Move disc 1 from A to C.]");
  assert_emits(self, hanoi_replay_seek(replay, 6),
               "moved(1:3>1) step [Step 6 of 7. Move disc 2 from B to C.]");
  assert_text(hanoi_lesson_board(replay), "Peg A, START. Disc 1. Peg B, REST. Empty. "
                                          "Peg C, HOME. Discs from the top: 2, 3. Step 6 of 7.");

  g_autofree char *map = hanoi_lesson_map(replay);

  g_assert_true(g_str_has_prefix(map, "This position lies in the third nearest HOME, 1 move from"));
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
  assert_text(hanoi_lesson_outcome(replay, HANOI_REPLAY_ADVANCED),
              "Step 0 of 1. The starting position.");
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
}

static void
test_detours(Fixture *self, gconstpointer data)
{
  HanoiReplay *replay = self->replay;

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 21 12 13 23 31");
  g_assert_false(hanoi_replay_is_recursion(replay));
  assert_text(hanoi_lesson_first_detour(replay),
              "The first detour is move 2. The better move is disc 2 from peg 1 to peg 3.");
  assert_emits(self, hanoi_replay_seek(replay, 1),
               "moved(1:1>2) step [Step 1 of 6. Disc 1 goes from peg 1 to peg 2.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE),
               "moved(1:2>1) step [Step 2 of 6. A detour: disc 1 goes from peg 2 to peg 1. "
               "The better move is disc 2 from peg 1 to peg 3.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE),
               "jumped step [Step 6 of 6. A detour: disc 1 goes from peg 3 to peg 1. "
               "The tower was already HOME.]");
  assert_emits(self, hanoi_replay_seek_detour(replay, TRUE), "[There is no later detour.]");
  hanoi_replay_seek_detour(replay, FALSE);
  g_assert_cmpuint(hanoi_replay_get_step(replay), ==, 2);
  assert_emits(self, hanoi_replay_seek_detour(replay, FALSE), "[There is no earlier detour.]");

  load(self, HANOI_RULES_CLASSIC, "2,1//", "12 13");
  assert_text(hanoi_lesson_first_detour(replay), "No detours: every move brought HOME nearer.");
  load(self, HANOI_RULES_CLASSIC, "2,1//", "");
  assert_text(hanoi_lesson_first_detour(replay), "There are no moves to review.");
  assert_emits(self, hanoi_replay_play(replay), "[Stopped. Step 0 of 0. The starting position.]");
}

static void
test_calls_in_words(void)
{
  HanoiCall calls[HANOI_MAX_CALLS(3)];

  hanoi_calls_list(3, 4, calls);
  assert_text(hanoi_lesson_call_spoken(&calls[0]), "Under way: Move 3 discs from A to C, level 1");
  assert_text(hanoi_lesson_call_spoken(&calls[1]), "Finished: Move 2 discs from A to B, level 2");
  assert_text(hanoi_lesson_call_spoken(&calls[2]), "Current: Move disc 3 from A to C, level 2");
  assert_text(hanoi_lesson_call_spoken(&calls[3]), "Waiting: Move 2 discs from B to C, level 2");
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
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
  add("/replay/detours", test_detours);
  g_test_add_func("/replay/calls-in-words", test_calls_in_words);
  return g_test_run();
}
