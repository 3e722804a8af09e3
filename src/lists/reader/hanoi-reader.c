#include "hanoi-reader.h"

#include "hanoi-claims.h"
#include "hanoi-names.h"
#include "hanoi-pictures.h"
#include "hanoi-plain.h"
#include "hanoi-save.h"
#include "hanoi-stacks.h"

#define LONGEST_QUOTATION 48
#define LONGEST_CRASH 400

static guint
find_crash(const HanoiRecords *records)
{
  g_autoptr(GRegex) crash = g_regex_new(
      "Traceback \\(most|Exception in thread|Unhandled [Ee]xception|Segmentation fault|core dumped|"
      "[Ss]tack overflow|StackOverflow|stack (level too deep|traceback|smashing)|panicked at|"
      "^panic: |[Ff]atal error|terminate called|Sanitizer:|Bus error|^Aborted|^Killed$|"
      "(^|[.:?] ?|Uncaught )[A-Z][A-Za-z]+(Error|Exception)(: |$)|^at .*:[0-9]+\\)$|"
      "(code|value|status|returned) (-1073741|3221225|13[49]\\b)",
      G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < records->shapes->len; i++) {
    const HanoiShape *shape = g_ptr_array_index(records->shapes, i);
    const gssize length = MIN(shape->line.end - shape->line.start, LONGEST_CRASH);
    g_autofree char *ending = g_strndup(shape->line.end - length, length);

    if (g_regex_match(crash, ending, 0, NULL))
      return records->at[shape->first].line;
  }
  return 0;
}

static void
replace(HanoiMoveList **list, HanoiMoveList *other)
{
  g_clear_pointer(list, hanoi_move_list_free);
  *list = other;
}

/* Marks the records that are part of a position, and returns which records the positions span. */
static HanoiExtent
mark_positions(HanoiRecords *records, const HanoiFrames *frames)
{
  HanoiExtent extent = {0};
  guint at = 0;

  for (guint i = 0; i < frames->frames->len; i++) {
    const HanoiFrame *frame = &g_array_index(frames->frames, HanoiFrame, i);

    for (; frame->is_whole && at < records->length && records->at[at].line <= frame->last_line;
         at++)
      records->at[at].shape->n_pictured += records->at[at].line >= frame->line;
    extent.last = frame->is_whole ? at - (at > 0) : extent.last;
  }
  return extent;
}

/* Of the ways to read positions, the one that finds most. NULL if none finds any. */
static HanoiMoveList *
read_positions(HanoiSpan text, guint n_pegs, HanoiRecords *records, HanoiExtent *extent)
{
  g_auto(HanoiFrames) best = hanoi_frames_make(n_pegs);
  HanoiMoveList *chosen = NULL;
  guint64 most = 0;

  for (guint way = 0; way < 4; way++) {
    g_auto(HanoiFrames) frames = hanoi_frames_make(n_pegs);
    g_autoptr(HanoiMoveList) list = hanoi_move_list_new();

    list->reading.form = way < 2 ? HANOI_FORM_STACKS : HANOI_FORM_PICTURES;
    (way < 2 ? hanoi_stacks_read : hanoi_pictures_read)(text, way % 2 == 1, &frames);

    const guint64 n_found = hanoi_frames_read(&frames, list);
    const guint64 worth =
        n_found > 0 ? (MIN(n_found, 2 * list->moves->len + 1) * list->shown.n_discs) : 0;

    if (worth > most) {
      const HanoiFrames worse = best;

      best = frames;
      frames = worse;
      most = worth;
      replace(&chosen, g_steal_pointer(&list));
    }
  }
  *extent = mark_positions(records, &best);
  while (chosen && extent->first < extent->last &&
         records->at[extent->first].line < chosen->shown_line)
    extent->first++;
  return chosen;
}

static gboolean
is_readable(const HanoiMoveList *list)
{
  return list->problem.kind == HANOI_PROBLEM_NONE;
}

static HanoiMoveList *
read_moves(const HanoiRecords *records, const HanoiAssumptions *task, HanoiExtent *extent)
{
  HanoiMoveList *list = hanoi_move_list_new();

  *extent = hanoi_moves_read(records, task, list);
  if (is_readable(list))
    hanoi_claims_read(records, extent, list);
  return list;
}

/* Reads again if names can be found for the pegs, and takes that reading if it is clearly a list.
 */
static void
try_own_names(HanoiSpan text, const HanoiRecords *records, const HanoiAssumptions *task,
              HanoiMoveList **list, HanoiExtent *extent)
{
  g_autoptr(GStringChunk) store = g_string_chunk_new(1024);
  g_auto(HanoiRecords) named = {0};
  HanoiExtent other;

  if (!hanoi_names_find(records, task->rules->n_pegs, store, &named.lexer) ||
      !hanoi_records_read(&named, text))
    return;

  g_autoptr(HanoiMoveList) again = read_moves(&named, task, &other);

  if (again->moves->len > (*list)->moves->len && again->moves->len >= 3 && !other.is_still &&
      (is_readable(again) || (*list)->problem.kind == HANOI_PROBLEM_NO_MOVES)) {
    replace(list, g_steal_pointer(&again));
    *extent = other;
  }
}

/* Moves come first, and positions only where they show more than the moves do. */
static void
read_any_list(HanoiSpan text, const HanoiAssumptions *task, HanoiMoveList **list)
{
  G_GNUC_UNUSED g_autofree char *copy = hanoi_plain_make(&text);
  g_auto(HanoiRecords) records = {0};
  g_autoptr(HanoiMoveList) positions = NULL;
  HanoiExtent extent;
  HanoiExtent shown;

  if (!hanoi_records_read(&records, text)) {
    hanoi_problem_set(&(*list)->problem, HANOI_PROBLEM_TOO_VARIED, 0);
    return;
  }
  if (((*list)->problem.line = find_crash(&records)) > 0) {
    (*list)->problem.kind = HANOI_PROBLEM_CRASH;
    return;
  }

  replace(list, read_moves(&records, task, &extent));
  if (is_readable(*list) && extent.is_firm && (*list)->n_suspects == 0)
    return;
  positions = read_positions(text, task->rules->n_pegs, &records, &shown);
  if (positions)
    replace(list, read_moves(&records, task, &extent));
  if (positions && positions->moves->len > (extent.is_still ? 0 : 2 * (*list)->moves->len)) {
    positions->reading.n_skipped =
        shown.first + (records.length - MIN(shown.last + 1, records.length));
    replace(list, g_steal_pointer(&positions));
    if (is_readable(*list))
      hanoi_claims_read(&records, &shown, *list);
  } else if (!is_readable(*list) || !extent.is_firm || (*list)->n_suspects > 0) {
    try_own_names(text, &records, task, list, &extent);
  }
}

static char *
quote_line(HanoiSpan text, guint number)
{
  HanoiSpan line = {text.start, text.start};

  for (guint i = 0; i < number; i++)
    hanoi_text_next_line(&text, &line);
  return hanoi_text_excerpt(hanoi_text_strip(line), LONGEST_QUOTATION);
}

HanoiMoveList *
hanoi_reader_read(HanoiSpan bytes, HanoiAssumptions *task)
{
  HanoiMoveList *list = hanoi_move_list_new();
  g_autofree char *copy = NULL;
  HanoiSpan text = bytes;

  if ((gsize) (bytes.end - bytes.start) > HANOI_MAX_LIST_BYTES) {
    list->problem.kind = HANOI_PROBLEM_TOO_LARGE;
  } else if (bytes.end - bytes.start >= 5 && memcmp(bytes.start, "{\\rtf", 5) == 0) {
    list->problem.kind = HANOI_PROBLEM_RICH_TEXT;
  } else if (!hanoi_text_decode(&text, &copy)) {
    list->problem.kind = HANOI_PROBLEM_BINARY;
  } else {
    const gboolean is_saved = hanoi_save_read(text, list);

    if (is_readable(list) && hanoi_task_settle(task, &list->saved, &list->problem) && !is_saved)
      read_any_list(text, task, &list);
  }
  if (list->problem.line > 0)
    list->problem.text = quote_line(text, list->problem.line);
  return list;
}
