#pragma once

#include "hanoi-verdict.h"

/* What the files that put a verdict in words share. It is for them alone. */

typedef struct {
  const HanoiVerdict *verdict;
  gboolean is_terminal;
  GString *text;
} Speech;

/* A number as text, to be passed on within one expression. */
typedef struct {
  char text[24];
} Label;

G_GNUC_PRINTF(2, 3)
static inline void
say(const Speech *speech, const char *format, ...)
{
  va_list args;

  if (speech->text->len > 0)
    g_string_append_c(speech->text, ' ');
  va_start(args, format);
  g_string_append_vprintf(speech->text, format, args);
  va_end(args);
}

static inline Label
number(guint64 value)
{
  Label label;

  g_snprintf(label.text, sizeof label.text, "%" G_GUINT64_FORMAT, value);
  return label;
}

/* ngettext() takes a long, and plural rules look only at the last digits. */
static inline gulong
plural(guint64 value)
{
  return value > G_MAXINT32 ? value % 1000000 + 1000000 : value;
}

static inline const char *
peg(const Speech *speech, guint index)
{
  return hanoi_verdict_get_peg_name(speech->verdict, index);
}

static inline guint
disc(const Speech *speech, guint size)
{
  return size -
         (speech->is_terminal && speech->verdict->reading.discs == HANOI_DISC_STYLE_FROM_ZERO);
}
