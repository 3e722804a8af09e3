#include "hanoi-survey.h"

#define LONGEST_OBJECT 12
#define LONGEST_TUPLE 4

void
hanoi_survey_add_move(HanoiSurvey *self, HanoiForm form, HanoiRawMove move)
{
  HanoiFindings *findings = &self->forms[form];
  GArray *moves = findings->moves;

  if (moves->len == 0 || g_array_index(moves, HanoiRawMove, moves->len - 1).line != self->line)
    findings->n_lines += self->n_joined;
  move.line = self->line;
  g_array_append_val(moves, move);
  self->has_move = TRUE;
}

void
hanoi_survey_add_broken(HanoiSurvey *self, HanoiForm form)
{
  if (self->forms[form].broken_line == 0)
    self->forms[form].broken_line = self->line;
}

void
hanoi_survey_add_claim(HanoiSurvey *self, HanoiClaimKind kind, const HanoiToken *number,
                       gboolean follows_move, gboolean is_chatty)
{
  const guint64 value = number->value == G_MAXUINT32 ? self->tokens.beyond : number->value;
  const HanoiRawClaim claim = {{value, kind, self->line}, follows_move, is_chatty};

  g_array_append_val(self->claims, claim);
}

static gboolean
holds_any(HanoiSpan text, const char *characters)
{
  for (; *characters; characters++)
    if (memchr(text.start, *characters, text.end - text.start))
      return TRUE;
  return FALSE;
}

/* Indented JSON spreads one move over several lines. Extends @line over them, and returns how
 * many it added. */
static guint
join_record(HanoiSurvey *self, HanoiSpan *line, HanoiSpan *rest)
{
  const gboolean is_object = line->end[-1] == '{';
  HanoiSpan ahead = *rest;
  HanoiSpan next;

  if (!is_object && line->end[-1] != '[' && line->end[-1] != '(')
    return 0;

  for (guint n = 0; n <= (is_object ? LONGEST_OBJECT : LONGEST_TUPLE); n++) {
    const HanoiSpan before = ahead;

    if (!hanoi_text_next_line(&ahead, &next))
      break;
    next = hanoi_text_strip(next);

    const gboolean closes = next.start < next.end && strchr("}])", *next.start);

    if (closes || (is_object && holds_any(next, "[{"))) {
      line->end = before.start;
      *rest = before;
      return n;
    }
    hanoi_tokens_read(&self->cell, next);
    if (self->cell.length == 0 || (!is_object && self->cell.length > 1))
      break;
  }
  return 0;
}

static void
read_line(HanoiSurvey *self, HanoiSpan line, HanoiSpan rest)
{
  self->has_move = FALSE;
  hanoi_tokens_read(&self->tokens, line);
  if (self->tokens.length == 0 || hanoi_table_read_heading(self, line, rest) ||
      hanoi_table_read_row(self, line))
    return;

  hanoi_phrases_read(self);
  if (!self->has_move)
    hanoi_rows_read(self);
  hanoi_claims_read(self);
}

void
hanoi_survey_run(HanoiSurvey *self, HanoiSpan text)
{
  HanoiSpan line;

  for (guint form = 0; form < HANOI_N_FORMS; form++)
    self->forms[form].moves = g_array_new(FALSE, FALSE, sizeof(HanoiRawMove));
  self->claims = g_array_new(FALSE, FALSE, sizeof(HanoiRawClaim));

  for (self->line = 1; hanoi_text_next_line(&text, &line); self->line += self->n_joined) {
    const HanoiSpan stripped = hanoi_text_strip(line);

    self->n_joined = 1;
    if (stripped.start == stripped.end)
      continue;

    /* A leading tab stays: it may be an empty cell. */
    line.end = stripped.end;
    self->n_joined += join_record(self, &line, &text);
    self->n_filled_lines += self->n_joined;
    read_line(self, line, text);
  }
}

void
hanoi_survey_clear(HanoiSurvey *self)
{
  for (guint form = 0; form < HANOI_N_FORMS; form++)
    g_clear_pointer(&self->forms[form].moves, g_array_unref);
  g_clear_pointer(&self->claims, g_array_unref);
  hanoi_tokens_clear(&self->tokens);
  hanoi_tokens_clear(&self->cell);
}
