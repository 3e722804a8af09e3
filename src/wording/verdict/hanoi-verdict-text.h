#pragma once

#include "hanoi-verdict.h"

/* A verdict in whole, translated sentences: one line of plain text, always valid UTF-8. */

typedef enum {
  HANOI_AUDIENCE_TERMINAL, /* calls the pegs what the list does, and points to options */
  HANOI_AUDIENCE_WINDOW,   /* numbers the pegs from 1 */
} HanoiAudience;

char *hanoi_verdict_describe(const HanoiVerdict *verdict, HanoiAudience audience);

/* How the list was read, and how many lines were skipped. */
char *hanoi_verdict_describe_reading(const HanoiVerdict *verdict);
