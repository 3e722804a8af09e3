#include "hanoi-columns.h"

/* In phrases. A row of units or a row for the start may stand between. */
#define FARTHEST_HEADING 3

/* Fewer rows than this alternate by chance. */
#define FEWEST_ALTERNATING_ROWS 5

#define ANY_DIRECTION (ANY_LINK | KIND_FROM | KIND_ON)
#define N_HEADINGS 4 /* step, disc, from and to */

/* "source" and "target" are names of pegs, but can also stand for "from" and "to". */
static HanoiTokenKind
read_as_label(const HanoiToken *token)
{
  if (token->kind != KIND_NAME)
    return token->kind;

  const HanoiPegName name = hanoi_words_look_up_name(token->value);

  if (name == NAME_SOURCE)
    return KIND_FROM;
  return name == NAME_TARGET ? KIND_TO : KIND_END;
}

/* Returns how many @labels it has, or 0 if it is no heading. */
static guint
read_heading(const HanoiShape *shape, HanoiTokenKind labels[N_HEADINGS])
{
  const HanoiTokenKind needed = KIND_FROM | KIND_TO;
  HanoiTokenKind seen = KIND_END;
  guint length = 0;

  for (guint i = 0; i < shape->length; i++) {
    const HanoiTokenKind label = read_as_label(&shape->tokens[i]);

    if (label & (needed | KIND_DISC | KIND_STEP) && !(label & seen))
      labels[length++] = label;
    seen |= label;
  }
  return (seen & needed) == needed && !(shape->kinds & (KIND_NUMBER | KIND_LETTER)) ? length : 0;
}

HanoiSample *
hanoi_samples_take(const HanoiSource *source)
{
  const HanoiPhrases *phrases = source->phrases;
  HanoiSample *samples = g_new0(HanoiSample, phrases->shapes->len + 1);
  const HanoiShape *heading = NULL;
  guint distance = 0;

  for (const HanoiPhrase *p = hanoi_phrases_first(phrases); p->line > 0; p = hanoi_phrase_next(p)) {
    HanoiSample *sample = &samples[p->shape];
    HanoiTokenKind labels[N_HEADINGS];

    distance++;
    if (source->positions &&
        hanoi_move_list_get_line(source->positions, p->line) == HANOI_LINE_POSITION)
      continue;
    if (sample->n_phrases++ == 0) {
      sample->shape = hanoi_phrases_get_shape(phrases, p);
      sample->first_line = p->line;
      sample->heading = distance <= FARTHEST_HEADING ? heading : NULL;
      if (read_heading(sample->shape, labels) > 0) {
        heading = sample->shape;
        distance = 0;
      }
    }
    sample->last_line = p->line;
    if (sample->n_rows < HANOI_SAMPLE_ROWS)
      sample->rows[sample->n_rows++] = p;
  }
  return samples;
}

/* A prompt ends with the first colon or question mark after a word that asks for something. */
static guint
measure_prompt(const HanoiShape *shape)
{
  gboolean asks = FALSE;

  for (guint i = 0; i < shape->length; i++) {
    if (asks && shape->tokens[i].gap & GAP_COLON)
      return i;
    asks |= (shape->tokens[i].kind & (KIND_PROMPT | KIND_DISCS)) != 0;
  }
  return 0;
}

static void
observe_column(const HanoiColumns *self, HanoiColumn *column)
{
  const guint32 first = hanoi_columns_get(self, column, 0);

  column->is_like_a_disc =
      column->kind == KIND_NUMBER && self->sample->n_rows >= FEWEST_ALTERNATING_ROWS;
  for (guint row = 1; row < self->sample->n_rows; row++) {
    const gboolean is_same = hanoi_columns_get(self, column, row) == first;

    column->varies |= !is_same;
    column->is_like_a_disc &= is_same == (row % 2 == 0);
  }
}

/* What a label becomes after a token that is no value. A direction reaches over other words, as
 * in "from the rod called A", and a noun does not. */
static HanoiTokenKind
pass_word(HanoiTokenKind label, const HanoiToken *token, gboolean is_first)
{
  if (token->kind == KIND_ARROW && is_first)
    return KIND_END; /* a bullet */
  if (token->kind & (ANY_DIRECTION | KIND_DISC | KIND_STEP))
    return token->kind;
  if (token->kind == KIND_OF)
    return !is_first && token[-1].kind == KIND_NUMBER ? KIND_OF : label;
  return label & ANY_DIRECTION && token->kind != KIND_VERB ? label : KIND_END;
}

/* A value uses its label up, except for the name in "from source A" or "target: C". */
static HanoiTokenKind
pass_value(HanoiTokenKind label, const HanoiToken *token, const HanoiColumn *column)
{
  if (token->kind != KIND_NAME || !(token[1].kind & (KIND_NUMBER | KIND_LETTER | KIND_PEG)))
    return KIND_END;
  if (label & ANY_DIRECTION)
    return label;
  return column->varies ? KIND_END : read_as_label(token);
}

static void
label_by_words(HanoiColumns *self)
{
  const HanoiShape *shape = self->sample->shape;
  HanoiTokenKind label = KIND_END;

  for (guint i = self->prompt_length; i < shape->length && self->length < HANOI_MAX_COLUMNS; i++) {
    const HanoiToken *token = &shape->tokens[i];

    if (!(token->kind & ANY_VALUE)) {
      label = pass_word(label, token, i == self->prompt_length);
      continue;
    }

    HanoiColumn *column = &self->at[self->length++];

    column->token = i;
    column->kind = token->kind;
    column->label = token->gap == GAP_SLASH ? KIND_OF : label;
    column->is_called_peg = i > 0 && token[-1].kind == KIND_PEG;
    observe_column(self, column);
    label = pass_value(label, token, column);
  }
}

/* Whether the columns from @first on suit the labels. Any that are left over must be constant. */
static gboolean
heading_fits(const HanoiColumns *self, guint first, const HanoiTokenKind *labels, guint n_labels)
{
  HanoiTokenKind peg_kinds = KIND_END;

  if (first + n_labels > self->length)
    return FALSE;
  for (guint i = 0; first + i < self->length; i++) {
    const HanoiColumn *column = &self->at[first + i];

    if (i < n_labels && labels[i] & (KIND_FROM | KIND_TO))
      peg_kinds |= column->kind;
    else if (i < n_labels ? column->kind != KIND_NUMBER : column->varies)
      return FALSE;
  }
  return peg_kinds == KIND_NUMBER || peg_kinds == KIND_LETTER || peg_kinds == KIND_NAME;
}

/* A first column of steps may have any heading, or none. */
static gboolean
may_begin_with_steps(const HanoiColumns *self)
{
  const guint last_row = self->sample->n_rows - 1;
  const guint32 rise =
      hanoi_columns_get(self, self->at, last_row) - hanoi_columns_get(self, self->at, 0);

  return self->at[0].kind == KIND_NUMBER &&
         (rise == last_row || self->sample->heading->tokens[0].kind == KIND_VERB);
}

static gboolean
label_by_heading(HanoiColumns *self)
{
  HanoiTokenKind labels[N_HEADINGS];
  const guint n_labels = read_heading(self->sample->heading, labels);
  const guint first = may_begin_with_steps(self) && heading_fits(self, 1, labels, n_labels) ? 1 : 0;

  if (!heading_fits(self, first, labels, n_labels))
    return FALSE;
  self->at[0].label = KIND_STEP;
  for (guint i = 0; i < n_labels; i++)
    self->at[first + i].label = labels[i];
  return TRUE;
}

HanoiColumns
hanoi_columns_find(const HanoiSample *sample)
{
  HanoiColumns self = {.sample = sample, .prompt_length = measure_prompt(sample->shape)};

  label_by_words(&self);
  if (sample->heading && self.length > 1 && !(sample->shape->kinds & (ANY_LINK | KIND_MOVES)))
    self.has_heading = label_by_heading(&self);
  return self;
}
