#include "hanoi-claims.h"

#define FARTHEST_NUMBER 8
#define LONGEST_PLAIN_LINE 9
#define MOST_LONE_NUMBERS 2

#define COUNTED (HANOI_KIND(DISCS) | HANOI_KIND(MOVES))

/* Not the 1 of "n - 1", the end of a range, or the name of a peg. */
static gboolean
is_count(const HanoiToken *tokens, const HanoiToken *token)
{
  return token->kind == HANOI_TOKEN_NUMBER &&
         (token == tokens || !((token->gap & HANOI_GAP_DASH &&
                                (token->value == 1 || hanoi_token_is(token - 1, HANOI_VALUES))) ||
                               (token[-1].kind == HANOI_TOKEN_PEG && token->gap == 0)));
}

/* "7 moves", "7 total moves", "3-disc". */
static HanoiToken *
find_before(const HanoiToken *tokens, HanoiToken *key)
{
  const guint16 joining = HANOI_GAP_SPACE | HANOI_GAP_DASH;
  HanoiToken *number = key - (key > tokens);

  if (key->gap & ~joining)
    return NULL;
  if (number > tokens && hanoi_token_is(number, HANOI_KIND(TOTAL) | HANOI_KIND(MINIMUM)) &&
      !(number->gap & ~joining))
    number--;
  return is_count(tokens, number) ? number : NULL;
}

/* "Discs: 3", "How many discs (1-9)? 3", "Moves needed: 2^3 - 1 = 7", "Total moves is 7". */
static HanoiToken *
find_after(const HanoiToken *tokens, HanoiToken *key, guint farthest)
{
  for (HanoiToken *token = key + 1; token - key <= farthest; token++) {
    if (hanoi_token_is(token, HANOI_KIND(END) | HANOI_KIND(PEG) | HANOI_KIND(VERB)) ||
        token->kind == key->kind || token->gap & HANOI_GAP_DOT)
      break;

    /* Another number makes it a list, and a word makes it a measure: "5 ms". */
    const HanoiToken *next = token + 1;
    const gboolean stands_alone = !hanoi_token_is(next, HANOI_KIND(NUMBER) | HANOI_LINKS) &&
                                  (next->kind != HANOI_TOKEN_WORD || next->gap & ~HANOI_GAP_SPACE);
    const gboolean is_near = token <= key + 2 &&
                             !hanoi_token_is(next, COUNTED | HANOI_KIND(DISC)) &&
                             (token == key + 1 || next->kind == HANOI_TOKEN_END);

    if (is_count(tokens, token) && stands_alone && !(token->gap & HANOI_GAP_OPEN) &&
        (token->gap & (HANOI_GAP_COLON | HANOI_GAP_EQUALS) || is_near))
      return token;
  }
  return NULL;
}

/* The number that @key announces, or NULL. */
static HanoiToken *
find_number(const HanoiToken *tokens, HanoiToken *key, HanoiClaimKind *kind)
{
  const gboolean introduces = (key[1].gap & (HANOI_GAP_EQUALS | HANOI_GAP_COLON)) != 0;
  HanoiToken *number = find_before(tokens, key);

  *kind = hanoi_token_is(key, HANOI_KIND(MOVES) | HANOI_KIND(TOTAL) | HANOI_KIND(MINIMUM))
              ? HANOI_CLAIM_MOVES
              : HANOI_CLAIM_DISCS;
  switch ((HanoiTokenKind) key->kind) {
  case HANOI_TOKEN_MOVES:
  case HANOI_TOKEN_DISCS:
    return number ? number : find_after(tokens, key, FARTHEST_NUMBER);
  case HANOI_TOKEN_DISC:
    if (key[1].kind == HANOI_TOKEN_TOTAL)
      return find_after(tokens, key + 1, 1);
    if (key > tokens && hanoi_token_is(key - 1, HANOI_KIND(OF) | HANOI_KIND(PROMPT)))
      return introduces || key[1].kind != HANOI_TOKEN_NUMBER ? find_after(tokens, key, 2) : NULL;
    /* "One disc at a time" */
    if (number && number->value == 1)
      *kind = HANOI_CLAIM_SOME_DISCS;
    return key[1].kind == HANOI_TOKEN_NUMBER ? NULL : number;
  case HANOI_TOKEN_LETTER:
    return (key->value | 0x20) == 'n' && introduces ? find_after(tokens, key, 1) : NULL;
  case HANOI_TOKEN_HANOI:
    /* A call, perhaps one of many in a trace. */
    *kind = HANOI_CLAIM_SOME_DISCS;
    return key[1].kind == HANOI_TOKEN_NUMBER && key[1].gap == HANOI_GAP_OPEN ? key + 1 : NULL;
  case HANOI_TOKEN_TOTAL:
  case HANOI_TOKEN_MINIMUM:
    return key > tokens && key[-1].kind == HANOI_TOKEN_WORD && key->gap == HANOI_GAP_SPACE
               ? NULL
               : find_after(tokens, key, 1);
  default:
    return NULL;
  }
}

/* Reads the first @length tokens of @record, and returns how many @claims they make. */
static guint
read_record(const HanoiRecord *record, guint length, HanoiClaim *claims)
{
  const HanoiShape *shape = record->shape;
  HanoiToken tokens[HANOI_LONGEST_RECORD + 2] = {{0}};
  guint32 seen = 0;
  guint n = 0;

  for (guint i = 0; i < length; i++) {
    HanoiToken token = shape->tokens[i];

    if (hanoi_token_is(&token, HANOI_VALUES))
      token.value = hanoi_shape_get_value(shape, record->row, i);
    /* "1,023" was read as two numbers. */
    if (n > 0 && token.digits == 3 && token.gap == HANOI_GAP_COMMA && tokens[n - 1].digits > 0 &&
        tokens[n - 1].value < G_MAXUINT32 / 1000 - 1)
      tokens[n - 1].value = 1000 * tokens[n - 1].value + token.value;
    else
      tokens[n++] = token;
  }
  n = 0;
  for (HanoiToken *key = tokens; key->kind != HANOI_TOKEN_END; key++) {
    HanoiClaimKind kind = HANOI_CLAIM_NUMBER;
    HanoiToken *number =
        shape->length == 1 && key->digits > 0 ? key : find_number(tokens, key, &kind);

    seen |= 1U << key->kind;
    if (!number)
      continue;
    if (kind == HANOI_CLAIM_DISCS &&
        (seen & HANOI_KIND(VERB) || key[1].kind == HANOI_TOKEN_ON || shape->kinds & HANOI_KIND(IF)))
      kind = HANOI_CLAIM_SOME_DISCS;
    if (kind == HANOI_CLAIM_MOVES && seen & HANOI_KIND(MINIMUM)) {
      kind = HANOI_CLAIM_MINIMUM;
      seen &= ~HANOI_KIND(MINIMUM);
    }
    claims[n] = (HanoiClaim){number->value == G_MAXUINT32 ? shape->beyond : number->value, kind,
                             record->line};
    n += number->value > 0;
    number->kind = HANOI_TOKEN_FILLER;
  }
  return n;
}

static gboolean
asks_for_discs(const HanoiShape *shape)
{
  return shape->kinds & HANOI_KIND(DISCS) && !(shape->kinds & HANOI_KIND(NUMBER)) &&
         shape->tokens[shape->length].gap & HANOI_GAP_COLON;
}

void
hanoi_claims_read(const HanoiRecords *records, const HanoiExtent *extent, HanoiMoveList *list)
{
  const guint n_moves = list->moves->len;
  gboolean has_plain_size = FALSE;
  guint64 size = 0;

  for (guint i = 0; i < records->length; i++) {
    const HanoiRecord *record = &records->at[i];
    const HanoiShape *shape = record->shape;
    const gboolean is_among = i > extent->first && i <= extent->last;
    const gboolean is_chatty = shape->length > LONGEST_PLAIN_LINE || shape->kinds & HANOI_KIND(IF);
    HanoiClaim claims[HANOI_LONGEST_RECORD];

    /* Counts among the moves are running totals, and many lone numbers are a picture. */
    if ((is_among && (size == 0 || is_chatty ||
                      (!(shape->kinds & HANOI_KIND(DISCS)) && shape->n_columns != 2) ||
                      shape->n_records > HANOI_MAX_DISCS)) ||
        (i > extent->last && is_chatty) ||
        (shape->length == 1 && shape->n_records > MOST_LONE_NUMBERS + 1))
      continue;

    const guint n = read_record(record, i == extent->first ? extent->lead : shape->length, claims);

    /* "Four discs take 15 moves", below a list for three, is about another puzzle. */
    if (i > extent->last && n == 2 && size > 0 &&
        (claims[0].kind <= HANOI_CLAIM_SOME_DISCS) != (claims[1].kind <= HANOI_CLAIM_SOME_DISCS) &&
        claims[claims[0].kind > HANOI_CLAIM_SOME_DISCS].value != size)
      continue;
    for (HanoiClaim *claim = claims; claim < claims + n; claim++) {
      if (claim->kind == HANOI_CLAIM_NUMBER && i > 0 && asks_for_discs(record[-1].shape))
        claim->kind = HANOI_CLAIM_DISCS;
      /* Where the answer was piped in, what follows a prompt is the program's count of moves. */
      if (claim->kind == HANOI_CLAIM_DISCS && claim->value == n_moves && n_moves >= 7 &&
          i <= extent->first && (n_moves & (n_moves + 1)) == 0 &&
          (shape->kinds & HANOI_KIND(PROMPT) || shape->length == 1))
        claim->kind = HANOI_CLAIM_MOVES;
      if (is_among && claim->kind == HANOI_CLAIM_DISCS && claim->value > size) {
        hanoi_problem_set(&list->problem, HANOI_PROBLEM_SEVERAL, claim->line);
        return;
      }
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
