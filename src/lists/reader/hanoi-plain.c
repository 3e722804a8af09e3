#include "hanoi-plain.h"

#define ESCAPE 0x1B

static gboolean
is_special(char c)
{
  return (guchar) c >= 0x80 || c == ESCAPE || c == 0x0E || c == 0x0F;
}

static const char *
skip_escape(const char *p, const char *end)
{
  const gboolean is_control = p < end && *p == '[';

  /* A window's title runs to a bell or another escape. */
  if (p < end && *p == ']') {
    while (p < end && *p != '\a' && *p != ESCAPE)
      p++;
    return p;
  }
  for (p += is_control; p < end && *p >= ' ' && *p < (is_control ? '@' : '0');)
    p++;
  return MIN(p + 1, end);
}

static void
append_character(GString *plain, gunichar c)
{
  if (c == 0x2190 || c == 0x21D0 || c == 0x27F5 || c == 0x27F8 || c == 0x2B05)
    g_string_append(plain, "<-");
  else if (c == 0xBB || (c >= 0x2794 && c <= 0x27BE) ||
           (c > 0x2000 && g_utf8_strchr("→↦⇒⇢⇨⇾▶►⟶⟹⟼⭢⮕", -1, c)))
    g_string_append(plain, "->");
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
append_line(GString *plain, HanoiSpan line)
{
  const gboolean is_utf8 = g_utf8_validate_len(line.start, line.end - line.start, NULL);

  for (const char *p = line.start; p < line.end;) {
    const char *start = p;

    if (*p == ESCAPE) {
      p = skip_escape(p + 1, line.end);
    } else if (!is_special(*p)) {
      while (p < line.end && !is_special(*p))
        p++;
      g_string_append_len(plain, start, p - start);
    } else if (is_utf8 || (guchar) *p < 0x80) {
      if ((guchar) *p >= 0x80)
        append_character(plain, g_utf8_get_char(p));
      p = g_utf8_next_char(p);
    } else {
      while (p < line.end && (guchar) *p >= 0x80)
        p++;
      /* Alone, these are a space and dashes in the Windows code pages. */
      if (p - start == 1 && strchr("\xA0\x96\x97", *start))
        g_string_append_c(plain, *start == '\xA0' ? ' ' : '-');
      else
        g_string_append_len(plain, start, p - start);
    }
  }
}

char *
hanoi_plain_make(HanoiSpan *text)
{
  const char *p = text->start;
  HanoiSpan line;

  while (p < text->end && (*p >= ' ' ? (guchar) *p < 0x80 : !is_special(*p)))
    p++;
  if (p == text->end)
    return NULL;

  GString *plain = g_string_sized_new(text->end - text->start);

  while (hanoi_text_next_line(text, &line)) {
    append_line(plain, line);
    g_string_append_c(plain, '\n');
  }
  *text = (HanoiSpan){plain->str, plain->str + plain->len};
  return g_string_free(plain, FALSE);
}
