#pragma once

#include "hanoi-text.h"

/* A line of a move list as words, numbers and arrows. Punctuation makes no token: it is the gap
 * before one. */

typedef enum {
  HANOI_TOKEN_END,
  HANOI_TOKEN_NUMBER,
  HANOI_TOKEN_LETTER, /* its value is the lower-case character */
  HANOI_TOKEN_NAME,   /* of a peg; its value is a HanoiPegName */
  HANOI_TOKEN_ARROW,
  HANOI_TOKEN_BACK_ARROW,
  HANOI_TOKEN_FROM,
  HANOI_TOKEN_TO,
  HANOI_TOKEN_ON,
  HANOI_TOKEN_OF,
  HANOI_TOKEN_VERB,
  HANOI_TOKEN_STEP,
  HANOI_TOKEN_DISC,
  HANOI_TOKEN_PEG,
  HANOI_TOKEN_DISCS,
  HANOI_TOKEN_MOVES,
  HANOI_TOKEN_TOTAL,
  HANOI_TOKEN_MINIMUM,
  HANOI_TOKEN_HANOI,
  HANOI_TOKEN_FILLER, /* changes nothing: "the", "then" */
  HANOI_TOKEN_ASIDE,  /* speaks of a move without making it: "example", "printf" */
  HANOI_TOKEN_IF,     /* speaks of another puzzle: "if", "would" */
  HANOI_TOKEN_WORD,   /* any other */
  HANOI_TOKEN_USED,   /* was read as part of a move or a count */
} HanoiTokenKind;

typedef enum {
  HANOI_NAME_FIRST,
  HANOI_NAME_SECOND,
  HANOI_NAME_THIRD,
  HANOI_NAME_FOURTH,
  HANOI_NAME_MIDDLE,
  HANOI_NAME_LAST,
  HANOI_NAME_SOURCE,
  HANOI_NAME_SPARE,
  HANOI_NAME_TARGET,
  HANOI_NAME_MISSING, /* names no peg, so that a move with it is refused and not passed over */
} HanoiPegName;

typedef enum {
  HANOI_GAP_SPACE = 1 << 0,
  HANOI_GAP_TAB = 1 << 1,
  HANOI_GAP_COMMA = 1 << 2,
  HANOI_GAP_SEMICOLON = 1 << 3,
  HANOI_GAP_COLON = 1 << 4, /* or a question mark */
  HANOI_GAP_EQUALS = 1 << 5,
  HANOI_GAP_DOT = 1 << 6,
  HANOI_GAP_BAR = 1 << 7,
  HANOI_GAP_SLASH = 1 << 8,
  HANOI_GAP_HASH = 1 << 9,
  HANOI_GAP_DASH = 1 << 10,
  HANOI_GAP_DASHES = 1 << 11,
  HANOI_GAP_OPEN = 1 << 12,
  HANOI_GAP_CLOSE = 1 << 13,
  HANOI_GAP_BRACE = 1 << 14, /* an opening one */
  HANOI_GAP_EMPTY = 1 << 15, /* brackets around nothing */
} HanoiGap;

#define HANOI_NEGATIVE (G_MAXUINT32 - 1)

/* Small, because one line can hold a million moves. */
typedef struct {
  guint32 value; /* larger numbers stop at G_MAXUINT32 */
  guint16 gap;   /* HanoiGap */
  guint8 kind;   /* HanoiTokenKind */
  guint8 length; /* of a number in digits, or of an unknown word in bytes */
} HanoiToken;

typedef struct {
  HanoiToken *at; /* ends in several END tokens, so that looking a little ahead is safe */
  guint length;
  guint capacity;
  guint32 kinds;  /* a bit for each HanoiTokenKind present */
  guint64 beyond; /* the value of the last number that was too large for its token */
} HanoiTokens;

#define HANOI_KIND(name) (1U << HANOI_TOKEN_##name)
#define HANOI_KINDS_VALUE (HANOI_KIND(NUMBER) | HANOI_KIND(LETTER) | HANOI_KIND(NAME))
#define HANOI_KINDS_LINK (HANOI_KIND(ARROW) | HANOI_KIND(BACK_ARROW) | HANOI_KIND(TO))

static inline gboolean
hanoi_token_is(const HanoiToken *token, guint32 kinds)
{
  return (kinds >> token->kind & 1) != 0;
}

/* The first token from @token on that is of none of these kinds. */
static inline HanoiToken *
hanoi_token_skip(HanoiToken *token, guint32 kinds)
{
  while (hanoi_token_is(token, kinds))
    token++;
  return token;
}

/* Replaces the tokens in @self, which starts out zeroed, with those of @line. */
void hanoi_tokens_read(HanoiTokens *self, HanoiSpan line);
void hanoi_tokens_clear(HanoiTokens *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HanoiTokens, hanoi_tokens_clear)
