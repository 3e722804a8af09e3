#include "hanoi-plain.h"
#include "hanoi-tokens.h"

static HanoiSpan
span(const char *text)
{
  return (HanoiSpan){text, strchr(text, '\0')};
}

static void
test_plain_text(void)
{
  static const char *const cases[][2] = {
      {"A -> C", "A -> C"},           {"\x1b[1;32mA\x1b(B\x1b[m\x0f C\x1b]0;title", "A C"},
      {"<li>A</li><A>", "A<A>"},      {"１，٣ → ←\u00a0–│█\u200b", "1,3 -> <- -|~\n"},
      {"för 柱\r\n2", "för 柱\n2\n"}, {"1\x96\x33\xa0 \xd6\xa0", "1-3  \xd6\xa0\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    HanoiSpan text = span(cases[i][0]);
    G_GNUC_UNUSED g_autofree char *copy = hanoi_plain_make(&text);
    g_autofree char *plain = g_strndup(text.start, text.end - text.start);

    g_assert_cmpstr(plain, ==, cases[i][1]);
  }
}

static void
describe(GString *text, const HanoiToken *token)
{
  static const struct {
    HanoiTokenKind kind;
    const char *name;
  } names[] = {{KIND_NAME, "name"}, {KIND_MISSING, "?"},   {KIND_ARROW, ">"},
               {KIND_FROM, "from"}, {KIND_TO, "to"},       {KIND_BACK_ARROW, "<"},
               {KIND_DISC, "disc"}, {KIND_DISCS, "discs"}, {KIND_PEG, "peg"},
               {KIND_VERB, "verb"}, {KIND_WORD, "word"}};

  if (token->kind == KIND_NUMBER)
    g_string_append_printf(text, " %u", token->value);
  if (token->kind == KIND_LETTER)
    g_string_append_printf(text, " %c", (char) token->value);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (token->kind == names[i].kind)
      g_string_append_printf(text, " %s", names[i].name);
}

static void
test_tokens(void)
{
  static const char *const cases[][2] = {
      {"Move the 2nd disk from rodA to left", "verb 2 disc from peg A to name"},
      {"to CMove disk three", "to C verb disc 3"},
      {"> d1 P2 ==> AC <- <B>", "disc 1 peg 2 > A C < B"},
      {"2024-01-31 9:05:59,250 1.0,2.5e 0.25 2^3", "1 2 5 e word word"},
      {"(NaN, -1, None) 1-3 A <-> C", "? ? ? 1 3 A ? C"},
      {"把1号盘从A柱 vänster", "word 1 word A word word"},
      {"4 disk(s) aux2 99999999999", "4 discs word 2 4294967295"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    HanoiTokens tokens = {0};

    hanoi_tokens_read(&tokens, span(cases[i][0]));
    for (guint at = 0; at < tokens.length; at++)
      describe(text, &tokens.at[at]);
    g_assert_cmpstr(text->str + 1, ==, cases[i][1]);
    g_free(tokens.at);
  }
}

static void
test_words_are_known_in_either_case(void)
{
  const HanoiMeaning name = hanoi_words_look_up(hanoi_words_hash(span("DESTination")));

  g_assert_cmpint(name.kind, ==, KIND_NAME);
  g_assert_cmpint(name.value, ==, NAME_TARGET);
  g_assert_cmpint(hanoi_words_look_up(hanoi_words_hash(span("washer"))).kind, ==, KIND_WORD);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tokens/plain-text", test_plain_text);
  g_test_add_func("/tokens/tokens", test_tokens);
  g_test_add_func("/tokens/words-are-known-in-either-case", test_words_are_known_in_either_case);
  return g_test_run();
}
