#include "hanoi-claims.h"

#define FARTHEST_NUMBER 8
#define LONGEST_PLAIN_LINE 9
#define MOST_LONE_NUMBERS 3
#define COUNTED (KIND_DISCS | KIND_MOVES)

/* Not the 1 of "n - 1", the end of a range, or the name of a peg. */
static gboolean
is_count(const HanoiToken *tokens, const HanoiToken *token)
{
  return token->kind == KIND_NUMBER &&
         (token == tokens ||
          !((token->gap & GAP_DASH && (token->value == 1 || (token[-1].kind & ANY_VALUE))) ||
            (token[-1].kind == KIND_PEG && token->gap == 0)));
}

/* "7 moves", "7 total moves", "3-disc". */
static HanoiToken *
find_before(const HanoiToken *tokens, HanoiToken *key)
{
  const guint16 joining = GAP_SPACE | GAP_DASH;
  HanoiToken *number = key - (key > tokens);

  if (key->gap & ~joining)
    return NULL;
  if (number > tokens && (number->kind & (KIND_TOTAL | KIND_MINIMUM)) && !(number->gap & ~joining))
    number--;
  return is_count(tokens, number) ? number : NULL;
}

/* "Discs: 3", "How many discs (1-9)? 3", "Moves needed: 2^3 - 1 = 7", "Total moves is 7". */
static HanoiToken *
find_after(const HanoiToken *tokens, HanoiToken *key, guint farthest)
{
  for (HanoiToken *token = key + 1; token - key <= farthest; token++) {
    if (!token->kind || token->kind & (KIND_PEG | KIND_VERB | key->kind) || token->gap & GAP_DOT)
      break;

    /* Another number makes it a list, and a word makes it a measure: "5 ms". */
    const HanoiToken *next = token + 1;
    const gboolean stands_alone = !(next->kind & (KIND_NUMBER | ANY_LINK)) &&
                                  (next->kind != KIND_WORD || next->gap & ~GAP_SPACE);
    const gboolean is_near = token <= key + 2 && !(next->kind & (COUNTED | KIND_DISC)) &&
                             (token == key + 1 || next->kind == KIND_END);

    if (is_count(tokens, token) && stands_alone && !(token->gap & GAP_OPEN) &&
        (token->gap & (GAP_COLON | GAP_EQUALS) || is_near))
      return token;
  }
  return NULL;
}

/* The number that @key announces, or NULL. */
static HanoiToken *
find_number(const HanoiToken *tokens, HanoiToken *key)
{
  const gboolean introduces = key[1].gap & (GAP_EQUALS | GAP_COLON);
  const HanoiTokenKind before = key > tokens ? key[-1].kind : KIND_END;
  HanoiToken *number = find_before(tokens, key);

  if (key->kind & COUNTED)
    return number ? number : find_after(tokens, key, FARTHEST_NUMBER);
  if (key->kind == KIND_DISC && (key[1].kind == KIND_TOTAL || before & (KIND_OF | KIND_PROMPT)))
    return introduces || key[1].kind != KIND_NUMBER ? find_after(tokens, key, 2) : NULL;
  if (key->kind == KIND_DISC)
    return key[1].kind == KIND_NUMBER ? NULL : number;
  if (key->kind == KIND_HANOI)
    return key[1].kind == KIND_NUMBER && key[1].gap == GAP_OPEN ? key + 1 : NULL;
  if (key->kind & (KIND_TOTAL | KIND_MINIMUM)
          ? before != KIND_WORD || key->gap != GAP_SPACE
          : key->kind == KIND_LETTER && key->value == 'n' && introduces)
    return find_after(tokens, key, 1);
  return NULL;
}

/* Reads the first @length tokens of @record, and returns how many @claims they make. */
static guint
read_record(const HanoiRecord *record, int length, HanoiClaim *claims)
{
  const HanoiShape *shape = record->shape;
  HanoiToken tokens[HANOI_LONGEST_RECORD + 2] = {{0}};
  guint32 seen = 0;
  guint n = 0;

  for (int i = 0; i < length; i++) {
    HanoiToken token = shape->tokens[i];
    if (token.kind & ANY_VALUE)
      token.value = hanoi_shape_get_value(shape, record->row, i);
    /* "1,023" was read as two numbers. */
    if (n > 0 && token.digits == 3 && token.gap == GAP_COMMA && tokens[n - 1].digits > 0 &&
        tokens[n - 1].value < G_MAXUINT32 / 1000 - 1)
      tokens[n - 1].value = 1000 * tokens[n - 1].value + token.value;
    else
      tokens[n++] = token;
  }
  n = 0;
  for (HanoiToken *key = tokens; key->kind; key++) {
    HanoiToken *number = shape->length == 1 && key->digits > 0 ? key : find_number(tokens, key);
    seen |= key->kind;
    if (!number)
      continue;

    /* "Move 2 discs", "2 discs on B", "one disc at a time", and a call in a trace. */
    const gboolean is_part = seen & KIND_VERB || key[1].kind == KIND_ON || shape->kinds & KIND_IF ||
                             key->kind == KIND_HANOI ||
                             (key->kind == KIND_DISC && number->value == 1);

    claims[n].kind = is_part ? HANOI_CLAIM_SOME_DISCS : HANOI_CLAIM_DISCS;
    claims[n].line = record->line;
    claims[n].value = number->value == G_MAXUINT32 ? shape->beyond : number->value;
    if (number == key)
      claims[n].kind = HANOI_CLAIM_NUMBER;
    if (key->kind & (KIND_MOVES | KIND_TOTAL | KIND_MINIMUM)) {
      claims[n].kind = seen & KIND_MINIMUM ? HANOI_CLAIM_MINIMUM : HANOI_CLAIM_MOVES;
      seen &= ~KIND_MINIMUM;
    }
    n += number->value > 0;
    number->kind = KIND_FILLER;
  }
  return n;
}

void
hanoi_claims_read(const HanoiRecords *records, const HanoiExtent *extent, HanoiMoveList *list)
{
  const guint n_moves = list->moves->len;
  gboolean has_plain_size = FALSE;
  guint64 size = 0;

  for (guint i = 0; i < records->length && !list->problem.kind; i++) {
    const HanoiRecord *record = &records->at[i];
    const HanoiShape *shape = record->shape;
    const gboolean is_among = i > extent->first && i <= extent->last;
    const gboolean is_chatty = shape->length > LONGEST_PLAIN_LINE || shape->kinds & KIND_IF;
    HanoiClaim claims[HANOI_LONGEST_RECORD];

    /* Counts among the moves are running totals, and many lone numbers are a picture. */
    if ((is_among &&
         (size == 0 || is_chatty || (!(shape->kinds & KIND_DISCS) && shape->n_columns != 2) ||
          shape->n_records > HANOI_MAX_DISCS)) ||
        (i > extent->last && is_chatty) ||
        (shape->length == 1 && shape->n_records > MOST_LONE_NUMBERS))
      continue;
    const guint n = read_record(record, i == extent->first ? extent->lead : shape->length, claims);

    /* "Four discs take 15 moves", below a list for three, is about another puzzle. */
    if (i > extent->last && n == 2 && size > 0 &&
        (claims[0].kind <= HANOI_CLAIM_SOME_DISCS) != (claims[1].kind <= HANOI_CLAIM_SOME_DISCS) &&
        claims[claims[0].kind > HANOI_CLAIM_SOME_DISCS].value != size)
      continue;
    for (HanoiClaim *claim = claims; claim < claims + n; claim++) {
      const HanoiShape *above = record[i > 0 ? -1 : 0].shape;
      if (claim->kind == HANOI_CLAIM_NUMBER &&
          (above->kinds & (KIND_DISCS | KIND_NUMBER)) == KIND_DISCS &&
          above->tokens[above->length].gap & GAP_COLON)
        claim->kind = HANOI_CLAIM_DISCS;
      /* Where the answer was piped in, what follows a prompt is the program's count of moves. */
      if (claim->kind == HANOI_CLAIM_DISCS && claim->value == n_moves && n_moves >= 7 &&
          i <= extent->first && (n_moves & (n_moves + 1)) == 0 &&
          (shape->kinds & KIND_PROMPT || shape->length == 1))
        claim->kind = HANOI_CLAIM_MOVES;
      if (is_among && claim->kind == HANOI_CLAIM_DISCS && claim->value > size)
        hanoi_problem_set(&list->problem, HANOI_PROBLEM_SEVERAL, claim->line);
      if (is_among || (claim->kind <= HANOI_CLAIM_SOME_DISCS && is_chatty && has_plain_size) ||
          (claim->kind == HANOI_CLAIM_NUMBER && i > extent->last &&
           claim->value <= n_moves / 2 + 1))
        continue;
      if (claim->kind <= HANOI_CLAIM_SOME_DISCS && i <= extent->first) {
        size = MAX(size, claim->value);
        has_plain_size |= claim->kind == HANOI_CLAIM_DISCS && !is_chatty;
      }
      g_array_append_vals(list->claims, claim, 1);
    }
  }
}
