#include "hanoi-transcript.h"

#include "hanoi-judge.h"
#include "hanoi-plain.h"

#define TAB_WIDTH 8
#define LONGEST_CHARACTER 4

struct HanoiTranscript {
  GBytes *bytes;
  char *copy; /* where the text is, if it had to be converted */
  HanoiSpan text;
  GArray *starts; /* guint32: where each line begins in the text, and then where the last ends */
  HanoiMoveList *list;
  HanoiVerdict *verdict;
};

static void
find_lines(HanoiTranscript *self)
{
  HanoiSpan rest = self->text;
  HanoiSpan line;

  do {
    const guint32 start = rest.start - self->text.start;

    g_array_append_val(self->starts, start);
  } while (hanoi_text_next_line(&rest, &line));
}

HanoiTranscript *
hanoi_transcript_new(GBytes *bytes, const HanoiAssumptions *assumptions)
{
  HanoiTranscript *self = g_atomic_rc_box_new0(HanoiTranscript);
  const gsize length = g_bytes_get_size(bytes);
  const char *start = length > 0 ? g_bytes_get_data(bytes, NULL) : "";

  self->bytes = g_bytes_ref(bytes);
  self->text = (HanoiSpan){start, start + length};
  self->starts = g_array_new(FALSE, FALSE, sizeof(guint32));
  self->verdict = hanoi_judge(self->text, assumptions, &self->list);
  if (length > HANOI_MAX_LIST_BYTES || !hanoi_text_decode(&self->text, &self->copy))
    self->text.end = self->text.start;
  hanoi_plain_drop_codes(&self->text, &self->copy);
  find_lines(self);
  return self;
}

static void
clear_transcript(gpointer data)
{
  HanoiTranscript *self = data;

  g_bytes_unref(self->bytes);
  g_free(self->copy);
  g_array_unref(self->starts);
  hanoi_move_list_free(self->list);
  hanoi_verdict_unref(self->verdict);
}

HanoiTranscript *
hanoi_transcript_ref(HanoiTranscript *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
hanoi_transcript_unref(HanoiTranscript *self)
{
  g_atomic_rc_box_release_full(self, clear_transcript);
}

HanoiVerdict *
hanoi_transcript_get_verdict(const HanoiTranscript *self)
{
  return self->verdict;
}

guint
hanoi_transcript_get_n_lines(const HanoiTranscript *self)
{
  return self->starts->len - 1;
}

/* With its line ending. */
static HanoiSpan
get_span(const HanoiTranscript *self, guint line)
{
  const guint32 *starts = &g_array_index(self->starts, guint32, line - 1);

  return (HanoiSpan){self->text.start + starts[0], self->text.start + starts[1]};
}

static guint
count_moves_before(const HanoiTranscript *self, guint line)
{
  guint low = 0;
  guint high = self->list->moves->len;

  while (low < high) {
    const guint middle = low + (high - low) / 2;

    if (g_array_index(self->list->moves, HanoiListedMove, middle).line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

HanoiLine
hanoi_transcript_get_line(const HanoiTranscript *self, guint line)
{
  g_return_val_if_fail(line >= 1 && line < self->starts->len, (HanoiLine){0});

  const GArray *warnings = self->verdict->warnings;
  const HanoiSpan ink = hanoi_text_strip(get_span(self, line));
  const guint n_before = count_moves_before(self, line);
  HanoiLine result = {.kind = hanoi_move_list_get_line(self->list, line),
                      .n_moves = count_moves_before(self, line + 1) - n_before,
                      .is_faulty = line == self->verdict->problem.line};

  if (ink.start == ink.end)
    result.kind = HANOI_LINE_BLANK;
  if (result.n_moves > 0)
    result.first_move = n_before + 1;
  for (guint i = 0; i < warnings->len; i++)
    result.has_warning |= g_array_index(warnings, HanoiWarning, i).line == line;
  return result;
}

char *
hanoi_transcript_dup_text(const HanoiTranscript *self, guint line, guint longest)
{
  g_return_val_if_fail(line >= 1 && line < self->starts->len, NULL);

  const HanoiSpan span = get_span(self, line);
  const char *end = hanoi_text_strip(span).end;
  const gsize enough = LONGEST_CHARACTER * ((gsize) longest + 1);
  g_autoptr(GString) text = g_string_new(NULL);
  guint column = 0;

  for (const char *p = span.start; p < end && text->len < enough; p++) {
    const gboolean continues_character = (*p & 0xC0) == 0x80;

    if (*p == '\r' || *p == '\n')
      break;
    do {
      g_string_append_c(text, *p == '\t' ? ' ' : *p);
      column += !continues_character;
    } while (*p == '\t' && column % TAB_WIDTH != 0);
  }
  return hanoi_text_excerpt((HanoiSpan){text->str, text->str + text->len}, longest);
}

guint
hanoi_transcript_find_move(const HanoiTranscript *self, guint move)
{
  const GArray *moves = self->list->moves;

  return move >= 1 && move <= moves->len ? g_array_index(moves, HanoiListedMove, move - 1).line : 0;
}
