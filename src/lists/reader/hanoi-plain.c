#include "hanoi-plain.h"

#define ESCAPE_SEQUENCE "\\e(\\[[ -?]*+[@-~]|\\][^\\a\\e\\r\\n]*+|[ -/]*+[0-~])?"
#define SHIFT_CODE "[\\x0E\\x0F]"
#define HTML_TAG "</?(li|[ou]l|p|pre|t[dhr]|div|span|code|em|strong)/?>"
#define HTML_BREAK "<br ?/?>"

#define FIRST_VARIATION_SELECTOR 0xFE00
#define FULL_WIDTH_EXCLAMATION_MARK 0xFF01
#define FULL_WIDTH_TILDE 0xFF5E

/* Stands for every other symbol, such as the blocks that discs are drawn with. */
#define SYMBOL '~'

static const struct {
  const char *symbols;
  const char *ascii;
} spellings[] = {
    {"→»↦⇒⇢⇨⇾▶►⟶⟹⟼⭢⮕➔➙➛➜➝➞➟➠➡➢➣➤➥➦➧➨➩➪➫➬➭➮➯➱➲➳➵➸➺➻➼➽➾",
     "->"},
    {"←⇐⟵⟸⬅", "<-"},
    {"│┃║", "|"},
    {"−", "-"},
};

static void
append_symbol(GString *plain, gunichar c)
{
  char utf8[8] = {0};

  g_unichar_to_utf8(c, utf8);
  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
    if (strstr(spellings[i].symbols, utf8)) {
      g_string_append(plain, spellings[i].ascii);
      return;
    }
  }
  if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
    g_string_append_c(plain, '-');
  else if (!g_unichar_iszerowidth(c))
    g_string_append_c(plain, g_unichar_isspace(c) ? ' ' : SYMBOL);
}

static void
append_character(GString *plain, gunichar c)
{
  if (c >= FULL_WIDTH_EXCLAMATION_MARK && c <= FULL_WIDTH_TILDE)
    g_string_append_c(plain, c - FULL_WIDTH_EXCLAMATION_MARK + '!');
  else if (g_unichar_isalpha(c) || (g_unichar_ismark(c) && c < FIRST_VARIATION_SELECTOR))
    g_string_append_unichar(plain, c);
  else if (g_unichar_isdigit(c))
    g_string_append_c(plain, '0' + g_unichar_digit_value(c));
  else
    append_symbol(plain, c);
}

static void
append_utf8(GString *plain, HanoiSpan line)
{
  for (const char *p = line.start; p < line.end; p = g_utf8_next_char(p)) {
    if (*p & 0x80)
      append_character(plain, g_utf8_get_char(p));
    else
      g_string_append_c(plain, *p);
  }
}

/* The Windows code pages agree on the no-break space and the dashes. Beside another byte outside
 * ASCII, the same bytes may be half of a Chinese character. */
static void
append_other_encoding(GString *plain, HanoiSpan line)
{
  for (const char *p = line.start; p < line.end; p++) {
    const gboolean is_alone =
        (p == line.start || !(p[-1] & 0x80)) && (p + 1 == line.end || !(p[1] & 0x80));

    if (is_alone && *p == '\xA0')
      g_string_append_c(plain, ' ');
    else if (is_alone && (*p == '\x96' || *p == '\x97'))
      g_string_append_c(plain, '-');
    else
      g_string_append_c(plain, *p);
  }
}

static void
replace(HanoiSpan *text, char **copy, const char *expression, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  char *bare =
      g_regex_replace_literal(regex, text->start, text->end - text->start, 0, replacement, 0, NULL);

  if (bare) {
    *text = (HanoiSpan){bare, strchr(bare, '\0')};
    g_free(*copy);
    *copy = bare;
  }
}

static gboolean
holds(HanoiSpan text, char c)
{
  return memchr(text.start, c, text.end - text.start) != NULL;
}

void
hanoi_plain_drop_codes(HanoiSpan *text, char **copy)
{
  if (holds(*text, '\x1B') || holds(*text, '\x0F') || holds(*text, '<'))
    replace(text, copy, ESCAPE_SEQUENCE "|" SHIFT_CODE "|" HTML_TAG, "");
  if (holds(*text, '<'))
    replace(text, copy, HTML_BREAK, " ");
}

char *
hanoi_plain_make(HanoiSpan *text)
{
  g_autofree char *bare = NULL;

  hanoi_plain_drop_codes(text, &bare);
  if (hanoi_text_is_ascii(*text))
    return g_steal_pointer(&bare);

  GString *plain = g_string_sized_new(text->end - text->start);

  for (HanoiSpan line; hanoi_text_next_line(text, &line);) {
    if (g_utf8_validate_len(line.start, line.end - line.start, NULL))
      append_utf8(plain, line);
    else
      append_other_encoding(plain, line);
    g_string_append_c(plain, '\n');
  }
  *text = (HanoiSpan){plain->str, plain->str + plain->len};
  return g_string_free(plain, FALSE);
}
