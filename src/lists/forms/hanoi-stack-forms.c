/* Positions as a list of discs for each peg, in four notations:
 *
 *     A: 3 2  B:  C: 1                   labelled stacks
 *     The first tower holds -> 3 2       stack lines, one for each peg
 *     [3, 2] [] [1]                      brackets
 *     3 2 | - | 1                        cells
 *
 * Each is a regular expression that gives a label and the discs. Every repetition in them is
 * bounded and of single characters, so that time and memory stay linear. */

#include "hanoi-stacks.h"

#define LETTERS "A-Za-z\\x80-\\xff"
#define EMPTY "(?i:empty|none|null|nil)"

/* As in "Peg A (3 discs): ". */
#define REMARK "(?:\\([^()\\r\\n]{1,20}+\\)(?=:))?"

/* "A", "Source", "Peg 1", "left tower" or "1"; but not the n of "n = 3". */
#define LABEL                                                                                      \
  "(?<![\\w\\x80-\\xff])(?!" EMPTY "\\b|[nN]\\b)"                                                  \
  "((?:[" LETTERS "]{2,40}+[ _#])?[" LETTERS                                                       \
  "]{1,40}+(?:[ _#]{0,2}\\d)?|\\d)['\"]?\\h{0,40}+" REMARK

/* Square brackets may hold round ones, as in [Disc(2), Disc(1)]. */
#define IN_BRACKETS "(?|\\[([^][]{0,2000}+)\\]|[({]([^][(){}]{0,2000}+)[)}])"

/* ": ", " = deque(" or the end of the line. */
#define BEFORE_BRACKETS "[-:=>|\\h]{0,40}+(?:\\w{1,20}+\\((?=\\[)|\\R\\h{0,40}+)?"

/* They stop short of the next label, which may be a number: "1: 3 2  2: 1". */
#define NUMBERS_BEFORE_LABEL "([\\d\\h,|>.-]{0,400})(?!\\d|\\h{0,40}[:=])"

#define REST_OF_LINE "([-\\d\\h,;|>._'\"*\\[\\](){}]{0,400}+)" EMPTY "?\\h{0,40}+$"
#define RULE "[-=_*]{4,200}+\\h{0,40}+$"
#define SIGN "(?:[:=]|-{0,9}+>|\\h-\\h|(?=[|\\[({]))"

#define LABELLED_STACK LABEL "(?|" BEFORE_BRACKETS IN_BRACKETS "|[:=|]" NUMBERS_BEFORE_LABEL ")"

/* "[0] 3 2". */
#define NUMBERED_STACK "\\[(\\d)\\]([\\d\\h]{0,400}+)$"
#define STACK_LINE                                                                                 \
  "^(?=.{0,200}?\\S)(?!" RULE ")(?|" NUMBERED_STACK "|(.{0,80}?)" SIGN REST_OF_LINE                \
  "|(|.{0,80}?[" LETTERS "])" REST_OF_LINE ")"
#define BRACKETS "()" IN_BRACKETS

/* A caption may stand before the cells. */
#define CELLS "()(?:^|(?<=:))([-\\d\\h,._|/;]{2,1000}+)$"
#define WALLS "|/;"
#define MOST_CELLS (HANOI_MAX_PEGS + 3)

typedef struct {
  HanoiStacks *stacks;
  guint n_pegs;
  gboolean by_digit; /* "321" is three discs */
  gboolean has_long_numbers;

  HanoiSpan rest;
  HanoiSpan line; /* the last that was counted */
  guint line_number;
} Scanner;

typedef void AddFunc(Scanner *self, HanoiSpan label, HanoiSpan discs);

/* @p is never before what was last asked for. */
static guint
find_line(Scanner *self, const char *p)
{
  while ((self->line_number == 0 || self->line.end < p) &&
         hanoi_text_next_line(&self->rest, &self->line))
    self->line_number++;
  return self->line_number;
}

/* Takes the number at the start of @text, and adds it unless it is negative or a number's
 * decimals. Some programs fill empty places with -1. */
static void
take_number(Scanner *self, HanoiSpan *text, const char *start)
{
  const char *p = text->start;
  const gboolean is_negative = p > start && p[-1] == '-' && (p - start == 1 || strchr(" ,", p[-2]));
  const gboolean is_decimals = p - start > 1 && p[-1] == '.' && g_ascii_isdigit(p[-2]);
  guint size = 0;

  do {
    size = MIN(10 * size + (*text->start - '0'), G_MAXUINT16);
    text->start++;
  } while (!self->by_digit && text->start < text->end && g_ascii_isdigit(*text->start));
  self->has_long_numbers |= size > 9;
  if (!is_negative && !is_decimals)
    hanoi_stacks_add(self->stacks, size);
}

static gboolean
has_digit(HanoiSpan text)
{
  for (const char *p = text.start; p < text.end; p++)
    if (g_ascii_isdigit(*p))
      return TRUE;
  return FALSE;
}

/* Discs without numbers may be letters, as in [c, b, a], or be drawn, as in ['***', '*']. */
static void
add_unnumbered_discs(Scanner *self, HanoiSpan text)
{
  for (const char *p = text.start, *start = p; p < text.end; start = p) {
    if (g_ascii_isalpha(*p)) {
      while (p < text.end && g_ascii_isalpha(*p))
        p++;
      if (p - start == 1)
        hanoi_stacks_add(self->stacks, g_ascii_tolower(*start) - 'a' + 1);
    } else if (strchr("*#~=", *p)) {
      while (p < text.end && *p == *start)
        p++;
      hanoi_stacks_add(self->stacks, p - start);
    } else {
      p++;
    }
  }
}

/* Words among the numbers are passed over, as in ['ring2', 'ring1']. */
static void
add_stack(Scanner *self, HanoiSpan label, HanoiSpan discs)
{
  hanoi_stacks_begin(self->stacks, hanoi_text_strip(label), find_line(self, label.start));
  hanoi_stacks_extend(self->stacks, find_line(self, discs.end));
  if (!has_digit(discs))
    add_unnumbered_discs(self, discs);
  for (HanoiSpan rest = discs; rest.start < rest.end;) {
    if (g_ascii_isdigit(*rest.start))
      take_number(self, &rest, discs.start);
    else
      rest.start++;
  }
}

/* The row may stand in a frame, and after the number of its step. */
static void
add_cells(Scanner *self, HanoiSpan label, HanoiSpan row)
{
  HanoiSpan cells[MOST_CELLS] = {{row.start, row.end}};
  guint n_cells = 1;

  for (const char *p = row.start; p < row.end; p++) {
    if (!strchr(WALLS, *p))
      continue;
    if (n_cells == MOST_CELLS)
      return;
    cells[n_cells - 1].end = p;
    cells[n_cells++] = (HanoiSpan){p + 1, row.end};
  }
  if (n_cells < self->n_pegs)
    return;

  const gboolean has_frame = n_cells >= self->n_pegs + 2;
  const guint end = has_frame ? n_cells - 1 : n_cells;

  for (guint i = end - self->n_pegs; i < end; i++)
    add_stack(self, label, cells[i]);
}

static HanoiSpan
fetch_group(const GMatchInfo *match, int group, HanoiSpan text)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos(match, group, &start, &end);
  return (HanoiSpan){text.start + start, text.start + end};
}

static HanoiMoveList *
scan(Scanner *self, const HanoiSource *source, const GRegex *regex, AddFunc *add)
{
  const HanoiSpan text = source->text;
  g_autoptr(HanoiStacks) stacks = hanoi_stacks_new(source);
  g_autoptr(GMatchInfo) match = NULL;

  self->stacks = stacks;
  self->n_pegs = source->task->rules->n_pegs;
  self->rest = text;
  g_regex_match_full(regex, text.start, text.end - text.start, 0, 0, &match, NULL);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL))
    add(self, fetch_group(match, 1, text), fetch_group(match, 2, text));
  self->stacks = NULL;
  return hanoi_stacks_read(stacks, HANOI_FORM_STACKS, FALSE);
}

static HanoiMoveList *
read_notation(const HanoiSource *source, const char *expression, AddFunc *add)
{
  const GRegexCompileFlags flags =
      G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF;
  g_autoptr(GRegex) regex = g_regex_new(expression, flags, 0, NULL);
  Scanner by_number = {.by_digit = FALSE};
  Scanner by_digit = {.by_digit = TRUE};
  HanoiMoveList *list = scan(&by_number, source, regex, add);

  if (by_number.has_long_numbers && !(list && list->is_complete))
    hanoi_move_list_keep_better(&list, scan(&by_digit, source, regex, add));
  return list;
}

HanoiMoveList *
hanoi_form_labelled_stacks(const HanoiSource *source)
{
  return read_notation(source, LABELLED_STACK, add_stack);
}

HanoiMoveList *
hanoi_form_stack_lines(const HanoiSource *source)
{
  return read_notation(source, STACK_LINE, add_stack);
}

HanoiMoveList *
hanoi_form_brackets(const HanoiSource *source)
{
  return read_notation(source, BRACKETS, add_stack);
}

HanoiMoveList *
hanoi_form_cells(const HanoiSource *source)
{
  return read_notation(source, CELLS, add_cells);
}
