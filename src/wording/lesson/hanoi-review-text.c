#include "hanoi-review-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-verdict-text.h"

const char *
hanoi_review_name_peg(const HanoiReview *review, guint peg)
{
  return review->peg_names ? review->peg_names[peg]
                           : hanoi_message_peg_symbol(peg, HANOI_PEGS_NUMBERED);
}

static const char *
peg_name(HanoiReplay *replay, guint peg)
{
  return hanoi_review_name_peg(hanoi_replay_get_review(replay), peg);
}

static gboolean
has_home(HanoiReplay *replay)
{
  return hanoi_puzzle_home(hanoi_replay_get_puzzle(replay)) != HANOI_NO_PEG;
}

/* Of the move after @step. */
static char *
describe_better_move(HanoiReplay *replay, guint step, HanoiSpeech speech)
{
  HanoiMove move;

  if (!hanoi_replay_find_best_move(replay, step, &move)) {
    if (speech == HANOI_SPEECH_BRIEF)
      /* Translators: brief speech. The puzzle was solved before this move. */
      return g_strdup(_("Already solved."));
    return g_strdup(has_home(replay) ? _("The tower was already HOME.")
                                     : _("The goal was already reached."));
  }
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. A disc's number, then a peg's number or name. */
    return g_strdup_printf(_("Better: %u to %s."), move.disc, peg_name(replay, move.to));
  /* Translators: each %s is a peg's number or name. */
  return g_strdup_printf(_("The better move is disc %u from peg %s to peg %s."), move.disc,
                         peg_name(replay, move.from), peg_name(replay, move.to));
}

char *
hanoi_review_describe_move(HanoiReplay *replay, HanoiSpeech speech)
{
  const guint step = hanoi_replay_get_step(replay);
  const HanoiMove move = hanoi_replay_get_moves(replay)[step - 1];
  const char *from = peg_name(replay, move.from);
  const char *to = peg_name(replay, move.to);
  const gboolean is_astray = hanoi_replay_leads_astray(replay, step);

  if (speech == HANOI_SPEECH_BRIEF && is_astray)
    /* Translators: brief speech. A disc's number, then a peg's number or name. */
    return g_strdup_printf(_("%u to %s, detour."), move.disc, to);
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. A disc's number, then a peg's letter, number or name. */
    return g_strdup_printf(_("%u to %s."), move.disc, to);
  if (!is_astray)
    /* Translators: each %s is a peg's number or name. */
    return g_strdup_printf(_("Disc %u goes from peg %s to peg %s."), move.disc, from, to);
  return hanoi_message_join(
      /* Translators: each %s is a peg's number or name. */
      g_strdup_printf(_("A detour: disc %u goes from peg %s to peg %s."), move.disc, from, to),
      describe_better_move(replay, step - 1, speech));
}

static char *
describe_detour(HanoiReplay *replay, const HanoiDetour *detour, HanoiSpeech speech)
{
  const HanoiMove move = hanoi_replay_get_moves(replay)[detour->first - 1];
  const guint cost = detour->cost;

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. A move's number, a disc's number, and a peg's number or name. */
    return g_strdup_printf(_("Move %u: %u to %s."), detour->first, move.disc,
                           peg_name(replay, move.to));
  return g_strdup_printf(
      /* Translators: each %s is a peg's number or name. */
      ngettext("Move %u begins a detour that cost %u move: disc %u goes from peg %s to peg %s.",
               "Move %u begins a detour that cost %u moves: disc %u goes from peg %s to peg %s.",
               cost),
      detour->first, cost, move.disc, peg_name(replay, move.from), peg_name(replay, move.to));
}

static char *
describe_illegal_move(guint number, HanoiSpeech speech)
{
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The move of that number breaks the rules. */
    return g_strdup_printf(_("Move %u illegal."), number);
  return g_strdup_printf(_("Move %u is not allowed."), number);
}

char *
hanoi_review_describe_stop(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  const guint step = hanoi_replay_get_step(replay);
  const HanoiDetour *detour = hanoi_review_get_detour_after(review, step);

  if (!detour && !hanoi_review_get_illegal_move_after(review, step))
    return NULL;
  return hanoi_message_join(detour ? describe_detour(replay, detour, speech)
                                   : describe_illegal_move(step + 1, speech),
                            describe_better_move(replay, step, speech));
}

char *
hanoi_review_warn_of_stop(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  const guint step = hanoi_replay_get_step(replay);

  if (hanoi_review_get_illegal_move_after(review, step))
    return describe_illegal_move(step + 1, speech);
  if (!hanoi_review_get_detour_after(review, step))
    return NULL;
  /* Translators: brief speech. The next move begins a detour. */
  return g_strdup(speech == HANOI_SPEECH_BRIEF ? _("Detour next.") : _("A detour comes next."));
}

char *
hanoi_review_name_stop(const HanoiReview *review, guint index, HanoiSpeech speech)
{
  if (index == review->detours->len)
    return describe_illegal_move(g_array_index(review->stops, guint, index) + 1, speech);

  const HanoiDetour *detour = &g_array_index(review->detours, HanoiDetour, index);
  const guint cost = detour->cost;

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. A detour begins at that move, and wasted so many moves. */
    return g_strdup_printf(_("Move %u cost %u."), detour->first, cost);
  if (detour->first == detour->last)
    return g_strdup_printf(ngettext("Move %u cost %u move.", "Move %u cost %u moves.", cost),
                           detour->first, cost);
  return g_strdup_printf(
      ngettext("Moves %u to %u cost %u move.", "Moves %u to %u cost %u moves.", cost),
      detour->first, detour->last, cost);
}

char *
hanoi_review_describe_costs(const HanoiReview *review, HanoiSpeech speech)
{
  const guint n = review->detours->len;
  guint cost = 0;

  if (n == 0)
    return NULL;

  for (guint i = 0; i < n; i++)
    cost += g_array_index(review->detours, HanoiDetour, i).cost;
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The second number counts the wasted moves. */
    return g_strdup_printf(ngettext("%u detour cost %u.", "%u detours cost %u.", n), n, cost);
  if (n == 1)
    return g_strdup_printf(ngettext("One detour cost %u move.", "One detour cost %u moves.", cost),
                           cost);
  return hanoi_message_join(
      g_strdup_printf(ngettext("There was %u detour.", "There were %u detours.", n), n),
      /* Translators: "they" are two or more detours. */
      g_strdup_printf(ngettext("Together they cost %u move.", "Together they cost %u moves.", cost),
                      cost));
}

static char *
describe_own_game(HanoiReplay *replay, HanoiSpeech speech)
{
  const GArray *detours = hanoi_replay_get_review(replay)->detours;

  if (hanoi_replay_get_n_steps(replay) == 0)
    return g_strdup(speech == HANOI_SPEECH_BRIEF ? _("No moves.")
                                                 : _("There are no moves to review."));
  if (detours->len == 0 && speech == HANOI_SPEECH_BRIEF)
    return g_strdup(_("No detours."));
  if (detours->len == 0)
    return g_strdup(has_home(replay) ? _("No detours: every move brought HOME nearer.")
                                     : _("No detours: every move brought the goal nearer."));
  if (speech == HANOI_SPEECH_BRIEF)
    return NULL;
  return g_strdup_printf(_("The first detour is move %u."),
                         g_array_index(detours, HanoiDetour, 0).first);
}

char *
hanoi_review_describe_result(HanoiReplay *replay, const HanoiVerdict *verdict, HanoiSpeech speech)
{
  if (!verdict)
    return describe_own_game(replay, speech);
  if (speech == HANOI_SPEECH_FULL)
    return hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
  if (verdict->kind == HANOI_VERDICT_PERFECT)
    /* Translators: brief speech, of a list of moves. */
    return g_strdup(_("Perfect."));
  if (verdict->kind == HANOI_VERDICT_SOLVED)
    /* Translators: brief speech, of a list of moves. */
    return g_strdup(_("Solved."));
  /* Translators: brief speech, of a list of moves. */
  return g_strdup(verdict->kind == HANOI_VERDICT_ILLEGAL ? _("Illegal.") : _("Unfinished."));
}

static char *
describe_warnings(const HanoiVerdict *verdict, HanoiSpeech speech)
{
  g_auto(GStrv) warnings = hanoi_verdict_list_warnings(verdict);
  const guint n = g_strv_length(warnings);

  if (n == 0)
    return NULL;
  if (speech == HANOI_SPEECH_BRIEF)
    return g_strdup_printf(ngettext("%u warning.", "%u warnings.", n), n);
  return g_strjoinv(" ", warnings);
}

char *
hanoi_review_describe_findings(HanoiReplay *replay, const HanoiVerdict *verdict, HanoiSpeech speech)
{
  char *result = hanoi_message_join(hanoi_review_describe_result(replay, verdict, speech),
                                    verdict ? describe_warnings(verdict, speech) : NULL);

  return hanoi_message_join(result,
                            hanoi_review_describe_costs(hanoi_replay_get_review(replay), speech));
}
