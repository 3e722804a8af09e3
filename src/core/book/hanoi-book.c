#include "hanoi-book.h"

#include <glib/gi18n.h>

static const HanoiBookEntry patterns[] = {
    {"change-ends", "3/2/1 to 1/2/3", N_("Change Ends"), N_("Not every disc has to move.")},
    {"odd-and-even", "4,3,2,1// to /3,1/4,2", N_("Odd and Even"),
     N_("Put the largest disc in its place first.")},
    {"step-aside", "3/2,1/ to 2,1/3/", N_("Step Aside"), N_("The largest disc may move twice.")},
};

static const HanoiBookEntry more_pegs[] = {
    {"parking", "four-pegs: 5,4,3,2,1/// to ///5,4,3,2,1", N_("Parking"),
     N_("Park some small discs, and leave them there until the end.")},
};

static const HanoiBookChapter chapters[] = {
    {N_("Patterns"), N_("Make the board look like the picture."), patterns, G_N_ELEMENTS(patterns)},
    {N_("More Pegs"), N_("More room makes for shorter ways."), more_pegs, G_N_ELEMENTS(more_pegs)},
};

const HanoiBookChapter *
hanoi_book_get_chapters(guint *n_chapters)
{
  *n_chapters = G_N_ELEMENTS(chapters);
  return chapters;
}

const HanoiBookEntry *
hanoi_book_find(const HanoiPuzzle *puzzle)
{
  g_autofree char *line = hanoi_puzzle_to_string(puzzle);

  for (const HanoiBookEntry *entry = chapters[0].entries; entry; entry = hanoi_book_next(entry))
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
  return chapter + 1 < chapters + G_N_ELEMENTS(chapters) ? chapter[1].entries : NULL;
}

const HanoiBookChapter *
hanoi_book_chapter_of(const HanoiBookEntry *entry)
{
  for (guint c = 0; c < G_N_ELEMENTS(chapters); c++)
    for (guint e = 0; e < chapters[c].n_entries; e++)
      if (entry == &chapters[c].entries[e])
        return &chapters[c];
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
