#include "hanoi-blobs.h"

#include "hanoi-words.h"

#define TAB_WIDTH 8

static gboolean
is_space(char c, HanoiBlobStyle style)
{
  return c == ' ' || c == '\t' || c == style.filler;
}

static gboolean
ends_blob(const char *p, HanoiSpan rest, HanoiBlobStyle style)
{
  if (style.is_spaced_out && *p == ' ' && p + 1 < rest.end && p[1] == p[-1])
    return FALSE;
  return is_space(*p, style) || (style.parts_at_bars && *p == '|');
}

/* Spaces within brackets are part of a disc. */
static const char *
find_end(HanoiSpan rest, HanoiBlobStyle style)
{
  gboolean is_open = FALSE;
  const char *p = rest.start;

  if (style.parts_at_bars && *p == '|')
    return p + 1;
  for (; p < rest.end && *p != '\t'; p++) {
    if (!is_open && ends_blob(p, rest, style))
      break;
    if (*p == '[' || *p == '(' || *p == '<')
      is_open = TRUE;
    else if (*p == ']' || *p == ')' || *p == '>')
      is_open = FALSE;
  }
  return p;
}

/* A disc may be drawn with one letter, as "XXX" is. "ab", "A:" and "->" are text. */
static gboolean
is_text(HanoiSpan ink)
{
  char letter = '\0';

  for (const char *p = ink.start; p < ink.end; p++) {
    if (*p & 0x80 || (*p == ':' && p > ink.start && g_ascii_isalnum(p[-1])))
      return TRUE;
    if (!g_ascii_isalpha(*p))
      continue;
    if (letter && letter != *p)
      return TRUE;
    letter = *p;
  }
  return ink.end[-1] == '>' && *ink.start != '<';
}

/* The first, since "2|2" is one disc. So is "222", which is drawn with its number, but not "11". */
static guint
find_number(HanoiSpan ink)
{
  const char *p = ink.start;
  guint number = 0;

  while (p < ink.end && !g_ascii_isdigit(*p))
    p++;
  if (p == ink.end)
    return HANOI_NO_NUMBER;

  const char first = *p;
  gboolean is_one_digit_repeated = TRUE;

  for (; p < ink.end && g_ascii_isdigit(*p); p++) {
    number = MIN(10 * number + (*p - '0'), G_MAXUINT16);
    is_one_digit_repeated &= *p == first;
  }
  return is_one_digit_repeated && number != 11 ? (guint) (first - '0') : number;
}

static HanoiBlob
make_blob(HanoiSpan ink, guint column)
{
  const guint width = ink.end - ink.start;

  return (HanoiBlob){
      .start = column,
      .end = column + width,
      .ink = hanoi_words_hash(ink),
      .number = find_number(ink),
      .is_label = width == 1 && g_ascii_isalnum(*ink.start) && !strchr("xXoO", *ink.start),
      .is_bar = width == 1 && *ink.start == '|',
  };
}

gboolean
hanoi_blobs_read(HanoiBlobs *self, HanoiSpan line, HanoiBlobStyle style)
{
  guint column = 0;

  self->length = 0;
  while (line.start < line.end) {
    if (is_space(*line.start, style)) {
      column += *line.start++ == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
      continue;
    }

    const HanoiSpan ink = {line.start, find_end(line, style)};

    if (is_text(ink) || self->length == HANOI_MAX_BLOBS) {
      self->length = 0;
      return FALSE;
    }
    self->at[self->length] = make_blob(ink, column);
    column = self->at[self->length++].end;
    line.start = ink.end;
  }
  return TRUE;
}
