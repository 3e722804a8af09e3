#include "hanoi-route.h"

#define ANY_TARGET (KIND_TO | KIND_ARROW | KIND_ON)

/* Step, disc, from and to. A longer row of bare values is something else. */
#define LONGEST_BARE_ROW 4

/* As in "1 -> A -> C". A single line with more is several moves, of which one is damaged. */
#define MOST_ARROWS 2

/* A faulty list may move a disc from a peg to itself, but not more often than this. */
#define ROWS_FOR_EACH_CLASH 4

/* With fewer rows, it means little that a column changes, or that it does not. */
#define FEWEST_TELLING_ROWS 4

/* The pair of columns with the most points is taken for the pegs. How the values behave outweighs
 * the words, and the words outweigh the tie-breakers. */
enum {
  POINTS_ALL_ROWS_CLASH = -80, /* in proportion, for rows in which the two cannot be a move */
  POINTS_LIKE_A_DISC = -20,
  POINTS_VARIES = 14,

  POINTS_CALLED_OTHERWISE = -20, /* "disc 2", "step 2" */
  POINTS_STATED = 12,
  POINTS_OWN_LABEL = 12, /* "from" on the source, or "to" on the target */
  POINTS_OPPOSITE_LABEL = -12,
  POINTS_MIXED_CASE = -8, /* the "a" of "de A a C" is a word */
  POINTS_CALLED_PEG = 6,

  POINTS_VARIES_IN_FEW_ROWS = 2,
  POINTS_LETTERS = 2, /* numbers have other uses */
  POINTS_NAMES = -1,  /* so has "source" in "source A" */
  POINTS_APART = -3,  /* a number between the pegs is rare; a letter may be a word */
};

typedef struct {
  const HanoiColumns *columns;
  const HanoiColumn *from;
  const HanoiColumn *to;
} Pair;

static const HanoiToken *
get_token(const HanoiColumns *columns, const HanoiColumn *column)
{
  return &columns->sample->shape->tokens[column->token];
}

/* The rows in which the two are the same, or higher than a peg could be. */
static guint
count_clashes(Pair pair)
{
  guint count = 0;

  for (guint row = 0; row < pair.columns->sample->n_rows; row++) {
    const guint32 from = hanoi_columns_get(pair.columns, pair.from, row);
    const guint32 to = hanoi_columns_get(pair.columns, pair.to, row);

    count += from == to || (pair.to->kind == KIND_NUMBER && MAX(from, to) > HANOI_MAX_PEGS);
  }
  return count;
}

/* The disc of "1 --2--> 3". */
static gboolean
has_disc_on_shaft(Pair pair)
{
  return pair.to - pair.from == 2 && get_token(pair.columns, pair.from + 1)->gap & GAP_DASHES;
}

static gboolean
is_stated(Pair pair)
{
  const gssize distance = pair.to - pair.from;

  if (pair.from->label == KIND_FROM && pair.to->label & ANY_TARGET)
    return TRUE;
  if (pair.from->label == KIND_DISC && pair.columns->sample->shape->kinds & KIND_FROM)
    return FALSE; /* "disc 1 from ? to 2" has lost its source */
  if (distance < 0)
    return distance == -1 && pair.from->label == KIND_BACK_ARROW;

  /* A name may stand between, as in "1 (START) to 3". */
  const gboolean are_neighbours =
      distance == 1 || has_disc_on_shaft(pair) || (distance == 2 && pair.from[1].kind == KIND_NAME);

  return are_neighbours && pair.to->label & (KIND_TO | KIND_ARROW) && pair.from->label != KIND_TO;
}

static int
score_column(const HanoiColumn *column, guint n_rows, HanoiTokenKind own, HanoiTokenKind opposite)
{
  int points = 0;

  if (column->label & own)
    points += POINTS_OWN_LABEL;
  if (column->label & opposite)
    points += POINTS_OPPOSITE_LABEL;
  if (column->kind == KIND_NUMBER && column->label & (KIND_DISC | KIND_STEP))
    points += POINTS_CALLED_OTHERWISE;
  if (column->is_called_peg)
    points += POINTS_CALLED_PEG;
  if (column->is_like_a_disc)
    points += POINTS_LIKE_A_DISC;
  if (column->varies)
    points += n_rows >= FEWEST_TELLING_ROWS ? POINTS_VARIES : POINTS_VARIES_IN_FEW_ROWS;
  return points;
}

static gboolean
is_capital(const HanoiColumns *columns, const HanoiColumn *column)
{
  return get_token(columns, column)->value < 'a';
}

static int
score_pair(Pair pair)
{
  const guint n_rows = pair.columns->sample->n_rows;
  const gboolean are_letters = pair.to->kind == KIND_LETTER;
  int points = score_column(pair.from, n_rows, KIND_FROM | KIND_BACK_ARROW, KIND_TO) +
               score_column(pair.to, n_rows, ANY_TARGET, KIND_FROM) +
               POINTS_ALL_ROWS_CLASH * (int) count_clashes(pair) / (int) n_rows;

  if (is_stated(pair))
    points += POINTS_STATED;
  if (are_letters)
    points += POINTS_LETTERS;
  if (are_letters && is_capital(pair.columns, pair.from) != is_capital(pair.columns, pair.to))
    points += POINTS_MIXED_CASE;
  if (pair.to->kind == KIND_NAME)
    points += POINTS_NAMES;
  if (has_disc_on_shaft(pair))
    points += POINTS_STATED;
  else if (ABS(pair.to - pair.from) > 1 && !are_letters)
    points += POINTS_APART;
  return points;
}

/* Without words to say otherwise, the source comes first. */
static gboolean
could_be_pegs(Pair pair)
{
  const guint most_clashes =
      (pair.columns->sample->n_rows + ROWS_FOR_EACH_CLASH / 2) / ROWS_FOR_EACH_CLASH;
  const HanoiTokenKind labels = pair.from->label | pair.to->label;

  if (pair.from == pair.to || pair.from->kind != pair.to->kind)
    return FALSE;
  if (is_stated(pair))
    return TRUE;
  if (pair.to->kind == KIND_NUMBER && labels & (KIND_DISC | KIND_STEP))
    return FALSE;
  return pair.from < pair.to && count_clashes(pair) <= most_clashes;
}

/* Of equally good pairs the last wins, so that three numbers are disc, from and to. */
static Pair
choose_pegs(const HanoiColumns *columns)
{
  Pair best = {columns, NULL, NULL};
  int most = G_MININT;

  for (guint from = 0; from < columns->length; from++) {
    for (guint to = 0; to < columns->length; to++) {
      const Pair pair = {columns, &columns->at[from], &columns->at[to]};

      if (could_be_pegs(pair) && score_pair(pair) >= most) {
        most = score_pair(pair);
        best = pair;
      }
    }
  }
  return best;
}

/* Whether the first number of "1 to 3" is a disc, and not a peg. A disc now and then goes to the
 * peg of its own number, and a peg never does. */
static gboolean
is_disc_before_numbered_peg(Pair pair)
{
  const HanoiColumn *disc = pair.from;
  const guint n_rows = pair.columns->sample->n_rows;
  const gboolean clashes = count_clashes(pair) > 0;
  const gboolean is_set_apart = /* Move disc: 1 -> 3 */
      get_token(pair.columns, disc)->gap & ~get_token(pair.columns, pair.to)->gap & GAP_COLON;

  if (disc->label == KIND_DISC)
    return !is_set_apart && (clashes || n_rows <= FEWEST_TELLING_ROWS);

  /* A base case moves the same disc every time. */
  const gboolean is_base_case = n_rows >= FEWEST_TELLING_ROWS && !disc->varies && pair.to->varies &&
                                pair.columns->sample->shape->tokens[0].kind == KIND_WORD;

  if (pair.to->is_called_peg && !disc->is_called_peg && n_rows < FEWEST_TELLING_ROWS)
    return TRUE;
  return clashes && (disc->is_like_a_disc || is_base_case);
}

/* "Move disc 1 to C". */
static gboolean
is_disc_and_target(Pair pair)
{
  const HanoiTokenKind kinds = pair.columns->sample->shape->kinds;
  const HanoiTokenKind links = KIND_TO | KIND_ARROW | (kinds & KIND_VERB ? KIND_ON : KIND_END);

  if (pair.from->kind != KIND_NUMBER || pair.from->is_called_peg || !(pair.to->label & links) ||
      kinds & KIND_FROM)
    return FALSE;
  if (pair.to->kind == KIND_NUMBER)
    return is_disc_before_numbered_peg(pair);
  return pair.from->label == KIND_DISC || pair.columns->length == 2;
}

/* A disc and its target, where there are no @pegs or where they are really those. */
static Pair
find_disc_and_target(Pair pegs)
{
  const HanoiColumns *columns = pegs.columns;

  for (guint i = 0; i + 1 < columns->length; i++) {
    const Pair pair = {columns, &columns->at[i], &columns->at[i + 1]};

    if ((!pegs.to || (pegs.from == pair.from && pegs.to == pair.to)) && is_disc_and_target(pair))
      return pair;
  }
  return (Pair){columns, NULL, NULL};
}

gboolean
hanoi_route_goes_on(const HanoiShape *shape, guint end)
{
  const HanoiTokenKind values = shape->tokens[end - 1].kind | KIND_MISSING;
  gboolean is_in_remark = FALSE;

  for (guint i = end; i < shape->length && !(shape->tokens[i].gap & GAP_HASH); i++) {
    const HanoiToken *link = &shape->tokens[i];
    const HanoiToken *next = link + (link[1].kind == KIND_PEG ? 2 : 1);
    const gboolean leads_to_position = /* A -> C => A: [3, 2] */
        next->gap & GAP_OPEN || next[1].gap & (GAP_COLON | GAP_EQUALS);

    if (link->gap & ANY_BRACKET)
      is_in_remark = link->gap & GAP_OPEN;
    if (is_in_remark || leads_to_position || !(link->kind & (ANY_LINK | KIND_FROM)))
      continue;
    if (next->kind == KIND_END || (link[-1].kind & values && next->kind & values))
      return TRUE;
  }
  return FALSE;
}

/* Whether a route has begun before these pegs, as in "A -> B -> C" or "from A to Move from B to
 * C". A number may lead to them: "1 -> A -> C" begins with its disc. */
static gboolean
begins_earlier(Pair pegs)
{
  const HanoiColumn *first = MIN(pegs.from, pegs.to);

  for (const HanoiColumn *column = pegs.columns->at; column < first; column++) {
    const gboolean is_linked = column + 1 == first && first->label & ANY_LINK;

    if (column->kind == first->kind && column->kind != KIND_NUMBER &&
        (column->label == KIND_FROM || is_linked))
      return TRUE;
  }
  return FALSE;
}

/* A constant letter among words is itself a word, as the "a" of "Move a disc" is. */
static gboolean
has_third_peg(Pair pegs)
{
  const HanoiColumns *columns = pegs.columns;
  const gboolean is_bare = hanoi_shape_is_bare(columns->sample->shape);

  for (const HanoiColumn *column = columns->at; column < columns->at + columns->length; column++) {
    if (column == pegs.from || column == pegs.to || column->kind != pegs.to->kind ||
        column->kind == KIND_NUMBER)
      continue;
    if (column->varies || is_bare)
      return TRUE;
    if (columns->sample->n_rows == 1 && column->kind == KIND_LETTER && is_capital(columns, column))
      return TRUE;
  }
  return FALSE;
}

/* Values alone can be a move only if nothing else is there to explain. */
static gboolean
is_plausible(const HanoiRoute *route, Pair pegs)
{
  const HanoiShape *shape = route->columns.sample->shape;

  if (hanoi_route_goes_on(shape, route->length) || begins_earlier(pegs))
    return FALSE;
  if (route->is_stated)
    return shape->n_phrases > 1 ||
           hanoi_tokens_count(shape->tokens, shape->length, KIND_ARROW) <= MOST_ARROWS;
  return (!route->has_third_peg || pegs.from->label == KIND_FROM) &&
         !(shape->kinds & KIND_MISSING) &&
         shape->n_values <= (hanoi_shape_is_bare(shape) ? LONGEST_BARE_ROW : HANOI_MAX_COLUMNS);
}

static HanoiForm
name_form(const HanoiRoute *route)
{
  const HanoiShape *shape = route->columns.sample->shape;

  if (route->from == HANOI_NO_COLUMN)
    return HANOI_FORM_DESTINATIONS;
  if (!route->is_stated)
    return hanoi_shape_is_bare(shape) ? HANOI_FORM_ROWS : HANOI_FORM_REPETITION;
  if (route->columns.has_heading)
    return HANOI_FORM_TABLE;
  if (route->names_disc)
    return HANOI_FORM_NAMED_DISCS;
  return shape->kinds & (KIND_FROM | KIND_TO) ? HANOI_FORM_SENTENCES : HANOI_FORM_ARROWS;
}

static gboolean
names_disc(const HanoiRoute *route)
{
  for (guint i = 0; i < route->columns.length; i++) {
    const HanoiColumn *column = &route->columns.at[i];

    if (column->kind == KIND_NUMBER && column->label == KIND_DISC && i != route->from)
      return TRUE;
  }
  return FALSE;
}

HanoiRoute
hanoi_route_find(const HanoiSample *sample)
{
  HanoiRoute route = {.columns = hanoi_columns_find(sample), .from = HANOI_NO_COLUMN};
  HanoiColumn *columns = route.columns.at;
  Pair pegs = choose_pegs(&route.columns);
  const Pair destination = find_disc_and_target(pegs);

  if (destination.to) {
    pegs = destination;
    columns[pegs.from - columns].label = KIND_DISC;
  } else if (pegs.to) {
    route.from = pegs.from - columns;
  } else {
    return route;
  }
  route.to = pegs.to - columns;
  route.length = MAX(pegs.from->token, pegs.to->token) + 1;
  route.is_stated = destination.to || is_stated(pegs);
  route.is_still = sample->n_rows > 1 && !pegs.from->varies && !pegs.to->varies;
  route.names_disc = names_disc(&route);
  route.has_third_peg = has_third_peg(pegs);
  if (is_plausible(&route, pegs))
    route.form = name_form(&route);
  return route;
}
