#pragma once

#include "hanoi-form.h"

/* The phrases of one shape, seen as a table. Each value is a column, which the words before it or
 * a heading may label:
 *
 *     Step 1: move disc 1 from A to C
 *     Step 2: move disc 2 from A to B
 *          STEP         DISC   FROM TO
 */

/* Enough to see how a column behaves. */
#define HANOI_SAMPLE_ROWS 32

/* A move needs four. The rest leave room for a time, a prompt or a position. */
#define HANOI_MAX_COLUMNS 12

typedef struct {
  const HanoiShape *shape;
  guint n_phrases;
  guint first_line;
  guint last_line;
  const HanoiPhrase *rows[HANOI_SAMPLE_ROWS]; /* the first phrases */
  guint n_rows;
  const HanoiShape *heading; /* such as "disc,from,to", just above the first; or NULL */
} HanoiSample;

typedef struct {
  guint token;
  HanoiTokenKind kind;
  HanoiTokenKind label;   /* FROM, TO, an arrow, ON, DISC, STEP or OF; or END for none */
  gboolean is_called_peg; /* as in "rod 2" */
  gboolean varies;
  gboolean is_like_a_disc; /* every other row has the same value, as the smallest disc would */
} HanoiColumn;

typedef struct {
  const HanoiSample *sample;
  HanoiColumn at[HANOI_MAX_COLUMNS];
  guint length;
  guint prompt_length; /* the tokens of "How many discs (1-9)?", which hold no column */
  gboolean has_heading;
} HanoiColumns;

/* One for each shape, which the caller frees. Phrases that are part of a position are left out. */
HanoiSample *hanoi_samples_take(const HanoiSource *source);

/* @sample has at least one row. */
HanoiColumns hanoi_columns_find(const HanoiSample *sample);

static inline guint32
hanoi_columns_get(const HanoiColumns *self, const HanoiColumn *column, guint row)
{
  return hanoi_phrase_get_value(self->sample->rows[row], self->sample->shape, column->token);
}
