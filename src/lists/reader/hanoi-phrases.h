#pragma once

#include "hanoi-reading.h"
#include "hanoi-tokens.h"

/* A text as phrases. A phrase is a line, or one item of a line that repeats itself. Phrases that
 * differ only in their values share a shape, so that most questions are asked once for each shape:
 *
 *     Discs: 2                     shape 0 "Discs: _"       values 2
 *     Disc 1: A -> B               shape 1 "Disc _: _ -> _" values 1, A, B
 *     Disc 2: A -> C               shape 1                  values 2, A, C
 */

#define HANOI_LONGEST_PHRASE 64 /* tokens; the rest is cut off */

typedef struct {
  guint id; /* its index */
  guint length;
  guint n_values;
  guint n_phrases;
  HanoiTokenKind kinds; /* all that are present */

  /* Of the first phrase. The text is valid only as long as the text that was read. */
  guint line;
  HanoiSpan text;

  guint8 value_index[HANOI_LONGEST_PHRASE]; /* for each token that is a value */
  HanoiToken tokens[];                      /* of the first phrase, and then three ENDs */
} HanoiShape;

/* They lie end to end, since there can be millions. One with line 0 follows the last. */
typedef struct {
  guint32 line;
  guint16 shape;
  guint16 n_values;
  guint32 values[]; /* G_MAXUINT32 stands for any larger number */
} HanoiPhrase;

typedef struct {
  GPtrArray *shapes;
  GArray *store; /* the phrases */
  guint n_phrases;
  GByteArray *lines; /* HanoiLineKind: blank, continued, or else skipped */
  HanoiSpellings spellings;
  HanoiProblemKind problem; /* the text is too long or too varied, and was not read to its end */
} HanoiPhrases;

/* @text is plain. @taught may be NULL. */
HanoiPhrases *hanoi_phrases_new(HanoiSpan text, const HanoiSpellings *taught);
HanoiPhrases *hanoi_phrases_ref(HanoiPhrases *self);
void hanoi_phrases_unref(HanoiPhrases *self);

static inline const HanoiPhrase *
hanoi_phrases_first(const HanoiPhrases *self)
{
  return (const HanoiPhrase *) self->store->data;
}

static inline const HanoiPhrase *
hanoi_phrase_next(const HanoiPhrase *self)
{
  return (const HanoiPhrase *) (self->values + self->n_values);
}

static inline const HanoiShape *
hanoi_phrases_get_shape(const HanoiPhrases *self, const HanoiPhrase *phrase)
{
  return g_ptr_array_index(self->shapes, phrase->shape);
}

static inline guint32
hanoi_phrase_get_value(const HanoiPhrase *self, const HanoiShape *shape, guint token)
{
  return self->values[shape->value_index[token]];
}

/* It has values alone, and no word or arrow to be known by. */
static inline gboolean
hanoi_shape_is_bare(const HanoiShape *self)
{
  return self->n_values == self->length;
}

/* How many tokens from the start of @self fit those of @other from @offset on. Gaps may differ. */
guint hanoi_shape_count_alike(const HanoiShape *self, const HanoiShape *other, guint offset);

/* Whether it differs only where @other has values, as "Move disc {n} from {a} to {b}" does. */
gboolean hanoi_shape_has_words_of(const HanoiShape *self, const HanoiShape *other);

/* Whether it speaks of several discs at once, as "Move 2 discs to B" does. */
gboolean hanoi_shape_counts_discs(const HanoiShape *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiPhrases, hanoi_phrases_unref)
