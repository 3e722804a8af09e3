#pragma once

#include "hanoi-puzzle.h"

/* The book of puzzles. Chapters and entries are static, so their pointers can be kept and compared.
 * Their names, summaries and ideas are untranslated: pass them through gettext. */

typedef struct {
  const char *key;  /* under which the player's mark is stored; never changes */
  const char *line; /* the puzzle, exactly as hanoi_puzzle_to_string() writes it */
  const char *name;
  const char *idea; /* one sentence for the player, to be shown as the puzzle begins */
} HanoiBookEntry;

typedef struct {
  const char *name;
  const char *summary;
  const HanoiBookEntry *entries;
  guint n_entries;
} HanoiBookChapter;

const HanoiBookChapter *hanoi_book_get_chapters(guint *n_chapters);

/* NULL for a puzzle that is not in the book. It parses nothing and searches for no moves. */
const HanoiBookEntry *hanoi_book_find(const HanoiPuzzle *puzzle);

/* The entry after @entry, across chapters; NULL after the last. */
const HanoiBookEntry *hanoi_book_next(const HanoiBookEntry *entry);

const HanoiBookChapter *hanoi_book_chapter_of(const HanoiBookEntry *entry);
HanoiPuzzle hanoi_book_puzzle_of(const HanoiBookEntry *entry);
