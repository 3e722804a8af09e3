#include "hanoi-survey.h"

#define FARTHEST_NUMBER 8
#define LONGEST_PLAIN_LINE 10
#define MOST_LONE_NUMBERS 2

#define COUNTED (HANOI_KIND(DISCS) | HANOI_KIND(MOVES))

/* "1,023" was read as two numbers. */
static void
join_thousands(HanoiTokens *tokens)
{
  for (guint i = 1; i < tokens->length; i++) {
    HanoiToken *low = &tokens->at[i];
    HanoiToken *high = low - 1;

    if (low->kind == HANOI_TOKEN_NUMBER && high->kind == HANOI_TOKEN_NUMBER && low->length == 3 &&
        low->gap == HANOI_GAP_COMMA && high->value < G_MAXUINT32 / 1000 - 1) {
      low->value += high->value * 1000;
      low->gap = high->gap;
      high->kind = HANOI_TOKEN_FILLER;
    }
  }
}

/* Not the 1 of "n - 1", nor the end of a range. */
static gboolean
is_count(const HanoiTokens *tokens, const HanoiToken *token)
{
  const gboolean is_operand =
      token > tokens->at && token->gap & HANOI_GAP_DASH &&
      (token->value == 1 || hanoi_token_is(token - 1, HANOI_KIND(NUMBER) | HANOI_KIND(LETTER)));

  return token->kind == HANOI_TOKEN_NUMBER && token->value != HANOI_NEGATIVE && !is_operand;
}

/* "7 moves", "7 total moves", "3-disc". */
static HanoiToken *
find_before(const HanoiTokens *tokens, HanoiToken *key)
{
  const guint16 joining = HANOI_GAP_SPACE | HANOI_GAP_DASH;
  HanoiToken *number = key;

  if (key == tokens->at || key->gap & ~joining)
    return NULL;
  number--;
  if (number > tokens->at && hanoi_token_is(number, HANOI_KIND(TOTAL) | HANOI_KIND(MINIMUM)) &&
      !(number->gap & ~joining))
    number--;
  return is_count(tokens, number) ? number : NULL;
}

/* "Discs: 3", "How many discs (1-9)? 3", "Moves needed: 2^3 - 1 = 7", "Total moves is 7". */
static HanoiToken *
find_after(const HanoiTokens *tokens, HanoiToken *key, guint farthest)
{
  const guint16 introduces = HANOI_GAP_COLON | HANOI_GAP_EQUALS;

  for (HanoiToken *token = key + 1; token <= key + farthest; token++) {
    if (hanoi_token_is(token, HANOI_KIND(END) | HANOI_KIND(USED) | HANOI_KIND(PEG)) ||
        (token->kind == key->kind) || token->gap & HANOI_GAP_DOT)
      break;

    /* Another number makes it a list, and a word makes it a measure: "5 ms". */
    const HanoiToken *next = token + 1;
    const gboolean stands_alone = next->kind != HANOI_TOKEN_NUMBER &&
                                  !hanoi_token_is(next, HANOI_KINDS_LINK) &&
                                  (next->kind != HANOI_TOKEN_WORD || next->gap & ~HANOI_GAP_SPACE);
    const gboolean is_near = token <= key + 2 && !(token->gap & HANOI_GAP_OPEN) &&
                             !hanoi_token_is(next, COUNTED | HANOI_KIND(DISC)) &&
                             (token == key + 1 || next->kind == HANOI_TOKEN_END);

    if (is_count(tokens, token) && stands_alone &&
        (token->gap & introduces ? !(token->gap & HANOI_GAP_OPEN) : is_near))
      return token;
  }
  return NULL;
}

/* The number that @key announces, or NULL. */
static HanoiToken *
find_number(const HanoiTokens *tokens, HanoiToken *key, HanoiClaimKind *kind)
{
  const gboolean follows_of = key > tokens->at && key[-1].kind == HANOI_TOKEN_OF;
  HanoiToken *number = NULL;

  *kind = HANOI_CLAIM_DISCS;
  switch ((HanoiTokenKind) key->kind) {
  case HANOI_TOKEN_MOVES:
    *kind = HANOI_CLAIM_MOVES;
    G_GNUC_FALLTHROUGH;
  case HANOI_TOKEN_DISCS:
    number = find_before(tokens, key);
    return number ? number : find_after(tokens, key, FARTHEST_NUMBER);
  case HANOI_TOKEN_DISC:
    if (key[1].kind == HANOI_TOKEN_TOTAL)
      return find_after(tokens, key + 1, 1);
    if (follows_of || (key[1].kind == HANOI_TOKEN_FILLER && key[2].gap & HANOI_GAP_COLON))
      return key[1].gap & HANOI_GAP_COLON || key[1].kind != HANOI_TOKEN_NUMBER
                 ? find_after(tokens, key, 2)
                 : NULL;
    number = key[1].kind == HANOI_TOKEN_NUMBER ? NULL : find_before(tokens, key);
    /* "One disc at a time" */
    if (number && number->value == 1)
      *kind = HANOI_CLAIM_SOME_DISCS;
    return number;
  case HANOI_TOKEN_LETTER:
    return key->value == 'n' && key[1].gap & (HANOI_GAP_EQUALS | HANOI_GAP_COLON)
               ? find_after(tokens, key, 1)
               : NULL;
  case HANOI_TOKEN_HANOI:
    /* A call, perhaps one of many in a trace. */
    *kind = HANOI_CLAIM_SOME_DISCS;
    return key[1].kind == HANOI_TOKEN_NUMBER && key[1].gap == HANOI_GAP_OPEN ? key + 1 : NULL;
  case HANOI_TOKEN_TOTAL:
  case HANOI_TOKEN_MINIMUM:
    *kind = HANOI_CLAIM_MOVES;
    return key > tokens->at && key[-1].kind == HANOI_TOKEN_WORD && key->gap == HANOI_GAP_SPACE
               ? NULL
               : find_after(tokens, key, 1);
  default:
    return NULL;
  }
}

void
hanoi_claims_read(HanoiSurvey *survey)
{
  HanoiTokens *tokens = &survey->tokens;
  gboolean follows_move = FALSE;
  gboolean is_of_part = FALSE;
  gboolean is_minimum = FALSE;
  guint n_words = 0;

  if (!(tokens->kinds & HANOI_KIND(NUMBER))) {
    if (tokens->kinds & HANOI_KIND(DISCS) && tokens->at[tokens->length].gap & HANOI_GAP_COLON)
      survey->prompt_line = survey->line;
    return;
  }
  for (guint i = 0; i < tokens->length; i++)
    n_words += tokens->at[i].kind != HANOI_TOKEN_USED;
  if (n_words < 2)
    return;

  const gboolean is_chatty = n_words > LONGEST_PLAIN_LINE || tokens->kinds & HANOI_KIND(IF);

  join_thousands(tokens);
  for (HanoiToken *key = tokens->at; key->kind != HANOI_TOKEN_END; key++) {
    HanoiClaimKind kind = HANOI_CLAIM_DISCS;
    HanoiToken *number = find_number(tokens, key, &kind);

    follows_move |= key->kind == HANOI_TOKEN_USED;
    is_of_part |= key->kind == HANOI_TOKEN_VERB;
    is_minimum |= key->kind == HANOI_TOKEN_MINIMUM;
    if (!number)
      continue;

    if (kind == HANOI_CLAIM_DISCS &&
        (is_of_part || key[1].kind == HANOI_TOKEN_ON || tokens->kinds & HANOI_KIND(IF)))
      kind = HANOI_CLAIM_SOME_DISCS;
    if (kind == HANOI_CLAIM_MOVES && is_minimum)
      kind = HANOI_CLAIM_MINIMUM;
    is_minimum &= kind != HANOI_CLAIM_MINIMUM;
    hanoi_survey_add_claim(survey, kind, number, follows_move, is_chatty);
    number->kind = HANOI_TOKEN_FILLER;
  }
}

typedef enum {
  PLACE_BEFORE,
  PLACE_AMONG,
  PLACE_AFTER,
} Place;

static Place
place_of(const HanoiRawClaim *raw, const GArray *moves)
{
  const guint line = raw->claim.line;
  const guint first = g_array_index(moves, HanoiListedMove, 0).line;
  const guint last = g_array_index(moves, HanoiListedMove, moves->len - 1).line;

  if (line < first || (line == first && !raw->follows_move))
    return PLACE_BEFORE;
  return line > last || (line == last && raw->follows_move) ? PLACE_AFTER : PLACE_AMONG;
}

/* "Four discs take 15 moves", below a list for three, is about another puzzle. */
static gboolean
is_about_other_size(const GArray *claims, guint index, guint64 size)
{
  const guint line = g_array_index(claims, HanoiRawClaim, index).claim.line;
  gboolean has_other_size = FALSE;
  gboolean has_moves = FALSE;

  for (guint i = index - MIN(index, 1); i < MIN(index + 2, claims->len); i++) {
    const HanoiClaim *claim = &g_array_index(claims, HanoiRawClaim, i).claim;

    if (claim->line == line && claim->kind <= HANOI_CLAIM_SOME_DISCS)
      has_other_size |= size > 0 && claim->value != size;
    else if (claim->line == line)
      has_moves = TRUE;
  }
  return has_other_size && has_moves;
}

gboolean
hanoi_claims_select(const HanoiSurvey *survey, HanoiMoveList *list)
{
  const GArray *claims = survey->claims;
  guint n_lone[PLACE_AFTER + 1] = {0};
  gboolean has_plain_size = FALSE;
  guint64 size = 0;

  for (guint i = 0; i < claims->len; i++) {
    const HanoiRawClaim *raw = &g_array_index(claims, HanoiRawClaim, i);
    const Place place = place_of(raw, list->moves);

    if (raw->claim.kind == HANOI_CLAIM_NUMBER && n_lone[place]++ == 0 && place == PLACE_AMONG &&
        (list->reading.form == HANOI_FORM_ROWS || list->reading.form == HANOI_FORM_TABLE))
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, raw->claim.line);
    if (raw->claim.kind <= HANOI_CLAIM_SOME_DISCS && place == PLACE_BEFORE)
      size = MAX(size, raw->claim.value);
    has_plain_size |=
        raw->claim.kind == HANOI_CLAIM_DISCS && place == PLACE_BEFORE && !raw->is_chatty;
  }

  for (guint i = 0; i < claims->len; i++) {
    const HanoiRawClaim *raw = &g_array_index(claims, HanoiRawClaim, i);
    const Place place = place_of(raw, list->moves);
    const HanoiClaim *claim = &raw->claim;

    if (place == PLACE_AMONG && claim->kind == HANOI_CLAIM_DISCS && !raw->is_chatty && size > 0 &&
        claim->value > size)
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_SEVERAL, claim->line);

    /* Counts among the moves are running totals, and many lone numbers are a picture. */
    if (place == PLACE_AMONG || claim->value == 0 ||
        (raw->is_chatty && has_plain_size && claim->kind <= HANOI_CLAIM_SOME_DISCS) ||
        (place == PLACE_AFTER && (raw->is_chatty || is_about_other_size(claims, i, size))) ||
        (claim->kind == HANOI_CLAIM_NUMBER &&
         (n_lone[PLACE_AMONG] > 0 || n_lone[place] > MOST_LONE_NUMBERS)))
      continue;
    g_array_append_val(list->claims, *claim);
  }
  return TRUE;
}
