#include "hanoi-line-text.h"

#include <glib/gi18n.h>

char *
hanoi_line_describe(const HanoiLine *line)
{
  if (line->n_moves > 1)
    /* Translators: this and the next few say what a line of a student's text was taken for. */
    return g_strdup_printf(C_("line", "moves %u to %u"), line->first_move,
                           line->first_move + line->n_moves - 1);
  if (line->n_moves == 1)
    return g_strdup_printf(C_("line", "move %u"), line->first_move);
  if (line->is_faulty)
    return g_strdup(C_("line", "unreadable"));

  switch (line->kind) {
  case HANOI_LINE_BLANK:
    return g_strdup("");
  case HANOI_LINE_POSITION:
    /* Translators: the line shows where the discs are. */
    return g_strdup(C_("line", "position"));
  case HANOI_LINE_COUNT:
    /* Translators: the line states a number of discs or of moves. */
    return g_strdup(C_("line", "count"));
  case HANOI_LINE_HEADING:
    /* Translators: of a table. */
    return g_strdup(C_("line", "heading"));
  case HANOI_LINE_CONTINUED:
    /* Translators: the line belongs to the one above it. */
    return g_strdup(C_("line", "continued"));
  case HANOI_LINE_OTHER_SOLUTION:
    /* Translators: the line is part of a solution that was not asked for. */
    return g_strdup(C_("line", "other solution"));
  default:
    return g_strdup(C_("line", "skipped"));
  }
}
