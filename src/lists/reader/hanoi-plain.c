#include "hanoi-plain.h"

#define CODES                                                                                      \
  "\\e(\\[[ -?]*+[@-~]|\\][^\\a\\e\\r\\n]*+|[ -/]*+[0-~])?|[\\x0E\\x0F]|"                          \
  "</?(li|[ou]l|br|p|pre|t[dhr]|div|span|code|em|strong)/?>"

static void
append_character(GString *plain, gunichar c)
{
  if (c == 0x2192 || c == 0xBB || (c >= 0x2794 && c <= 0x27BE) ||
      (c > 0x2000 && c < 0x3000 && g_utf8_strchr("↦⇒⇢⇨⇾▶►⟶⟹⟼⭢⮕", -1, c)))
    g_string_append(plain, "->");
  else if (c == 0x2190 || c == 0x21D0 || c == 0x27F5 || c == 0x27F8 || c == 0x2B05)
    g_string_append(plain, "<-");
  else if (c >= 0xFF01 && c <= 0xFF5E)
    g_string_append_c(plain, c - 0xFF01 + '!');
  else if (g_unichar_isdigit(c))
    g_string_append_c(plain, '0' + g_unichar_digit_value(c));
  else if (c == 0x2212 || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
    g_string_append_c(plain, '-');
  else if (c == 0x2502 || c == 0x2503 || c == 0x2551)
    g_string_append_c(plain, '|');
  else if (g_unichar_isalpha(c) || (g_unichar_ismark(c) && c < 0xFE00))
    g_string_append_unichar(plain, c);
  else if (!g_unichar_iszerowidth(c))
    g_string_append_c(plain, g_unichar_isspace(c) ? ' ' : '~');
}

static void
append_line(GString *plain, HanoiSpan line, gboolean is_utf8)
{
  for (const char *p = line.start; p < line.end;
       p = is_utf8 && *p & 0x80 ? g_utf8_next_char(p) : p + 1) {
    if (is_utf8 && *p & 0x80)
      append_character(plain, g_utf8_get_char(p));
    else if (*p & 0x80 && strchr("\xA0\x96\x97", *p) && (p == line.start || !(p[-1] & 0x80)) &&
             (p + 1 == line.end || !(p[1] & 0x80)))
      g_string_append_c(plain, *p == '\xA0' ? ' ' : '-'); /* alone, as in the Windows code pages */
    else
      g_string_append_c(plain, *p);
  }
  g_string_append_c(plain, '\n');
}

void
hanoi_plain_drop_codes(HanoiSpan *text, char **copy)
{
  g_autoptr(GRegex) codes = g_regex_new(CODES, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  char *bare = NULL;
  const char *p = text->start;
  const gsize length = text->end - p;

  if ((memchr(p, 0x1B, length) || memchr(p, 0x0F, length) || memchr(p, '<', length)) &&
      (bare = g_regex_replace_literal(codes, p, (gssize) length, 0, "", 0, NULL))) {
    *text = (HanoiSpan){bare, strchr(bare, '\0')};
    g_free(*copy);
    *copy = bare;
  }
}

char *
hanoi_plain_make(HanoiSpan *text)
{
  g_autofree char *bare = NULL;

  hanoi_plain_drop_codes(text, &bare);
  if (hanoi_text_is_ascii(*text))
    return g_steal_pointer(&bare);
  const gboolean is_utf8 = g_utf8_validate_len(text->start, text->end - text->start, NULL);
  GString *plain = g_string_sized_new(text->end - text->start);

  for (HanoiSpan line; hanoi_text_next_line(text, &line);)
    append_line(plain, line,
                is_utf8 || g_utf8_validate_len(line.start, line.end - line.start, NULL));
  *text = (HanoiSpan){plain->str, plain->str + plain->len};
  return g_string_free(plain, FALSE);
}
