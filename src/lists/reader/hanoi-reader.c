#include "hanoi-reader.h"

#include "hanoi-form.h"
#include "hanoi-plain.h"
#include "hanoi-screening.h"

#define RICH_TEXT_MARK "{\\rtf"

/* Positions must show many more moves than a firm list, since a move missing from that is a fault.
 */
#define FIRM_MOVE_WORTH 2

typedef enum {
  SHOWS_GAME,
  SHOWS_PATTERN,
  SHOWS_MOVES,
  SHOWS_POSITIONS,
} Subject;

/* Of two equally good readings the earlier wins, so the stricter forms come first. */
static const struct {
  Subject subject;
  HanoiFormFunc *read;
} forms[] = {
    {SHOWS_GAME, hanoi_form_saved_game},
    {SHOWS_PATTERN, hanoi_form_pattern},
    {SHOWS_MOVES, hanoi_form_sentences},
    {SHOWS_MOVES, hanoi_form_own_names},
    {SHOWS_POSITIONS, hanoi_form_labelled_stacks},
    {SHOWS_POSITIONS, hanoi_form_brackets},
    {SHOWS_POSITIONS, hanoi_form_cells},
    {SHOWS_POSITIONS, hanoi_form_numbered_pictures},
    {SHOWS_POSITIONS, hanoi_form_drawn_pictures},
    {SHOWS_POSITIONS, hanoi_form_stack_lines},
    {SHOWS_POSITIONS, hanoi_form_pegs_in_a_column},
    {SHOWS_POSITIONS, hanoi_form_grid},
};

/* Each form of positions goes through the whole text, so on a long one it must first succeed with a
 * sample. */
static gboolean
is_worth_trying(const HanoiSource *source, HanoiFormFunc *read)
{
  HanoiSource sample = *source;

  sample.text = hanoi_form_sample(source->text);
  if (sample.text.end == source->text.end)
    return TRUE;

  g_autoptr(HanoiMoveList) list = read(&sample);

  return list && list->is_firm;
}

/* NULL if no form finds anything. */
static HanoiMoveList *
read_best(const HanoiSource *source, Subject subject)
{
  HanoiMoveList *best = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(forms) && !(best && best->is_complete); i++)
    if (forms[i].subject == subject &&
        (subject != SHOWS_POSITIONS || is_worth_trying(source, forms[i].read)))
      hanoi_move_list_keep_better(&best, forms[i].read(source));
  return best;
}

static HanoiMoveList *
refuse(HanoiPhrases *phrases, HanoiProblemKind problem)
{
  HanoiMoveList *list = hanoi_move_list_new(phrases);

  list->problem.kind = problem;
  return list;
}

static gboolean
has_line(const GByteArray *lines, HanoiLineKind kind)
{
  return lines->len > 0 && memchr(lines->data, kind, lines->len) != NULL;
}

/* Reads positions from the lines that @moves leaves. The others are emptied, to keep the numbers.
 */
static HanoiMoveList *
read_positions_beside(const HanoiSource *source, const HanoiMoveList *moves)
{
  if (moves->moves_have_tails)
    return read_best(source, SHOWS_POSITIONS);
  if (!has_line(moves->lines, HANOI_LINE_SKIPPED))
    return NULL;

  g_autoptr(GString) text = g_string_new(NULL);
  HanoiSource rest = *source;
  gboolean is_move = FALSE;
  HanoiSpan line;

  for (guint number = 1; hanoi_text_next_line(&rest.text, &line); number++) {
    const HanoiLineKind kind = hanoi_move_list_get_line(moves, number);

    is_move = kind == HANOI_LINE_MOVE || (is_move && kind == HANOI_LINE_CONTINUED);
    if (!is_move)
      g_string_append_len(text, line.start, line.end - line.start);
    g_string_append_c(text, '\n');
  }
  rest.text = (HanoiSpan){text->str, text->str + text->len};
  return read_best(&rest, SHOWS_POSITIONS);
}

/* Anything can look like one disc. Counts or a trace can look like stacks, and a line of numbers
 * like a picture. The audit looks at those lines instead. */
static gboolean
may_be_chance(const HanoiMoveList *positions)
{
  if (positions->is_firm)
    return FALSE;
  return hanoi_move_list_count_shown_discs(positions) == 1 ||
         hanoi_move_list_count_lines(positions, HANOI_LINE_POSITION) == 1 ||
         (positions->reading.form == HANOI_FORM_STACKS &&
          (positions->positions->len == 1 || positions->broken_position_line > 0));
}

/* The moves are what is judged, and the audit holds the positions against them. */
static void
add_positions(HanoiMoveList *moves, HanoiMoveList *positions)
{
  g_array_unref(moves->positions);
  moves->positions = g_array_ref(positions->positions);
  moves->sizes_are_drawn = positions->sizes_are_drawn;
  moves->broken_position_line = positions->broken_position_line;
  if (moves->loose_number_line > 0 &&
      hanoi_move_list_get_line(positions, moves->loose_number_line) == HANOI_LINE_POSITION)
    moves->loose_number_line = 0;

  for (guint line = 1; line <= positions->lines->len; line++) {
    const HanoiLineKind kind = hanoi_move_list_get_line(positions, line);

    if (kind != HANOI_LINE_SKIPPED && hanoi_move_list_get_line(moves, line) != HANOI_LINE_MOVE)
      hanoi_move_list_set_line(moves, line, kind);
  }
}

/* Positions are judged in place of the moves only where they show more. */
static gboolean
show_more(const HanoiMoveList *positions, const HanoiMoveList *moves)
{
  guint64 n_single_moves = 0;

  for (guint i = 0; i < positions->moves->len; i++)
    n_single_moves += hanoi_move_list_get_move(positions, i)->move.to != HANOI_UNNAMED_PEG;
  if (!positions->is_firm)
    return FALSE;
  return n_single_moves > (!moves           ? 0
                           : moves->is_firm ? FIRM_MOVE_WORTH * moves->weight
                                            : moves->weight);
}

/* Beside moves that are themselves in doubt, a single position is mere chance. */
static HanoiMoveList *
read_several_positions_beside(const HanoiSource *source, const HanoiMoveList *moves)
{
  g_autoptr(HanoiMoveList) positions = moves ? read_positions_beside(source, moves) : NULL;

  return positions && positions->positions->len > 1 ? g_steal_pointer(&positions) : NULL;
}

/* Bare moves and positions look alike, so whichever is firm is read first, and the other from the
 * lines that are left. */
static HanoiMoveList *
read_moves_and_positions(const HanoiSource *source)
{
  g_autoptr(HanoiMoveList) moves = read_best(source, SHOWS_MOVES);
  g_autoptr(HanoiMoveList) positions = NULL;

  if (moves && moves->is_firm) {
    positions = read_positions_beside(source, moves);
  } else {
    positions = read_best(source, SHOWS_POSITIONS);
    if (positions && positions->is_firm) {
      const HanoiSource rest = {source->text, source->task, source->phrases, positions};

      g_clear_pointer(&moves, hanoi_move_list_free);
      moves = read_best(&rest, SHOWS_MOVES);
    } else {
      g_clear_pointer(&positions, hanoi_move_list_free);
      positions = read_several_positions_beside(source, moves);
    }
  }

  if (positions && show_more(positions, moves)) {
    if (moves && moves->weight > 1)
      positions->passed_over_line = hanoi_move_list_get_move(moves, 0)->line;
    return g_steal_pointer(&positions);
  }
  if (moves && positions && !may_be_chance(positions))
    add_positions(moves, positions);
  return g_steal_pointer(&moves);
}

static HanoiMoveList *
read_text(HanoiSpan text, const HanoiAssumptions *task)
{
  G_GNUC_UNUSED g_autofree char *copy = hanoi_plain_make(&text);
  g_autoptr(HanoiPhrases) phrases = hanoi_phrases_new(text, NULL);
  const HanoiSource source = {text, task, phrases, NULL};
  HanoiProblem crash = {0};
  HanoiMoveList *list = NULL;

  if (phrases->problem != HANOI_PROBLEM_NONE)
    return refuse(NULL, phrases->problem);
  if (!has_line(phrases->lines, HANOI_LINE_SKIPPED))
    return refuse(phrases, HANOI_PROBLEM_EMPTY);

  list = read_best(&source, SHOWS_PATTERN);
  if (!list)
    list = read_moves_and_positions(&source);
  if (!list)
    list = refuse(phrases, HANOI_PROBLEM_NO_MOVES);

  /* The report of a crash may quote the source. */
  if (hanoi_screening_find_crash(phrases, &crash))
    list->problem = crash;
  else if (hanoi_screening_is_source_code(text, list))
    list->problem = (HanoiProblem){.kind = HANOI_PROBLEM_SOURCE_CODE};
  return list;
}

static HanoiMoveList *
read_decoded(HanoiSpan text, HanoiAssumptions *task)
{
  const HanoiSource source = {.text = text, .task = task};
  HanoiMoveList *game = read_best(&source, SHOWS_GAME);

  if (game) {
    if (game->problem.kind == HANOI_PROBLEM_NONE)
      hanoi_task_settle(task, &game->saved, &game->problem);
    return game;
  }

  g_autoptr(HanoiMoveList) empty = hanoi_move_list_new(NULL);

  if (!hanoi_task_settle(task, &empty->saved, &empty->problem))
    return g_steal_pointer(&empty);
  return read_text(text, task);
}

HanoiMoveList *
hanoi_reader_read(HanoiSpan bytes, HanoiAssumptions *task)
{
  const gsize length = bytes.end - bytes.start;
  g_autofree char *copy = NULL;

  if (length > HANOI_MAX_LIST_BYTES)
    return refuse(NULL, HANOI_PROBLEM_TOO_LARGE);
  if (length >= strlen(RICH_TEXT_MARK) &&
      memcmp(bytes.start, RICH_TEXT_MARK, strlen(RICH_TEXT_MARK)) == 0)
    return refuse(NULL, HANOI_PROBLEM_RICH_TEXT);
  if (!hanoi_text_decode(&bytes, &copy))
    return refuse(NULL, HANOI_PROBLEM_BINARY);
  return read_decoded(bytes, task);
}
