#pragma once

#include "hanoi-rules.h"

/* Finds a puzzle's line in the text that somebody sent: in quotes, in a sentence or in a command.
 * It only takes the text apart. hanoi-puzzle.c reads the parts. */

typedef struct {
  const HanoiRules *rules; /* NULL where none are named */
  char *start;
  char *goal; /* NULL where it is left out */
} HanoiPuzzleLine;

/* Fails for a text that is too long, that names unknown rules, or that has two puzzles. Clear
 * @line in either case. */
gboolean hanoi_puzzle_line_split(const char *text, HanoiPuzzleLine *line, GError **error);
void hanoi_puzzle_line_clear(HanoiPuzzleLine *line);

/* Whether @text is meant as a puzzle or a position, if perhaps a faulty one, and not as a list of
 * moves. It is quick however long the text is. */
gboolean hanoi_puzzle_is_meant(const char *text);

/* A position or a goal on its own, with plain signs, and without quotes or a full stop around it.
 */
char *hanoi_puzzle_line_unwrap(const char *text);

guint hanoi_puzzle_line_count_pegs(const char *position);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HanoiPuzzleLine, hanoi_puzzle_line_clear)
