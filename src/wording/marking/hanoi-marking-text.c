#include "hanoi-marking-text.h"

#include <glib/gi18n.h>

#include "hanoi-cause-text.h"
#include "hanoi-messages.h"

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
    return g_strdup(_("Mark a Class"));
  /* Translators: a page's title. They are lists of moves. */
  return g_strdup_printf(ngettext("%u List", "%u Lists", n_lists), n_lists);
}

char *
hanoi_marking_text_count(const HanoiTally *tally, HanoiGroup group)
{
  const guint n = tally->counts[group];

  switch (group) {
  case HANOI_GROUP_PERFECT:
    /* Translators: this and the next five count lists of moves by their verdict. */
    return g_strdup_printf(ngettext("%u perfect", "%u perfect", n), n);
  case HANOI_GROUP_SOLVED:
    return g_strdup_printf(ngettext("%u solved", "%u solved", n), n);
  case HANOI_GROUP_UNFINISHED:
    return g_strdup_printf(ngettext("%u unfinished", "%u unfinished", n), n);
  case HANOI_GROUP_ILLEGAL:
    return g_strdup_printf(ngettext("%u illegal", "%u illegal", n), n);
  case HANOI_GROUP_UNREADABLE:
    return g_strdup_printf(ngettext("%u unreadable", "%u unreadable", n), n);
  case HANOI_GROUP_WARNED:
    return g_strdup_printf(ngettext("%u with a warning", "%u with warnings", n), n);
  default:
    /* Translators: a button that shows every list of moves, beside "3 perfect" and the like. */
    return g_strdup(C_("lists", "All"));
  }
}

char *
hanoi_marking_text_totals(const HanoiTally *tally)
{
  const guint n_lists = tally->counts[HANOI_GROUP_ALL];
  const guint n = tally->counts[HANOI_GROUP_WARNED];
  g_autoptr(GString) counts = g_string_new(NULL);

  for (HanoiGroup group = 0; group < HANOI_GROUP_WARNED; group++) {
    g_autofree char *count = hanoi_marking_text_count(tally, group);

    if (tally->counts[group] > 0)
      add_item(counts, "%s", count);
  }
  if (n > 0) {
    g_string_append_c(counts, ' ');
    /* Translators: this follows the counts, as in "3 perfect, 1 illegal (1 with a warning)". */
    g_string_append_printf(counts, ngettext("(%u with a warning)", "(%u with warnings)", n), n);
  }
  /* Translators: %s is like "3 perfect, 1 illegal". */
  return g_strdup_printf(ngettext("%u list: %s.", "%u lists: %s.", n_lists), n_lists, counts->str);
}

char *
hanoi_marking_text_showing(const HanoiTally *tally, HanoiGroup group)
{
  const guint n = tally->counts[HANOI_GROUP_ALL];

  return g_strdup_printf(ngettext("Showing %u of %u list.", "Showing %u of %u lists.", n),
                         tally->counts[group], n);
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
  const guint size = verdict->other_size;
  char *status = describe_briefly(verdict);

  if (size > 0)
    status = hanoi_message_join(
        status, g_strdup_printf(
                    ngettext("It is right for %u disc.", "It is right for %u discs.", size), size));
  if (verdict->warnings->len == 0)
    return status;

  const guint line = g_array_index(verdict->warnings, HanoiWarning, 0).line;

  return hanoi_message_join(status, line > 0 ? g_strdup_printf(_("Warning: look at line %u."), line)
                                             : g_strdup(_("Warning: look at how it was read.")));
}

char *
hanoi_marking_text_message(HanoiAnswer *answer, HanoiAudience audience)
{
  const HanoiVerdict *verdict = hanoi_answer_get_verdict(answer);
  const gboolean has_cause = hanoi_answer_get_causes(answer)->len > 0;
  char *message = hanoi_verdict_describe(verdict, audience);
  char *expected = has_cause ? NULL : hanoi_verdict_describe_expected(verdict, audience);

  return expected ? hanoi_message_join(message, expected) : message;
}

char *
hanoi_marking_text_add_cause(char *text, HanoiAnswer *answer)
{
  g_autofree char *cause = hanoi_cause_describe(hanoi_answer_get_causes(answer));

  /* Translators: %s is whole sentences about a mistake in a student's program. */
  return cause ? hanoi_message_join(text, g_strdup_printf(_("Likely cause: %s"), cause)) : text;
}

static void
add_towers(GString *text, const HanoiAssumptions *task)
{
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
}

char *
hanoi_marking_text_task(const HanoiAssumptions *task)
{
  GString *text = g_string_new(NULL);

  if (task->start.kind == HANOI_PLACE_POSITION) {
    g_autofree char *puzzle = hanoi_puzzle_to_string(
        &(HanoiPuzzle){task->rules, task->start.position, task->goal.position});

    g_string_append(text, puzzle);
  } else {
    add_towers(text, task);
  }
  if (task->patterns && task->patterns->len > 0)
    /* Translators: the end of a line like "3 discs, to any peg, read by your pattern". */
    add_item(text, "%s",
             ngettext("read by your pattern", "read by your patterns", task->patterns->len));
  return g_string_free(text, FALSE);
}
