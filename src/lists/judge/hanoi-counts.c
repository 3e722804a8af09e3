#include "hanoi-counts.h"

/* In tokens, from "discs" to its number: "discs to move from A (1-9)? 3". */
#define FARTHEST_NUMBER 8

/* In tokens. A longer line is prose, which may speak of other puzzles. */
#define LONGEST_PLAIN_LINE 9

/* More lines of one number each are a picture. */
#define MOST_LONE_NUMBERS 3

/* One disc takes 1 move and two take 3, and those could be numbers of discs too. */
#define LEAST_TELLING_MINIMUM 7

#define ANY_COUNTED (KIND_DISCS | KIND_MOVES)
#define ANY_SUM (KIND_TOTAL | KIND_MINIMUM)

/* One phrase, with its own values. */
typedef struct {
  HanoiToken tokens[HANOI_LONGEST_PHRASE + 2];
  HanoiTokenKind kinds;
  guint line;
  gboolean is_prose;
  HanoiClaim claims[HANOI_LONGEST_PHRASE];
  guint n_claims;
} Statement;

typedef struct {
  HanoiMoveList *list;
  guint64 size;            /* the largest that is stated before the moves */
  gboolean has_plain_size; /* so prose has no say */
  gboolean size_was_asked; /* by the last phrase */
} Counts;

/* Finding the numbers */

/* Not the 1 of "n - 1", the end of a range, or the name of a peg. */
static gboolean
is_count(const Statement *self, const HanoiToken *token)
{
  if (token->kind != KIND_NUMBER || token == self->tokens)
    return token->kind == KIND_NUMBER;
  if (token->gap & GAP_DASH && (token->value == 1 || token[-1].kind & ANY_VALUE))
    return FALSE;
  return token[-1].kind != KIND_PEG || token->gap != 0;
}

static gboolean
is_joined(const HanoiToken *token)
{
  return (token->gap & ~(GAP_SPACE | GAP_DASH)) == 0;
}

/* "7 moves", "7 total moves", "3-disc". */
static HanoiToken *
find_before(const Statement *self, HanoiToken *key)
{
  if (key == self->tokens || !is_joined(key))
    return NULL;

  HanoiToken *number = key - 1;

  if (number > self->tokens && number->kind & ANY_SUM && is_joined(number))
    number--;
  return is_count(self, number) ? number : NULL;
}

/* After a colon, or close to its word. Another number after it makes it one of a list, and a word
 * makes it a measure, as in "5 ms". */
static gboolean
is_answer(const HanoiToken *key, const HanoiToken *number)
{
  const HanoiToken *next = number + 1;

  if (number->gap & GAP_OPEN || next->kind & (KIND_NUMBER | ANY_LINK) ||
      (next->kind == KIND_WORD && (next->gap & ~GAP_SPACE) == 0))
    return FALSE;
  if (number->gap & (GAP_COLON | GAP_EQUALS))
    return TRUE;
  if (number == key + 1)
    return !(next->kind & (ANY_COUNTED | KIND_DISC));
  return number == key + 2 && next->kind == KIND_END;
}

/* "Discs: 3", "How many discs (1-9)? 3", "Total moves is 7". */
static HanoiToken *
find_after(const Statement *self, HanoiToken *key, guint farthest)
{
  for (HanoiToken *token = key + 1; token <= key + farthest && token->kind != KIND_END; token++) {
    if (token->kind & (KIND_PEG | KIND_VERB | key->kind) || token->gap & GAP_DOT)
      return NULL;
    if (is_count(self, token) && is_answer(key, token))
      return token;
  }
  return NULL;
}

static gboolean
is_introduced(const HanoiToken *token)
{
  return (token->gap & (GAP_EQUALS | GAP_COLON)) != 0;
}

/* "Disc count: 4", "Number of disc: 4" and "4 disc", but not "disc 4". */
static HanoiToken *
find_for_disc(const Statement *self, HanoiToken *key)
{
  const gboolean is_asked =
      key[1].kind == KIND_TOTAL || (key > self->tokens && key[-1].kind & (KIND_OF | KIND_PROMPT));

  if (key[1].kind == KIND_NUMBER && !(is_asked && is_introduced(key + 1)))
    return NULL;
  return is_asked ? find_after(self, key, 2) : find_before(self, key);
}

/* The number that @key announces, or NULL. */
static HanoiToken *
find_number(const Statement *self, HanoiToken *key)
{
  if (key->kind & ANY_COUNTED)
    return find_before(self, key) ? find_before(self, key) : find_after(self, key, FARTHEST_NUMBER);
  if (key->kind == KIND_DISC)
    return find_for_disc(self, key);
  if (key->kind == KIND_HANOI) /* hanoi(4) */
    return key[1].kind == KIND_NUMBER && key[1].gap == GAP_OPEN ? key + 1 : NULL;
  if (key->kind == KIND_LETTER) /* n = 4 */
    return g_ascii_tolower((char) key->value) == 'n' && is_introduced(key + 1)
               ? find_after(self, key, 1)
               : NULL;

  /* "Total: 7", but not "Call count: 22". */
  const gboolean is_qualified =
      key > self->tokens && key[-1].kind == KIND_WORD && key->gap == GAP_SPACE;

  return key->kind & ANY_SUM && !is_qualified ? find_after(self, key, 1) : NULL;
}

/* @seen has the kinds of the tokens up to @key. "Move 2 discs", "2 discs on B", "one disc at a
 * time" and a call in a trace tell of some of the discs. */
static HanoiClaimKind
classify(const Statement *self, const HanoiToken *key, guint64 value, HanoiTokenKind seen)
{
  if (key->kind & (KIND_MOVES | ANY_SUM))
    return seen & KIND_MINIMUM ? HANOI_CLAIM_MINIMUM : HANOI_CLAIM_MOVES;
  if (seen & KIND_VERB || key[1].kind == KIND_ON || self->kinds & KIND_IF ||
      key->kind == KIND_HANOI || (key->kind == KIND_DISC && value == 1))
    return HANOI_CLAIM_SOME_DISCS;
  return HANOI_CLAIM_DISCS;
}

static void
find_claims(Statement *self)
{
  HanoiTokenKind seen = KIND_END;

  if (self->tokens[0].n_digits > 0 && self->tokens[1].kind == KIND_END && self->tokens[0].value > 0)
    self->claims[self->n_claims++] =
        (HanoiClaim){self->tokens[0].value, HANOI_CLAIM_NUMBER, self->line};

  for (HanoiToken *key = self->tokens; key->kind != KIND_END; key++) {
    HanoiToken *number = find_number(self, key);

    seen |= key->kind;
    if (!number)
      continue;

    const HanoiClaim claim = {number->value, classify(self, key, number->value, seen), self->line};

    if (claim.value > 0)
      self->claims[self->n_claims++] = claim;
    if (claim.kind == HANOI_CLAIM_MINIMUM)
      seen &= ~KIND_MINIMUM;
    number->kind = KIND_FILLER; /* no other word may claim it */
  }
}

/* "1,023" was read as two numbers. */
static gboolean
is_thousands(const HanoiToken *before, const HanoiToken *token)
{
  return token->n_digits == 3 && token->gap == GAP_COMMA && before->n_digits > 0 &&
         before->value < G_MAXUINT64 / 1000 - 1;
}

/* Reads the first @length tokens of @phrase. */
static void
read_statement(Statement *self, const HanoiPhrase *phrase, const HanoiShape *shape, guint length)
{
  guint n_tokens = 0;

  for (guint i = 0; i < length; i++) {
    HanoiToken token = shape->tokens[i];

    /* Only the shape has room for the largest numbers. */
    if (token.kind & ANY_VALUE && hanoi_phrase_get_value(phrase, shape, i) < G_MAXUINT32)
      token.value = hanoi_phrase_get_value(phrase, shape, i);
    if (n_tokens > 0 && is_thousands(&self->tokens[n_tokens - 1], &token))
      self->tokens[n_tokens - 1].value = 1000 * self->tokens[n_tokens - 1].value + token.value;
    else
      self->tokens[n_tokens++] = token;
  }
  self->tokens[n_tokens] = self->tokens[n_tokens + 1] = (HanoiToken){0};
  self->kinds = shape->kinds;
  self->line = phrase->line;
  self->is_prose = length > LONGEST_PLAIN_LINE || shape->kinds & KIND_IF;
  self->n_claims = 0;
  find_claims(self);
}

/* Choosing which to believe */

static gboolean
is_size(const HanoiClaim *claim)
{
  return claim->kind == HANOI_CLAIM_DISCS || claim->kind == HANOI_CLAIM_SOME_DISCS;
}

/* Where the size was piped in and not echoed, what follows the prompt is the count of moves. */
static gboolean
is_really_moves(const Counts *self, const Statement *statement, const HanoiClaim *claim)
{
  const guint n_moves = self->list->moves->len;
  const gboolean is_power_of_two_less_one = (n_moves & (n_moves + 1)) == 0;

  return claim->kind == HANOI_CLAIM_DISCS && claim->value == n_moves &&
         n_moves >= LEAST_TELLING_MINIMUM && is_power_of_two_less_one &&
         (statement->kinds & KIND_PROMPT || statement->kinds == KIND_NUMBER);
}

static void
believe_before(Counts *self, Statement *statement)
{
  for (guint i = 0; i < statement->n_claims; i++) {
    HanoiClaim *claim = &statement->claims[i];

    if (claim->kind == HANOI_CLAIM_NUMBER && self->size_was_asked)
      claim->kind = HANOI_CLAIM_DISCS;
    if (is_really_moves(self, statement, claim))
      claim->kind = HANOI_CLAIM_MOVES;
    if (is_size(claim) && statement->is_prose && self->has_plain_size)
      continue;
    if (is_size(claim))
      self->size = MAX(self->size, claim->value);
    self->has_plain_size |= claim->kind == HANOI_CLAIM_DISCS && !statement->is_prose;
    g_array_append_vals(self->list->claims, claim, 1);
  }
}

/* "Four discs take 15 moves", below a list for three. */
static gboolean
is_of_another_puzzle(const Counts *self, const Statement *statement)
{
  const HanoiClaim *claims = statement->claims;

  if (statement->n_claims != 2 || self->size == 0 || is_size(claims) == is_size(claims + 1))
    return FALSE;
  return (is_size(claims) ? claims[0].value : claims[1].value) != self->size;
}

static void
believe_after(Counts *self, const Statement *statement)
{
  if (statement->is_prose || is_of_another_puzzle(self, statement))
    return;
  for (guint i = 0; i < statement->n_claims; i++) {
    const HanoiClaim *claim = &statement->claims[i];
    const gboolean is_page_number =
        claim->kind == HANOI_CLAIM_NUMBER && claim->value <= self->list->moves->len / 2 + 1;

    if (!is_page_number)
      g_array_append_vals(self->list->claims, claim, 1);
  }
}

/* Other counts among the moves are running totals, or come from a trace. */
static gboolean
states_larger_size(const Counts *self, const Statement *statement)
{
  for (guint i = 0; i < statement->n_claims; i++)
    if (statement->claims[i].kind == HANOI_CLAIM_DISCS && statement->claims[i].value > self->size)
      return self->size > 0 && !statement->is_prose;
  return FALSE;
}

static gboolean
asks_for_size(const HanoiShape *shape)
{
  return (shape->kinds & (KIND_DISCS | KIND_NUMBER)) == KIND_DISCS &&
         shape->tokens[shape->length].gap & GAP_COLON;
}

/* A shape that comes again and again is no statement about the whole list. */
static gboolean
may_hold_count(const HanoiShape *shape)
{
  return shape->kinds & KIND_NUMBER &&
         shape->n_phrases <= (shape->length == 1 ? MOST_LONE_NUMBERS : HANOI_MAX_DISCS);
}

guint
hanoi_counts_read(HanoiMoveList *list)
{
  if (list->prompt_length == 0 && !hanoi_move_list_has_skipped(list))
    return 0;

  const HanoiExtent extent = hanoi_move_list_find_extent(list);
  Counts self = {.list = list};
  Statement statement;
  guint second_size_line = 0;

  for (const HanoiPhrase *p = hanoi_phrases_first(list->phrases); p->line > 0;
       p = hanoi_phrase_next(p)) {
    const HanoiShape *shape = hanoi_phrases_get_shape(list->phrases, p);

    if (p == extent.first && list->prompt_length > 0) {
      read_statement(&statement, p, shape, MIN(list->prompt_length, shape->length));
      believe_before(&self, &statement);
    } else if (may_hold_count(shape) && hanoi_move_list_get_phrase(list, p) == HANOI_LINE_SKIPPED) {
      read_statement(&statement, p, shape, shape->length);
      if (p < extent.first)
        believe_before(&self, &statement);
      else if (p >= extent.end)
        believe_after(&self, &statement);
      else if (second_size_line == 0 && states_larger_size(&self, &statement))
        second_size_line = p->line;
    }
    self.size_was_asked = asks_for_size(shape);
  }
  return second_size_line;
}
