#include "hanoi-survey.h"

#define LONGEST_HEADING 64

/* Takes the first cell off @rest, whose start is NULL after the last. Quotes guard a delimiter. */
static gboolean
next_cell(HanoiSpan *rest, char delimiter, HanoiSpan *cell)
{
  const char *p = rest->start;
  gboolean is_quoted = FALSE;

  if (!p)
    return FALSE;
  for (; p < rest->end && (is_quoted || *p != delimiter); p++)
    is_quoted ^= *p == '"';
  *cell = (HanoiSpan){rest->start, p};
  rest->start = p < rest->end ? p + 1 : NULL;
  return TRUE;
}

static char
find_delimiter(HanoiSpan line)
{
  line = hanoi_text_strip(line);
  for (const char *delimiter = "|\t;,"; *delimiter; delimiter++)
    if (memchr(line.start, *delimiter, line.end - line.start))
      return *delimiter;
  return '\0';
}

/* Fills in the order of the roles, and returns a bit for each that is present. */
static guint
rank_roles(const HanoiToken *token, gboolean by_name, int rank[3])
{
  guint roles = 0;
  int n_ranked = 0;

  for (; token->kind != HANOI_TOKEN_END; token++) {
    const HanoiRole role = hanoi_route_role(token, by_name);

    if (role != HANOI_ROLE_OTHER && !(roles >> role & 1)) {
      roles |= 1U << role;
      rank[role] = n_ranked++;
    }
  }
  return roles;
}

static gboolean
read_columns(HanoiSurvey *survey, HanoiSpan line, gboolean by_name, HanoiHeading *heading)
{
  int *const columns[] = {&heading->disc, &heading->from, &heading->to};
  HanoiSpan cell;
  int rank[3];

  heading->disc = heading->from = heading->to = HANOI_NO_COLUMN;
  for (; next_cell(&line, heading->delimiter, &cell); heading->n_columns++) {
    hanoi_tokens_read(&survey->cell, cell);

    const guint roles = rank_roles(survey->cell.at, by_name, rank);

    if (survey->cell.length > 5)
      return FALSE;
    for (HanoiRole role = 0; role < HANOI_ROLE_OTHER; role++)
      if (roles == 1U << role && *columns[role] == HANOI_NO_COLUMN)
        *columns[role] = heading->n_columns;
  }
  if (heading->from == HANOI_NO_COLUMN || heading->to == HANOI_NO_COLUMN)
    heading->from = heading->to = HANOI_NO_COLUMN;
  return heading->from != HANOI_NO_COLUMN || heading->disc != HANOI_NO_COLUMN;
}

/* "source,destination" is a heading above "A,C", but a move above "source,auxiliary". */
static gboolean
names_are_pegs(HanoiSurvey *survey, HanoiSpan rest)
{
  const HanoiTokens *tokens = &survey->tokens;
  HanoiSpan line;

  /* A column for the spare peg as well makes it a table of positions. */
  for (guint i = 0; i < tokens->length; i++)
    if (tokens->at[i].kind == HANOI_TOKEN_NAME &&
        hanoi_route_role(&tokens->at[i], TRUE) == HANOI_ROLE_OTHER)
      return TRUE;
  if (tokens->kinds & HANOI_KINDS_LINK || survey->forms[HANOI_FORM_ROWS].moves->len > 0 ||
      survey->forms[HANOI_FORM_TABLE].moves->len > 0)
    return TRUE;
  if (tokens->kinds & HANOI_KIND(DISC))
    return FALSE;
  while (hanoi_text_next_line(&rest, &line)) {
    hanoi_tokens_read(&survey->cell, line);
    if (survey->cell.length > 0)
      return (survey->cell.kinds & HANOI_KIND(NAME)) != 0;
  }
  return TRUE;
}

/* The part of "Each move is (disc, from, to)" that lists the columns. */
static const HanoiToken *
find_legend(const HanoiTokens *tokens)
{
  const HanoiToken *start = tokens->at;

  for (guint i = 0; i < tokens->length; i++) {
    if (tokens->at[i].gap & (HANOI_GAP_COLON | HANOI_GAP_OPEN))
      start = &tokens->at[i];
    if (hanoi_token_is(&tokens->at[i], HANOI_KIND(FROM) | HANOI_KIND(NAME)))
      break;
  }
  return start;
}

/* Prose has "from" and "to" as well, but with other words between them. */
static gboolean
lists_columns(const HanoiToken *token)
{
  const guint32 known = HANOI_KIND(FROM) | HANOI_KIND(TO) | HANOI_KIND(NAME) | HANOI_KIND(DISC) |
                        HANOI_KIND(STEP) | HANOI_KIND(VERB) | HANOI_KIND(PEG) | HANOI_KIND(FILLER) |
                        HANOI_KIND(ARROW);

  for (; token->kind != HANOI_TOKEN_END; token++)
    if (!hanoi_token_is(token, known))
      return FALSE;
  return TRUE;
}

gboolean
hanoi_table_read_heading(HanoiSurvey *survey, HanoiSpan line, HanoiSpan rest)
{
  const HanoiTokens *tokens = &survey->tokens;
  const gboolean by_name = !(tokens->kinds & HANOI_KIND(FROM));
  const guint both = 1U << HANOI_ROLE_FROM | 1U << HANOI_ROLE_TO;
  HanoiHeading heading = {0};

  if (tokens->kinds & HANOI_KIND(NUMBER) || tokens->length > LONGEST_HEADING ||
      !(tokens->kinds & (HANOI_KIND(FROM) | HANOI_KIND(NAME) | HANOI_KIND(DISC))))
    return FALSE;

  for (guint i = 0; i < tokens->length; i++) {
    HanoiRawMove move = {0};

    if (hanoi_route_read(&tokens->at[i], TRUE, &move))
      return FALSE;
  }
  if (by_name && tokens->kinds & HANOI_KIND(NAME) && names_are_pegs(survey, rest))
    return FALSE;

  const HanoiToken *legend = find_legend(tokens);
  const guint roles = rank_roles(legend, by_name, heading.rank);
  const gboolean is_legend = legend > tokens->at || legend->gap & HANOI_GAP_OPEN;

  heading.delimiter = find_delimiter(line);
  if (!heading.delimiter || (is_legend && heading.delimiter == ',') ||
      !read_columns(survey, line, by_name, &heading)) {
    /* After a sentence, "Move disc from to" has lost its values and heads nothing. */
    if ((roles & both) != both || !lists_columns(legend) ||
        survey->forms[HANOI_FORM_NAMED_DISCS].moves->len > 0 ||
        survey->forms[HANOI_FORM_SENTENCES].moves->len > 0)
      return FALSE;
    heading.delimiter = '\0';
    heading.n_columns = 1;
    heading.disc = roles >> HANOI_ROLE_DISC & 1 ? 0 : HANOI_NO_COLUMN;
    heading.from = heading.to = 0;
  } else if ((roles & both) != both || (roles >> HANOI_ROLE_DISC & 1) != (heading.disc >= 0)) {
    heading.rank[HANOI_ROLE_DISC] = 0;
    heading.rank[HANOI_ROLE_FROM] = heading.disc >= 0;
    heading.rank[HANOI_ROLE_TO] = heading.rank[HANOI_ROLE_FROM] + 1;
  }
  survey->heading = heading;
  return TRUE;
}

typedef struct {
  HanoiRawMove move;
  HanoiToken pegs[2];
  guint n_filled; /* of the disc, the source and the target */
  guint n_read;
  gboolean has_route;
} Row;

static void
read_cell(const HanoiHeading *heading, int column, const HanoiTokens *cell, Row *row)
{
  if (column == heading->disc) {
    const HanoiToken *number = hanoi_token_skip(cell->at, HANOI_KIND(DISC) | HANOI_KIND(FILLER));

    row->n_filled += number->kind == HANOI_TOKEN_NUMBER;
    if (number->kind == HANOI_TOKEN_NUMBER && number[1].kind != HANOI_TOKEN_NUMBER) {
      row->move.numbers[1] = number->value;
      row->move.flags |= HANOI_RAW_DISC;
      row->n_read++;
    } else if (cell->length > 0 && !(cell->kinds & (HANOI_KIND(NUMBER) | HANOI_KIND(WORD)))) {
      /* "small" and "large" are no numbers, but no mistake. */
      row->n_read += (cell->kinds & HANOI_KIND(LETTER)) == 0;
    }
  } else if (column == heading->from || column == heading->to) {
    const HanoiToken *end = hanoi_route_read_peg(cell->at, &row->pegs[column == heading->to]);

    row->n_filled += (cell->kinds & HANOI_KINDS_VALUE) != 0;
    row->n_read += end && end->kind == HANOI_TOKEN_END;
  } else if (heading->from == HANOI_NO_COLUMN && !row->has_route) {
    for (guint i = 0; i < cell->length && !row->has_route; i++) {
      HanoiRawMove move = row->move;
      const gboolean is_pair = cell->length == 2 && cell->at[1].gap & HANOI_GAP_DASH;
      const HanoiToken *end = hanoi_route_read(&cell->at[i], !is_pair, &move);

      row->has_route = end && !hanoi_token_is(end, HANOI_KINDS_LINK);
      if (row->has_route)
        row->move = move;
      else if (end)
        break;
    }
    row->n_filled += row->has_route;
    row->n_read += row->has_route ? 2 : 0;
  }
}

gboolean
hanoi_table_read_row(HanoiSurvey *survey, HanoiSpan line)
{
  const HanoiHeading *heading = &survey->heading;
  const HanoiToken *first = survey->tokens.at;
  const int last = MAX(heading->disc, MAX(heading->from, heading->to));
  gboolean has_excess = FALSE;
  Row row = {0};
  HanoiSpan cell;
  int column = 0;

  if (!heading->delimiter || !memchr(line.start, heading->delimiter, line.end - line.start))
    return FALSE;

  for (; next_cell(&line, heading->delimiter, &cell); column++) {
    hanoi_tokens_read(&survey->cell, cell);
    read_cell(heading, column, &survey->cell, &row);
    has_excess |= column >= heading->n_columns && last + 1 == heading->n_columns &&
                  survey->cell.kinds & HANOI_KINDS_VALUE;
  }

  if (row.n_read == (heading->disc == HANOI_NO_COLUMN ? 2 : 3) && !has_excess &&
      row.pegs[0].kind == row.pegs[1].kind) {
    if (!row.has_route) {
      row.move.peg_kind = row.pegs[0].kind;
      row.move.from = row.pegs[0].value;
      row.move.to = row.pegs[1].value;
    }
    hanoi_survey_add_move(survey, HANOI_FORM_TABLE, row.move);
    return TRUE;
  }

  /* A total is no move, and neither is step 0, which shows the start. */
  const gboolean is_numbered = first->kind == HANOI_TOKEN_NUMBER && first->value > 0;
  const gboolean is_remark = survey->tokens.kinds & (HANOI_KIND(TOTAL) | HANOI_KIND(MOVES) |
                                                     HANOI_KIND(DISCS) | HANOI_KIND(MINIMUM)) ||
                             (survey->tokens.length == 1 && last > 0 && heading->disc != 0);

  if (!is_remark && (row.n_filled > 0 || is_numbered))
    hanoi_survey_add_broken(survey, HANOI_FORM_TABLE);
  return FALSE;
}
