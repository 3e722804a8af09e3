#include "hanoi-book-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

static char *
join_moves_and_rules(const HanoiSolver *solver, const char *separator)
{
  const HanoiRules *rules = hanoi_solver_get_puzzle(solver)->rules;
  const guint n = hanoi_solver_get_minimum(solver);
  g_autofree char *moves = g_strdup_printf(ngettext("%u move", "%u moves", n), n);

  return g_strjoin(separator, moves, hanoi_rules_limit_directions(rules) ? _(rules->title) : NULL,
                   NULL);
}

char *
hanoi_book_text_detail(const HanoiSolver *solver)
{
  return join_moves_and_rules(solver, " · ");
}

static const char *
describe_mark(HanoiMark mark)
{
  if (mark == HANOI_MARK_NONE)
    return NULL;
  return mark == HANOI_MARK_PERFECT ? _("Solved perfectly.") : _("Solved.");
}

char *
hanoi_book_text_card(const HanoiBookEntry *entry, const HanoiSolver *solver, HanoiMark mark)
{
  g_autofree char *detail = solver ? join_moves_and_rules(solver, ". ") : NULL;

  return hanoi_message_join(
      g_strconcat(_(entry->name), ".", detail ? " " : NULL, detail, ".", NULL),
      g_strdup(describe_mark(mark)));
}

char *
hanoi_book_text_chapter_title(const HanoiBookChapter *chapter)
{
  guint n_chapters;
  const guint number = chapter - hanoi_book_get_chapters(&n_chapters) + 1;

  /* Translators: %s is the name of a chapter in the book of puzzles. */
  return g_strdup_printf(_("Chapter %u: %s"), number, _(chapter->name));
}

char *
hanoi_book_text_chapter(const HanoiBookChapter *chapter, HanoiProgress *progress)
{
  g_autofree char *title = hanoi_book_text_chapter_title(chapter);
  guint n_solved = 0;

  for (guint i = 0; i < chapter->n_entries; i++)
    n_solved += hanoi_progress_get_mark(progress, &chapter->entries[i]) != HANOI_MARK_NONE;

  return hanoi_message_join(
      g_strdup_printf("%s. %s", title, _(chapter->summary)),
      g_strdup_printf(ngettext("You have solved %u of %u puzzle.",
                               "You have solved %u of %u puzzles.", chapter->n_entries),
                      n_solved, chapter->n_entries));
}
