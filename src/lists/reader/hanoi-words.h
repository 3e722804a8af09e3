#pragma once

#include "hanoi-text.h"

/* The few words that the reader knows. They tell a move's direction, the order of the pegs, and
 * what a number counts:
 *
 *     Move  the     disc  2       from  left  to  right  quickly
 *     VERB  FILLER  DISC  NUMBER  FROM  NAME  TO  NAME   WORD
 *
 * A list can be read without any of them. */

/* Each is a bit, so that a set of kinds is one value. */
typedef enum {
  KIND_END, /* no token, or the empty set */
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
  KIND_PEG = 1 << 13,
  KIND_DISCS = 1 << 14,
  KIND_MOVES = 1 << 15,
  KIND_TOTAL = 1 << 16,
  KIND_MINIMUM = 1 << 17,
  KIND_HANOI = 1 << 18,
  KIND_PROMPT = 1 << 19, /* "enter" */
  KIND_ASIDE = 1 << 20,  /* speaks of a move without making it: "example", "printf" */
  KIND_IF = 1 << 21,     /* speaks of another puzzle: "if", "would" */
  KIND_FILLER = 1 << 22, /* changes nothing, and makes no token: "the", "then" */
  KIND_WORD = 1 << 23,   /* any other */

  ANY_VALUE = KIND_NUMBER | KIND_LETTER | KIND_NAME,
  ANY_LINK = KIND_ARROW | KIND_BACK_ARROW | KIND_TO,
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

/* The same for capitals and small letters. From here on a word is known by its hash alone. */
guint32 hanoi_words_hash(HanoiSpan word);
HanoiMeaning hanoi_words_look_up(guint32 hash);

/* NAME_UNKNOWN for a word that is no known name of a peg. */
HanoiPegName hanoi_words_look_up_name(guint32 hash);
