#pragma once

#include "hanoi-verdict.h"

/* A verdict in whole, translated sentences: one line of plain text, always valid UTF-8. Pegs
 * go by the names that the list gives them. */

typedef enum {
  HANOI_AUDIENCE_TERMINAL, /* numbers the discs as the list does, and points to options */
  HANOI_AUDIENCE_WINDOW,   /* numbers the discs from 1 */
} HanoiAudience;

/* For the terminal this includes the warnings. The window must show them beside it. */
char *hanoi_verdict_describe(const HanoiVerdict *verdict, HanoiAudience audience);

/* The right move where an illegal or unfinished list first leaves the shortest way; or NULL. It is
 * for a list whose likely cause is not known. */
char *hanoi_verdict_describe_expected(const HanoiVerdict *verdict, HanoiAudience audience);

/* Choices in the reading on which the verdict may depend. Empty for an ordinary list. */
GStrv hanoi_verdict_list_warnings(const HanoiVerdict *verdict);

/* How the list was read, and how many lines were skipped. */
char *hanoi_verdict_describe_reading(const HanoiVerdict *verdict);
