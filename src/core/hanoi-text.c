#include "hanoi-text.h"

#define REPLACEMENT_CHARACTER 0xFFFD
#define ZERO_WIDTH_NON_JOINER 0x200C
#define ZERO_WIDTH_JOINER 0x200D

static gboolean
skip_mark(HanoiSpan *text, const char *mark, gsize length)
{
  if ((gsize) (text->end - text->start) < length || memcmp(text->start, mark, length) != 0)
    return FALSE;
  text->start += length;
  return TRUE;
}

/* Without a mark, UTF-16 shows in the zero half of its ASCII characters. */
static gboolean
has_zero_halves(HanoiSpan text, guint half)
{
  const gsize n_units = MIN((text.end - text.start) / 2, 256);
  gsize n_zero = 0;

  for (gsize i = 0; i < n_units; i++)
    n_zero += text.start[2 * i + half] == 0 && text.start[2 * i + 1 - half] != 0;
  return n_zero > n_units / 2;
}

/* NULL for UTF-8 and the other encodings that extend ASCII. */
static const char *
find_wide_encoding(HanoiSpan *text)
{
  if (skip_mark(text, "\xEF\xBB\xBF", 3))
    return NULL;
  if (skip_mark(text, "\xFF\xFE\0\0", 4))
    return "UTF-32LE";
  if (skip_mark(text, "\0\0\xFE\xFF", 4))
    return "UTF-32BE";
  if (skip_mark(text, "\xFF\xFE", 2) || has_zero_halves(*text, 1))
    return "UTF-16LE";
  if (skip_mark(text, "\xFE\xFF", 2) || has_zero_halves(*text, 0))
    return "UTF-16BE";
  return NULL;
}

/* A console's transcript may hold anything from BEL to SI, an end-of-file mark, and ESC. */
static gboolean
is_binary(HanoiSpan text)
{
  for (const char *p = text.start; p < text.end; p++) {
    const guchar c = *p;

    if (c < ' ' && (c < '\a' || c > 0x0F) && c != 0x1A && c != 0x1B)
      return TRUE;
  }
  return FALSE;
}

gboolean
hanoi_text_decode(HanoiSpan *text, char **copy)
{
  const char *encoding = find_wide_encoding(text);

  *copy = NULL;
  if (encoding) {
    gsize length = 0;

    *copy = g_convert(text->start, text->end - text->start, "UTF-8", encoding, NULL, &length, NULL);
    if (!*copy)
      return FALSE;
    *text = (HanoiSpan){*copy, *copy + length};
  }
  return !is_binary(*text);
}

gboolean
hanoi_text_next_line(HanoiSpan *rest, HanoiSpan *line)
{
  const char *p = rest->start;

  if (p == rest->end)
    return FALSE;
  while (p < rest->end && ((guchar) *p > '\r' || (*p != '\n' && *p != '\r')))
    p++;
  *line = (HanoiSpan){rest->start, p};

  /* CRLF written through a text-mode file on Windows becomes CR CR LF. */
  if (rest->end - p >= 3 && memcmp(p, "\r\r\n", 3) == 0)
    p += 2;
  else if (rest->end - p >= 2 && memcmp(p, "\r\n", 2) == 0)
    p++;
  rest->start = p < rest->end ? p + 1 : p;
  return TRUE;
}

gboolean
hanoi_text_is_ascii(HanoiSpan text)
{
  guint64 bits = 0;

  for (guint64 eight; text.end - text.start >= 8; text.start += 8) {
    memcpy(&eight, text.start, sizeof eight);
    bits |= eight;
  }
  while (text.start < text.end)
    bits |= (guchar) *text.start++;
  return (bits & G_GUINT64_CONSTANT(0x8080808080808080)) == 0;
}

HanoiSpan
hanoi_text_strip(HanoiSpan text)
{
  while (text.start < text.end && g_ascii_isspace(*text.start))
    text.start++;
  while (text.start < text.end && g_ascii_isspace(text.end[-1]))
    text.end--;
  return text;
}

/* The joiners are invisible, but Persian and Indic words are misspelled without them. */
static gboolean
is_printable(gunichar c)
{
  return g_unichar_isprint(c) || c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;
}

char *
hanoi_text_excerpt(HanoiSpan text, guint longest)
{
  GString *excerpt = g_string_new(NULL);
  const char *p = text.start;

  for (guint i = 0; p < text.end && i < longest; i++) {
    gunichar c = g_utf8_get_char_validated(p, text.end - p);
    const gboolean is_valid = g_unichar_validate(c);

    p = is_valid ? g_utf8_next_char(p) : p + 1;
    if (is_valid && g_unichar_isspace(c))
      c = ' ';
    g_string_append_unichar(excerpt, is_valid && is_printable(c) ? c : REPLACEMENT_CHARACTER);
  }
  if (p < text.end)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}

char *
hanoi_text_printable(const char *text, guint longest)
{
  return hanoi_text_excerpt((HanoiSpan){text, text + strlen(text)}, longest);
}
