#include "hanoi-plan-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

/* Of three pegs, only one is left for the smaller discs. */
static char *
gather(HanoiMove move)
{
  const guint peg = 3 - move.from - move.to + 1;

  if (move.disc == 2)
    return g_strdup_printf(_("So disc 1 must first go to peg %u."), peg);
  if (move.disc == 3)
    return g_strdup_printf(_("So discs 1 and 2 must first gather on peg %u."), peg);
  /* Translators: the discs from number 1 up to the first %u. */
  return g_strdup_printf(_("So discs 1 to %u must first gather on peg %u."), move.disc - 1, peg);
}

/* Of more pegs, they may use any but the move's own two. */
static char *
keep_clear(HanoiMove move)
{
  const guint left = MIN(move.from, move.to) + 1;
  const guint right = MAX(move.from, move.to) + 1;

  if (move.disc == 2)
    return g_strdup_printf(_("So pegs %u and %u must first be clear of disc 1."), left, right);
  if (move.disc == 3)
    return g_strdup_printf(_("So pegs %u and %u must first be clear of discs 1 and 2."), left,
                           right);
  /* Translators: the discs from number 1 up to the last %u. */
  return g_strdup_printf(_("So pegs %u and %u must first be clear of discs 1 to %u."), left, right,
                         move.disc - 1);
}

char *
hanoi_plan_describe(const HanoiPlanLevel *level, HanoiSpeech speech)
{
  const HanoiMove move = level->move;

  if (speech == HANOI_SPEECH_BRIEF && level->is_last)
    /* Translators: brief speech, of four words at most. A disc's number, then a peg's. */
    return g_strdup_printf(_("Now %u to %u."), move.disc, move.to + 1);
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech, of four words at most. A disc's number, then a peg's. */
    return g_strdup_printf(_("Aim: %u to %u."), move.disc, move.to + 1);

  char *aim = g_strdup_printf(_("Disc %u must go to peg %u."), move.disc, move.to + 1);

  if (level->is_last)
    /* Translators: "it" is a disc. */
    return hanoi_message_join(aim, g_strdup(_("It can move there now.")));
  return hanoi_message_join(aim, level->before.n_pegs == 3 ? gather(move) : keep_clear(move));
}
