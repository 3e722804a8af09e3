#include "hanoi-kin.h"

#define ANY_COUNT (KIND_DISCS | KIND_MOVES | KIND_TOTAL | KIND_MINIMUM)
#define MOVE_WORDS (KIND_VERB | KIND_DISC | KIND_SIZE | KIND_STEP | KIND_FROM | KIND_TO | KIND_NAME)
#define UNDECIDED 0

typedef struct {
  const HanoiShape *usual;
  const HanoiRoles *known; /* of the usual shape */
  const HanoiShape *shape;
  HanoiLie lie;
  gboolean is_among, is_beside;
  gboolean is_bare; /* the list has no word or arrow to be known by */
  gboolean is_rare; /* so no regular companion of the moves */
  gboolean is_one_off;
  int head, tail; /* how many tokens the two share at either end */
} Pair;

/* Between two values, only the punctuation tells a row from other numbers. */
static gboolean
fits(const Pair *self, int usual, int other, gboolean with_gap)
{
  const HanoiToken *a = &self->usual->tokens[usual];
  const HanoiToken *b = &self->shape->tokens[other];
  const gboolean is_key = a->kind == KIND_NAME && a[1].gap & (GAP_COLON | GAP_EQUALS);

  return hanoi_token_fits(a, b) && !(is_key && a->value != b->value) &&
         !(with_gap && (self->is_bare || a[-1].kind & a->kind & ANY_VALUE) &&
           (a->gap ^ b->gap) & ~GAP_SPACE);
}

/* Moves @roles to where the template's core first stands in the other shape. */
static gboolean
find_core(const Pair *self, HanoiRoles *roles)
{
  int *parts[] = {&roles->from,       &roles->to,    roles->numbers,
                  roles->numbers + 1, &roles->first, &roles->last};

  for (int shift = -roles->first; roles->last + shift < self->shape->length; shift++) {
    int i = roles->first;
    while (i <= roles->last && fits(self, i, i + shift, i > roles->first))
      i++;
    if (i <= roles->last || (shift != 0 && self->head > MAX(roles->first, 1)))
      continue;
    for (gsize part = 0; part < G_N_ELEMENTS(parts); part++)
      *parts[part] += *parts[part] < 0 ? 0 : shift;
    return TRUE;
  }
  return FALSE;
}

/* The kinds of token before the core, but for the "peg" of "from peg A". */
static HanoiTokenKind
list_lead(const HanoiShape *shape, int first)
{
  HanoiTokenKind kinds = 0;

  for (int i = 0; i < first; i++)
    kinds |= shape->tokens[i].kind & (i + 1 == first ? ~KIND_PEG : ~0);
  return kinds;
}

/* Of a record that reads as a move, but begins with other words than the template. */
static HanoiKin
judge_lead(const Pair *self, const HanoiRoles *roles, gboolean is_whole, gboolean is_alike)
{
  const HanoiTokenKind lead = list_lead(self->shape, roles->first);
  const gboolean has_disc = roles->numbers[1] >= 0;
  const guint64 pegs = self->known->alphabet;
  const guint32 to = hanoi_shape_get_value(self->shape, 0, roles->to);
  const guint32 from = roles->from < 0 ? to : hanoi_shape_get_value(self->shape, 0, roles->from);

  if (is_alike && !(lead & ~MOVE_WORDS) && self->known->is_stated &&
      (roles->names_disc || (self->is_among && lead)))
    return KIN_SURE;
  if ((pegs >> from % 64 & 1) + (pegs >> to % 64 & 1) + (__builtin_popcountll(pegs) < 3) < 2)
    return self->is_bare ? UNDECIDED : KIN_SUSPECT;
  if (!self->is_rare || (lead & (KIND_DISCS | KIND_PROMPT) || self->usual->kinds & KIND_PROMPT) ||
      (self->lie < LIES_AMONG && is_whole && has_disc))
    return KIN_LIKELY;
  /* "Tower moved from A to C!" must not make up for a last move that is missing. */
  return self->lie > LIES_AMONG && !is_whole && !has_disc ? KIN_SUSPECT : KIN_DOUBT;
}

/* Of a record that holds the template's core. */
static HanoiKin
judge_core(const Pair *self, const HanoiRoles *roles)
{
  const HanoiToken *first = &self->shape->tokens[roles->first];
  const HanoiToken *after = &self->shape->tokens[roles->last + 1];
  const HanoiTokenKind lead = list_lead(self->shape, roles->first);
  const int shorter = MIN(roles->first, self->known->first);
  const gboolean goes_on = after->kind && self->usual->length == self->known->last + 1 &&
                           !(after->gap & (GAP_OPEN | GAP_HASH));
  int shared = 0;

  if (hanoi_roles_are_tangled(roles, self->shape, roles->first))
    return KIN_BROKEN;
  if (self->is_bare && goes_on &&
      (after->kind & ANY_VALUE || !(after->gap & (GAP_COMMA | GAP_CELL))))
    return !lead && self->lie == LIES_JUST_AFTER && !(after->kind & ANY_VALUE) ? KIN_DOUBT
                                                                               : UNDECIDED;
  if (self->head > roles->last && roles->first == self->known->first)
    return KIN_SURE;
  if (lead && !(lead & ~(KIND_NUMBER | KIND_LETTER | KIND_MISSING)) && self->is_among)
    return self->is_rare ? KIN_BROKEN : KIN_NONE;
  if (self->is_bare && lead &&
      ((self->lie > LIES_AMONG && self->is_rare) || !(lead & ~(ANY_VALUE | KIND_PEG)) ||
       (first[-1].kind & ANY_VALUE && first->gap == first[1].gap)))
    return UNDECIDED;
  while (shared < shorter &&
         fits(self, self->known->first - shared - 1, roles->first - shared - 1, FALSE))
    shared++;
  return judge_lead(self, roles, shared == shorter, TRUE);
}

/* Whether the record is the template cut short, or with one value wrong, missing or added. */
static gboolean
is_damaged(const Pair *self)
{
  const HanoiTokenKind usual = self->usual->tokens[self->head].kind;
  const HanoiTokenKind odd = self->shape->tokens[self->head].kind;
  const gboolean is_as_long = self->shape->length == self->usual->length;
  const gboolean is_tuple = self->shape->tokens->gap & self->usual->tokens->gap & GAP_OPEN;

  if (!self->is_bare && odd == KIND_END)
    return self->is_rare && (self->head > 1 || self->is_among);
  if (!self->is_bare)
    return self->is_one_off && self->head <= self->known->last && (usual | odd) & ANY_VALUE &&
           (self->head > 0 || is_as_long || self->is_among) &&
           (self->is_rare || !(odd & ANY_VALUE));
  if (!self->is_one_off || !is_as_long ||
      self->shape->tokens[self->shape->length].gap & GAP_COLON ||
      (self->shape->tokens[1].gap ^ self->usual->tokens[1].gap) & ~GAP_SPACE)
    return FALSE;
  return odd == KIND_MISSING ||
         (self->is_beside &&
          (usual == KIND_NAME || (self->is_rare && (odd == KIND_LETTER || is_tuple))));
}

/* Of a record that would be a move by itself, though it lacks the template's core. */
static HanoiKin
judge_other_move(const Pair *self, const HanoiRoles *own)
{
  const HanoiRoles *known = self->known;
  const gboolean is_alike = own->names_disc == known->names_disc &&
                            (own->numbers[0] < 0) == (known->numbers[0] < 0) &&
                            (own->numbers[1] < 0) == (known->numbers[1] < 0);

  if (self->shape->tokens[own->to].kind != self->usual->tokens[known->to].kind ||
      (own->from < 0) != (known->from < 0))
    return UNDECIDED;
  if (self->is_bare && own->form == HANOI_FORM_ROWS && is_alike && self->is_rare)
    return judge_lead(self, own, TRUE, FALSE) ? KIN_DOUBT : UNDECIDED;
  if (!own->is_stated &&
      (known->is_stated || !is_alike || self->is_bare || own->form != known->form))
    return UNDECIDED;
  return self->is_among || (own->form == known->form && (is_alike || own->form == HANOI_FORM_TABLE))
             ? judge_lead(self, own, FALSE, is_alike)
             : KIN_SUSPECT;
}

static HanoiKin
judge_remainder(const Pair *self, const HanoiRoles *own)
{
  const HanoiTokenKind kinds = self->shape->kinds;
  const HanoiTokenKind pegs = self->usual->tokens[self->known->to].kind | KIND_MISSING;
  const gboolean is_row =
      kinds & ANY_VALUE && !(kinds & KIND_DISC) && !(self->shape->tokens[1].gap & GAP_EQUALS) &&
      (self->head > 0 || self->tail > 1 || !(kinds & ~(ANY_VALUE | KIND_MISSING)));
  const gboolean is_near =
      self->is_rare && (self->is_bare ? is_row : self->head > 1 || self->is_one_off);
  const gboolean is_half_row =
      self->is_bare && self->is_rare && self->shape->length == 1 &&
      (kinds & pegs & KIND_LETTER || (kinds & KIND_MISSING && self->shape->tokens->value == 0) ||
       self->shape->tokens[1].gap & self->usual->tokens[1].gap & (GAP_DASH | GAP_COMMA));
  const gboolean is_in_table = self->known->form == HANOI_FORM_TABLE && self->is_beside;

  if ((self->is_among || (is_in_table && self->head + self->tail > 1)) &&
      (is_near || (self->is_rare && own->is_stated && own->form == self->known->form)))
    return KIN_BROKEN;
  if (own->is_stated || (is_half_row && self->is_beside) ||
      (is_near && 2 * (self->head + self->tail) > self->usual->length) ||
      (is_in_table && self->is_rare && self->shape->tokens->digits && *self->shape->values == 1))
    return KIN_SUSPECT;
  return self->is_beside && self->is_rare && kinds & pegs ? KIN_SCRAP : KIN_NONE;
}

HanoiKin
hanoi_kin_find(const HanoiTemplate *list, const HanoiTemplate *other, HanoiLie lie,
               HanoiRoles *roles)
{
  const HanoiShape *usual = list->shape;
  const HanoiShape *shape = other->shape;
  const HanoiTokenKind news = shape->kinds & ~usual->kinds;
  const HanoiToken *discs = shape->tokens + 1;
  Pair pair = {usual, &list->roles, shape, lie, .is_among = lie == LIES_AMONG};
  HanoiKin kin = UNDECIDED;
  /* As "Step 1" and "Step 2" do for a list of two. */
  const gboolean counts_moves = shape->n_columns == 1 && shape->n_records == list->n_records &&
                                shape->values[shape->n_records - 1] == list->n_records &&
                                !(shape->kinds & (ANY_LINK | KIND_FROM | KIND_DISC));

  pair.is_beside = lie != LIES_BEFORE && lie != LIES_AFTER;
  pair.is_bare = usual->n_columns == usual->length;
  pair.is_rare = (other->n_records < 3 || 2 * other->n_records < list->n_records) && !counts_moves;
  while (pair.head < shape->length && fits(&pair, pair.head, pair.head, FALSE))
    pair.head++;
  while (pair.head + pair.tail < MIN(shape->length, usual->length) &&
         fits(&pair, usual->length - pair.tail - 1, shape->length - pair.tail - 1, FALSE))
    pair.tail++;
  pair.is_one_off = pair.head + pair.tail + 1 >= MAX(shape->length, usual->length);
  *roles = list->roles;
  if (shape == usual || other->is_pictured)
    return shape == usual ? KIN_SURE : KIN_NONE;
  const gboolean has_core = find_core(&pair, roles);
  const gboolean is_comment = !pair.is_bare && shape->tokens->gap & ~usual->tokens->gap & GAP_HASH;
  /* "n = 2" and "B: []" only begin as a move does. */
  const gboolean is_labelled =
      shape->tokens->kind == KIND_LETTER && !(shape->kinds & ~(KIND_LETTER | KIND_NUMBER)) &&
      shape->tokens[1].gap & ~usual->tokens[1].gap & (GAP_COLON | GAP_EQUALS);

  /* "Move 2 discs from A to B" tells of many moves, but "Move discs 2" is a slip. */
  while (discs->kind && !(discs->kind & news & KIND_DISCS && discs[-1].kind == KIND_NUMBER))
    discs++;
  if (discs->kind && !(has_core && (discs > shape->tokens + roles->first ||
                                    (roles->names_disc && lie < LIES_AMONG))))
    return KIN_NONE;
  if (news & KIND_DISCS && pair.head == 1 && pair.is_one_off && pair.is_among)
    return KIN_BROKEN;
  if (((news & (KIND_ASIDE | KIND_IF) && pair.head < 2) || is_comment) && !(news & KIND_PROMPT))
    return has_core && !pair.is_bare ? KIN_SUSPECT : KIN_NONE;
  if (has_core && (kin = judge_core(&pair, roles)))
    return kin;
  if (is_labelled || (news & ANY_COUNT && pair.head < 3 && !other->roles.names_disc))
    return KIN_NONE;
  /* A slip in the punctuation, or before the disc is named, leaves the move whole. */
  if (!pair.is_bare && pair.is_rare && pair.head == MAX(shape->length, usual->length))
    return KIN_DOUBT;
  if (is_damaged(&pair) && !(other->roles.names_disc && pair.head < roles->numbers[1] - 1))
    return KIN_BROKEN;

  /* A line that comes once with every move tells of that move again. */
  *roles = other->roles;
  if (!pair.is_rare && (roles->is_still || shape->n_records == list->n_records))
    return KIN_NONE;
  kin = roles->form == HANOI_FORM_NONE ? UNDECIDED : judge_other_move(&pair, roles);
  return kin ? kin : judge_remainder(&pair, roles);
}
