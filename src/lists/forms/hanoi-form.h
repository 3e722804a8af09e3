#pragma once

#include "hanoi-move-list.h"
#include "hanoi-task.h"

/* A form is one way of writing a solution, such as
 *
 *     Move disc 1 from A to C          or          [3, 2] [] [1]
 *
 * It reads what it can and skips the rest. It tries no move and need not guard against what it
 * misses, because the audit looks at all that a reading leaves unexplained.
 * hanoi-reader.c lists the forms in a table. */

typedef struct {
  HanoiSpan text; /* plain */
  const HanoiAssumptions *task;
  HanoiPhrases *phrases;
  const HanoiMoveList *positions; /* if they were read first, their lines hold no moves; or NULL */
} HanoiSource;

/* Enough for ten pictures of the largest tower, and so to show what form a text has. */
#define HANOI_SAMPLE_BYTES (1 << 18)

static inline HanoiSpan
hanoi_form_sample(HanoiSpan text)
{
  return (HanoiSpan){text.start, text.start + MIN(text.end - text.start, HANOI_SAMPLE_BYTES)};
}

/* NULL if the text shows nothing of this form. */
typedef HanoiMoveList *HanoiFormFunc(const HanoiSource *source);

/* This one needs only the text, which need not be plain, since a saved game brings its own task. */
HanoiFormFunc hanoi_form_saved_game;

HanoiFormFunc hanoi_form_pattern;
HanoiFormFunc hanoi_form_sentences;
HanoiFormFunc hanoi_form_own_names;

HanoiFormFunc hanoi_form_labelled_stacks;
HanoiFormFunc hanoi_form_stack_lines;
HanoiFormFunc hanoi_form_brackets;
HanoiFormFunc hanoi_form_cells;
HanoiFormFunc hanoi_form_numbered_pictures;
HanoiFormFunc hanoi_form_drawn_pictures;
HanoiFormFunc hanoi_form_pegs_in_a_column;
HanoiFormFunc hanoi_form_grid;
