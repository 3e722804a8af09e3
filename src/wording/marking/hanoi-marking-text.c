#include "hanoi-marking-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-verdict-text.h"

G_GNUC_PRINTF(2, 3)
static void
add_item(GString *list, const char *format, ...)
{
  va_list args;

  if (list->len > 0)
    /* Translators: what stands between the items of a list, as in "3 perfect, 1 illegal". */
    g_string_append(list, C_("between items", ", "));
  va_start(args, format);
  g_string_append_vprintf(list, format, args);
  va_end(args);
}

char *
hanoi_marking_text_title(guint n_lists)
{
  if (n_lists == 0)
    /* Translators: a page's title, until the lists of moves on it have been counted. */
    return g_strdup(_("Lists"));
  /* Translators: a page's title. They are lists of moves. */
  return g_strdup_printf(ngettext("%u List", "%u Lists", n_lists), n_lists);
}

static void
add_count(GString *list, HanoiVerdictKind kind, guint n)
{
  switch (kind) {
  case HANOI_VERDICT_PERFECT:
    /* Translators: this and the next four count lists of moves by their verdict. */
    add_item(list, ngettext("%u perfect", "%u perfect", n), n);
    break;
  case HANOI_VERDICT_SOLVED:
    add_item(list, ngettext("%u solved", "%u solved", n), n);
    break;
  case HANOI_VERDICT_UNFINISHED:
    add_item(list, ngettext("%u unfinished", "%u unfinished", n), n);
    break;
  case HANOI_VERDICT_ILLEGAL:
    add_item(list, ngettext("%u illegal", "%u illegal", n), n);
    break;
  case HANOI_VERDICT_UNREADABLE:
    add_item(list, ngettext("%u unreadable", "%u unreadable", n), n);
    break;
  }
}

static char *
describe_counts(const HanoiTally *tally)
{
  const guint n = tally->n_warned;
  GString *counts = g_string_new(NULL);

  for (HanoiVerdictKind kind = 0; kind < G_N_ELEMENTS(tally->by_kind); kind++)
    if (tally->by_kind[kind] > 0)
      add_count(counts, kind, tally->by_kind[kind]);
  if (n > 0) {
    g_string_append_c(counts, ' ');
    /* Translators: this follows the counts, as in "3 perfect, 1 illegal (1 with a warning)". */
    g_string_append_printf(counts, ngettext("(%u with a warning)", "(%u with warnings)", n), n);
  }
  return g_string_free(counts, FALSE);
}

char *
hanoi_marking_text_totals(const HanoiTally *tally)
{
  g_autofree char *counts = describe_counts(tally);

  /* Translators: %s is like "3 perfect, 1 illegal". */
  return g_strdup_printf(ngettext("%u list: %s.", "%u lists: %s.", tally->n_lists), tally->n_lists,
                         counts);
}

char *
hanoi_marking_text_summary(HanoiMarking *marking)
{
  const HanoiTally *tally = hanoi_marking_get_tally(marking);
  const guint n_lists = g_list_model_get_n_items(G_LIST_MODEL(marking));

  if (hanoi_marking_is_done(marking))
    return describe_counts(tally);
  if (n_lists == 0)
    return g_strdup(_("Looking for lists…"));
  return g_strdup_printf(_("Checking list %u of %u…"), tally->n_lists + 1, n_lists);
}

static char *
describe_unfinished(const HanoiVerdict *verdict)
{
  const guint64 n = verdict->remaining;
  g_autofree char *count = g_strdup_printf("%" G_GUINT64_FORMAT, n);

  if (verdict->ends_on != HANOI_NO_PEG && verdict->n_listed > 0)
    /* Translators: %s is whatever the student calls that peg. */
    return g_strdup_printf(_("Unfinished: the tower ends on peg %s."),
                           hanoi_verdict_get_peg_name(verdict, verdict->ends_on));
  return g_strdup_printf(
      ngettext("Unfinished: %s move to go.", "Unfinished: %s moves to go.", MIN(n, G_MAXINT32)),
      count);
}

static char *
describe_briefly(const HanoiVerdict *verdict)
{
  const guint n = verdict->n_listed;
  g_autofree char *cause = NULL;

  switch (verdict->kind) {
  case HANOI_VERDICT_PERFECT:
    /* Translators: this and sentences like it stand under a file's name. */
    return g_strdup_printf(ngettext("Perfect, %u move.", "Perfect, %u moves.", n), n);
  case HANOI_VERDICT_SOLVED:
    return g_strdup_printf(
        ngettext("Solved in %u move, %u too many.", "Solved in %u moves, %u too many.", n), n,
        (guint) (n - verdict->minimum));
  case HANOI_VERDICT_UNFINISHED:
    return describe_unfinished(verdict);
  case HANOI_VERDICT_ILLEGAL:
    return g_strdup_printf(_("Illegal: move %u, on line %u."), verdict->moves->len + 1,
                           verdict->problem.line);
  default:
    cause = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
    /* Translators: %s is the cause, in whole sentences. */
    return g_strdup_printf(_("Unreadable. %s"), cause);
  }
}

char *
hanoi_marking_text_status(const HanoiVerdict *verdict)
{
  if (!verdict)
    return g_strdup(_("Not checked yet."));

  const guint size = verdict->other_size;
  char *status = describe_briefly(verdict);

  if (size > 0)
    status = hanoi_message_join(
        status, g_strdup_printf(
                    ngettext("It is right for %u disc.", "It is right for %u discs.", size), size));
  if (verdict->warnings->len == 0)
    return status;

  const guint line = g_array_index(verdict->warnings, HanoiWarning, 0).line;

  return hanoi_message_join(status, line > 0 ? g_strdup_printf(_("Look at line %u."), line)
                                             : g_strdup(_("Look at how it was read.")));
}

char *
hanoi_marking_text_task(const HanoiAssumptions *task)
{
  if (task->start.kind == HANOI_PLACE_POSITION)
    return hanoi_puzzle_to_string(
        &(HanoiPuzzle){task->rules, task->start.position, task->goal.position});

  GString *text = g_string_new(NULL);

  if (task->n_discs > 0)
    add_item(text, ngettext("%u disc", "%u discs", task->n_discs), task->n_discs);
  else
    /* Translators: this and the next four are parts of a line like "3 discs, to any peg". */
    add_item(text, "%s", _("Any number of discs"));
  if (task->rules)
    add_item(text, "%s", _(task->rules->title));
  if (task->start.kind == HANOI_PLACE_PEG)
    add_item(text, _("from peg %u"), task->start.peg + 1);

  if (task->goal.kind == HANOI_PLACE_PEG)
    add_item(text, _("to peg %u"), task->goal.peg + 1);
  else
    add_item(text, "%s",
             task->goal.kind == HANOI_PLACE_ANY_PEG ? _("to any peg") : _("to the last peg"));
  return g_string_free(text, FALSE);
}
