/* A game as hanoi-save.h writes it:
 *
 *     Tower of Hanoi saved game, format 1
 *     Rules: classic
 *     Start: 1//
 *     1. Move disc 1 from peg 1 to peg 3
 *     End of saved game: 1 move.
 *
 * Nothing is guessed here. A game is whole, or it is refused. */

#include "hanoi-form.h"
#include "hanoi-save.h"

/* A line with digits needs a word of this length to be a date or a greeting. */
#define FEWEST_LETTERS 5

/* Far longer than any position, and too short to be costly. */
#define LONGEST_POSITION 1024

#define NO_BREAK_SPACE '\xA0' /* after \xC2 in UTF-8 */

typedef struct {
  HanoiSpan rest;
  HanoiSpan line; /* what is still unread of it */
  guint number;
  HanoiMoveList *list;
} Cursor;

static gboolean
next_filled_line(Cursor *cursor)
{
  HanoiSpan line;

  while (hanoi_text_next_line(&cursor->rest, &line)) {
    cursor->number++;
    hanoi_move_list_set_line(cursor->list, cursor->number, HANOI_LINE_SKIPPED);

    /* A mail program quotes with ">". */
    while (line.start < line.end && (*line.start == '>' || g_ascii_isspace(*line.start)))
      line.start++;
    cursor->line = hanoi_text_strip(line);
    if (cursor->line.start < cursor->line.end)
      return TRUE;
    hanoi_move_list_set_line(cursor->list, cursor->number, HANOI_LINE_BLANK);
  }
  return FALSE;
}

static void
take_line_for(const Cursor *cursor, HanoiLineKind kind)
{
  hanoi_move_list_set_line(cursor->list, cursor->number, kind);
}

static gboolean
take(HanoiSpan *line, const char *words)
{
  const gsize length = strlen(words);

  if ((gsize) (line->end - line->start) < length || memcmp(line->start, words, length) != 0)
    return FALSE;
  line->start += length;
  return TRUE;
}

static gboolean
take_number(HanoiSpan *line, guint least, guint most, guint *number)
{
  const char *start = line->start;
  guint64 value = 0;

  while (line->start < line->end && g_ascii_isdigit(*line->start) && value <= most)
    value = value * 10 + (*line->start++ - '0');
  *number = value;
  return line->start > start && value >= least && value <= most;
}

static gboolean
is_done(const HanoiSpan *line)
{
  return line->start == line->end;
}

static gboolean
holds(HanoiSpan line, const char *words)
{
  return line.end - line.start >= (gssize) strlen(words) &&
         g_strstr_len(line.start, line.end - line.start, words) != NULL;
}

/* Either end gives a saved game away, so that a part of one is never read as a plain list. */
static gboolean
is_saved_game(HanoiSpan text)
{
  for (const char *p = text.start; (p = memchr(p, 'g', text.end - p)); p++) {
    const HanoiSpan around = {p - MIN(p - text.start, (gssize) sizeof HANOI_SAVE_TITLE),
                              MIN(p + 4, text.end)};

    if (text.end - p >= 4 && memcmp(p, "game", 4) == 0 &&
        (holds(around, HANOI_SAVE_TITLE) || holds(around, HANOI_SAVE_CLOSING)))
      return TRUE;
  }
  return FALSE;
}

/* A greeting, a date or a code fence may surround a pasted game. Digits that have no words beside
 * them, or the words of a move, may be a part of it. */
static gboolean
is_wrapping(HanoiSpan line)
{
  gboolean has_digit = FALSE;
  guint n_letters = 0;

  for (const char *p = line.start; p < line.end; p++) {
    has_digit |= g_ascii_isdigit(*p);
    n_letters += g_ascii_isalpha(*p) || (guchar) *p >= 0x80;
  }
  if (has_digit && (n_letters < FEWEST_LETTERS || holds(line, " disc ") || holds(line, " disk ") ||
                    holds(line, " peg ")))
    return FALSE;
  return !holds(line, HANOI_SAVE_TITLE) && !holds(line, HANOI_SAVE_CLOSING);
}

static gboolean
read_rules(HanoiSpan line, HanoiMoveList *list)
{
  if (!take(&line, "Rules: "))
    return FALSE;

  g_autofree char *key = g_strndup(line.start, line.end - line.start);

  list->saved.rules = hanoi_rules_find(key);
  return list->saved.rules != NULL;
}

static gboolean
read_position(Cursor *cursor, const char *label, guint n_pegs, HanoiPosition *position)
{
  if (!next_filled_line(cursor) || !take(&cursor->line, label) ||
      cursor->line.end - cursor->line.start > LONGEST_POSITION)
    return FALSE;
  take_line_for(cursor, HANOI_LINE_POSITION);

  g_autofree char *text = g_strndup(cursor->line.start, cursor->line.end - cursor->line.start);

  return hanoi_position_parse(text, n_pegs, position, NULL);
}

static gboolean
read_puzzle(Cursor *cursor, guint format, HanoiMoveList *list)
{
  HanoiPuzzle *puzzle = &list->saved;
  HanoiPosition start;

  if (!next_filled_line(cursor) || !read_rules(cursor->line, list))
    return FALSE;
  take_line_for(cursor, HANOI_LINE_HEADING);
  if (!read_position(cursor, "Start: ", puzzle->rules->n_pegs, &start))
    return FALSE;
  *puzzle = hanoi_puzzle_from(puzzle->rules, &start);
  return format < HANOI_SAVE_FORMAT_WITH_GOAL ||
         (read_position(cursor, "Goal: ", start.n_pegs, &puzzle->goal) &&
          puzzle->goal.n_discs == start.n_discs);
}

static gboolean
read_move(HanoiSpan line, guint line_number, HanoiMoveList *list)
{
  const guint due = list->moves->len + 1;
  const guint n_pegs = list->saved.rules->n_pegs;
  guint step = 0;
  guint disc = 0;
  guint from = 0;
  guint to = 0;

  if (!take_number(&line, due, due, &step) || !take(&line, ". Move disc ") ||
      !take_number(&line, 1, HANOI_MAX_DISCS, &disc) || !take(&line, " from peg ") ||
      !take_number(&line, 1, n_pegs, &from) || !take(&line, " to peg ") ||
      !take_number(&line, 1, n_pegs, &to) || !is_done(&line))
    return FALSE;

  const HanoiListedMove listed = {line_number, {disc, from - 1, to - 1}, 0};

  hanoi_move_list_add_move(list, listed);
  return TRUE;
}

static gboolean
read_closing(HanoiSpan line, guint n_moves)
{
  guint count = 0;

  return take(&line, HANOI_SAVE_CLOSING ": ") && take_number(&line, n_moves, n_moves, &count) &&
         take(&line, n_moves == 1 ? " move." : " moves.") && is_done(&line);
}

/* Returns FALSE at the end of the text. */
static gboolean
skip_wrapping(Cursor *cursor)
{
  while (next_filled_line(cursor))
    if (!is_wrapping(cursor->line))
      return TRUE;
  return FALSE;
}

static HanoiProblemKind
read_game(Cursor *cursor, HanoiMoveList *list)
{
  guint format = 0;

  if (!skip_wrapping(cursor) || !take(&cursor->line, HANOI_SAVE_TITLE ", format ") ||
      !take_number(&cursor->line, 1, G_MAXINT, &format))
    return HANOI_PROBLEM_SAVE_DAMAGED;
  if (format > HANOI_SAVE_FORMAT_WITH_GOAL)
    return HANOI_PROBLEM_LATER_FORMAT;
  take_line_for(cursor, HANOI_LINE_HEADING);

  if (!is_done(&cursor->line) || !read_puzzle(cursor, format, list))
    return HANOI_PROBLEM_SAVE_DAMAGED;
  do {
    if (!next_filled_line(cursor))
      return HANOI_PROBLEM_SAVE_CUT_SHORT;
  } while (read_move(cursor->line, cursor->number, list));
  if (!read_closing(cursor->line, list->moves->len))
    return HANOI_PROBLEM_SAVE_DAMAGED;
  take_line_for(cursor, HANOI_LINE_COUNT);

  return skip_wrapping(cursor) ? HANOI_PROBLEM_SAVE_DAMAGED : HANOI_PROBLEM_NONE;
}

/* Mail programs turn spaces into no-break ones. Returns NULL if there are none. */
static char *
mend_spaces(HanoiSpan *text)
{
  if (!memchr(text->start, NO_BREAK_SPACE, text->end - text->start))
    return NULL;

  char *copy = g_malloc(text->end - text->start);
  char *end = copy;

  for (const char *p = text->start; p < text->end; p++) {
    end -= *p == NO_BREAK_SPACE && end > copy && end[-1] == '\xC2';
    *end++ = *p == NO_BREAK_SPACE ? ' ' : *p;
  }
  *text = (HanoiSpan){copy, end};
  return copy;
}

HanoiMoveList *
hanoi_form_saved_game(const HanoiSource *source)
{
  HanoiSpan text = source->text;
  G_GNUC_UNUSED g_autofree char *copy = mend_spaces(&text);

  if (!is_saved_game(text))
    return NULL;

  HanoiMoveList *list = hanoi_move_list_new(NULL);
  Cursor cursor = {.rest = text, .list = list};
  HanoiProblemKind problem = read_game(&cursor, list);

  /* A fault in the last line is where the file broke off, unless a closing line was written. */
  if (problem == HANOI_PROBLEM_SAVE_DAMAGED && !holds(text, HANOI_SAVE_CLOSING)) {
    const HanoiSpan rest = hanoi_text_strip(cursor.rest);

    if (is_done(&rest))
      problem = HANOI_PROBLEM_SAVE_CUT_SHORT;
  }
  list->reading.form = HANOI_FORM_SAVED_GAME;
  list->reading.discs = HANOI_DISC_STYLE_FROM_ONE;
  list->reading.has_steps = TRUE;
  if (problem != HANOI_PROBLEM_NONE)
    hanoi_problem_set(&list->problem, problem, cursor.number);
  return list;
}
