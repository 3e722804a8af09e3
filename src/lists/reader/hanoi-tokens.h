#pragma once

#include "hanoi-words.h"

/* A plain line as values, words and arrows. Punctuation makes no token: it is the gap before one.
 */

typedef enum {
  HANOI_GAP_SPACE = 1 << 0,
  HANOI_GAP_COMMA = 1 << 1,
  HANOI_GAP_CELL = 1 << 2,  /* a semicolon or a bar */
  HANOI_GAP_COLON = 1 << 3, /* or a question mark */
  HANOI_GAP_EQUALS = 1 << 4,
  HANOI_GAP_DOT = 1 << 5,
  HANOI_GAP_SLASH = 1 << 6,
  HANOI_GAP_HASH = 1 << 7,
  HANOI_GAP_DASH = 1 << 8,
  HANOI_GAP_DASHES = 1 << 9,
  HANOI_GAP_OPEN = 1 << 10,
  HANOI_GAP_CLOSE = 1 << 11,
  HANOI_GAP_NEST = 1 << 12, /* one bracket opens right inside another */
} HanoiGap;

/* Small, because one line can hold a million moves. */
typedef struct {
  guint32 value; /* a number up to G_MAXUINT32, a character, a name's index or a word's hash */
  guint16 gap;   /* HanoiGap */
  guint8 kind;   /* HanoiTokenKind */
  guint8 digits;
} HanoiToken;

typedef struct {
  HanoiSpan text;
  guint32 hash;
  HanoiPegName meaning;
} HanoiName;

#define HANOI_MAX_NAMES 64

typedef struct {
  HanoiToken *at; /* an END follows the last */
  guint length;
  guint capacity;
  guint64 beyond; /* the last number that was too large for its token */

  HanoiName names[HANOI_MAX_NAMES];
  guint n_names;
  guint n_taught; /* so many names were set beforehand, and are found even inside other words */
} HanoiTokens;

#define HANOI_KIND(name) (1U << HANOI_TOKEN_##name)
#define HANOI_VALUES (HANOI_KIND(NUMBER) | HANOI_KIND(LETTER) | HANOI_KIND(NAME))
#define HANOI_LINKS (HANOI_KIND(ARROW) | HANOI_KIND(BACK_ARROW) | HANOI_KIND(TO))

static inline gboolean
hanoi_token_is(const HanoiToken *token, guint32 kinds)
{
  return (kinds >> token->kind & 1) != 0;
}

/* The same word, or values of one kind. */
static inline gboolean
hanoi_token_fits(const HanoiToken *a, const HanoiToken *b)
{
  return a->kind == b->kind && (a->value == b->value || hanoi_token_is(a, HANOI_VALUES));
}

/* Appends the tokens of @line. @self starts out zeroed, and its owner frees `at`. */
void hanoi_tokens_read(HanoiTokens *self, HanoiSpan line);
