#include "hanoi-puzzle-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

char *
hanoi_puzzle_text_position(const HanoiPosition *position)
{
  const guint n_discs = position->n_discs;
  const guint top_peg = hanoi_position_peg_of(position, 1);
  char *text = NULL;

  if (hanoi_position_is_tower(position, top_peg))
    return g_strdup_printf(
        ngettext("A tower of %u disc on peg %u.", "A tower of %u discs on peg %u.", n_discs),
        n_discs, top_peg + 1);

  for (guint peg = 0; peg < position->n_pegs; peg++) {
    g_autofree char *discs = hanoi_message_peg_discs(position, peg);

    /* Translators: %s says what is on that peg, such as "Empty." or "Disc 2." */
    text = hanoi_message_join(text, g_strdup_printf(_("Peg %u. %s"), peg + 1, discs));
  }
  return text;
}

char *
hanoi_puzzle_text_whole(const HanoiPuzzle *puzzle)
{
  g_autofree char *start = hanoi_puzzle_text_position(&puzzle->start);
  g_autofree char *goal = hanoi_puzzle_text_position(&puzzle->goal);

  /* Translators: the name of the rules, and then twice sentences that say where the discs are. */
  return g_strdup_printf(_("%s. Start: %s Goal: %s"), _(puzzle->rules->title), start, goal);
}
