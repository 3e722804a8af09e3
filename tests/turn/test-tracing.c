#include "learner.h"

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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tracing/next-call", test_next_call);
  g_test_add_func("/tracing/revealed-call", test_revealed_call);
  return g_test_run();
}
