#include "hanoi-kin.h"

#define COUNTS (HANOI_KIND(DISCS) | HANOI_KIND(MOVES) | HANOI_KIND(TOTAL) | HANOI_KIND(MINIMUM))
#define MOVE_WORDS                                                                                 \
  (HANOI_KIND(VERB) | HANOI_KIND(DISC) | HANOI_KIND(SIZE) | HANOI_KIND(STEP) | HANOI_KIND(FROM) |  \
   HANOI_KIND(TO) | HANOI_KIND(NAME))

typedef struct {
  const HanoiShape *usual;
  const HanoiRoles *roles; /* of the usual shape */
  const HanoiShape *shape;
  HanoiLie lie;
  gboolean is_bare; /* the list has no word or arrow to be known by */
  gboolean is_frequent;
  int head; /* how many tokens the two share at their start */
  int tail;
} Pair;

/* Without words, only the punctuation tells a row from other numbers. */
static gboolean
fits(const Pair *pair, int usual, int other, gboolean with_gap)
{
  const HanoiToken *a = &pair->usual->tokens[usual];
  const HanoiToken *b = &pair->shape->tokens[other];

  return hanoi_token_fits(a, b) &&
         !(pair->is_bare && with_gap && (a->gap ^ b->gap) & ~HANOI_GAP_SPACE);
}

/* Sets @roles to where the template's core first stands in the other shape. */
static gboolean
find_core(const Pair *pair, HanoiRoles *roles)
{
  const int first = pair->roles->first;
  const int last = pair->roles->last;

  for (int shift = -first; last + shift < (int) pair->shape->length; shift++) {
    int *parts[] = {&roles->from,       &roles->to,    &roles->numbers[0],
                    &roles->numbers[1], &roles->first, &roles->last};
    int i = first;

    while (i <= last && fits(pair, i, i + shift, i > first))
      i++;
    if (i <= last || (shift != 0 && pair->head > MAX(first, 1)))
      continue;
    *roles = *pair->roles;
    for (gsize part = 0; part < G_N_ELEMENTS(parts); part++)
      *parts[part] += *parts[part] == HANOI_NO_TOKEN ? 0 : shift;
    return TRUE;
  }
  return FALSE;
}

/* The kinds of token before the core, but for the "peg" of "from peg A". */
static guint32
list_lead(const HanoiShape *shape, int first)
{
  guint32 kinds = 0;

  for (int i = 0; i < first - (first > 0 && shape->tokens[first - 1].kind == HANOI_TOKEN_PEG); i++)
    kinds |= 1U << shape->tokens[i].kind;
  return kinds;
}

static gboolean
has_usual_pegs(const Pair *pair, const HanoiRoles *roles)
{
  const HanoiToken *tokens = pair->shape->tokens;
  const guint32 lower = tokens[roles->to].kind == HANOI_TOKEN_LETTER ? 0x20 : 0;
  const guint64 alphabet = pair->roles->alphabet;
  const guint64 rest = alphabet & (alphabet - 1);
  const guint32 to = tokens[roles->to].value | lower;
  const guint32 from = roles->from == HANOI_NO_TOKEN ? to : tokens[roles->from].value | lower;

  return (alphabet >> from % 64 & 1) + (alphabet >> to % 64 & 1) + !(rest & (rest - 1)) >= 2;
}

/* Of a record that reads as a move, but begins with other words than the template. */
static HanoiKin
judge_lead(const Pair *pair, const HanoiRoles *roles, gboolean is_whole)
{
  const guint32 lead = list_lead(pair->shape, roles->first);
  const guint32 strange = lead & ~MOVE_WORDS;
  const gboolean has_disc = roles->numbers[1] != HANOI_NO_TOKEN;

  if (strange == 0 && pair->roles->is_stated &&
      (roles->names_disc || (pair->lie == HANOI_LIES_AMONG && lead != 0)))
    return HANOI_KIN_SURE;
  if (!has_usual_pegs(pair, roles))
    return pair->is_bare ? HANOI_KIN_NONE : HANOI_KIN_SUSPECT;
  if (pair->is_frequent || lead & HANOI_KIND(DISCS) ||
      (lead | pair->usual->kinds) & HANOI_KIND(PROMPT) ||
      (pair->lie < HANOI_LIES_AMONG && is_whole && (has_disc || lead == 0)))
    return HANOI_KIN_LIKELY;
  /* "Tower moved from A to C!" must not make up for a last move that is missing. */
  return pair->lie > HANOI_LIES_AMONG && !is_whole && !has_disc ? HANOI_KIN_SUSPECT
                                                                : HANOI_KIN_DOUBT;
}

/* Of a record that holds the template's core. 0 if what surrounds that makes it something else. */
static HanoiKin
judge_core(const Pair *pair, const HanoiRoles *roles)
{
  const HanoiToken *first = &pair->shape->tokens[roles->first];
  const HanoiToken *after = &pair->shape->tokens[roles->last + 1];
  const guint32 lead = list_lead(pair->shape, roles->first);
  const gboolean has_usual_lead = pair->head > roles->last && roles->first == pair->roles->first;
  const gboolean has_remark =
      after->kind == HANOI_TOKEN_END || after->gap & (HANOI_GAP_OPEN | HANOI_GAP_HASH) ||
      (int) pair->usual->length > pair->roles->last + 1 ||
      (after->gap & (HANOI_GAP_COMMA | HANOI_GAP_CELL) && !hanoi_token_is(after, HANOI_VALUES));
  int shared = 0;

  if (hanoi_roles_are_tangled(roles, pair->shape, roles->first))
    return HANOI_KIN_BROKEN;
  if (pair->is_bare && !has_remark)
    return has_usual_lead && pair->lie == HANOI_LIES_JUST_AFTER &&
                   !hanoi_token_is(after, HANOI_VALUES)
               ? HANOI_KIN_DOUBT
               : 0;
  if (has_usual_lead)
    return HANOI_KIN_SURE;
  if (lead != 0 && !(lead & ~(HANOI_VALUES | HANOI_KIND(MISSING))) && !(lead & HANOI_KIND(NAME)) &&
      pair->lie == HANOI_LIES_AMONG)
    return pair->is_frequent ? HANOI_KIN_NONE : HANOI_KIN_BROKEN;
  if (pair->is_bare && lead != 0 &&
      ((pair->lie > HANOI_LIES_AMONG && !pair->is_frequent) ||
       !(lead & ~(HANOI_VALUES | HANOI_KIND(PEG))) ||
       (hanoi_token_is(first - 1, HANOI_VALUES) && first->gap == first[1].gap)))
    return 0;
  while (shared < MIN(roles->first, pair->roles->first) &&
         fits(pair, pair->roles->first - shared - 1, roles->first - shared - 1, FALSE))
    shared++;
  return judge_lead(pair, roles, shared == MIN(roles->first, pair->roles->first));
}

/* Whether the record is the template cut short, or with one value wrong, missing or added. */
static gboolean
is_damaged(const Pair *pair)
{
  const HanoiToken *usual = &pair->usual->tokens[pair->head];
  const HanoiToken *odd = &pair->shape->tokens[pair->head];
  const int length = (int) pair->shape->length;
  const gboolean is_one_off = pair->head + pair->tail + 1 >= MAX(length, (int) pair->usual->length);

  if (!pair->is_bare)
    return pair->head == length
               ? !pair->is_frequent && (length > 1 || pair->lie == HANOI_LIES_AMONG)
               : is_one_off && pair->head <= pair->roles->last &&
                     (hanoi_token_is(usual, HANOI_VALUES) || hanoi_token_is(odd, HANOI_VALUES)) &&
                     (pair->head > 0 || length == (int) pair->usual->length ||
                      pair->lie == HANOI_LIES_AMONG) &&
                     (!pair->is_frequent || !hanoi_token_is(odd, HANOI_VALUES));
  if (!is_one_off || length != (int) pair->usual->length ||
      (pair->shape->tokens[1].gap ^ pair->usual->tokens[1].gap) & ~HANOI_GAP_SPACE)
    return FALSE;
  return odd->kind == HANOI_TOKEN_MISSING || usual->kind == HANOI_TOKEN_NAME ||
         (!pair->is_frequent && pair->lie != HANOI_LIES_BEFORE && pair->lie != HANOI_LIES_AFTER &&
          (odd->kind == HANOI_TOKEN_LETTER ||
           pair->shape->tokens[0].gap & pair->usual->tokens[0].gap & HANOI_GAP_OPEN));
}

/* Of a record that would be a move by itself, though it lacks the template's core. */
static HanoiKin
judge_other_move(const Pair *pair, const HanoiRoles *roles, guint n_usual)
{
  const HanoiRoles *usual = pair->roles;
  const gboolean is_alike =
      roles->names_disc == usual->names_disc &&
      (roles->numbers[0] == HANOI_NO_TOKEN) == (usual->numbers[0] == HANOI_NO_TOKEN) &&
      (roles->numbers[1] == HANOI_NO_TOKEN) == (usual->numbers[1] == HANOI_NO_TOKEN);

  if (pair->is_frequent && (roles->is_still || pair->shape->n_records == n_usual))
    return HANOI_KIN_NONE;
  if (pair->shape->tokens[roles->to].kind != pair->usual->tokens[usual->to].kind ||
      (roles->from == HANOI_NO_TOKEN) != (usual->from == HANOI_NO_TOKEN))
    return 0;
  if (pair->is_bare && roles->form == HANOI_FORM_ROWS && is_alike)
    return has_usual_pegs(pair, roles) && !pair->is_frequent ? HANOI_KIN_DOUBT : 0;
  if (!roles->is_stated &&
      (usual->is_stated || !is_alike || pair->is_bare || roles->form == HANOI_FORM_ROWS))
    return 0;
  if (is_alike && (roles->form == usual->form || pair->lie == HANOI_LIES_AMONG))
    return judge_lead(pair, roles, FALSE);
  return pair->lie == HANOI_LIES_AMONG && has_usual_pegs(pair, roles)
             ? pair->is_frequent ? HANOI_KIN_LIKELY : HANOI_KIN_DOUBT
             : HANOI_KIN_SUSPECT;
}

static HanoiKin
judge_remainder(const Pair *pair, const HanoiRoles *own)
{
  const HanoiShape *shape = pair->shape;
  const gboolean is_near =
      pair->is_bare ? (pair->head > 0 || !(shape->kinds & ~(HANOI_VALUES | HANOI_KIND(MISSING)))) &&
                          shape->kinds & HANOI_VALUES && !(shape->tokens[1].gap & HANOI_GAP_EQUALS)
                    : pair->head > 1 || pair->head + pair->tail + 1 >=
                                            (int) MAX(shape->length, pair->usual->length);

  if ((is_near || (own->is_stated && own->form == pair->roles->form)) && !pair->is_frequent &&
      pair->lie == HANOI_LIES_AMONG)
    return HANOI_KIN_BROKEN;
  if (own->is_stated || (is_near && !pair->is_frequent && !pair->is_bare &&
                         pair->head + pair->tail > pair->roles->first + 1))
    return HANOI_KIN_SUSPECT;
  return HANOI_KIN_NONE;
}

HanoiKin
hanoi_kin_find(const HanoiTemplate *list, const HanoiTemplate *other, HanoiLie lie,
               HanoiRoles *roles)
{
  const HanoiShape *shape = other->shape;
  const int shorter = (int) MIN(shape->length, list->shape->length);
  const guint32 news = shape->kinds & ~list->shape->kinds;
  Pair pair = {list->shape,
               &list->roles,
               shape,
               lie,
               list->shape->n_columns == list->shape->length,
               other->n_records >= 3 && 2 * other->n_records >= list->n_records,
               0,
               0};
  HanoiKin kin = 0;

  while (pair.head < shorter && fits(&pair, pair.head, pair.head, FALSE))
    pair.head++;
  while (pair.head + pair.tail < shorter && fits(&pair, (int) list->shape->length - pair.tail - 1,
                                                 (int) shape->length - pair.tail - 1, FALSE))
    pair.tail++;

  *roles = list->roles;
  if (shape == list->shape)
    return HANOI_KIN_SURE;
  if (2 * shape->n_pictured > shape->n_records && !other->roles.is_stated)
    return HANOI_KIN_NONE;

  const gboolean has_core = find_core(&pair, roles);
  const HanoiToken *discs = shape->tokens;

  /* "Move 2 discs from A to B" tells of many moves, but a prompt can be followed by one. */
  while (discs->kind != HANOI_TOKEN_END && discs->kind != HANOI_TOKEN_DISCS)
    discs++;
  if (news & HANOI_KIND(DISCS) && discs > shape->tokens && discs[-1].kind == HANOI_TOKEN_NUMBER &&
      discs - shape->tokens < (has_core ? roles->first : HANOI_LONGEST_RECORD) &&
      !(has_core && roles->names_disc && lie < HANOI_LIES_AMONG))
    return HANOI_KIN_NONE;
  if (news & HANOI_KIND(DISCS) && pair.head == 1 && pair.tail + 2 == (int) shape->length &&
      lie == HANOI_LIES_AMONG)
    return HANOI_KIN_BROKEN;
  if ((news & (HANOI_KIND(ASIDE) | HANOI_KIND(IF)) ||
       shape->tokens[0].gap & ~list->shape->tokens[0].gap & HANOI_GAP_HASH) &&
      pair.head < 2 && !(shape->kinds & HANOI_KIND(PROMPT)))
    return has_core && !pair.is_bare ? HANOI_KIN_SUSPECT : HANOI_KIN_NONE;
  if (has_core && (kin = judge_core(&pair, roles)))
    return kin;
  if (news & COUNTS && pair.head < 3 && !other->roles.names_disc)
    return HANOI_KIN_NONE;
  if (is_damaged(&pair))
    return HANOI_KIN_BROKEN;
  *roles = other->roles;
  if (roles->form != HANOI_FORM_NONE && (kin = judge_other_move(&pair, roles, list->n_records)))
    return kin;
  return judge_remainder(&pair, roles);
}
