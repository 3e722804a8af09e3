#pragma once

#include "hanoi-words.h"

/* A plain line as values, words and arrows. Punctuation is only the gap before a token. */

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
} HanoiGap;

/* Small, because one line can hold a million moves. */
typedef struct {
  guint32 value; /* a number up to G_MAXUINT32, a character, a name's index or a word's hash */
  HanoiTokenKind kind;
  guint16 gap; /* HanoiGap */
  guint16 digits;
} HanoiToken;

typedef struct {
  HanoiSpan text;
  guint32 hash;
  HanoiPegName meaning;
} HanoiName;

#define HANOI_MAX_NAMES 64

typedef struct {
  HanoiToken *at; /* an END follows the last */
  guint length, capacity;
  guint64 beyond; /* the last number that was too large for its token */

  HanoiName names[HANOI_MAX_NAMES];
  guint n_names;
  guint n_taught; /* so many names were set beforehand, and are found even inside other words */
} HanoiTokens;

#define ANY_VALUE (KIND_NUMBER | KIND_LETTER | KIND_NAME)
#define ANY_LINK (KIND_ARROW | KIND_BACK_ARROW | KIND_TO)

/* The same word, or values of one kind. */
static inline gboolean
hanoi_token_fits(const HanoiToken *a, const HanoiToken *b)
{
  return a->kind == b->kind && (a->value == b->value || (a->kind & ANY_VALUE));
}

static inline guint32
hanoi_token_hash(const HanoiToken *token, guint32 seed)
{
  return ((seed << 5 | seed >> 27) ^ (token->kind & ANY_VALUE ? 0 : token->value) ^ token->kind) *
         2654435761U;
}

/* Appends the tokens of @line. @self starts out zeroed, and its owner frees `at`. */
void hanoi_tokens_read(HanoiTokens *self, HanoiSpan line);
