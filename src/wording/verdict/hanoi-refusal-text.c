#include "hanoi-refusal-text.h"

#include <glib/gi18n.h>

#define EXAMPLE "Move disc 1 from A to C"

void
hanoi_refusal_say_dispute(const Speech *speech)
{
  const HanoiVerdict *verdict = speech->verdict;
  const HanoiClaim *claim = &verdict->disputed;
  const Label value = number(claim->value);

  if (claim->kind == HANOI_CLAIM_DISCS)
    say(speech,
        ngettext("Line %u states %s disc, but the puzzle has %u.",
                 "Line %u states %s discs, but the puzzle has %u.", plural(claim->value)),
        claim->line, value.text, verdict->puzzle.start.n_discs);
  else if (claim->kind == HANOI_CLAIM_MINIMUM)
    say(speech, _("Line %u states a minimum of %s, but it is %s."), claim->line, value.text,
        number(verdict->minimum).text);
  else
    say(speech,
        ngettext("Line %u states %s move, but the list holds %u.",
                 "Line %u states %s moves, but the list holds %u.", plural(claim->value)),
        claim->line, value.text, verdict->n_listed);
}

static void
say_extra_peg(const Speech *speech)
{
  const HanoiProblem *problem = &speech->verdict->problem;

  say(speech, _("Line %u names a peg that these rules do not have: “%s”."), problem->line,
      problem->text);
  for (HanoiRulesId id = 0; speech->is_terminal && id < HANOI_N_RULES; id++)
    if (hanoi_rules_get(id)->n_pegs == problem->number)
      say(speech,
          ngettext("For %u peg, use --rules=%s.", "For %u pegs, use --rules=%s.", problem->number),
          problem->number, hanoi_rules_get(id)->key);
}

/* For a problem whose sentence needs no values. */
typedef struct {
  const char *sentence;
  gboolean needs_example;
} Reason;

static const Reason reasons[] = {
    [HANOI_PROBLEM_FOLDER] = {N_("This is a folder, not a list of moves."), FALSE},
    [HANOI_PROBLEM_FOLDER_LINK] =
        {N_("This is a link to a folder, and such links are not followed."), FALSE},
    [HANOI_PROBLEM_ARCHIVE] = {N_("This is a zip file or another archive. Unpack it first."),
                               FALSE},
    [HANOI_PROBLEM_TOO_VARIED] = {N_("This has too many kinds of line to be a list of moves."),
                                  FALSE},
    [HANOI_PROBLEM_BINARY] = {N_("This is binary data, not plain text."), FALSE},
    [HANOI_PROBLEM_RICH_TEXT] = {N_("This is rich text (RTF). Save it as plain text."), FALSE},
    [HANOI_PROBLEM_EMPTY] = {N_("This is empty."), TRUE},
    [HANOI_PROBLEM_NO_MOVES] = {N_("No moves were found."), TRUE},
    [HANOI_PROBLEM_NO_MATCH] = {N_("No line fits the pattern."), FALSE},
    [HANOI_PROBLEM_SOURCE_CODE] =
        {N_("This is source code. Run the program, and check what it prints."), FALSE},
    [HANOI_PROBLEM_LATER_FORMAT] =
        {N_("This game was saved in a later format. Open it with a newer version."), FALSE},
    [HANOI_PROBLEM_OTHER_PUZZLE] =
        {N_("This saved game is of another puzzle than the task: it has other rules, another start or another goal."),
         FALSE},
    [HANOI_PROBLEM_TASK_DISCS] =
        {N_("The start, the goal and the size differ in their number of discs."), FALSE},
};

/* Returns whether an example of a good line would help. */
static gboolean
say_what_is_wrong_at_line(const Speech *speech)
{
  const guint line = speech->verdict->problem.line;
  const char *text = speech->verdict->problem.text;

  switch (speech->verdict->problem.kind) {
  case HANOI_PROBLEM_CRASH:
    say(speech, _("The program crashed, as line %u shows: “%s”."), line, text);
    return FALSE;
  case HANOI_PROBLEM_BAD_POSITION:
    say(speech, _("The position at line %u does not show each disc exactly once."), line);
    return FALSE;
  case HANOI_PROBLEM_SEVERAL:
    say(speech,
        _("This holds several solutions: line %u begins another puzzle. Keep one in each file."),
        line);
    return FALSE;
  case HANOI_PROBLEM_UNKNOWN_PEG:
    say(speech, _("It is unclear which pegs line %u means: “%s”."), line, text);
    return TRUE;
  case HANOI_PROBLEM_EXTRA_PEG:
    say_extra_peg(speech);
    return FALSE;
  case HANOI_PROBLEM_MOSTLY_DOUBT:
    say(speech, _("Too many lines could not be read. The first is line %u: “%s”."), line, text);
    return TRUE;
  case HANOI_PROBLEM_DISAGREEMENT:
    hanoi_refusal_say_dispute(speech);
    return FALSE;
  case HANOI_PROBLEM_SAVE_DAMAGED:
    say(speech, _("This saved game is damaged at line %u: “%s”."), line, text);
    return FALSE;
  case HANOI_PROBLEM_SAVE_CUT_SHORT:
    say(speech, _("This saved game is incomplete: it breaks off at line %u."), line);
    return FALSE;
  default:
    say(speech, _("Line %u cannot be read as a move: “%s”."), line, text);
    return TRUE;
  }
}

/* Returns whether an example of a good line would help. */
static gboolean
say_why_unreadable(const Speech *speech)
{
  const HanoiProblem *problem = &speech->verdict->problem;

  if (problem->kind < G_N_ELEMENTS(reasons) && reasons[problem->kind].sentence) {
    say(speech, "%s", _(reasons[problem->kind].sentence));
    return reasons[problem->kind].needs_example;
  }

  switch (problem->kind) {
  case HANOI_PROBLEM_INPUT:
    /* Translators: %s is the system's reason, such as "Permission denied". */
    say(speech, _("It could not be read: %s."), problem->text);
    return FALSE;
  case HANOI_PROBLEM_NO_LIST:
    if (problem->text)
      /* Translators: %s is a list of file names. */
      say(speech, _("No list of moves was handed in, only: %s. A list must be plain text."),
          problem->text);
    else
      say(speech, "%s", _("No list of moves was handed in."));
    return FALSE;
  case HANOI_PROBLEM_TOO_LARGE:
    say(speech, _("This is larger than %u MiB, the limit for a list of moves."),
        HANOI_MAX_LIST_MIB);
    return FALSE;
  case HANOI_PROBLEM_TOO_LONG:
    say(speech, _("This has more than %u million lines or moves, the limit for a list of moves."),
        HANOI_MAX_LIST_MILLIONS);
    return FALSE;
  case HANOI_PROBLEM_TASK_PEGS:
    say(speech,
        ngettext("The start or the goal does not fit these rules, which have %u peg.",
                 "The start or the goal does not fit these rules, which have %u pegs.",
                 problem->number),
        problem->number);
    return FALSE;
  case HANOI_PROBLEM_TOO_MANY_DISCS:
    say(speech,
        ngettext("These rules can be checked with at most %u disc, and this list has more.",
                 "These rules can be checked with at most %u discs, and this list has more.",
                 problem->number),
        problem->number);
    return FALSE;
  default:
    return say_what_is_wrong_at_line(speech);
  }
}

void
hanoi_refusal_say(const Speech *speech)
{
  if (say_why_unreadable(speech))
    /* Translators: %s is an example, and stays in English. */
    say(speech, _("A line that works: “%s”."), EXAMPLE);
}
