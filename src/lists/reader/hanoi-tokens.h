#pragma once

#include "hanoi-words.h"

/* A plain line as values, words and arrows. Punctuation is only the gap before a token:
 *
 *     Step 4: A --> C
 *
 * is STEP, NUMBER 4, LETTER A after a colon, ARROW, and LETTER C. */

typedef enum {
  GAP_SPACE = 1 << 0,
  GAP_COMMA = 1 << 1,
  GAP_CELL = 1 << 2,  /* a semicolon or a bar */
  GAP_COLON = 1 << 3, /* or a question mark */
  GAP_EQUALS = 1 << 4,
  GAP_DOT = 1 << 5,
  GAP_SLASH = 1 << 6,
  GAP_HASH = 1 << 7,
  GAP_DASH = 1 << 8,
  GAP_DASHES = 1 << 9,
  GAP_OPEN = 1 << 10,
  GAP_CLOSE = 1 << 11,
  GAP_NEST = 1 << 12, /* one bracket opens right inside another */

  ANY_BRACKET = GAP_OPEN | GAP_CLOSE,
} HanoiGap;

typedef struct {
  guint64 value; /* a number, a character, or the hash of a word or a name */
  HanoiTokenKind kind;
  guint16 gap;       /* HanoiGap */
  guint8 n_digits;   /* 0 for a number that is spelt out */
  guint8 is_ordinal; /* "3rd" */
} HanoiToken;

typedef struct {
  HanoiSpan text;
  guint32 hash;
} HanoiSpelling;

/* More than the vocabulary has. */
#define HANOI_MAX_SPELLINGS 64

/* How a text writes the names of pegs. */
typedef struct {
  HanoiSpelling at[HANOI_MAX_SPELLINGS];
  guint length;
  guint n_taught; /* so many were set beforehand, and are found even inside other words */
} HanoiSpellings;

/* One line can hold a million moves, so the lexer shows only a window on it. */
#define HANOI_WINDOW 256

/* It starts out zeroed, but for taught spellings. */
typedef struct {
  HanoiToken tokens[HANOI_WINDOW + 1]; /* an END, with the last gap, follows them */
  guint length;
  HanoiSpan rest; /* of the line */
  HanoiSpellings spellings;

  guint16 gap; /* since the last token */
  gboolean is_in_angles;
} HanoiLexer;

/* Fills the window from the start of @line. */
void hanoi_lexer_start(HanoiLexer *self, HanoiSpan line);

/* Adds @line to the window, as if it were part of the last. */
void hanoi_lexer_append(HanoiLexer *self, HanoiSpan line);

/* Drops the first @n_tokens from the window, and fills it up again. */
void hanoi_lexer_advance(HanoiLexer *self, guint n_tokens);

/* Empty if the name was not met. */
HanoiSpan hanoi_spellings_find(const HanoiSpellings *self, guint32 hash);

/* The same word, or values of one kind. */
static inline gboolean
hanoi_token_fits(const HanoiToken *a, const HanoiToken *b)
{
  return a->kind == b->kind && (a->value == b->value || (a->kind & ANY_VALUE));
}

/* The same marks stand before both. Spaces do not count, since columns are padded with them. */
static inline gboolean
hanoi_token_gap_fits(const HanoiToken *a, const HanoiToken *b)
{
  return ((a->gap ^ b->gap) & ~GAP_SPACE) == 0;
}

/* Whether two runs differ only in their values. The first gap belongs to what came before. */
static inline gboolean
hanoi_tokens_fit(const HanoiToken *a, const HanoiToken *b, guint length)
{
  for (guint i = 0; i < length; i++)
    if (!hanoi_token_fits(a + i, b + i) || (i > 0 && !hanoi_token_gap_fits(a + i, b + i)))
      return FALSE;
  return TRUE;
}

static inline guint
hanoi_tokens_count(const HanoiToken *tokens, guint length, HanoiTokenKind kinds)
{
  guint count = 0;

  for (guint i = 0; i < length; i++)
    count += (tokens[i].kind & kinds) != 0;
  return count;
}
