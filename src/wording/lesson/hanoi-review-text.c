#include "hanoi-review-text.h"

#include <glib/gi18n.h>

#include "hanoi-cause-text.h"
#include "hanoi-game.h"
#include "hanoi-line-text.h"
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
  /* Translators: %s is a peg's number or name. */
  return g_strdup_printf(_("It is better to move disc %u to peg %s."), move.disc,
                         peg_name(replay, move.to));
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

/* In words what the two arrows show. */
static char *
compare_moves(HanoiReplay *replay, guint step)
{
  const HanoiMove made = hanoi_replay_get_moves(replay)[step];
  HanoiMove better;

  if (!hanoi_replay_find_best_move(replay, step, &better))
    return describe_better_move(replay, step, HANOI_SPEECH_FULL);
  if (better.disc == made.disc)
    /* Translators: each %s is a peg's number or name. */
    return g_strdup_printf(_("It is better to move disc %u to peg %s than to peg %s."), made.disc,
                           peg_name(replay, better.to), peg_name(replay, made.to));
  /* Translators: %s is a peg's number or name. */
  return g_strdup_printf(_("It is better to move disc %u to peg %s than to move disc %u."),
                         better.disc, peg_name(replay, better.to), made.disc);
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
  return g_strdup_printf(ngettext("Move %u begins a detour of %u extra move.",
                                  "Move %u begins a detour of %u extra moves.", cost),
                         detour->first, cost);
}

static char *
describe_illegal_move(guint number, HanoiSpeech speech)
{
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The move of that number breaks the rules. */
    return g_strdup_printf(_("Move %u not allowed."), number);
  return g_strdup_printf(_("Move %u is not allowed."), number);
}

char *
hanoi_review_name_stop(HanoiReplay *replay)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  const guint step = hanoi_replay_get_step(replay);
  const HanoiDetour *detour = hanoi_review_get_detour_after(review, step);
  const guint cost = detour ? detour->cost : 0;

  if (detour)
    /* Translators: a headline. The player left the shortest way here. */
    return g_strdup_printf(
        ngettext("A detour of %u extra move", "A detour of %u extra moves", cost), cost);
  if (hanoi_review_get_illegal_move_after(review, step))
    /* Translators: a headline. */
    return g_strdup_printf(_("Move %u is not allowed"), step + 1);
  return NULL;
}

char *
hanoi_review_advise(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  const guint step = hanoi_replay_get_step(replay);
  const HanoiDetour *detour = hanoi_review_get_detour_after(review, step);

  if (!detour && !hanoi_review_get_illegal_move_after(review, step))
    return NULL;
  return detour && speech == HANOI_SPEECH_FULL ? compare_moves(replay, step)
                                               : describe_better_move(replay, step, speech);
}

char *
hanoi_review_describe_stop(HanoiReplay *replay, HanoiSpeech speech)
{
  const guint step = hanoi_replay_get_step(replay);
  const HanoiDetour *detour = hanoi_review_get_detour_after(hanoi_replay_get_review(replay), step);
  char *advice = hanoi_review_advise(replay, speech);

  if (!advice)
    return NULL;
  return hanoi_message_join(detour ? describe_detour(replay, detour, speech)
                                   : describe_illegal_move(step + 1, speech),
                            advice);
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
hanoi_review_name_game(HanoiReplay *replay)
{
  const guint n = hanoi_replay_get_review(replay)->detours->len;

  if (n == 0)
    return g_strdup(_("Your game had no detours"));
  return g_strdup_printf(ngettext("Your game had %u detour", "Your game had %u detours", n), n);
}

char *
hanoi_review_greet_game(HanoiReplay *replay, HanoiSpeech speech)
{
  g_autofree char *name = hanoi_review_name_game(replay);

  /* Translators: a noun. %s names a student or a file, or is "Your game had 2 detours". */
  return hanoi_message_join(g_strdup_printf(_("Review: %s."), name),
                            hanoi_review_describe_stop(replay, speech));
}

static char *
describe_result(const HanoiVerdict *verdict, HanoiSpeech speech)
{
  static const char *const words[] = {
      /* Translators: these four are brief speech, of a list of moves. */
      [HANOI_VERDICT_PERFECT] = N_("Perfect."),
      [HANOI_VERDICT_SOLVED] = N_("Solved."),
      [HANOI_VERDICT_UNFINISHED] = N_("Unfinished."),
      [HANOI_VERDICT_ILLEGAL] = N_("Illegal."),
  };

  if (speech == HANOI_SPEECH_FULL || verdict->kind == HANOI_VERDICT_UNREADABLE)
    return hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
  return g_strdup(_(words[verdict->kind]));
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
hanoi_review_introduce_cause(const GArray *causes)
{
  g_autofree char *cause = hanoi_cause_describe(causes);

  /* Translators: %s is one or more sentences about a mistake in a student's program. */
  return cause ? g_strdup_printf(_("Likely cause: %s"), cause) : NULL;
}

char *
hanoi_review_greet_list(const char *name, const HanoiVerdict *verdict, const GArray *causes,
                        HanoiSpeech speech)
{
  char *text = g_strdup_printf(_("Review: %s."), name);

  text = hanoi_message_join(text, describe_result(verdict, speech));
  text = hanoi_message_join(text, describe_warnings(verdict, speech));
  if (speech == HANOI_SPEECH_BRIEF)
    return text;
  return hanoi_message_join(
      text, causes->len > 0 ? hanoi_review_introduce_cause(causes)
                            : hanoi_verdict_describe_expected(verdict, HANOI_AUDIENCE_WINDOW));
}

char *
hanoi_review_explain_no_board(const HanoiVerdict *verdict)
{
  const guint n = verdict->puzzle.start.n_discs;

  if (verdict->kind == HANOI_VERDICT_UNREADABLE)
    return g_strdup(_("There are no moves to show on the board."));
  if (n <= HANOI_MAX_GAME_DISCS)
    return NULL;
  return g_strdup_printf(ngettext("This list has %u disc, and the board shows 10 at most.",
                                  "This list has %u discs, and the board shows 10 at most.", n),
                         n);
}

char *
hanoi_review_describe_line(const HanoiTranscript *transcript, guint number)
{
  const HanoiLine line = hanoi_transcript_get_line(transcript, number);
  g_autofree char *text =
      g_strstrip(hanoi_transcript_dup_text(transcript, number, HANOI_LONGEST_LINE));
  g_autofree char *use = hanoi_line_describe(&line);

  if (!*use)
    return g_strdup_printf(_("Line %u is empty."), number);
  if (line.is_faulty)
    /* Translators: here and below, the first %s is what the line was taken for, such as "move 2"
     * or "skipped", and the second is its text. */
    return g_strdup_printf(_("Line %u, %s, has the mistake: %s"), number, use, text);
  if (line.has_warning)
    return g_strdup_printf(_("Line %u, %s, has a warning: %s"), number, use, text);
  return g_strdup_printf(_("Line %u, %s: %s"), number, use, text);
}
