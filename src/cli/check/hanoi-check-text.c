#include "hanoi-check-text.h"

#include "hanoi-encoding.h"
#include "hanoi-line-text.h"
#include "hanoi-marking-text.h"
#include "hanoi-verdict-text.h"

/* In characters. A whole list may stand on one line of megabytes. */
#define LONGEST_LINE 500

char *
hanoi_check_text_verdict(HanoiAnswer *answer)
{
  const HanoiVerdict *verdict = hanoi_answer_get_verdict(answer);
  g_autofree char *message = hanoi_marking_text_add_cause(
      hanoi_marking_text_message(answer, HANOI_AUDIENCE_TERMINAL), answer);
  g_autofree char *reading = hanoi_verdict_describe_reading(verdict);
  g_autofree char *words = verdict->reading.form == HANOI_FORM_NONE
                               ? g_strdup(message)
                               : g_strdup_printf("%s (%s)", message, reading);
  g_autofree char *name = hanoi_encoding_show_path(hanoi_answer_get_path(answer));
  g_autofree char *shown = hanoi_encoding_encode(words);

  return g_strdup_printf("%s: %s: %s\n", name, hanoi_verdict_kind_to_string(verdict->kind), shown);
}

static int
count_columns(const char *text)
{
  int n_columns = 0;

  for (const char *p = text; *p; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);

    n_columns += g_unichar_iswide(c) ? 2 : !g_unichar_iszerowidth(c);
  }
  return n_columns;
}

static int
measure_roles(const HanoiTranscript *transcript)
{
  int widest = 0;

  for (guint number = 1; number <= hanoi_transcript_get_n_lines(transcript); number++) {
    const HanoiLine line = hanoi_transcript_get_line(transcript, number);
    g_autofree char *role = hanoi_line_describe(&line);
    const int width = count_columns(role);

    widest = MAX(widest, width);
  }
  return widest;
}

static const char *
get_mark(const HanoiLine *line)
{
  if (line->is_faulty)
    return ">";
  return line->has_warning ? "?" : " ";
}

void
hanoi_check_text_print_lines(HanoiOutput *output, const HanoiTranscript *transcript)
{
  const guint n_lines = hanoi_transcript_get_n_lines(transcript);
  const int number_width = g_snprintf(NULL, 0, "%u", n_lines);
  const int role_width = measure_roles(transcript);

  for (guint number = 1; number <= n_lines; number++) {
    const HanoiLine line = hanoi_transcript_get_line(transcript, number);
    g_autofree char *role = hanoi_line_describe(&line);
    g_autofree char *text = hanoi_transcript_dup_text(transcript, number, LONGEST_LINE);
    g_autofree char *row =
        g_strdup_printf("%s %*u  %s%*s  %s", get_mark(&line), number_width, number, role,
                        role_width - count_columns(role), "", text);

    if (!hanoi_output_printf(output, "%s\n", g_strchomp(row)))
      return;
  }
}
