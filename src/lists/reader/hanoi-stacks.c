#include "hanoi-stacks.h"

#include "hanoi-words.h"

#define MOST_LABELS 64
#define MOST_STACKS 4000000
#define WORD "[A-Za-z\\x80-\\xff]{1,40}+"
#define LABEL                                                                                      \
  "(?<![\\w\\x80-\\xff])(?![nN]\\b)((?:" WORD "[ _#]?){0,1}" WORD "(?:[ _#]{0,2}\\d)?|\\d)\\h*+"

/* Each gives a label and the discs: a row of cells, brackets, a sign, and a letter alone. */
#define STACK                                                                                      \
  "(?|^()([-\\d\\h,._]*+(?:[|/;][-\\d\\h,._]*+){2,7})$"                                            \
  "|(?:" LABEL "[-:=>|\\h]*+(?:\\w+\\((?=\\[))?)?[[({]([\\d\\s,'\"]*+)[])}]"                       \
  "|" LABEL "(?:[:=|]|-++>)((?:[\\h,|>-]*+\\d++(?!\\h*[:=]))*+)\\h*+"                              \
  "(?![A-E] [A-E]\\b)(?i:empty|none)?"                                                             \
  "|^\\h*+(?![A-E] [A-E])((?:" WORD " )?[A-E])((?:\\h++\\d++)*+)\\h*+$)"

typedef struct {
  HanoiSpan label, discs; /* either may be empty */
  guint line;
} Stack;

typedef struct {
  HanoiSpan text;
  guint64 heights; /* a bit for each that its stacks have */
  guint32 hash;
  int score;
} Label;

static gboolean
next_number(HanoiSpan *text, guint *value)
{
  while (text->start < text->end && !g_ascii_isdigit(*text->start))
    text->start++;
  if (text->start == text->end)
    return FALSE;
  for (*value = 0; text->start < text->end && g_ascii_isdigit(*text->start); text->start++)
    *value = MIN(10 * *value + (*text->start - '0'), G_MAXUINT16);
  return TRUE;
}

/* Cells may stand in a frame, and after a step's number. */
static void
add_cells(GArray *stacks, Stack row, guint n_pegs)
{
  Stack cells[8];
  guint n = 0;

  for (const char *p = row.discs.start, *start = p; p <= row.discs.end; p++) {
    if (p == row.discs.end || strchr("|/;", *p)) {
      cells[n++] = (Stack){row.label, {start, p}, row.line};
      start = p + 1;
    }
  }
  if (n >= n_pegs)
    g_array_append_vals(stacks, cells + n - n_pegs - (n >= n_pegs + 2), n_pegs);
}

static GArray *
find_stacks(HanoiSpan text, guint n_pegs)
{
  const GRegexCompileFlags flags =
      G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF;
  g_autoptr(GRegex) regex = g_regex_new(STACK, flags, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GArray *stacks = g_array_new(FALSE, FALSE, sizeof(Stack));
  HanoiSpan rest = text, line = {0};
  Stack stack = {0};
  int at[4] = {0};

  g_regex_match_full(regex, text.start, text.end - text.start, 0, 0, &match, NULL);
  for (; g_match_info_matches(match) && stacks->len < MOST_STACKS; g_match_info_next(match, NULL)) {
    g_match_info_fetch_pos(match, 1, &at[0], &at[1]);
    g_match_info_fetch_pos(match, 2, &at[2], &at[3]);
    stack.label = (HanoiSpan){text.start + MAX(at[0], 0), text.start + MAX(at[1], 0)};
    stack.discs = (HanoiSpan){text.start + at[2], text.start + at[3]};
    while ((stack.line == 0 || line.end < stack.discs.start) && hanoi_text_next_line(&rest, &line))
      stack.line++;

    /* What stands before a row of brackets is a caption, and no label of the first. */
    Stack *before = stacks->len > 0 ? &g_array_index(stacks, Stack, stacks->len - 1) : NULL;
    if (at[0] < 0 && before && before->line == stack.line &&
        before->discs.end < stack.discs.start && strchr("])}", *before->discs.end))
      before->label.end = before->label.start;
    if (at[0] == at[2] && at[0] == at[1])
      add_cells(stacks, stack, n_pegs);
    else
      g_array_append_val(stacks, stack);
  }
  return g_array_set_size(stacks, stacks->len < MOST_STACKS ? stacks->len : 0);
}

static int
compare_scores(gconstpointer a, gconstpointer b)
{
  return ((const Label *) b)->score - ((const Label *) a)->score;
}

/* Pegs are the labels whose stacks grow and shrink the most. FALSE if most stacks have none. */
static gboolean
choose_labels(const GArray *stacks, guint n_pegs, Label labels[MOST_LABELS + 1])
{
  guint n_labels = 0, n_unlabelled = 0;

  for (guint i = 0; i < stacks->len; i++) {
    Stack stack = g_array_index(stacks, Stack, i);
    const gssize size = stack.label.end - stack.label.start;
    const gboolean is_short = size == 1 || (size > 1 && stack.label.end[-2] == ' ');
    const gboolean is_bracketed = size > 0 && strchr("[({", stack.discs.start[-1]);
    Label *label = labels;
    guint height = 0;
    n_unlabelled += size == 0;
    labels[n_labels] =
        (Label){stack.label, 0, hanoi_words_hash(stack.label), is_short + 2 * is_bracketed};
    while (label->hash != labels[n_labels].hash)
      label++;
    n_labels += label == labels + n_labels && n_labels < MOST_LABELS && size > 0;
    for (guint disc; next_number(&stack.discs, &disc);)
      height += disc > 0;
    label->score += label->heights >> height % 64 & 1 ? 0 : 2;
    label->heights |= G_GUINT64_CONSTANT(1) << height % 64;
  }
  qsort(labels, n_labels, sizeof *labels, compare_scores);

  /* "A" and "Peg 1" have an order of their own; other labels are in the order of the text. */
  for (Label *label = labels; label < labels + MIN(n_labels, n_pegs); label++) {
    label->text.start = label->score % 2 ? label->text.end - 1 : label->text.start;
    label->score = label->score % 2 && *label->text.start <= 'E'
                       ? -*label->text.start
                       : (int) (labels[0].text.end - label->text.end);
  }
  qsort(labels, MIN(n_labels, n_pegs), sizeof *labels, compare_scores);
  return n_labels >= n_pegs && 3 * n_unlabelled < stacks->len;
}

void
hanoi_stacks_read(HanoiSpan text, gboolean has_disc_zero, HanoiFrames *frames)
{
  const guint n_pegs = MIN(frames->n_pegs, HANOI_MAX_PEGS);
  g_autoptr(GArray) stacks = find_stacks(text, n_pegs);
  Label labels[MOST_LABELS + 1];
  const gboolean has_labels = choose_labels(stacks, n_pegs, labels);
  Stack held[HANOI_MAX_PEGS];
  guint n_in_row = 0, first_line = 0, seen = 0;

  for (guint peg = 0; has_labels && peg < n_pegs; peg++)
    frames->labels[peg] = labels[peg].text;
  for (guint i = 0; i < stacks->len; i++) {
    const Stack stack = g_array_index(stacks, Stack, i);
    const gboolean is_labelled = stack.label.start < stack.label.end;

    /* A move such as "(1, 2)" may stand on the line before a whole position. */
    if (n_in_row == 1 && first_line < stack.line && i + n_pegs <= stacks->len &&
        g_array_index(stacks, Stack, i + n_pegs - 1).line == stack.line)
      n_in_row = 0;
    guint peg = has_labels ? 0 : is_labelled ? n_pegs : n_in_row;
    n_in_row = is_labelled || n_in_row + 1 >= n_pegs ? 0 : n_in_row + 1;
    while (has_labels && peg < n_pegs && labels[peg].hash != hanoi_words_hash(stack.label))
      peg++;
    if (peg == n_pegs)
      continue;
    seen = (seen >> peg & 1 || (has_labels && stack.line > first_line + 2 * n_pegs) ? 0 : seen) |
           1U << peg;
    first_line = seen == 1U << peg ? stack.line : first_line;
    held[peg] = stack;
    if (seen + 1 != 1U << n_pegs)
      continue;
    hanoi_frames_begin(frames, first_line);
    for (peg = 0; peg < n_pegs; peg++)
      for (guint disc; next_number(&held[peg].discs, &disc);)
        if (disc > 0 || has_disc_zero)
          hanoi_frames_add(frames, stack.line, peg, disc);
  }
}
