#include "hanoi-verdict-text.h"

#include <glib/gi18n.h>

#include "hanoi-refusal-text.h"

static void
say_pegs(const Speech *speech)
{
  const HanoiPosition *position = &speech->verdict->end;
  g_autoptr(GString) pegs = g_string_new(NULL);

  for (guint index = 0; index < position->n_pegs; index++) {
    guint8 discs[HANOI_MAX_DISCS];
    const guint height = hanoi_position_list(position, index, discs);
    g_autoptr(GString) stack = g_string_new(NULL);

    for (guint i = 0; i < height; i++)
      g_string_append_printf(stack, i > 0 ? ", %u" : "%u", disc(speech, discs[i]));
    if (index > 0)
      g_string_append(pegs, "; ");
    if (height > 0)
      /* Translators: a peg's name and its discs, as in "peg A has 3, 2". */
      g_string_append_printf(pegs, _("peg %s has %s"), peg(speech, index), stack->str);
    else
      g_string_append_printf(pegs, _("peg %s is empty"), peg(speech, index));
  }
  /* Translators: %s is a list such as "peg A has 3, 2; peg B is empty; peg C has 1". */
  say(speech, _("At that moment, from the bottom up: %s."), pegs->str);
}

static void
say_broken_rule(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const HanoiMove move = verdict->illegal_move;
  const char *from = peg(speech, move.from == HANOI_UNNAMED_PEG ? 0 : move.from);
  const guint other = verdict->problem.number;

  switch (verdict->problem.kind) {
  case HANOI_PROBLEM_EMPTY_PEG:
    /* Translators: here and below, a peg's %s is a number, a letter or a name. */
    say(speech, _("Peg %s has no disc to move."), from);
    break;
  case HANOI_PROBLEM_SAME_PEG:
    say(speech, _("Disc %u is already on peg %s."), disc(speech, move.disc), from);
    break;
  case HANOI_PROBLEM_DIRECTION:
    say(speech, _("These rules allow no move from peg %s to peg %s."), from, peg(speech, move.to));
    break;
  case HANOI_PROBLEM_LARGER_ON_SMALLER:
    say(speech, _("Disc %u cannot sit on the smaller disc %u."), disc(speech, move.disc),
        disc(speech, other));
    break;
  case HANOI_PROBLEM_WRONG_DISC:
    say(speech, _("The top disc of peg %s is disc %u, not disc %u."), from, disc(speech, other),
        disc(speech, move.disc));
    if (verdict->reading.discs_are_column)
      say(speech, "%s", _("The numbers beside the moves were read as discs."));
    break;
  case HANOI_PROBLEM_LEAP:
    say(speech, "%s",
        verdict->moves->len == 0 ? _("No single move leads there from the start.")
                                 : _("No single move leads there from the position before."));
    break;
  default:
    say(speech, _("This puzzle has no disc %u."), disc(speech, move.disc));
  }
}

static void
say_why_illegal(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const HanoiProblemKind problem = verdict->problem.kind;

  say(speech, _("Move %u, on line %u, is not allowed."), verdict->moves->len + 1,
      verdict->problem.line);
  say_broken_rule(speech);
  if (verdict->is_exchanged) {
    say(speech, "%s", _("With “from” and “to” exchanged in every move, the list would be right."));
  } else if (verdict->other_start != HANOI_NO_PEG) {
    say(speech, _("The list would move a tower that starts on peg %s."),
        peg(speech, verdict->other_start));
    if (speech->is_terminal)
      say(speech, _("If that peg was the start, use --from=%c."), 'A' + verdict->other_start);
  } else if (verdict->remaining == 0 && verdict->moves->len > 0) {
    say(speech, "%s", _("The goal was already reached."));
  } else if (speech->is_terminal && verdict->moves->len == 0 && verdict->other_size == 0 &&
             (problem == HANOI_PROBLEM_EMPTY_PEG || problem == HANOI_PROBLEM_LEAP)) {
    say(speech, "%s", _("If the discs start elsewhere, use --from."));
  }
  say_pegs(speech);
}

static void
say_detour(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const HanoiMove better = verdict->better_move;

  if (speech->is_terminal)
    say(speech, _("The first detour is move %u, on line %u."), verdict->first_detour,
        verdict->detour_line);
  else
    say(speech, _("The first detour is move %u."), verdict->first_detour);

  if (better.disc == 0)
    say(speech, "%s",
        hanoi_puzzle_home(&verdict->puzzle) == HANOI_NO_PEG ? _("The goal was already reached.")
                                                            : _("The tower was already complete."));
  else if (speech->is_terminal)
    say(speech, _("It was better to move disc %u from peg %s to peg %s."),
        disc(speech, better.disc), peg(speech, better.from), peg(speech, better.to));
}

static void
say_unfinished(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const int goal = hanoi_puzzle_home(&verdict->puzzle);

  say(speech,
      ngettext("The list ends after %u move.", "The list ends after %u moves.", verdict->n_listed),
      verdict->n_listed);
  say(speech,
      ngettext("%s more move is needed.", "%s more moves are needed.", plural(verdict->remaining)),
      number(verdict->remaining).text);

  if (verdict->ends_on == HANOI_NO_PEG || goal == HANOI_NO_PEG ||
      hanoi_position_equal(&verdict->end, &verdict->puzzle.start))
    return;
  say(speech, _("The tower stands on peg %s, but it must go to peg %s."),
      peg(speech, verdict->ends_on), peg(speech, goal));
  if (speech->is_terminal)
    say(speech, _("If that peg was the goal, use --goal=%c."), 'A' + verdict->ends_on);
}

static void
say_size(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const guint n = verdict->puzzle.start.n_discs;

  if (verdict->size.origin == HANOI_SIZE_STATED && verdict->kind > HANOI_VERDICT_SOLVED)
    say(speech, ngettext("Line %u states %u disc.", "Line %u states %u discs.", n),
        verdict->size.line, n);
  if (verdict->size.origin == HANOI_SIZE_FROM_COUNT)
    say(speech,
        ngettext("From the count on line %u, the size was inferred to be %u disc.",
                 "From the count on line %u, the size was inferred to be %u discs.", n),
        verdict->size.line, n);
  if (verdict->size.origin == HANOI_SIZE_INFERRED)
    say(speech,
        ngettext("The size was inferred to be %u disc.", "The size was inferred to be %u discs.",
                 n),
        n);
  if (verdict->size.origin >= HANOI_SIZE_FROM_COUNT && speech->is_terminal)
    say(speech, "%s", _("Use --discs to set it."));
}

static char *
list_pegs(const Speech *speech)
{
  GString *names = g_string_new(NULL);

  for (guint index = 0; index < speech->verdict->puzzle.start.n_pegs; index++)
    g_string_append_printf(names, index > 0 ? ", %s" : "%s", peg(speech, index));
  return g_string_free(names, FALSE);
}

static void
say_warning(const Speech *speech, const HanoiWarning *warning)
{
  const guint others = warning->count - 1;
  g_autofree char *names = list_pegs(speech);

  switch (warning->kind) {
  case HANOI_WARNING_SKIPPED:
    say(speech, _("Line %u looks like a move but is written differently, and was skipped."),
        warning->line);
    break;
  case HANOI_WARNING_COUNTED:
    say(speech, _("Line %u is written differently from the other moves, and was counted as one."),
        warning->line);
    break;
  case HANOI_WARNING_PEG_ORDER:
    /* Translators: %s is a list of names, such as "red, green, blue". */
    say(speech,
        _("The names do not tell the pegs’ order. From where the list begins and ends, it was "
          "assumed to be %s."),
        names);
    return;
  case HANOI_WARNING_DIRECTION:
    say(speech, "%s", _("The moves may have been read in the wrong direction."));
    return;
  case HANOI_WARNING_LARGEST_FIRST:
    say(speech, "%s",
        _("The list numbers its discs from the largest. This verdict calls the smallest disc 1."));
    return;
  case HANOI_WARNING_UNEXPLAINED:
    say(speech, _("Line %u and others like it stand between the moves, and could not be checked."),
        warning->line);
    return;
  case HANOI_WARNING_LOOSE_NUMBER:
    say(speech, _("The move on line %u has a number that fits neither its disc nor its step."),
        warning->line);
    return;
  case HANOI_WARNING_NUMBERING:
    say(speech, _("The numbering of the steps breaks at line %u."), warning->line);
    return;
  case HANOI_WARNING_BROKEN_POSITION:
    say(speech, _("The position at line %u does not show each disc once and in order."),
        warning->line);
    return;
  case HANOI_WARNING_WRONG_POSITION:
    say(speech, _("The position at line %u is not the one that the moves lead to."), warning->line);
    return;
  case HANOI_WARNING_REPEATED:
    say(speech, _("The same solution begins again at line %u. Only the first was checked."),
        warning->line);
    return;
  case HANOI_WARNING_NO_SENSE:
    say(speech, _("Not even the first move is allowed, so line %u may have been misread."),
        warning->line);
    return;
  default:
    say(speech, "%s", _("The numbers beside the moves may be something other than discs."));
    return;
  }
  if (others > 0)
    /* Translators: this follows "… and was skipped." or "… and was counted as one." */
    say(speech, ngettext("So was %u other line.", "So were %u other lines.", others), others);
}

GStrv
hanoi_verdict_list_warnings(const HanoiVerdict *verdict)
{
  GStrv sentences = g_new0(char *, verdict->warnings->len + 1);

  for (guint i = 0; i < verdict->warnings->len; i++) {
    const Speech speech = {verdict, FALSE, g_string_new(NULL)};

    say_warning(&speech, &g_array_index(verdict->warnings, HanoiWarning, i));
    sentences[i] = g_string_free(speech.text, FALSE);
  }
  return sentences;
}

char *
hanoi_verdict_describe(const HanoiVerdict *verdict, HanoiAudience audience)
{
  const Speech speech = {verdict, audience == HANOI_AUDIENCE_TERMINAL, g_string_new(NULL)};
  const guint n = verdict->n_listed;

  if (verdict->other_size > 0)
    say(&speech,
        ngettext("This is a right solution for %u disc, but the task has %u.",
                 "This is a right solution for %u discs, but the task has %u.",
                 verdict->other_size),
        verdict->other_size, verdict->puzzle.start.n_discs);

  switch (verdict->kind) {
  case HANOI_VERDICT_PERFECT:
    say(&speech,
        ngettext("Solved in %u move, the fewest possible.",
                 "Solved in %u moves, the fewest possible.", n),
        n);
    break;
  case HANOI_VERDICT_SOLVED:
    say(&speech,
        ngettext("Solved in %u move; the minimum is %s.", "Solved in %u moves; the minimum is %s.",
                 n),
        n, number(verdict->minimum).text);
    say_detour(&speech);
    break;
  case HANOI_VERDICT_UNFINISHED:
    say_unfinished(&speech);
    break;
  case HANOI_VERDICT_ILLEGAL:
    say_why_illegal(&speech);
    break;
  case HANOI_VERDICT_UNREADABLE:
    hanoi_refusal_say(&speech);
    return g_string_free(speech.text, FALSE);
  }

  if (verdict->disputed.line > 0)
    hanoi_refusal_say_dispute(&speech);
  for (guint i = 0; speech.is_terminal && i < verdict->warnings->len; i++)
    say_warning(&speech, &g_array_index(verdict->warnings, HanoiWarning, i));
  say_size(&speech);
  return g_string_free(speech.text, FALSE);
}

char *
hanoi_verdict_describe_expected(const HanoiVerdict *verdict, HanoiAudience audience)
{
  const Speech speech = {verdict, audience == HANOI_AUDIENCE_TERMINAL, NULL};
  const gboolean has_detour = verdict->first_detour > 0;
  const HanoiMove move = has_detour ? verdict->better_move : verdict->next_move;

  if ((verdict->kind != HANOI_VERDICT_UNFINISHED && verdict->kind != HANOI_VERDICT_ILLEGAL) ||
      move.disc == 0)
    return NULL;
  return g_strdup_printf(_("Move %u should take disc %u from peg %s to peg %s."),
                         has_detour ? verdict->first_detour : verdict->moves->len + 1,
                         disc(&speech, move.disc), peg(&speech, move.from), peg(&speech, move.to));
}

static void
say_notation(const Speech *speech)
{
  const HanoiReading *reading = &speech->verdict->reading;

  if (reading->pegs == HANOI_PEG_STYLE_NAMES) {
    g_autofree char *names = list_pegs(speech);

    /* Translators: %s is a list of names, such as "A, B, C". */
    say(speech, _("The pegs are %s."), names);
  } else {
    say(speech, _("The pegs are numbered from %u."),
        reading->pegs == HANOI_PEG_STYLE_FROM_ONE ? 1U : 0U);
  }

  if (reading->has_steps)
    say(speech, "%s", _("The steps are numbered."));
  if (reading->discs_are_column)
    say(speech, "%s", _("The numbers beside the moves were read as discs."));
  if (reading->discs == HANOI_DISC_STYLE_UNNAMED)
    say(speech, "%s", _("The discs are not numbered."));
  else
    say(speech, _("The discs are numbered from %u."),
        reading->discs == HANOI_DISC_STYLE_FROM_ONE ? 1U : 0U);
}

char *
hanoi_verdict_describe_reading(const HanoiVerdict *verdict)
{
  static const char *const forms[HANOI_N_FORMS] = {
      [HANOI_FORM_NONE] = N_("Nothing was read as a move."),
      [HANOI_FORM_REPETITION] =
          N_("Read by what repeats, taking the first peg of a move for its source."),
      [HANOI_FORM_ROWS] = N_("Read as bare rows, each with a source and a target."),
      [HANOI_FORM_DESTINATIONS] = N_("Read as discs and where they go."),
      [HANOI_FORM_ARROWS] = N_("Read as arrows from peg to peg."),
      [HANOI_FORM_SENTENCES] = N_("Read as sentences."),
      [HANOI_FORM_NAMED_DISCS] = N_("Read as moves that name their disc."),
      [HANOI_FORM_TABLE] = N_("Read as a table with a heading."),
      [HANOI_FORM_STACKS] = N_("Read as positions, with a list of discs for each peg."),
      [HANOI_FORM_PICTURES] = N_("Read as pictures of positions."),
      [HANOI_FORM_SAVED_GAME] = N_("Read as a saved game."),
      [HANOI_FORM_PATTERN] = N_("Read by the given pattern."),
  };
  const Speech speech = {verdict, TRUE, g_string_new(NULL)};
  const HanoiReading *reading = &verdict->reading;

  say(&speech, "%s", _(forms[reading->form]));
  if (reading->form == HANOI_FORM_NONE)
    return g_string_free(speech.text, FALSE);

  if (verdict->kind != HANOI_VERDICT_UNREADABLE && reading->form != HANOI_FORM_SAVED_GAME)
    say_notation(&speech);
  say(&speech, ngettext("%u line was skipped.", "%u lines were skipped.", reading->n_skipped),
      reading->n_skipped);
  return g_string_free(speech.text, FALSE);
}
