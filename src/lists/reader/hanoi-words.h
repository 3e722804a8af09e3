#pragma once

#include "hanoi-text.h"

/* The few words that the reader knows: for direction, for the order of pegs, and for counts. */

typedef enum {
  HANOI_TOKEN_END,
  HANOI_TOKEN_NUMBER,
  HANOI_TOKEN_LETTER,
  HANOI_TOKEN_NAME,    /* of a peg */
  HANOI_TOKEN_MISSING, /* stands where a value should: "None", -1 */
  HANOI_TOKEN_ARROW,
  HANOI_TOKEN_BACK_ARROW,
  HANOI_TOKEN_FROM,
  HANOI_TOKEN_TO,
  HANOI_TOKEN_ON,
  HANOI_TOKEN_OF,
  HANOI_TOKEN_VERB,
  HANOI_TOKEN_STEP,
  HANOI_TOKEN_DISC,
  HANOI_TOKEN_SIZE, /* "largest" */
  HANOI_TOKEN_PEG,
  HANOI_TOKEN_DISCS,
  HANOI_TOKEN_MOVES,
  HANOI_TOKEN_TOTAL,
  HANOI_TOKEN_MINIMUM,
  HANOI_TOKEN_HANOI,
  HANOI_TOKEN_PROMPT, /* "enter" */
  HANOI_TOKEN_ASIDE,  /* speaks of a move without making it: "example", "printf" */
  HANOI_TOKEN_IF,     /* speaks of another puzzle: "if", "would" */
  HANOI_TOKEN_FILLER, /* changes nothing, and makes no token: "the", "then" */
  HANOI_TOKEN_WORD,   /* any other */
} HanoiTokenKind;

typedef enum {
  HANOI_NAME_FIRST,
  HANOI_NAME_SECOND,
  HANOI_NAME_THIRD,
  HANOI_NAME_FOURTH,
  HANOI_NAME_FIFTH,
  HANOI_NAME_MIDDLE,
  HANOI_NAME_LAST,
  HANOI_NAME_SOURCE,
  HANOI_NAME_SPARE,
  HANOI_NAME_TARGET,
  HANOI_NAME_UNKNOWN,
} HanoiPegName;

typedef struct {
  HanoiTokenKind kind;
  guint value; /* a number or a HanoiPegName */
  const char *words;
} HanoiMeaning;

/* The same in either case. It stands for the word from here on. */
guint32 hanoi_words_hash(HanoiSpan word);
const HanoiMeaning *hanoi_words_look_up(guint32 hash);
