#include "hanoi-roles.h"

#define MOST_COLUMNS 12
#define SAMPLE 64
#define FARTHEST_HEADING 3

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

static guint32
get_value(const Columns *self, const Column *column, guint row)
{
  const guint32 value = hanoi_shape_get_value(self->shape, row, column->token);

  return column->kind == HANOI_TOKEN_LETTER ? value | 0x20 : value;
}

/* "source" and "target" can also label the value after them. */
static HanoiTokenKind
read_label(const HanoiName *names, const HanoiToken *token)
{
  if (token->kind != HANOI_TOKEN_NAME)
    return token->kind;
  return names[token->value].meaning == HANOI_NAME_SOURCE   ? HANOI_TOKEN_FROM
         : names[token->value].meaning == HANOI_NAME_TARGET ? HANOI_TOKEN_TO
                                                            : HANOI_TOKEN_END;
}

static void
list_columns(Columns *self)
{
  const guint32 directions = HANOI_LINKS | HANOI_KIND(FROM) | HANOI_KIND(ON);
  HanoiTokenKind label = HANOI_TOKEN_END;

  for (int i = 0; i < (int) self->shape->length && self->length < MOST_COLUMNS; i++) {
    const HanoiToken *token = &self->shape->tokens[i];

    if (hanoi_token_is(token, HANOI_VALUES)) {
      Column *column = &self->at[self->length++];

      *column = (Column){i, token->kind, token->gap == HANOI_GAP_SLASH ? HANOI_TOKEN_OF : label, 0};
      for (guint row = 1; row < self->n_rows; row++)
        column->varies |= get_value(self, column, row) != get_value(self, column, 0);
      if (token->kind != HANOI_TOKEN_NAME || token[1].kind == HANOI_TOKEN_NAME ||
          !hanoi_token_is(token + 1, HANOI_VALUES | HANOI_KIND(PEG)))
        label = HANOI_TOKEN_END;
      else if (!(directions >> label & 1))
        label = column->varies ? HANOI_TOKEN_END : read_label(self->names, token);
    } else if (hanoi_token_is(token, directions | HANOI_KIND(DISC) | HANOI_KIND(STEP))) {
      label = i > 0 || token->kind != HANOI_TOKEN_ARROW ? token->kind : HANOI_TOKEN_END;
    } else if (token->kind == HANOI_TOKEN_OF) {
      label = i > 0 && token[-1].kind == HANOI_TOKEN_NUMBER ? HANOI_TOKEN_OF : label;
    } else if (!(directions >> label & 1) || token->kind == HANOI_TOKEN_VERB) {
      label = HANOI_TOKEN_END;
    }
  }
}

/* Labels the columns in the order of a heading such as "disc,from,to". */
static gboolean
apply_heading(Columns *self, const HanoiShape *heading)
{
  const guint32 route = HANOI_KIND(FROM) | HANOI_KIND(TO);
  HanoiTokenKind labels[4];
  guint32 seen = 0;
  int length = 0;
  int n_useful = self->length;

  for (guint i = 0; i < heading->length; i++) {
    const HanoiTokenKind kind = read_label(self->names, &heading->tokens[i]);

    if (1U << kind & ~seen & (route | HANOI_KIND(DISC) | HANOI_KIND(STEP)))
      labels[length++] = kind;
    seen |= 1U << kind;
  }
  while (n_useful > length && self->n_rows > 2 && !self->at[n_useful - 1].varies)
    n_useful--;

  /* A first column of steps may have any heading, or none. */
  const int extra = n_useful - length;

  if ((seen & route) != route || heading->kinds & (HANOI_KIND(NUMBER) | HANOI_KIND(LETTER)) ||
      extra < 0 || extra > 1 ||
      (extra == 1 &&
       get_value(self, self->at, self->n_rows - 1) - get_value(self, self->at, 0) + 1 !=
           self->n_rows))
    return FALSE;
  for (int i = 0; i < length; i++)
    self->at[extra + i].label = labels[i];
  return TRUE;
}

/* The rows in which these two are the same, or more than pegs could be. */
static guint
count_faults(const Columns *self, const Column *a, const Column *b, guint64 *alphabet)
{
  guint n_faults = 0;

  *alphabet = 0;
  for (guint row = 0; row < self->n_rows; row++) {
    const guint32 from = get_value(self, a, row);
    const guint32 to = get_value(self, b, row);

    n_faults += from == to || (a->kind == HANOI_TOKEN_NUMBER && MAX(from, to) > HANOI_MAX_PEGS);
    *alphabet |= G_GUINT64_CONSTANT(1) << from % 64 | G_GUINT64_CONSTANT(1) << to % 64;
  }
  return n_faults;
}

static gboolean
is_target(const Column *column)
{
  return (HANOI_KIND(TO) | HANOI_KIND(ARROW) | HANOI_KIND(ON)) >> column->label & 1;
}

/* How strongly the words say that a move goes from @a to @b. From 6 up, they state it. */
static int
weigh_words(const Columns *self, const Column *a, const Column *b)
{
  const guint32 numbered = HANOI_KIND(DISC) | HANOI_KIND(STEP);
  const HanoiToken *tokens = self->shape->tokens;
  const gboolean is_next =
      b == a + 1 ||
      (b == a + 2 && (a[1].kind == HANOI_TOKEN_NAME || tokens[a[1].token].gap & HANOI_GAP_DASHES));
  int weight = 3 * (a->label == HANOI_TOKEN_FROM) + 3 * is_target(b);

  if (a > b)
    return a == b + 1 && a->label == HANOI_TOKEN_BACK_ARROW ? 7 : weight == 6 ? 8 : -99;
  if (is_next && is_target(b) && b->label != HANOI_TOKEN_ON)
    weight += 3 + (b == a + 2 && a[1].kind == HANOI_TOKEN_NUMBER);
  if (a->kind == HANOI_TOKEN_NUMBER && !(is_next && is_target(b)))
    weight -= 5 * (int) (numbered >> a->label & 1) + 5 * (int) (numbered >> b->label & 1);
  return weight - 3 * (a->label == HANOI_TOKEN_TO) - 3 * (b->label == HANOI_TOKEN_FROM);
}

/* Of equally good pairs the last wins, so that three numbers are disc, from and to. */
static int
choose_pegs(const Columns *self, HanoiRoles *roles)
{
  const HanoiToken *tokens = self->shape->tokens;
  int best = G_MININT;
  int best_words = 0;

  for (const Column *a = self->at; a < self->at + self->length; a++) {
    for (const Column *b = self->at; b < self->at + self->length; b++) {
      const int words = a != b && a->kind == b->kind ? weigh_words(self, a, b) : -99;
      guint64 alphabet = 0;
      const guint n_faults = words > -4 ? count_faults(self, a, b, &alphabet) : self->n_rows;
      const gboolean mixes_case =
          a->kind == HANOI_TOKEN_LETTER && (tokens[a->token].value ^ tokens[b->token].value) & 0x20;
      const int score = 4 * words - (int) (80 * n_faults / self->n_rows) - 8 * mixes_case +
                        (a->varies + b->varies) * (self->n_rows > 3 ? 14 : 2) +
                        2 * (a->kind == HANOI_TOKEN_LETTER) - (a->kind == HANOI_TOKEN_NAME) -
                        (ABS(b - a) > 1);

      if (score < best || (words < 6 && n_faults > (self->n_rows + 2) / 4))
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
    const gboolean is_labelled = disc->label == HANOI_TOKEN_DISC;

    if (disc->kind != HANOI_TOKEN_NUMBER || !is_target(to) ||
        (to->label == HANOI_TOKEN_ON && !(self->shape->kinds & HANOI_KIND(VERB))) ||
        (roles->to != HANOI_NO_TOKEN && (roles->from != disc->token || roles->to != to->token)))
      continue;
    if (to->kind == HANOI_TOKEN_NUMBER
            ? !is_labelled || tokens[disc->token].gap & ~tokens[to->token].gap & HANOI_GAP_COLON ||
                  (self->n_rows > 4 && count_faults(self, disc, to, &roles->alphabet) == 0)
            : !is_labelled && self->length > 2)
      continue;
    disc->label = HANOI_TOKEN_DISC;
    *roles = (HanoiRoles){.from = HANOI_NO_TOKEN, .to = to->token, .alphabet = G_MAXUINT64};
    return !(self->shape->kinds & HANOI_KIND(FROM));
  }
  return FALSE;
}

/* Returns how many other columns could be pegs. */
static guint
choose_numbers(const Columns *self, HanoiRoles *roles)
{
  const HanoiShape *shape = self->shape;
  const int last_peg = MAX(roles->from, roles->to);
  int loose[2] = {HANOI_NO_TOKEN, HANOI_NO_TOKEN};
  guint n_rivals = 0;
  guint n_after = 0;

  roles->numbers[0] = roles->numbers[1] = roles->total = HANOI_NO_TOKEN;
  for (int i = 0; i < self->length; i++)
    n_after += self->at[i].token > last_peg && self->at[i].kind == HANOI_TOKEN_NUMBER;
  for (const Column *column = self->at; column < self->at + self->length; column++) {
    const int token = column->token;
    const gboolean is_aside =
        token > last_peg && (n_after > 1 || shape->length > (guint) token + 3 ||
                             hanoi_token_is(&shape->tokens[token + 1], HANOI_VALUES));

    if (token == roles->from || token == roles->to)
      continue;
    if (column->kind != HANOI_TOKEN_NUMBER) {
      n_rivals += column->kind == shape->tokens[roles->to].kind &&
                  (column->varies || shape->n_columns == shape->length);
    } else if (column->label == HANOI_TOKEN_DISC && !roles->names_disc) {
      roles->numbers[1] = token;
      roles->names_disc = TRUE;
    } else if (column->label == HANOI_TOKEN_STEP && !roles->names_step) {
      roles->numbers[0] = token;
      roles->names_step = TRUE;
    } else if (column->label == HANOI_TOKEN_OF && !column->varies) {
      roles->total = token;
    } else if (!is_aside &&
               (column->varies || self->n_rows < 3 || get_value(self, column, 0) <= 1)) {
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
  const guint32 values = HANOI_VALUES | HANOI_KIND(MISSING);
  const int first = roles->from == HANOI_NO_TOKEN ? roles->numbers[1] : MIN(roles->from, roles->to);
  const int last = MAX(roles->from, roles->to);

  for (int i = MAX(start, 1); i < (int) shape->length; i++) {
    const HanoiToken *token = &shape->tokens[i];
    const HanoiToken *next = token + 1 + (token[1].kind == HANOI_TOKEN_PEG);

    if (i > last && token->gap & (HANOI_GAP_OPEN | HANOI_GAP_HASH))
      break;
    if ((i >= first && i <= last) || !hanoi_token_is(token, HANOI_LINKS | HANOI_KIND(FROM)))
      continue;
    if (next->kind == HANOI_TOKEN_END && !(next->gap & HANOI_GAP_OPEN))
      return TRUE;
    /* Not the disc in "1 -> A -> C", nor the position in "A -> C => A: [3, 2]". */
    if (token->kind != HANOI_TOKEN_FROM && hanoi_token_is(token - 1, values) &&
        hanoi_token_is(next, values) && !(next->gap & HANOI_GAP_OPEN && i > last) &&
        !(i < first && token[-1].kind == HANOI_TOKEN_NUMBER &&
          (next - shape->tokens == first || next[1].kind == token->kind)) &&
        !(next[1].gap & (HANOI_GAP_COLON | HANOI_GAP_EQUALS) && i > last))
      return TRUE;
  }
  return FALSE;
}

HanoiRoles
hanoi_roles_find(const HanoiRecords *records, const HanoiShape *shape)
{
  Columns columns = {shape, records->lexer.names, MIN(shape->n_records, SAMPLE), {{0}}, 0};
  HanoiRoles roles = {.from = HANOI_NO_TOKEN, .to = HANOI_NO_TOKEN};
  const gboolean is_bare = shape->n_columns == shape->length;
  gboolean is_table = FALSE;

  list_columns(&columns);
  for (guint back = 1; back <= MIN(shape->first, FARTHEST_HEADING) && !is_table; back++)
    is_table = columns.length > 1 && !(shape->kinds & HANOI_LINKS) &&
               apply_heading(&columns, records->at[shape->first - back].shape);

  const int words = choose_pegs(&columns, &roles);
  const gboolean is_destination = choose_destination(&columns, &roles);

  if (roles.to == HANOI_NO_TOKEN || (roles.from == HANOI_NO_TOKEN && !is_destination))
    return (HanoiRoles){0};

  const guint n_rivals = choose_numbers(&columns, &roles);
  const int parts[] = {roles.from, roles.numbers[0], roles.numbers[1]};

  roles.is_stated = words >= 6 || is_destination;
  roles.first = roles.last = roles.to;
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    roles.first = parts[i] == HANOI_NO_TOKEN ? roles.first : MIN(roles.first, parts[i]);
    roles.last = MAX(roles.last, parts[i]);
  }
  if (hanoi_roles_are_tangled(&roles, shape, 0) ||
      (!roles.is_stated && (n_rivals > 0 || shape->kinds & HANOI_KIND(MISSING) ||
                            shape->n_columns > (is_bare ? 4 : MOST_COLUMNS))))
    return (HanoiRoles){0};

  roles.form = is_destination     ? HANOI_FORM_DESTINATIONS
               : !roles.is_stated ? (is_bare ? HANOI_FORM_ROWS : HANOI_FORM_PATTERN)
               : is_table         ? HANOI_FORM_TABLE
               : roles.names_disc ? HANOI_FORM_NAMED_DISCS
               : shape->kinds & (HANOI_KIND(FROM) | HANOI_KIND(TO)) ? HANOI_FORM_SENTENCES
                                                                    : HANOI_FORM_ARROWS;
  return roles;
}
