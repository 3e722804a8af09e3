#pragma once

#include "hanoi-tokens.h"

/* A text cut into records, which are lines or the items of a line that repeats itself. Records that
 * differ only in their values share a shape, so that all else is worked out once for each shape. */

#define HANOI_LONGEST_RECORD 64 /* tokens; the rest is cut off */

typedef struct {
  guint id; /* its index */
  int length;
  HanoiToken tokens[HANOI_LONGEST_RECORD + 2]; /* of the first record, and then ENDs */
  guint8 columns[HANOI_LONGEST_RECORD];        /* for each token that is a value */
  int n_columns;
  HanoiTokenKind kinds; /* all that are present */
  guint64 beyond;
  HanoiSpan line;              /* that holds the first record */
  guint first, last;           /* records */
  guint n_records, n_pictured; /* the latter are part of a position */
  guint32 *values;             /* a row for each record, with letters in lower case */
} HanoiShape;

typedef struct {
  HanoiShape *shape;
  guint32 line, row : 31, is_pictured : 1;
} HanoiRecord;

typedef struct {
  HanoiTokens lexer;
  GPtrArray *shapes;
  HanoiRecord *at;
  guint length, n_filled_lines;
} HanoiRecords;

static inline guint32
hanoi_shape_get_value(const HanoiShape *self, guint row, guint token)
{
  return self->values[(gsize) row * self->n_columns + self->columns[token]];
}

/* @self starts out zeroed, but for taught names. FALSE if there are too many shapes. */
gboolean hanoi_records_read(HanoiRecords *self, HanoiSpan text);
void hanoi_records_clear(HanoiRecords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HanoiRecords, hanoi_records_clear)
