#include "hanoi-reader.h"

#include "hanoi-save.h"
#include "hanoi-survey.h"

#define LONGEST_QUOTATION 48

/* Fewer moves than this may be a title or a remark and no list. */
#define SHORTEST_CLEAR_LIST 3

/* Each lists the pegs in order. The first also serves four. */
static const char *const alphabets[] = {"abcd", "xyz", "pqr", "lmr", "lcr", "sad",
                                        "sat",  "sae", "std", "shd", "sht", "srh"};

typedef struct {
  HanoiMoveList *list;
  const HanoiRules *rules;
  guint source;
  guint goal;
  const char *letters;
  const HanoiRawMove *raw;
  guint n_raw;
  int disc_column; /* which of a raw move's numbers is the disc, or HANOI_NO_COLUMN */
} Reader;

static gboolean
refuse(const Reader *reader, HanoiProblemKind kind, guint line)
{
  return hanoi_problem_set(&reader->list->problem, kind, line);
}

static guint
line_of(const HanoiFindings *findings, guint index)
{
  return g_array_index(findings->moves, HanoiRawMove, index).line;
}

static guint
earlier(guint a, guint b)
{
  return a == 0 || (b != 0 && b < a) ? b : a;
}

/* The first line after @after that holds a move of @other and none of @chosen, or 0. */
static guint
find_line_apart(const HanoiFindings *other, const HanoiFindings *chosen, guint after)
{
  guint at = 0;

  for (guint i = 0; i < other->moves->len; i++) {
    const guint line = line_of(other, i);

    while (at < chosen->moves->len && line_of(chosen, at) < line)
      at++;
    if (line > after && (at == chosen->moves->len || line_of(chosen, at) != line))
      return line;
  }
  return 0;
}

/* The richest form wins, unless it is so rare beside another that it may be a mere title. */
static gboolean
choose_form(Reader *reader, const HanoiSurvey *survey)
{
  HanoiReading *reading = &reader->list->reading;
  HanoiForm form = HANOI_FORM_TABLE;

  while (form > HANOI_FORM_NONE &&
         survey->forms[form].moves->len < (form == HANOI_FORM_PATTERN ? SHORTEST_CLEAR_LIST : 1))
    form--;

  if (form == HANOI_FORM_NONE) {
    guint line = 0;

    for (HanoiForm other = HANOI_FORM_DESTINATIONS; other < HANOI_N_FORMS; other++)
      line = earlier(line, survey->forms[other].broken_line);
    return refuse(reader,
                  line > 0                     ? HANOI_PROBLEM_BAD_LINE
                  : survey->n_filled_lines > 0 ? HANOI_PROBLEM_NO_MOVES
                                               : HANOI_PROBLEM_EMPTY,
                  line);
  }

  const HanoiFindings *chosen = &survey->forms[form];
  guint broken_line = chosen->broken_line;

  reading->form = form;
  reading->n_skipped = survey->n_filled_lines - chosen->n_lines;
  reader->raw = (const HanoiRawMove *) chosen->moves->data;
  reader->n_raw = chosen->moves->len;

  /* A row that has lost its delimiters is still a row of the table. */
  if (form == HANOI_FORM_TABLE)
    broken_line = earlier(
        broken_line, find_line_apart(&survey->forms[HANOI_FORM_ROWS], chosen, line_of(chosen, 0)));
  if (broken_line > 0)
    return refuse(reader, HANOI_PROBLEM_BAD_LINE, broken_line);

  for (HanoiForm other = HANOI_FORM_NONE; other < form; other++) {
    const HanoiFindings *rival = &survey->forms[other];
    const guint line = find_line_apart(rival, chosen, 0);

    /* Bare numbers beside richer moves are usually pictures. */
    const gboolean is_rival =
        other > HANOI_FORM_ROWS || (other != HANOI_FORM_NONE &&
                                    reader->n_raw < SHORTEST_CLEAR_LIST && rival->broken_line == 0);

    if (is_rival && rival->moves->len > MAX(reader->n_raw, SHORTEST_CLEAR_LIST - 1)) {
      reader->list->problem.number = line_of(chosen, 0);
      return refuse(reader, HANOI_PROBLEM_BAD_LINE, line > 0 ? line : line_of(rival, 0));
    }
    if (other != HANOI_FORM_ROWS)
      reader->list->suspect_line = earlier(reader->list->suspect_line, line);
  }
  if (form == HANOI_FORM_ROWS)
    reader->list->suspect_line = earlier(reader->list->suspect_line, survey->worded_row_line);
  reader->list->n_suspects = reader->list->suspect_line > 0;
  return TRUE;
}

static gboolean
is_alike(const HanoiRawMove *a, const HanoiRawMove *b)
{
  return a->n_columns == b->n_columns && a->peg_kind == b->peg_kind;
}

/* One that is like most others, if any is: each vote against a candidate cancels one for it. */
static const HanoiRawMove *
find_usual(const Reader *reader)
{
  const HanoiRawMove *usual = reader->raw;
  int lead = 0;

  for (guint i = 0; i < reader->n_raw; i++) {
    lead += is_alike(usual, &reader->raw[i]) ? 1 : -1;
    if (lead < 0) {
      usual = &reader->raw[i];
      lead = 1;
    }
  }
  return usual;
}

/* Every move must have the same columns and write its pegs in the same way. */
static gboolean
check_uniform(const Reader *reader)
{
  const HanoiRawMove *usual = find_usual(reader);
  guint n_still = 0;

  for (guint i = 0; i < reader->n_raw; i++)
    n_still += reader->raw[i].from == reader->raw[i].to;
  if (reader->list->reading.form == HANOI_FORM_ROWS && usual->peg_kind == HANOI_TOKEN_NUMBER &&
      usual->n_columns > 0 && n_still >= 2 && n_still > reader->n_raw / 4)
    return refuse(reader, HANOI_PROBLEM_NO_MOVES, 0);

  for (guint i = 0; i < reader->n_raw; i++) {
    const HanoiRawMove *raw = &reader->raw[i];
    const guint8 labels = raw->n_columns > 0 ? HANOI_RAW_STEP | HANOI_RAW_DISC : HANOI_RAW_DISC;

    if (raw->n_columns != usual->n_columns || (raw->flags ^ usual->flags) & labels)
      return refuse(reader, HANOI_PROBLEM_BAD_LINE, raw->line);
    if (raw->peg_kind != usual->peg_kind)
      return refuse(reader, HANOI_PROBLEM_BAD_LINE, raw->line);
  }
  return TRUE;
}

typedef struct {
  guint n_breaks; /* where it does not count up by one */
  guint first_break;
  gboolean is_all_ones;
} Column;

static Column
measure_column(const Reader *reader, guint index)
{
  Column column = {.is_all_ones = TRUE};

  for (guint i = 0; i < reader->n_raw; i++) {
    const guint32 number = reader->raw[i].numbers[index];

    column.is_all_ones &= number == 1;
    if (i > 0 ? number != reader->raw[i - 1].numbers[index] + 1 : number > 1 && reader->n_raw == 1)
      if (column.n_breaks++ == 0)
        column.first_break = i;
  }
  return column;
}

/* Whether a step is missing before move @index, and a skipped line stands where it should be. */
static gboolean
follows_lost_step(const Reader *reader, guint index)
{
  const HanoiRawMove *raw = &reader->raw[index];

  return index > 0 && raw->numbers[0] == raw[-1].numbers[0] + 2 && raw->line == raw[-1].line + 2 &&
         reader->list->reading.n_skipped > 0;
}

static gboolean
check_steps(const Reader *reader)
{
  for (guint i = 1; i < reader->n_raw; i++)
    if (reader->raw[i - 1].flags & reader->raw[i].flags & HANOI_RAW_STEP &&
        follows_lost_step(reader, i))
      return refuse(reader, HANOI_PROBLEM_BAD_LINE, reader->raw[i].line - 1);
  return TRUE;
}

static gboolean
refuse_numbering(const Reader *reader, guint index)
{
  if (follows_lost_step(reader, index))
    return refuse(reader, HANOI_PROBLEM_BAD_LINE, reader->raw[index].line - 1);
  return refuse(reader, HANOI_PROBLEM_NUMBERING, reader->raw[index].line);
}

/* A column that counts up by one is steps, and otherwise discs. */
static gboolean
read_columns(Reader *reader)
{
  HanoiReading *reading = &reader->list->reading;
  const HanoiRawMove *first = reader->raw;
  const guint start = first->flags & HANOI_RAW_STEP ? 1 : 0;

  reading->has_steps = start > 0;
  reader->disc_column = first->flags & HANOI_RAW_DISC ? 1 : HANOI_NO_COLUMN;

  for (guint index = start; index < start + first->n_columns; index++) {
    const Column column = measure_column(reader, index);
    const gboolean is_last = index + 1 == start + first->n_columns;

    if (column.is_all_ones && is_last && first->flags & HANOI_RAW_DISC_AMOUNT)
      continue;
    if (!reading->has_steps && (column.n_breaks == 0 || (column.is_all_ones && index == 0 &&
                                                         first->flags & HANOI_RAW_LIST_MARK))) {
      reading->has_steps = TRUE;
      continue;
    }
    /* No discs rise this steadily: these are steps, and one is missing or repeated. */
    if (reader->disc_column != HANOI_NO_COLUMN ||
        (!reading->has_steps && reader->n_raw >= 5 && column.n_breaks <= (reader->n_raw - 1) / 4))
      return refuse_numbering(reader, column.first_break);
    reader->disc_column = (int) index;
    reading->discs_are_column = TRUE;
  }

  for (guint i = 0; i < reader->n_raw && reader->disc_column != HANOI_NO_COLUMN; i++) {
    if (reader->raw[i].numbers[reader->disc_column] == 0) {
      reading->discs = HANOI_DISC_STYLE_FROM_ZERO;
      break;
    }
    reading->discs = HANOI_DISC_STYLE_FROM_ONE;
  }
  return check_steps(reader);
}

/* The alphabet that accounts for the most moves. FALSE if another does so with another meaning. */
static gboolean
choose_letters(Reader *reader)
{
  guint uses[G_MAXUINT8 + 1] = {0};
  const char *best = NULL;
  gboolean is_ambiguous = FALSE;
  guint best_score = 0;

  for (guint i = 0; i < reader->n_raw; i++) {
    uses[reader->raw[i].from]++;
    uses[reader->raw[i].to]++;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(alphabets); i++) {
    guint score = 0;

    for (const char *letter = alphabets[i]; *letter; letter++)
      score += uses[(guchar) *letter];
    if (!best || score > best_score) {
      best = alphabets[i];
      best_score = score;
      is_ambiguous = FALSE;
    } else if (score == best_score && best != alphabets[0]) {
      for (guint peg = 0; peg < 3; peg++)
        is_ambiguous |= uses[(guchar) best[peg]] > 0 && best[peg] != alphabets[i][peg];
    }
  }
  reader->letters = best;
  for (guint peg = 0; best[peg]; peg++)
    reader->list->reading.peg_names[peg][0] = g_ascii_toupper(best[peg]);
  if (is_ambiguous || strlen(best) < reader->rules->n_pegs)
    return refuse(reader, HANOI_PROBLEM_UNKNOWN_PEG, reader->raw[0].line);
  return TRUE;
}

static gboolean
choose_pegs(Reader *reader)
{
  HanoiReading *reading = &reader->list->reading;

  if (reader->raw->peg_kind == HANOI_TOKEN_LETTER) {
    reading->pegs = HANOI_PEG_STYLE_NAMES;
    return choose_letters(reader);
  }
  if (reader->raw->peg_kind == HANOI_TOKEN_NAME) {
    reading->pegs = HANOI_PEG_STYLE_NAMES;
    return TRUE;
  }
  for (guint i = 0; i < reader->n_raw; i++)
    if (reader->raw[i].from == 0 || reader->raw[i].to == 0)
      reading->pegs = HANOI_PEG_STYLE_FROM_ZERO;
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    reading->peg_names[peg][0] -= reading->pegs == HANOI_PEG_STYLE_FROM_ZERO;
  return TRUE;
}

/* Names of roles follow the goal. With four pegs, "middle" and "spare" name no one peg. */
static guint
find_named_peg(const Reader *reader, HanoiPegName name)
{
  const gboolean has_one_spare = reader->rules->n_pegs == 3;
  const guint home = reader->rules->n_pegs - 1;
  const guint target = reader->goal;

  switch (name) {
  case HANOI_NAME_SOURCE:
    return reader->source;
  case HANOI_NAME_MIDDLE:
    return has_one_spare ? 1 : G_MAXUINT;
  case HANOI_NAME_SPARE:
    return has_one_spare ? 3 - target - reader->source : G_MAXUINT;
  case HANOI_NAME_LAST:
    return home;
  case HANOI_NAME_TARGET:
    return target;
  case HANOI_NAME_MISSING:
    return G_MAXUINT;
  default:
    return name - HANOI_NAME_FIRST;
  }
}

static guint
find_peg(const Reader *reader, guint8 value)
{
  const HanoiReading *reading = &reader->list->reading;

  if (reading->pegs == HANOI_PEG_STYLE_NAMES && !reader->letters)
    return find_named_peg(reader, value);
  if (reader->letters) {
    const char *letter = strchr(reader->letters, value);

    return letter ? (guint) (letter - reader->letters) : G_MAXUINT;
  }
  return value - (reading->pegs == HANOI_PEG_STYLE_FROM_ONE);
}

static gboolean
list_moves(const Reader *reader)
{
  HanoiMoveList *list = reader->list;
  const guint n_pegs = reader->rules->n_pegs;

  g_array_set_size(list->moves, reader->n_raw);
  for (guint i = 0; i < reader->n_raw; i++) {
    const HanoiRawMove *raw = &reader->raw[i];
    const gboolean has_source = raw->from != HANOI_UNNAMED_PEG;
    const guint from = has_source ? find_peg(reader, raw->from) : 0;
    const guint to = find_peg(reader, raw->to);
    guint64 disc = 0;

    if (MAX(from, to) >= n_pegs) {
      const gboolean is_fourth = MAX(from, to) == 3 && reader->raw->peg_kind != HANOI_TOKEN_NAME;

      list->problem.number = 4;
      return refuse(reader, is_fourth ? HANOI_PROBLEM_EXTRA_PEG : HANOI_PROBLEM_UNKNOWN_PEG,
                    raw->line);
    }
    if (reader->disc_column != HANOI_NO_COLUMN)
      disc = (guint64) raw->numbers[reader->disc_column] +
             (list->reading.discs == HANOI_DISC_STYLE_FROM_ZERO);
    if (disc > HANOI_MAX_DISCS)
      return refuse(reader, HANOI_PROBLEM_BAD_LINE, raw->line);
    g_array_index(list->moves, HanoiListedMove, i) =
        (HanoiListedMove){raw->line, {disc, has_source ? from : HANOI_UNNAMED_PEG, to}, 0};
  }
  return TRUE;
}

static void
read_any_list(HanoiMoveList *list, HanoiSpan text, const HanoiAssumptions *task)
{
  g_auto(HanoiSurvey) survey = {0};
  Reader reader = {.list = list,
                   .rules = task->rules,
                   .source = hanoi_task_source(task),
                   .goal = hanoi_task_target(task)};

  hanoi_survey_run(&survey, text);
  if (choose_form(&reader, &survey) && check_uniform(&reader) && read_columns(&reader) &&
      choose_pegs(&reader) && list_moves(&reader))
    hanoi_claims_select(&survey, list);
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
  } else if (!hanoi_text_decode(&text, &copy)) {
    list->problem.kind = HANOI_PROBLEM_BINARY;
  } else {
    const gboolean is_saved = hanoi_save_read(text, list);

    if (list->problem.kind == HANOI_PROBLEM_NONE &&
        hanoi_task_settle(task, &list->saved, &list->problem) && !is_saved)
      read_any_list(list, text, task);
  }
  if (list->problem.line > 0)
    list->problem.text = quote_line(text, list->problem.line);
  return list;
}
