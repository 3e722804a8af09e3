#include "hanoi-plan-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

/* Of three pegs, only one is left for the smaller discs. It is numbered as on the screen. */
static guint
spare_peg(HanoiMove move)
{
  return 3 - move.from - move.to + 1;
}

static char *
gather(HanoiMove move)
{
  const guint peg = spare_peg(move);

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
    return g_strdup_printf(_("So disc 1 must not be on peg %u or peg %u."), left, right);
  if (move.disc == 3)
    return g_strdup_printf(_("So discs 1 and 2 must not be on peg %u or peg %u."), left, right);
  /* Translators: the discs from number 1 up to the first %u. */
  return g_strdup_printf(_("So discs 1 to %u must not be on peg %u or peg %u."), move.disc - 1,
                         left, right);
}

static char *
aim(const HanoiPlanLevel *level)
{
  const guint disc = level->move.disc;
  const guint to = level->move.to + 1;
  const guint place = level->place + 1;

  if (level->stop == HANOI_STOP_THROUGH)
    return g_strdup_printf(_("Disc %u cannot go straight to peg %u, so it passes through peg %u."),
                           disc, place, to);
  if (level->stop == HANOI_STOP_ASIDE)
    return g_strdup_printf(
        _("On its way to peg %u, disc %u steps aside to peg %u to make room for smaller discs."),
        place, disc, to);
  return g_strdup_printf(_("Disc %u must go to peg %u."), disc, to);
}

static char *
first_step(const HanoiPlanLevel *level)
{
  if (level->is_last)
    /* Translators: "it" is a disc. */
    return g_strdup(_("It can move there now."));
  return level->before.n_pegs == 3 ? gather(level->move) : keep_clear(level->move);
}

static char *
brief_aim(const HanoiPlanLevel *level)
{
  const HanoiMove move = level->move;
  char *next = level->is_last
                   /* Translators: brief speech. A disc's number, then a peg's. */
                   ? g_strdup_printf(_("Now %u to %u."), move.disc, move.to + 1)
                   /* Translators: brief speech. A disc's number, then a peg's. */
                   : g_strdup_printf(_("Aim: %u to %u."), move.disc, move.to + 1);

  if (level->stop == HANOI_STOP_FINAL)
    return next;
  /* Translators: brief speech. The same disc goes on to that peg afterwards. */
  return hanoi_message_join(next, g_strdup_printf(_("Later to %u."), level->place + 1));
}

static char *
brief_first_step(const HanoiPlanLevel *level)
{
  const HanoiMove move = level->move;

  if (level->is_last)
    return NULL;
  if (level->before.n_pegs > 3)
    /* Translators: brief speech. The smaller discs must leave those two pegs. */
    return g_strdup_printf(_("First clear pegs %u and %u."), MIN(move.from, move.to) + 1,
                           MAX(move.from, move.to) + 1);
  if (move.disc == 2)
    /* Translators: brief speech. Disc 1 must go to that peg. */
    return g_strdup_printf(_("First 1 to %u."), spare_peg(move));
  /* Translators: brief speech. They must gather on that peg. */
  return g_strdup_printf(_("First smaller discs to %u."), spare_peg(move));
}

char *
hanoi_plan_describe(const HanoiPlanLevel *level, HanoiSpeech speech)
{
  if (speech == HANOI_SPEECH_BRIEF)
    return hanoi_message_join(brief_aim(level), brief_first_step(level));
  return hanoi_message_join(aim(level), first_step(level));
}
