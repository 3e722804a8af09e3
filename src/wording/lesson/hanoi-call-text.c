#include "hanoi-call-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

static const char *
letter(guint peg)
{
  return hanoi_message_peg_symbol(peg, HANOI_PEGS_LETTERED);
}

static char *
describe_briefly(const HanoiCall *call)
{
  const guint n = call->move.disc;

  switch (call->kind) {
  case HANOI_CALL_MOVE:
    /* Translators: brief speech. A disc's number, then a peg's letter. */
    return g_strdup_printf(_("Disc %u to %s"), n, letter(call->move.to));
  case HANOI_CALL_TOWER:
  case HANOI_CALL_GATHER:
    /* Translators: brief speech. %s is a peg's letter. */
    return g_strdup_printf(ngettext("%u disc to %s", "%u discs to %s", n), n,
                           letter(call->move.to));
  case HANOI_CALL_MAKE_WAY:
    /* Translators: brief speech. So many discs make way for a larger one. */
    return g_strdup_printf(ngettext("%u disc aside", "%u discs aside", n), n);
  case HANOI_CALL_ARRANGE:
    /* Translators: brief speech. So many discs go to their places in the goal. */
    return g_strdup_printf(ngettext("Place %u disc", "Place %u discs", n), n);
  }
  g_return_val_if_reached(NULL);
}

char *
hanoi_call_describe(const HanoiCall *call, HanoiSpeech speech)
{
  const HanoiMove move = call->move;
  const guint n = move.disc;

  if (speech == HANOI_SPEECH_BRIEF)
    return describe_briefly(call);

  switch (call->kind) {
  case HANOI_CALL_MOVE:
    /* Translators: a line of the recursion. %u is one disc's number, and each %s a peg's letter. */
    return g_strdup_printf(_("Move disc %u from %s to %s"), n, letter(move.from), letter(move.to));
  case HANOI_CALL_TOWER:
    /* Translators: a line of the recursion. Each %s is a peg's letter, such as A. */
    return g_strdup_printf(ngettext("Move %u disc from %s to %s", "Move %u discs from %s to %s", n),
                           n, letter(move.from), letter(move.to));
  case HANOI_CALL_GATHER:
    /* Translators: a part of a solution. %s is a peg's letter, such as A. */
    return g_strdup_printf(ngettext("Gather %u disc on %s", "Gather %u discs on %s", n), n,
                           letter(move.to));
  case HANOI_CALL_MAKE_WAY:
    return g_strdup_printf(
        /* Translators: a part of a solution. So many discs make way for the disc of that number. */
        ngettext("Move %u disc aside for disc %u", "Move %u discs aside for disc %u", n), n,
        call->next_disc);
  case HANOI_CALL_ARRANGE:
    return g_strdup_printf(
        /* Translators: a part of a solution. The places are those of the goal. */
        ngettext("Bring %u disc to its place", "Bring %u discs to their places", n), n);
  }
  g_return_val_if_reached(NULL);
}

static const char *
name_state(HanoiCallState state)
{
  static const char *const names[] = {
      /* Translators: these four are said of a part of a solution. */
      [HANOI_CALL_FINISHED] = NC_("call", "Finished"),
      [HANOI_CALL_OPEN] = NC_("call", "Under way"),
      [HANOI_CALL_CURRENT] = NC_("call", "Current"),
      [HANOI_CALL_WAITING] = NC_("call", "Waiting"),
  };

  return g_dpgettext2(NULL, "call", names[state]);
}

char *
hanoi_call_describe_row(const HanoiCall *call, HanoiSpeech speech)
{
  g_autofree char *text = hanoi_call_describe(call, speech);

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. A state such as "Waiting", then a line of the recursion. */
    return g_strdup_printf(C_("call", "%s: %s"), name_state(call->state), text);
  /* Translators: a state such as "Waiting", a line of the recursion, and how deeply it is nested.
   */
  return g_strdup_printf(_("%s: %s, level %u"), name_state(call->state), text, call->depth + 1);
}

char *
hanoi_call_describe_choice(const HanoiCall *call, HanoiSpeech speech)
{
  g_autofree char *text = hanoi_call_describe(call, speech);
  const guint n = call->end - call->start;

  if (call->state == HANOI_CALL_OPEN)
    /* Translators: %s is a line of the recursion, whose parts are now listed. */
    return g_strdup_printf(_("Opened: %s."), text);
  if (speech == HANOI_SPEECH_BRIEF)
    return g_strdup_printf("%s.", text);
  /* Translators: %s is a line of the recursion. */
  return g_strdup_printf(ngettext("%s: %u move at once.", "%s: %u moves at once.", n), text, n);
}

/* How many open calls have the present move as their first, or as their last. They are the
 * innermost ones. */
static guint
count_calls_at_edge(const GArray *calls, gboolean is_last)
{
  const HanoiCall *move = hanoi_calls_find(calls, HANOI_CALL_CURRENT);
  guint n = 0;

  for (guint i = 0; move && i < calls->len; i++) {
    const HanoiCall *call = &g_array_index(calls, HanoiCall, i);

    if (call->state == HANOI_CALL_OPEN &&
        (is_last ? call->end == move->end : call->start == move->start && call->depth > 0))
      n++;
  }
  return n;
}

char *
hanoi_calls_describe_opening(const GArray *calls, HanoiSpeech speech)
{
  const guint n = count_calls_at_edge(calls, FALSE);

  if (n == 0)
    return NULL;

  const HanoiCall *innermost = hanoi_calls_find(calls, HANOI_CALL_OPEN);
  g_autofree char *text = hanoi_call_describe(innermost, speech);

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The recursion has gone deeper. */
    return g_strdup_printf(_("Down to level %u."), innermost->depth + 1);
  /* Translators: calls of a function. %s is the last of them, "Move 2 discs from A to C". */
  return g_strdup_printf(
      ngettext("%u call opens, down to level %u: %s.", "%u calls open, down to level %u: %s.", n),
      n, innermost->depth + 1, text);
}

char *
hanoi_calls_describe_return(const GArray *calls, HanoiSpeech speech)
{
  const guint n = count_calls_at_edge(calls, TRUE);

  if (n == 0)
    return NULL;

  const guint level = hanoi_calls_find(calls, HANOI_CALL_OPEN)->depth + 1 - n;

  if (level == 0)
    /* Translators: calls of a function. The second is brief speech. */
    return g_strdup(speech == HANOI_SPEECH_FULL ? _("Every call has returned.")
                                                : _("All returned."));
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The recursion has come back. */
    return g_strdup_printf(_("Up to level %u."), level);
  /* Translators: calls of a function. */
  return g_strdup_printf(
      ngettext("%u call returns, up to level %u.", "%u calls return, up to level %u.", n), n,
      level);
}
