#include "hanoi-reader.h"

#include "hanoi-claims.h"
#include "hanoi-names.h"
#include "hanoi-pictures.h"
#include "hanoi-plain.h"
#include "hanoi-save.h"
#include "hanoi-stacks.h"

#define LONGEST_QUOTATION 48
#define LONGEST_CRASH 400
#define N_WAYS 4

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
    if (g_regex_match_full(crash, shape->line.end - length, length, 0, 0, NULL, NULL))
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

/* Counts the records that are part of a position, and finds which the positions span. */
static void
mark_positions(HanoiRecords *records, const HanoiFrames *frames, guint line, HanoiExtent *extent)
{
  for (guint i = 0, at = 0; i < frames->frames->len; i++) {
    const HanoiFrame *frame = &g_array_index(frames->frames, HanoiFrame, i);
    for (; frame->is_whole && at < records->length && records->at[at].line <= frame->last_line;
         at++) {
      records->at[at].is_pictured = records->at[at].line >= frame->line;
      records->at[at].shape->n_pictured += records->at[at].is_pictured;
      extent->first += records->at[at].line < line;
      extent->last = at;
    }
  }
}

/* The way that finds most positions, numbers being surer than widths. NULL if none finds any. */
static HanoiMoveList *
read_positions(HanoiSpan text, guint n_pegs, HanoiRecords *records, HanoiExtent *extent)
{
  HanoiFrames ways[N_WAYS];
  HanoiMoveList *chosen = NULL;
  guint most = 0, best = 0;

  for (guint way = 0; way < N_WAYS; way++) {
    g_autoptr(HanoiMoveList) list = hanoi_move_list_new();
    ways[way] = hanoi_frames_make(n_pegs);
    list->reading.form = way < 2 ? HANOI_FORM_STACKS : HANOI_FORM_PICTURES;
    (way < 2 ? hanoi_stacks_read : hanoi_pictures_read)(text, way % 2 == 1, &ways[way]);
    const guint n_found = hanoi_frames_read(&ways[way], list);
    const guint worth = MIN(n_found, 2 * list->moves->len + 1) * list->shown.n_discs;
    if (worth > most || (worth == most && best == 2)) {
      best = way;
      most = worth;
      replace(&chosen, g_steal_pointer(&list));
    }
  }
  if (chosen)
    mark_positions(records, &ways[best], chosen->shown_line, extent);
  for (guint way = 0; way < N_WAYS; way++)
    hanoi_frames_clear(&ways[way]);
  return chosen;
}

/* Reads @text again with names for the pegs, if it has any, and takes a clear list. */
static void
try_own_names(HanoiSpan text, const HanoiRecords *records, const HanoiAssumptions *task,
              HanoiMoveList **list)
{
  g_autoptr(GStringChunk) store = g_string_chunk_new(1024);
  g_autoptr(HanoiMoveList) again = hanoi_move_list_new();
  g_auto(HanoiRecords) named = {0};

  if (!hanoi_names_find(records, task->rules->n_pegs, store, &named.lexer) ||
      !hanoi_records_read(&named, text))
    return;
  const HanoiExtent extent = hanoi_moves_read(&named, task, again);

  hanoi_claims_read(&named, &extent, again);
  if (again->moves->len > MAX((*list)->moves->len, 2) && !extent.is_still &&
      (!again->problem.kind || (*list)->problem.kind == HANOI_PROBLEM_NO_MOVES))
    replace(list, g_steal_pointer(&again));
}

/* Moves come first, and positions only where they show more than the moves do. */
static void
read_any_list(HanoiSpan text, const HanoiAssumptions *task, HanoiMoveList **list)
{
  G_GNUC_UNUSED g_autofree char *copy = hanoi_plain_make(&text);
  g_auto(HanoiRecords) records = {0};
  const gboolean is_cut = hanoi_records_read(&records, text);
  const guint crash = is_cut ? find_crash(&records) : 0;

  for (guint i = 0; crash > 0 && i < records.shapes->len; i++) {
    const HanoiSpan line = ((HanoiShape *) records.shapes->pdata[i])->line;
    g_autofree char *start = g_strndup(line.start, MIN(line.end - line.start, LONGEST_CRASH));

    (*list)->problem.number |= g_regex_match_simple(
        "RecursionError|recursion depth|stack.?overflow|stack level too deep|call stack size",
        start, G_REGEX_RAW | G_REGEX_CASELESS, 0);
  }
  if (!is_cut || crash > 0) {
    hanoi_problem_set(&(*list)->problem, is_cut ? HANOI_PROBLEM_CRASH : HANOI_PROBLEM_TOO_VARIED,
                      crash);
    return;
  }
  HanoiExtent extent = hanoi_moves_read(&records, task, *list), shown = {0};
  const gboolean is_plain = extent.is_firm && !(*list)->problem.kind;
  g_autoptr(HanoiMoveList) positions =
      is_plain ? NULL : read_positions(text, task->rules->n_pegs, &records, &shown);

  if (positions) {
    replace(list, hanoi_move_list_new());
    extent = hanoi_moves_read(&records, task, *list);
  }
  if (positions && positions->moves->len > (extent.is_still ? 0 : 2 * (*list)->moves->len)) {
    positions->reading.n_skipped =
        shown.first + records.length - MIN(shown.last + 1, records.length);
    replace(list, g_steal_pointer(&positions));
    hanoi_claims_read(&records, &shown, *list);
    return;
  }
  hanoi_claims_read(&records, &extent, *list);
  if (!is_plain || (*list)->n_suspects > 0)
    try_own_names(text, &records, task, list);
}

HanoiMoveList *
hanoi_reader_read(HanoiSpan bytes, HanoiAssumptions *task)
{
  HanoiMoveList *list = hanoi_move_list_new();
  g_autofree char *copy = NULL;
  HanoiSpan text = bytes, line = bytes;

  if ((gsize) (bytes.end - bytes.start) > HANOI_MAX_LIST_BYTES) {
    list->problem.kind = HANOI_PROBLEM_TOO_LARGE;
  } else if (bytes.end - bytes.start >= 5 && memcmp(bytes.start, "{\\rtf", 5) == 0) {
    list->problem.kind = HANOI_PROBLEM_RICH_TEXT;
  } else if (!hanoi_text_decode(&text, &copy)) {
    list->problem.kind = HANOI_PROBLEM_BINARY;
  } else {
    const gboolean is_saved = hanoi_save_read(text, list);
    if (!list->problem.kind && hanoi_task_settle(task, &list->saved, &list->problem) && !is_saved)
      read_any_list(text, task, &list);
  }
  for (guint i = 0; i < list->problem.line; i++)
    hanoi_text_next_line(&text, &line);
  if (list->problem.line > 0)
    list->problem.text = hanoi_text_excerpt(hanoi_text_strip(line), LONGEST_QUOTATION);
  return list;
}
