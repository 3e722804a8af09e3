/* A libFuzzer target for the reader, the judge, their sentences, patterns and positions. Besides
 * crashes, it looks for verdicts that contradict themselves. */

#include "hanoi-line-text.h"
#include "hanoi-save.h"
#include "hanoi-verdict-text.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static void
check_sentence(char *text)
{
  g_assert_true(g_utf8_validate(text, -1, NULL));
  g_assert_true(*text != '\0' && !strchr(text, '\n'));
  g_free(text);
}

static void
check_moves(const HanoiVerdict *verdict)
{
  const HanoiRules *rules = verdict->puzzle.rules;
  const HanoiMove *moves = (const HanoiMove *) verdict->moves->data;
  HanoiPosition position = verdict->puzzle.start;

  for (guint i = 0; i < verdict->moves->len; i++) {
    g_assert_cmpint(hanoi_rules_check(rules, &position, moves[i].from, moves[i].to), ==,
                    HANOI_LEGAL);
    g_assert_cmpuint(hanoi_position_top(&position, moves[i].from), ==, moves[i].disc);
    hanoi_position_apply(&position, moves[i]);
  }
  if (verdict->kind != HANOI_VERDICT_ILLEGAL)
    g_assert_cmpint(hanoi_position_equal(&position, &verdict->puzzle.goal), ==,
                    verdict->kind != HANOI_VERDICT_UNFINISHED);
  if (verdict->kind == HANOI_VERDICT_PERFECT)
    g_assert_cmpuint(verdict->moves->len, ==, verdict->minimum);

  g_autofree char *saved = hanoi_save_to_string(&verdict->puzzle, moves, verdict->moves->len);
  g_autoptr(HanoiVerdict) reopened = hanoi_verdict_new(saved, strlen(saved), NULL);

  g_assert_true(reopened->is_saved_game);
  g_assert_cmpmem(reopened->moves->data, reopened->moves->len * sizeof(HanoiMove), moves,
                  verdict->moves->len * sizeof(HanoiMove));
}

/* Every move of a verdict stands on some line. */
static void
check_lines(const HanoiTranscript *transcript)
{
  const HanoiVerdict *verdict = hanoi_transcript_get_verdict(transcript);
  guint n_moves = 0;

  for (guint number = 1; number <= hanoi_transcript_get_n_lines(transcript); number++) {
    const HanoiLine line = hanoi_transcript_get_line(transcript, number);
    g_autofree char *text = hanoi_transcript_dup_text(transcript, number, 40);

    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_free(hanoi_line_describe(&line));
    n_moves += line.n_moves;
  }
  if (verdict->kind != HANOI_VERDICT_UNREADABLE)
    g_assert_cmpuint(n_moves, ==, verdict->n_listed);
}

static void
check_list(const char *text, gsize length, const HanoiAssumptions *assumptions)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
  g_autoptr(HanoiTranscript) transcript = hanoi_transcript_new(bytes, assumptions);
  const HanoiVerdict *verdict = hanoi_transcript_get_verdict(transcript);

  check_lines(transcript);
  check_sentence(hanoi_verdict_describe(verdict, HANOI_AUDIENCE_TERMINAL));
  check_sentence(hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW));
  check_sentence(hanoi_verdict_describe_reading(verdict));
  g_assert_cmpint(verdict->solver == NULL, ==, verdict->kind == HANOI_VERDICT_UNREADABLE);
  if (verdict->solver)
    check_moves(verdict);
}

/* The first line is the pattern for the others. */
static void
check_pattern(const char *text)
{
  const gsize length = strcspn(text, "\n");
  g_autofree char *first_line = g_strndup(text, length);
  g_autoptr(GError) error = NULL;
  g_autoptr(HanoiPattern) pattern = hanoi_pattern_new(first_line, &error);
  g_autoptr(GPtrArray) patterns = g_ptr_array_new();
  const HanoiAssumptions task = {.patterns = patterns};

  if (!pattern) {
    check_sentence(g_strdup(error->message));
    return;
  }
  g_ptr_array_add(patterns, pattern);
  check_list(text + length, strlen(text + length), &task);
}

static void
check_position(const char *text, guint n_pegs)
{
  g_autoptr(GError) error = NULL;
  HanoiPosition position;
  HanoiPosition again;

  if (!hanoi_position_parse(text, n_pegs, &position, &error)) {
    check_sentence(g_strdup(error->message));
    return;
  }

  g_autofree char *written = hanoi_position_to_string(&position);

  g_assert_true(hanoi_position_parse(written, n_pegs, &again, NULL));
  g_assert_true(hanoi_position_equal(&position, &again));
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *) data, size);

  /* A small size, since searching a large puzzle would take most of the time. */
  const HanoiAssumptions other = {.rules = hanoi_rules_get(size % HANOI_N_RULES),
                                  .n_discs = 3,
                                  .goal = {.kind = HANOI_PLACE_PEG, .peg = size % 3}};

  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  check_list((const char *) data, size, NULL);
  check_list((const char *) data, size, &other);
  check_pattern(text ? text : "");
  check_position(text ? text : "", 3 + size % 2);
  return 0;
}
