#include "hanoi-roles.h"

#define MOST_COLUMNS 12
#define SAMPLE 64
#define STATED 6
#define FARTHEST_HEADING 3
#define ANY_TARGET (KIND_TO | KIND_ARROW | KIND_ON)
#define VALUE(column, row) hanoi_shape_get_value(self->shape, row, (column)->token)

typedef struct {
  int token;
  HanoiTokenKind kind;
  HanoiTokenKind label; /* FROM, TO, ARROW, ON, DISC, STEP or OF; or END for none */
  gboolean varies;
} Column;

typedef struct {
  const HanoiShape *shape;
  const HanoiName *names;
  guint n_rows;
  Column at[MOST_COLUMNS];
  int length;
} Columns;

/* "source" and "target" can also label the value after them. */
static HanoiTokenKind
read_label(const HanoiName *names, const HanoiToken *token)
{
  const HanoiPegName name = token->kind == KIND_NAME ? names[token->value].meaning : NAME_UNKNOWN;

  return name == NAME_SOURCE ? KIND_FROM : name == NAME_TARGET ? KIND_TO : token->kind & ~KIND_NAME;
}

static void
list_columns(Columns *self)
{
  const guint32 directions = ANY_LINK | KIND_FROM | KIND_ON;
  HanoiTokenKind label = KIND_END;

  for (int i = 0; i < self->shape->length && self->length < MOST_COLUMNS; i++) {
    const HanoiToken *token = &self->shape->tokens[i];
    if (token->kind & ANY_VALUE) {
      Column *column = &self->at[self->length++];
      *column = (Column){i, token->kind, token->gap == GAP_SLASH ? KIND_OF : label, 0};
      for (guint row = 1; row < self->n_rows; row++)
        column->varies |= VALUE(column, row) != VALUE(column, 0);
      if (token->kind != KIND_NAME || token[1].kind == KIND_NAME ||
          !(token[1].kind & (ANY_VALUE | KIND_PEG)))
        label = KIND_END;
      else if (!(directions & label))
        label = column->varies ? KIND_END : read_label(self->names, token);
    } else if (token->kind & (directions | KIND_DISC | KIND_STEP)) {
      label = i > 0 || token->kind != KIND_ARROW ? token->kind : KIND_END;
    } else if (token->kind == KIND_OF) {
      label = i > 0 && token[-1].kind == KIND_NUMBER ? KIND_OF : label;
    } else if (!(directions & label) || token->kind == KIND_VERB) {
      label = KIND_END;
    }
  }
}

/* Labels the columns in the order of a heading such as "disc,from,to". */
static gboolean
apply_heading(Columns *self, const HanoiShape *heading)
{
  const guint32 route = KIND_FROM | KIND_TO;
  HanoiTokenKind labels[4];
  guint32 seen = 0;
  int length = 0, n_useful = self->length;

  for (int i = 0; i < heading->length; i++) {
    const HanoiTokenKind kind = read_label(self->names, &heading->tokens[i]);
    if (kind & ~seen & (route | KIND_DISC | KIND_STEP))
      labels[length++] = kind;
    seen |= kind;
  }
  /* A first column of steps may have any heading, or none. */
  const gboolean counts =
      heading->tokens->kind == KIND_VERB ||
      VALUE(self->at, self->n_rows - 1) - VALUE(self->at, 0) + 1 == self->n_rows;

  while (n_useful > length + (counts && self->n_rows > 2 && !(seen & KIND_STEP)) &&
         (self->n_rows > 2 || self->shape->kinds & KIND_WORD) && !self->at[n_useful - 1].varies)
    n_useful--;
  const int extra = n_useful - length;

  if ((seen & route) != route || heading->kinds & (KIND_NUMBER | KIND_LETTER) || extra < 0 ||
      extra > counts)
    return FALSE;
  for (int i = 0; i < n_useful; i++)
    self->at[i].label = i < extra ? KIND_STEP : labels[i - extra];
  return TRUE;
}

/* The rows in which these two are the same, or more than pegs could be. */
static guint
count_faults(const Columns *self, const Column *a, const Column *b, guint64 *alphabet)
{
  guint n_faults = 0;

  *alphabet = 0;
  for (guint row = 0; row < self->n_rows; row++) {
    const guint32 from = VALUE(a, row), to = VALUE(b, row);
    n_faults += from == to || (a->kind == KIND_NUMBER && MAX(from, to) > HANOI_MAX_PEGS);
    *alphabet |= G_GUINT64_CONSTANT(1) << from % 64 | G_GUINT64_CONSTANT(1) << to % 64;
  }
  return n_faults;
}

/* How strongly the words say that a move goes from @a to @b. From STATED up, they settle it. */
static int
weigh_words(const Columns *self, const Column *a, const Column *b)
{
  /* Something may stand between: "from 1 (START) to 3", "1 --2--> 3". */
  const gboolean is_shaft = b - a == 2 && self->shape->tokens[a[1].token].gap & GAP_DASHES;
  const gboolean is_next = b - a == 1 || is_shaft || (b - a == 2 && a[1].kind == KIND_NAME);
  const int weight = (a->label == KIND_FROM ? 3 : 0) + (b->label & ANY_TARGET ? 3 : 0);
  const int against = 3 * (a->label == KIND_TO) + 3 * (b->label == KIND_FROM);

  if (a > b)
    return (a - b == 1 && a->label == KIND_BACK_ARROW) || weight == STATED ? STATED + 2 : -STATED;
  if (is_next && b->label & (KIND_TO | KIND_ARROW))
    return weight + 3 + is_shaft - against;
  return weight - against -
         (a->kind == KIND_NUMBER && (a->label | b->label) & (KIND_DISC | KIND_STEP) ? 5 : 0);
}

/* Of equally good pairs the last wins, so that three numbers are disc, from and to. */
static int
choose_pegs(const Columns *self, HanoiRoles *roles)
{
  const HanoiToken *tokens = self->shape->tokens;
  int best = G_MININT, best_words = 0;

  for (const Column *a = self->at; a < self->at + self->length; a++) {
    for (const Column *b = self->at; b < self->at + self->length; b++) {
      const int words = a != b && a->kind == b->kind ? weigh_words(self, a, b) : -STATED;
      guint64 alphabet = 0;
      const guint n_faults = words > -4 ? count_faults(self, a, b, &alphabet) : SAMPLE;
      const gboolean mixes_case = (tokens[a->token].value < 'a') != (tokens[b->token].value < 'a');
      const int score = 4 * words - (int) (80 * n_faults / self->n_rows) - 8 * mixes_case +
                        (a->varies + b->varies) * (self->n_rows > 3 ? 14 : self->n_rows / 3 * 2) +
                        2 * (a->kind == KIND_LETTER) - (a->kind == KIND_NAME) - (ABS(b - a) > 1);

      if (score < best || (words < STATED && n_faults > (self->n_rows + 2) / 4))
        continue;
      best = score;
      best_words = words;
      roles->from = a->token;
      roles->to = b->token;
      roles->alphabet = alphabet;
      roles->is_still = !a->varies && !b->varies && self->n_rows > 1;
    }
  }
  return best_words;
}

/* "Move disc 1 to C" gives no source. With pegs for numbers, it differs from "Move disc: 1 -> 3"
 * by the colon, and in a longer list by a disc that goes to the peg of its own number. */
static gboolean
choose_destination(Columns *self, HanoiRoles *roles)
{
  const HanoiToken *tokens = self->shape->tokens;

  for (Column *disc = self->at; disc + 1 < self->at + self->length; disc++) {
    const Column *to = disc + 1;
    const gboolean is_labelled = disc->label == KIND_DISC;
    if (disc->kind != KIND_NUMBER || !(to->label & ANY_TARGET) ||
        (to->label == KIND_ON && !(self->shape->kinds & KIND_VERB)) ||
        (roles->to >= 0 && (roles->from != disc->token || roles->to != to->token)))
      continue;
    if (to->kind == KIND_NUMBER
            ? !is_labelled || tokens[disc->token].gap & ~tokens[to->token].gap & GAP_COLON ||
                  (self->n_rows > 4 && count_faults(self, disc, to, &roles->alphabet) == 0)
            : !is_labelled && self->length > 2)
      continue;
    disc->label = KIND_DISC;
    *roles = (HanoiRoles){.from = NO_TOKEN, .to = to->token, .alphabet = G_MAXUINT64};
    return !(self->shape->kinds & KIND_FROM);
  }
  return FALSE;
}

/* Returns how many other columns could be pegs. */
static guint
choose_numbers(const Columns *self, HanoiRoles *roles)
{
  const HanoiShape *shape = self->shape;
  const int last_peg = MAX(roles->from, roles->to);
  int loose[2] = {NO_TOKEN, NO_TOKEN};
  guint n_rivals = 0, n_after = 0;

  roles->numbers[0] = roles->numbers[1] = roles->total = NO_TOKEN;
  for (int i = 0; i < self->length; i++)
    n_after += self->at[i].token > last_peg && self->at[i].kind == KIND_NUMBER;
  for (const Column *column = self->at; column < self->at + self->length; column++) {
    const int token = column->token;
    const gboolean is_aside = token > last_peg && (n_after > 1 || shape->length > token + 3 ||
                                                   (shape->tokens[token + 1].kind & ANY_VALUE));

    if (token == roles->from || token == roles->to)
      continue;
    if (column->kind != KIND_NUMBER) {
      n_rivals += column->kind == shape->tokens[roles->to].kind &&
                  (column->varies || shape->n_columns == shape->length);
    } else if (column->label == KIND_DISC && !roles->names_disc) {
      roles->numbers[1] = token;
      roles->names_disc = TRUE;
    } else if (column->label == KIND_STEP && !roles->names_step) {
      roles->numbers[0] = token;
      roles->names_step = TRUE;
    } else if (column->label == KIND_OF && !column->varies) {
      if (token < last_peg && token - 2 <= MAX(loose[1], roles->numbers[0]))
        roles->total = token;
    } else if (!is_aside && (column->varies || self->n_rows < 3 || VALUE(column, 0) <= 1)) {
      loose[0] = loose[1];
      loose[1] = token;
    }
  }
  if (!roles->names_step)
    roles->numbers[0] = loose[roles->names_disc];
  if (!roles->names_disc)
    roles->numbers[1] = loose[1];
  return n_rivals;
}

gboolean
hanoi_roles_are_tangled(const HanoiRoles *roles, const HanoiShape *shape, int start)
{
  const HanoiTokenKind values = ANY_VALUE | KIND_MISSING;
  const int first = roles->from < 0 ? roles->numbers[1] : MIN(roles->from, roles->to);
  const int last = MAX(roles->from, roles->to);
  guint aside = 0; /* what opened a remark */

  for (int i = MAX(start, 1); i < shape->length; i++) {
    const HanoiToken *link = &shape->tokens[i];
    const HanoiToken *next = link + 1 + (link[1].kind == KIND_PEG);
    /* The disc in "1 -> A -> C", and the position in "A -> C => A: [3, 2]". */
    const gboolean is_harmless =
        i < first ? link[-1].kind == KIND_NUMBER &&
                        (next == shape->tokens + first || next[1].kind == link->kind)
                  : next->gap & GAP_OPEN || next[1].gap & (GAP_COLON | GAP_EQUALS);

    if (i > last && !(aside & GAP_HASH) && link->gap & (GAP_OPEN | GAP_CLOSE | GAP_HASH))
      aside = link->gap & (GAP_OPEN | GAP_HASH);
    if (!aside && (i < first || i > last) && link->kind & (ANY_LINK | KIND_FROM) && !is_harmless &&
        (next->kind == KIND_END ||
         (link->kind & ANY_LINK && link[-1].kind & values && next->kind & values)))
      return TRUE;
  }
  return FALSE;
}

HanoiRoles
hanoi_roles_find(const HanoiRecords *records, const HanoiShape *shape)
{
  Columns columns = {shape, records->lexer.names, MIN(shape->n_records, SAMPLE), {{0}}, 0};
  HanoiRoles roles = {.from = NO_TOKEN, .to = NO_TOKEN};
  const gboolean is_bare = shape->n_columns == shape->length;
  gboolean is_table = FALSE;

  list_columns(&columns);
  for (guint back = 1; back <= MIN(shape->first, FARTHEST_HEADING) && !is_table; back++)
    is_table = columns.length > 1 && !(shape->kinds & (ANY_LINK | KIND_MOVES)) &&
               apply_heading(&columns, records->at[shape->first - back].shape);
  const int words = choose_pegs(&columns, &roles);
  const gboolean is_destination = choose_destination(&columns, &roles);

  if (roles.to < 0 || (roles.from < 0 && !is_destination))
    return (HanoiRoles){0};
  const guint n_rivals = choose_numbers(&columns, &roles);

  /* "Source: A, spare: B, target: C" is a legend. */
  roles.is_stated =
      (words >= STATED && (n_rivals == 0 || !is_bare || columns.n_rows > 2)) || is_destination;
  roles.last = MAX(MAX(roles.from, roles.to), MAX(roles.numbers[0], roles.numbers[1]));
  while (roles.first != roles.from && roles.first != roles.to && roles.first != roles.numbers[0] &&
         roles.first != roles.numbers[1])
    roles.first++;
  if (hanoi_roles_are_tangled(&roles, shape, 0) ||
      (!roles.is_stated && (n_rivals > 0 || shape->kinds & KIND_MISSING ||
                            shape->n_columns > (is_bare ? 4 : MOST_COLUMNS))))
    return (HanoiRoles){0};

  roles.form = is_destination     ? HANOI_FORM_DESTINATIONS
               : !roles.is_stated ? (is_bare ? HANOI_FORM_ROWS : HANOI_FORM_PATTERN)
               : is_table         ? HANOI_FORM_TABLE
               : roles.names_disc ? HANOI_FORM_NAMED_DISCS
               : shape->kinds & (KIND_FROM | KIND_TO) ? HANOI_FORM_SENTENCES
                                                      : HANOI_FORM_ARROWS;
  return roles;
}
