#include "hanoi-save.h"

#define FORMAT_WITH_GOAL 2
#define TITLE "Tower of Hanoi saved game"
#define CLOSING "End of saved game"
#define FEWEST_LETTERS 5
#define NO_BREAK_SPACE '\xA0' /* after \xC2 in UTF-8 */

char *
hanoi_save_to_string(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves)
{
  const gboolean has_goal = !hanoi_puzzle_has_usual_goal(puzzle);
  g_autofree char *start = hanoi_position_to_string(&puzzle->start);
  g_autofree char *goal = hanoi_position_to_string(&puzzle->goal);
  GString *text = g_string_new(NULL);

  g_string_append_printf(text, TITLE ", format %d\nRules: %s\nStart: %s\n",
                         has_goal ? FORMAT_WITH_GOAL : 1, puzzle->rules->key, start);
  if (has_goal)
    g_string_append_printf(text, "Goal: %s\n", goal);
  for (guint i = 0; i < n_moves; i++)
    g_string_append_printf(text, "%u. Move disc %u from peg %u to peg %u\n", i + 1, moves[i].disc,
                           moves[i].from + 1, moves[i].to + 1);

  /* The full stop shows that the line is whole. */
  g_string_append_printf(text, CLOSING ": %u %s.\n", n_moves, n_moves == 1 ? "move" : "moves");
  return g_string_free(text, FALSE);
}

typedef struct {
  HanoiSpan rest;
  HanoiSpan line; /* what is still unread of it */
  guint number;
} Cursor;

static gboolean
next_filled_line(Cursor *cursor)
{
  HanoiSpan line;

  while (hanoi_text_next_line(&cursor->rest, &line)) {
    cursor->number++;

    /* A mail program quotes with ">". */
    while (line.start < line.end && (*line.start == '>' || g_ascii_isspace(*line.start)))
      line.start++;
    cursor->line = hanoi_text_strip(line);
    if (cursor->line.start < cursor->line.end)
      return TRUE;
  }
  return FALSE;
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
    const HanoiSpan around = {p - MIN(p - text.start, (gssize) sizeof TITLE), MIN(p + 4, text.end)};

    if (text.end - p >= 4 && memcmp(p, "game", 4) == 0 &&
        (holds(around, TITLE) || holds(around, CLOSING)))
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
  return !holds(line, TITLE) && !holds(line, CLOSING);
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
  /* Far longer than any position, and too short to be costly. */
  if (!next_filled_line(cursor) || !take(&cursor->line, label) ||
      cursor->line.end - cursor->line.start > 1024)
    return FALSE;

  g_autofree char *text = g_strndup(cursor->line.start, cursor->line.end - cursor->line.start);

  return hanoi_position_parse(text, n_pegs, position, NULL);
}

static gboolean
read_puzzle(Cursor *cursor, guint format, HanoiMoveList *list)
{
  HanoiPuzzle *puzzle = &list->saved;
  HanoiPosition start;

  if (!next_filled_line(cursor) || !read_rules(cursor->line, list) ||
      !read_position(cursor, "Start: ", puzzle->rules->n_pegs, &start))
    return FALSE;
  *puzzle = hanoi_puzzle_from(puzzle->rules, &start);
  return format < FORMAT_WITH_GOAL ||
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

  g_array_append_val(list->moves, listed);
  return TRUE;
}

static gboolean
read_closing(HanoiSpan line, guint n_moves)
{
  guint count = 0;

  return take(&line, CLOSING ": ") && take_number(&line, n_moves, n_moves, &count) &&
         take(&line, n_moves == 1 ? " move." : " moves.") && is_done(&line);
}

static HanoiProblemKind
read_game(Cursor *cursor, HanoiMoveList *list)
{
  guint format = 0;

  while (next_filled_line(cursor) && is_wrapping(cursor->line))
    list->reading.n_skipped++;
  if (!take(&cursor->line, TITLE ", format ") || !take_number(&cursor->line, 1, G_MAXINT, &format))
    return HANOI_PROBLEM_SAVE_DAMAGED;
  if (format > FORMAT_WITH_GOAL)
    return HANOI_PROBLEM_LATER_FORMAT;

  if (!is_done(&cursor->line) || !read_puzzle(cursor, format, list))
    return HANOI_PROBLEM_SAVE_DAMAGED;
  do {
    if (!next_filled_line(cursor))
      return HANOI_PROBLEM_SAVE_CUT_SHORT;
  } while (read_move(cursor->line, cursor->number, list));
  if (!read_closing(cursor->line, list->moves->len))
    return HANOI_PROBLEM_SAVE_DAMAGED;

  for (; next_filled_line(cursor); list->reading.n_skipped++)
    if (!is_wrapping(cursor->line))
      return HANOI_PROBLEM_SAVE_DAMAGED;
  return HANOI_PROBLEM_NONE;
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

gboolean
hanoi_save_read(HanoiSpan text, HanoiMoveList *list)
{
  G_GNUC_UNUSED g_autofree char *copy = mend_spaces(&text);
  Cursor cursor = {.rest = text};

  if (!is_saved_game(text))
    return FALSE;

  HanoiProblemKind problem = read_game(&cursor, list);

  /* A fault in the last line is where the file broke off, unless a closing line was written. */
  if (problem == HANOI_PROBLEM_SAVE_DAMAGED && !holds(text, CLOSING)) {
    const HanoiSpan rest = hanoi_text_strip(cursor.rest);

    if (is_done(&rest))
      problem = HANOI_PROBLEM_SAVE_CUT_SHORT;
  }
  list->reading.form = HANOI_FORM_SAVED_GAME;
  list->reading.discs = HANOI_DISC_STYLE_FROM_ONE;
  list->reading.has_steps = TRUE;
  if (problem != HANOI_PROBLEM_NONE)
    hanoi_problem_set(&list->problem, problem, cursor.number);
  return TRUE;
}
