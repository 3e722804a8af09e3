#include "hanoi-survey.h"

#define WIDEST_ROW 4 /* step, disc, from, to */
#define DECORATION (HANOI_KIND(PEG) | HANOI_KIND(VERB) | HANOI_KIND(STEP))

/* A run of values with nothing but punctuation and DECORATION among them. */
typedef struct {
  HanoiToken *start;
  HanoiToken *end;
  guint n_values;
} Run;

static Run
find_run(HanoiToken *start)
{
  Run run = {start, start, 0};

  for (HanoiToken *token = start; hanoi_token_is(token, HANOI_KINDS_VALUE | DECORATION); token++) {
    /* A key ends it: [[1, 3]], "n": 1 */
    if (run.n_values > 0 && token->kind != HANOI_TOKEN_NUMBER && token->gap & HANOI_GAP_CLOSE &&
        token[1].gap & HANOI_GAP_COLON)
      break;
    if (hanoi_token_is(token, HANOI_KINDS_VALUE)) {
      run.n_values++;
      run.end = token + 1;
    }
  }
  return run;
}

/* Takes the next value, with all the punctuation since the one before. */
static HanoiToken
take_value(HanoiToken **cursor)
{
  guint16 gap = 0;

  while (!hanoi_token_is(*cursor, HANOI_KINDS_VALUE))
    gap |= (*cursor)++->gap;

  HanoiToken value = *(*cursor)++;

  value.gap |= gap;
  if (value.gap != HANOI_GAP_SPACE)
    value.gap &= ~HANOI_GAP_SPACE;
  return value;
}

/* "B: 2 1", "Peg 2 [2, 1]", "[3, 2] [] [1]", "3,2//1", or the letters under a drawing. */
static gboolean
is_picture(const HanoiTokens *tokens, Run run)
{
  const guint16 introduces = HANOI_GAP_COLON | HANOI_GAP_EQUALS | HANOI_GAP_BAR | HANOI_GAP_OPEN;
  const HanoiToken *label = hanoi_token_skip(run.start, HANOI_KIND(PEG));
  const HanoiToken *after = label[1].kind == HANOI_TOKEN_PEG ? label + 2 : label + 1;
  guint n_in_order = 0;
  guint n_slashes = 0;
  guint n_groups = 0;
  gboolean has_single = FALSE;

  if ((label->kind != HANOI_TOKEN_NUMBER || label > run.start) &&
      hanoi_token_is(label, HANOI_KINDS_VALUE) && after->gap & introduces &&
      (after->kind == HANOI_TOKEN_NUMBER || !hanoi_token_is(after, HANOI_KINDS_VALUE) ||
       after[1].gap & introduces & ~HANOI_GAP_BAR))
    return TRUE;

  /* "Source: A, Target: C" */
  if (label->kind == HANOI_TOKEN_NAME && after->kind == HANOI_TOKEN_LETTER &&
      after->gap & introduces)
    return TRUE;

  for (guint i = 0; i <= tokens->length; i++) {
    const gboolean opens_group =
        tokens->at[i].kind == HANOI_TOKEN_NUMBER && tokens->at[i].gap & HANOI_GAP_OPEN;

    n_groups += opens_group;
    has_single |= opens_group && tokens->at[i + 1].gap & HANOI_GAP_CLOSE;
    if (tokens->at[i].gap & HANOI_GAP_EMPTY)
      return TRUE;
    n_slashes += (tokens->at[i].gap & HANOI_GAP_SLASH) != 0;
    n_in_order +=
        tokens->at[i].kind == HANOI_TOKEN_LETTER && tokens->at[i].value == 'a' + n_in_order;
  }
  return (has_single && n_groups >= 3 && n_groups <= HANOI_MAX_PEGS) ||
         (n_in_order >= 3 && n_in_order == run.n_values) ||
         (run.end->kind == HANOI_TOKEN_END && run.n_values != 2 && n_slashes > 0 &&
          n_slashes <= 3 && label->kind == HANOI_TOKEN_NUMBER);
}

/* How many values make a move, from where the punctuation changes: "1-3, 1-2" or "(1 A C)(2 A B)".
 * Sets @separator if the line holds several. 0 if there is no telling. */
static guint
find_width(Run run, int *separator)
{
  HanoiToken values[WIDEST_ROW + 2];
  HanoiToken *cursor = run.start;
  const guint n_seen = MIN(run.n_values, G_N_ELEMENTS(values));

  *separator = -1;
  for (guint i = 0; i < n_seen; i++)
    values[i] = take_value(&cursor);

  for (guint width = 2; width + 2 <= n_seen; width++) {
    const guint16 gap = values[width].gap;
    gboolean separates = values[width + 1].gap == values[1].gap && !(gap & HANOI_GAP_COLON) &&
                         (!(gap & HANOI_GAP_OPEN) || gap & HANOI_GAP_CLOSE);

    for (guint i = 1; i < width; i++)
      separates &= values[i].gap != gap;
    if (separates) {
      *separator = gap;
      return width;
    }
  }

  /* With even spacing only letters or names show where a move ends: "A C A B", "1 A C 2 A B". */
  if (n_seen >= 4 && values[0].kind != HANOI_TOKEN_NUMBER && values[2].kind == values[0].kind)
    return 2;
  if (n_seen == 6 && values[1].kind != HANOI_TOKEN_NUMBER && values[3].kind == HANOI_TOKEN_NUMBER)
    return 3;
  return run.n_values <= WIDEST_ROW ? run.n_values : 0;
}

/* Puts the values in the usual order, with the pegs last. */
static void
arrange(const HanoiHeading *heading, HanoiToken *values, guint width, HanoiRawMove *move)
{
  const guint n_ranked = heading->disc == HANOI_NO_COLUMN ? 2 : 3;
  HanoiToken written[WIDEST_ROW];

  memcpy(written, values, width * sizeof *values);
  if (heading->n_columns > 0 && heading->from != HANOI_NO_COLUMN && width >= n_ranked) {
    for (guint role = 3 - n_ranked; role < 3; role++)
      values[width + role - 3] = written[width - n_ranked + heading->rank[role]];
    move->flags |= n_ranked == 3 ? HANOI_RAW_DISC : 0;
  } else {
    guint n = 0;

    for (guint i = 0; i < width; i++)
      if (written[i].kind == HANOI_TOKEN_NUMBER)
        values[n++] = written[i];
    for (guint i = 0; i < width; i++)
      if (written[i].kind != HANOI_TOKEN_NUMBER)
        values[n++] = written[i];
  }
}

static gboolean
add_row(HanoiSurvey *survey, HanoiToken *values, guint width)
{
  const HanoiToken *from = &values[width - 2];
  const HanoiToken *to = &values[width - 1];
  HanoiRawMove move = {0};

  g_assert(width <= WIDEST_ROW);
  if (width > 2 && values[1].gap & (HANOI_GAP_DOT | HANOI_GAP_CLOSE))
    move.flags |= HANOI_RAW_LIST_MARK;
  arrange(&survey->heading, values, width, &move);
  if (from->kind != to->kind ||
      (from->kind == HANOI_TOKEN_NUMBER && MAX(from->value, to->value) > HANOI_LARGEST_PEG_NUMBER))
    return FALSE;

  for (guint i = 0; i + 2 < width; i++) {
    if (values[i].kind != HANOI_TOKEN_NUMBER)
      return FALSE;
    move.numbers[i] = values[i].value;
  }
  if (move.flags & HANOI_RAW_DISC) {
    move.numbers[1] = values[width - 3].value;
    move.flags |= width == WIDEST_ROW ? HANOI_RAW_STEP : 0;
  } else {
    move.n_columns = width - 2;
  }
  move.peg_kind = from->kind;
  move.from = from->value;
  move.to = to->value;
  hanoi_survey_add_move(survey, HANOI_FORM_ROWS, move);
  return TRUE;
}

static gboolean
add_rows(HanoiSurvey *survey, Run run, guint width, int separator)
{
  HanoiToken *cursor = run.start;

  if (width < 2 || run.n_values % width != 0)
    return FALSE;
  for (guint row = 0; row < run.n_values / width; row++) {
    HanoiToken values[WIDEST_ROW];

    for (guint i = 0; i < width; i++) {
      values[i] = take_value(&cursor);
      if (i > 0 && values[i].gap == separator)
        return FALSE;
    }
    if (!add_row(survey, values, width))
      return FALSE;
  }
  for (HanoiToken *token = run.start; token < run.end; token++)
    token->kind = HANOI_TOKEN_USED;
  return TRUE;
}

static void
report_broken(HanoiSurvey *survey)
{
  hanoi_survey_add_broken(survey, HANOI_FORM_ROWS);
}

static void
read_lone_value(HanoiSurvey *survey, const HanoiToken *value)
{
  const guint16 padding = HANOI_GAP_SPACE | HANOI_GAP_TAB | HANOI_GAP_COMMA | HANOI_GAP_SEMICOLON;
  const gboolean answers_prompt =
      survey->prompt_line > 0 && survey->prompt_line + 1 == survey->line;

  if (value->kind == HANOI_TOKEN_NUMBER && ((value[0].gap | value[1].gap) & ~padding) == 0)
    hanoi_survey_add_claim(survey, answers_prompt ? HANOI_CLAIM_DISCS : HANOI_CLAIM_NUMBER, value,
                           FALSE, FALSE);
  else if (value->kind != HANOI_TOKEN_NAME)
    report_broken(survey);

  /* "-> C" */
  if (value->kind == HANOI_TOKEN_LETTER && value->gap & HANOI_GAP_DASH)
    hanoi_survey_add_broken(survey, HANOI_FORM_ARROWS);
}

/* "Moves: 1-3, 1-2, 3-2", "moves = [(1, 3),", or a first move on the line of a prompt. */
static void
read_after_words(HanoiSurvey *survey)
{
  const guint16 introduces = HANOI_GAP_COLON | HANOI_GAP_EQUALS | HANOI_GAP_OPEN;
  HanoiToken *token = survey->tokens.at + 1;

  if (survey->tokens.kinds & (HANOI_KIND(ASIDE) | HANOI_KIND(IF)))
    return;
  while (token->kind != HANOI_TOKEN_END) {
    const Run run = token->gap & introduces ? find_run(token) : (Run){token, token, 0};
    const gboolean is_announced =
        hanoi_token_is(token - 1, HANOI_KIND(MOVES) | HANOI_KIND(DISCS)) &&
        token->gap & (HANOI_GAP_COLON | HANOI_GAP_EQUALS) && run.end->kind == HANOI_TOKEN_END &&
        (token->gap & HANOI_GAP_OPEN ? token[-1].kind == HANOI_TOKEN_MOVES
                                     : survey->forms[HANOI_FORM_ROWS].moves->len == 0);
    int separator = -1;
    const guint width = find_width(run, &separator);

    if (width >= 2 && run.n_values >= 3 * width) {
      if (!add_rows(survey, run, width, separator))
        report_broken(survey);
      return;
    }
    if (width >= 2 && is_announced && token[1].length != 3 &&
        add_rows(survey, run, width, separator))
      return;
    if (width >= 2 && run.end->kind == HANOI_TOKEN_END && token->gap & HANOI_GAP_COLON &&
        survey->worded_row_line == 0 && token[1].length != 3 &&
        !survey->forms[HANOI_FORM_ROWS].moves->len)
      survey->worded_row_line = survey->line;
    token = MAX(run.end, token + 1);
  }
}

/* "1 None" among pairs, but not a title such as "3 pegs" or "1. Solution". */
static gboolean
is_half_pair(const HanoiSurvey *survey, const HanoiToken *value)
{
  const HanoiToken *word = value + 1;

  if (word->kind != HANOI_TOKEN_WORD || word[1].gap & HANOI_GAP_COLON ||
      word[1].kind != HANOI_TOKEN_END || word->gap & (HANOI_GAP_DOT | HANOI_GAP_CLOSE) ||
      (value->kind == HANOI_TOKEN_NUMBER && value->value > HANOI_MAX_PEGS))
    return FALSE;
  return word->length <= 2 || survey->forms[HANOI_FORM_ROWS].moves->len > 0;
}

/* "(None, 3)" or "[null, 0, 1]", but not "(Lucas, 1883)". */
static gboolean
is_spoilt_tuple(const HanoiToken *first)
{
  guint32 kinds = 0;

  for (const HanoiToken *token = first; token < first + WIDEST_ROW; token++) {
    if (!hanoi_token_is(token, HANOI_KINDS_VALUE | HANOI_KIND(WORD)))
      break;
    if (token->kind != HANOI_TOKEN_NUMBER || token->value <= HANOI_MAX_DISCS)
      kinds |= 1U << token->kind;
    if (token[1].gap & HANOI_GAP_CLOSE || token[1].kind == HANOI_TOKEN_END)
      return kinds & HANOI_KIND(WORD) && kinds & HANOI_KINDS_VALUE;
    if (!(token[1].gap & HANOI_GAP_COMMA))
      break;
  }
  return FALSE;
}

/* Brackets straight after a word are a call or a remark, and no tuple. */
static gboolean
holds_spoilt_tuple(const HanoiTokens *tokens)
{
  const guint16 leads = HANOI_GAP_CLOSE | HANOI_GAP_COLON | HANOI_GAP_EQUALS;

  for (guint i = 0; tokens->kinds & HANOI_KIND(WORD) && i < tokens->length; i++) {
    const HanoiToken *token = &tokens->at[i];

    if (token->gap & HANOI_GAP_OPEN && (i == 0 || token->gap & leads) && is_spoilt_tuple(token))
      return TRUE;
  }
  return FALSE;
}

/* "2. A larger disc…", "1. Three moves…" */
static gboolean
opens_sentence(Run run, const HanoiToken *after)
{
  const HanoiToken *last = run.end - 1;

  if (hanoi_token_is(after, HANOI_KIND(DISCS) | HANOI_KIND(MOVES) | HANOI_KIND(DISC)))
    return after[1].kind != HANOI_TOKEN_NUMBER;
  return run.n_values == 2 && after[1].kind != HANOI_TOKEN_END &&
         (last->kind == HANOI_TOKEN_NAME ||
          (last->kind == HANOI_TOKEN_LETTER && strchr("ai", (int) last->value)));
}

void
hanoi_rows_read(HanoiSurvey *survey)
{
  const guint16 comment = HANOI_GAP_HASH | HANOI_GAP_SLASH | HANOI_GAP_OPEN;
  const HanoiTokens *tokens = &survey->tokens;
  const Run run = find_run(tokens->at);
  const HanoiToken *after = hanoi_token_skip(run.end, HANOI_KIND(PEG));
  const gboolean is_keyed = tokens->at[0].kind == HANOI_TOKEN_LETTER &&
                            tokens->at[0].value == 'n' && tokens->at[1].kind == HANOI_TOKEN_NUMBER;
  int separator = -1;

  if (!is_keyed && is_picture(tokens, run))
    return;

  if (holds_spoilt_tuple(tokens)) {
    report_broken(survey);
    return;
  }

  if (tokens->length == 1 && run.n_values == 1) {
    read_lone_value(survey, run.start);
  } else if (is_keyed || run.n_values == 0) {
    read_after_words(survey);
  } else if (run.n_values == 1) {
    if (is_half_pair(survey, run.end - 1))
      report_broken(survey);
    else
      read_after_words(survey);
  } else if (after->kind == HANOI_TOKEN_END ||
             (after->gap & comment && after->kind != HANOI_TOKEN_DISC)) {
    const guint width = find_width(run, &separator);

    if (!add_rows(survey, run, width, separator))
      report_broken(survey);
  } else if (!opens_sentence(run, after)) {
    report_broken(survey);
  }
}
