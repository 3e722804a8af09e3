#include "hanoi-book.h"

#include "hanoi-chapters.h"

const HanoiBookChapter *
hanoi_book_get_chapters(guint *n_chapters)
{
  *n_chapters = hanoi_n_chapters;
  return hanoi_chapters;
}

const HanoiBookEntry *
hanoi_book_find(const HanoiPuzzle *puzzle)
{
  g_autofree char *line = hanoi_puzzle_to_string(puzzle);

  for (const HanoiBookEntry *entry = hanoi_chapters[0].entries; entry;
       entry = hanoi_book_next(entry))
    if (g_str_equal(entry->line, line))
      return entry;
  return NULL;
}

const HanoiBookEntry *
hanoi_book_next(const HanoiBookEntry *entry)
{
  const HanoiBookChapter *chapter = hanoi_book_chapter_of(entry);

  if (entry + 1 < chapter->entries + chapter->n_entries)
    return entry + 1;
  return chapter + 1 < hanoi_chapters + hanoi_n_chapters ? chapter[1].entries : NULL;
}

const HanoiBookChapter *
hanoi_book_chapter_of(const HanoiBookEntry *entry)
{
  for (guint c = 0; c < hanoi_n_chapters; c++)
    for (guint e = 0; e < hanoi_chapters[c].n_entries; e++)
      if (entry == &hanoi_chapters[c].entries[e])
        return &hanoi_chapters[c];
  g_assert_not_reached();
}

HanoiPuzzle
hanoi_book_puzzle_of(const HanoiBookEntry *entry)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  hanoi_puzzle_parse(entry->line, &puzzle, &error);
  g_assert_no_error(error);
  return puzzle;
}
