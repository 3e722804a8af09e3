#pragma once

#include "hanoi-text.h"

/* The few words that the reader knows: for direction, for the order of pegs, and for counts. */

typedef enum {
  KIND_END,
  KIND_NUMBER = 1 << 0,
  KIND_LETTER = 1 << 1,
  KIND_NAME = 1 << 2,    /* of a peg */
  KIND_MISSING = 1 << 3, /* stands where a value should: "None", -1 */
  KIND_ARROW = 1 << 4,
  KIND_BACK_ARROW = 1 << 5,
  KIND_FROM = 1 << 6,
  KIND_TO = 1 << 7,
  KIND_ON = 1 << 8,
  KIND_OF = 1 << 9,
  KIND_VERB = 1 << 10,
  KIND_STEP = 1 << 11,
  KIND_DISC = 1 << 12,
  KIND_SIZE = 1 << 13, /* "largest" */
  KIND_PEG = 1 << 14,
  KIND_DISCS = 1 << 15,
  KIND_MOVES = 1 << 16,
  KIND_TOTAL = 1 << 17,
  KIND_MINIMUM = 1 << 18,
  KIND_HANOI = 1 << 19,
  KIND_PROMPT = 1 << 20, /* "enter" */
  KIND_ASIDE = 1 << 21,  /* speaks of a move without making it: "example", "printf" */
  KIND_IF = 1 << 22,     /* speaks of another puzzle: "if", "would" */
  KIND_FILLER = 1 << 23, /* changes nothing, and makes no token: "the", "then" */
  KIND_WORD = 1 << 24,   /* any other */
} HanoiTokenKind;

typedef enum {
  NAME_FIRST, /* and so on, up to */
  NAME_FIFTH = 4,
  NAME_MIDDLE,
  NAME_LAST,
  NAME_SOURCE,
  NAME_SPARE,
  NAME_TARGET,
  NAME_UNKNOWN,
} HanoiPegName;

typedef struct {
  HanoiTokenKind kind;
  guint value; /* a number or a HanoiPegName */
} HanoiMeaning;

/* The same in either case. It stands for the word from here on. */
guint32 hanoi_words_hash(HanoiSpan word);
HanoiMeaning hanoi_words_look_up(guint32 hash);
