#include "hanoi-tokens.h"

/* A word such as "AC" makes two. */
#define MOST_TOKENS_AT_ONCE 2

/* The value of a token that stands for any word. */
#define SOME_WORD 0

/* NUL past the end. */
static inline guchar
peek(const HanoiLexer *self, gsize offset)
{
  return offset < (gsize) (self->rest.end - self->rest.start) ? self->rest.start[offset] : '\0';
}

static inline void
skip(HanoiLexer *self, gsize length)
{
  self->rest.start += length;
}

static gsize
count_digits(const HanoiLexer *self, gsize offset)
{
  gsize count = 0;

  while (g_ascii_isdigit(peek(self, offset + count)))
    count++;
  return count;
}

static inline HanoiToken *
push(HanoiLexer *self, HanoiTokenKind kind, guint64 value)
{
  HanoiToken *token = &self->tokens[self->length++];

  *token = (HanoiToken){.value = value, .kind = kind, .gap = self->gap};
  self->gap = 0;
  return token;
}

static gboolean
follows(const HanoiLexer *self, HanoiTokenKind kinds)
{
  return self->length > 0 && self->tokens[self->length - 1].kind & kinds;
}

/* Numbers */

/* What follows the first number of 2024-01-31 or 9:05:59.250. */
static gboolean
skip_rest_of_timestamp(HanoiLexer *self)
{
  const guchar mark = peek(self, 0);
  const gsize second = strchr("-./:", mark) ? count_digits(self, 1) : 0;
  const gsize third =
      second > 0 && peek(self, 1 + second) == mark ? count_digits(self, second + 2) : 0;

  if (third < 2)
    return FALSE;
  skip(self, second + third + 2);
  if (mark == ':' && (peek(self, 0) == '.' || peek(self, 0) == ',') && count_digits(self, 1) > 2)
    skip(self, 1 + count_digits(self, 1));
  return TRUE;
}

/* 2^n or 2**3. */
static gboolean
skip_exponent(HanoiLexer *self)
{
  if (peek(self, 0) == '^')
    skip(self, 1);
  else if (peek(self, 0) == '*' && peek(self, 1) == '*' && g_ascii_isalnum(peek(self, 2)))
    skip(self, 2);
  else
    return FALSE;
  skip(self, count_digits(self, 0));
  return TRUE;
}

/* Returns whether the number is a fraction, as 0.25 is. 3.0 is whole, and in "1.2 -> 3" and
 * "1.0->2" the dot parts a step from its move. */
static gboolean
skip_decimals(HanoiLexer *self)
{
  const gsize n_decimals = peek(self, 0) == '.' ? count_digits(self, 1) : 0;
  const gboolean is_whole = peek(self, 1) == '0' && peek(self, n_decimals) == '0';

  if (n_decimals == 0 || (n_decimals == 1 && (!is_whole || peek(self, 2) == '-')))
    return FALSE;
  skip(self, 1 + n_decimals);
  return !is_whole;
}

/* The "rd" of "3rd". */
static gboolean
skip_ordinal_ending(HanoiLexer *self)
{
  const char ending[] = {' ', (char) peek(self, 0), (char) peek(self, 1), ' ', '\0'};

  if (!ending[1] || !ending[2] || g_ascii_islower(peek(self, 2)) ||
      !strstr(" st nd rd th ", ending))
    return FALSE;
  skip(self, 2);
  return TRUE;
}

static void
read_number(HanoiLexer *self)
{
  guint64 value = 0;
  gsize n_digits = 0;
  gboolean is_ordinal = FALSE;

  for (; g_ascii_isdigit(peek(self, 0)); skip(self, 1), n_digits++)
    if (!g_uint64_checked_mul(&value, value, 10) ||
        !g_uint64_checked_add(&value, value, peek(self, 0) - '0'))
      value = G_MAXUINT64;

  if (peek(self, 0) > ' ') {
    if (skip_rest_of_timestamp(self))
      return;
    if (skip_exponent(self) || skip_decimals(self)) {
      push(self, KIND_WORD, SOME_WORD);
      return;
    }
    is_ordinal = skip_ordinal_ending(self);
  }

  HanoiToken *number = push(self, KIND_NUMBER, value);

  number->n_digits = MIN(n_digits, G_MAXUINT8);
  number->is_ordinal = is_ordinal;
}

/* Words */

static const HanoiSpelling *
find_taught_name(const HanoiLexer *self)
{
  for (guint i = 0; i < self->spellings.n_taught; i++) {
    const HanoiSpan name = self->spellings.at[i].text;
    const gssize length = name.end - name.start;
    const gboolean word_goes_on =
        g_ascii_isalpha(name.end[-1]) && g_ascii_islower(peek(self, length));

    if (length <= self->rest.end - self->rest.start && !word_goes_on &&
        memcmp(self->rest.start, name.start, length) == 0)
      return &self->spellings.at[i];
  }
  return NULL;
}

/* The length of an accent or an accented Latin letter, in UTF-8 or in one byte; or 0. */
static gsize
measure_accent(const HanoiLexer *self)
{
  const guchar first = peek(self, 0);
  const guchar second = peek(self, 1);
  const gboolean begins_latin_letter = first >= 0xC3 && first <= 0xC9;
  const gboolean begins_accent = first == 0xCC;

  if (first < 0x80 || second < 0x80)
    return first >= 0xC0 ? 1 : 0;
  return (begins_latin_letter || begins_accent) && second < 0xC0 ? 2 : 0;
}

/* A capital after a small letter begins a new word, as in "fromPeg". So does the second of two
 * capitals before small letters, as in "to CMove disc". */
static void
skip_latin_word(HanoiLexer *self)
{
  gboolean is_in_capitals = peek(self, 0) < 'a' && !g_ascii_islower(peek(self, 2));

  skip(self, peek(self, 0) < 0x80 ? 1 : measure_accent(self));
  for (;;) {
    const guchar c = peek(self, 0);

    if (c >= 'a' && c <= 'z')
      is_in_capitals = FALSE;
    if ((c >= 'a' && c <= 'z') || (is_in_capitals && c >= 'A' && c <= 'Z'))
      skip(self, 1);
    else if (c >= 0x80 && measure_accent(self) > 0)
      skip(self, measure_accent(self));
    else
      return;
  }
}

/* In other scripts a word is any run of bytes outside ASCII. */
static HanoiSpan
take_word(HanoiLexer *self)
{
  const char *start = self->rest.start;

  if (peek(self, 0) < 0x80 || measure_accent(self) > 0) {
    skip_latin_word(self);
  } else {
    do
      skip(self, 1);
    while (peek(self, 0) >= 0x80 && !find_taught_name(self));
  }
  if (self->rest.start - start == 2 && peek(self, 0) == 'N' && memcmp(start, "Na", 2) == 0)
    skip(self, 1); /* "NaN" is one word */
  return (HanoiSpan){start, self->rest.start};
}

HanoiSpan
hanoi_spellings_find(const HanoiSpellings *self, guint32 hash)
{
  for (guint i = 0; i < self->length; i++)
    if (self->at[i].hash == hash)
      return self->at[i].text;
  return (HanoiSpan){NULL, NULL};
}

static void
push_name(HanoiLexer *self, HanoiSpan word, guint32 hash)
{
  HanoiSpellings *spellings = &self->spellings;

  if (!hanoi_spellings_find(spellings, hash).start && spellings->length < HANOI_MAX_SPELLINGS)
    spellings->at[spellings->length++] = (HanoiSpelling){word, hash};
  push(self, KIND_NAME, hash);
}

/* In Korean or Hungarian an ending changes with the value that it hangs on ("A-ról", "B-ről"), so
 * all endings count as one word. Chinese and Japanese, which begin with these bytes, have none. */
static gboolean
is_ending(const HanoiLexer *self, HanoiSpan word)
{
  const guchar first = *word.start;
  const gboolean is_chinese_or_japanese = first >= 0xE3 && first <= 0xE9;

  return (self->gap & ~GAP_DASH) == 0 && follows(self, ANY_VALUE) && first > 'Z' &&
         !is_chinese_or_japanese;
}

static HanoiTokenKind
make_plural(HanoiTokenKind kind)
{
  if (kind == KIND_DISC)
    return KIND_DISCS;
  return kind & (KIND_VERB | KIND_STEP) ? KIND_MOVES : KIND_WORD;
}

static void
push_word(HanoiLexer *self, HanoiSpan word)
{
  const guint32 hash = hanoi_words_hash(word);
  const HanoiMeaning meaning = hanoi_words_look_up(hash);

  if (peek(self, 0) == '(' && peek(self, 1) == 's' && peek(self, 2) == ')') {
    skip(self, strlen("(s)"));
    push(self, make_plural(meaning.kind), hash);
  } else if (meaning.kind == KIND_NAME && meaning.value == NAME_SPARE &&
             count_digits(self, 0) > 0) {
    push(self, KIND_WORD, hash); /* "aux2" is one of several */
  } else if (meaning.kind == KIND_NAME) {
    push_name(self, word, hash);
  } else if (meaning.kind == KIND_WORD) {
    push(self, KIND_WORD, is_ending(self, word) ? SOME_WORD : hash);
  } else if (meaning.kind != KIND_FILLER) {
    push(self, meaning.kind, meaning.kind == KIND_NUMBER ? meaning.value : hash);
  }
}

/* Before a digit, as in "D1" and "P2", some letters are short for disc, peg, rod and tower. */
static void
push_letter(HanoiLexer *self, char letter)
{
  if (g_ascii_isdigit(peek(self, 0)) && strchr("dDpPrRtT", letter))
    push(self, g_ascii_tolower(letter) == 'd' ? KIND_DISC : KIND_PEG, SOME_WORD);
  else
    push(self, KIND_LETTER, (guchar) letter);
}

/* "AC" or "ac". With an E, small letters would spell "de" and "be". */
static gboolean
is_pair_of_pegs(HanoiSpan word)
{
  const char *pegs = *word.start < 'a' ? "ABCDE" : "abcd";

  return word.end - word.start == 2 && strchr(pegs, word.start[0]) && strchr(pegs, word.start[1]);
}

static void
read_word(HanoiLexer *self)
{
  const HanoiSpelling *name = self->spellings.n_taught > 0 ? find_taught_name(self) : NULL;

  if (name) {
    skip(self, name->text.end - name->text.start);
    push(self, KIND_NAME, name->hash);
    return;
  }

  const HanoiSpan word = take_word(self);

  if (word.end - word.start == 1 && g_ascii_isalpha(*word.start)) {
    push_letter(self, *word.start);
  } else if (is_pair_of_pegs(word)) {
    push(self, KIND_LETTER, (guchar) word.start[0]);
    push(self, KIND_LETTER, (guchar) word.start[1]);
  } else {
    push_word(self, word);
  }
}

/* Marks. Each function is called with the mark already skipped. */

static const guint16 gaps[128] = {
    ['\t'] = GAP_SPACE, [','] = GAP_COMMA, [';'] = GAP_CELL,   ['|'] = GAP_CELL,
    [':'] = GAP_COLON,  ['?'] = GAP_COLON, ['='] = GAP_EQUALS, ['.'] = GAP_DOT,
    ['/'] = GAP_SLASH,  ['#'] = GAP_HASH,  ['('] = GAP_OPEN,   ['['] = GAP_OPEN,
    ['{'] = GAP_OPEN,   [')'] = GAP_CLOSE, [']'] = GAP_CLOSE,  ['}'] = GAP_CLOSE,
};

/* A back arrow, or a bracket as in <A>. "<->" has no direction. */
static void
read_less_than(HanoiLexer *self)
{
  const char *start = self->rest.start;

  while (peek(self, 0) == '-' || peek(self, 0) == '=')
    skip(self, 1);
  self->is_in_angles = self->rest.start == start;
  if (self->is_in_angles) {
    self->gap |= GAP_OPEN;
  } else if (peek(self, 0) == '>') {
    skip(self, 1);
    push(self, KIND_MISSING, '>');
  } else {
    push(self, KIND_BACK_ARROW, 0);
  }
}

/* An arrow or a bracket. At the start of a line it is a quotation mark or a prompt. */
static void
read_greater_than(HanoiLexer *self)
{
  const gboolean has_shaft = self->gap & (GAP_DASH | GAP_EQUALS);

  if (self->is_in_angles && !has_shaft) {
    self->gap |= GAP_CLOSE;
    self->is_in_angles = FALSE;
  } else if (!follows(self, KIND_ARROW) && (has_shaft || self->length > 0)) {
    push(self, KIND_ARROW, 0);
  }
}

/* Where a value is due, "-1" is a negative number. In "3-1" the dash parts two pegs. */
static void
read_dash(HanoiLexer *self)
{
  const HanoiTokenKind labels = ANY_LINK | KIND_FROM | KIND_DISC | KIND_PEG | KIND_VERB | KIND_WORD;
  const gboolean value_is_due = self->length == 0 || self->gap & (GAP_COMMA | GAP_OPEN) ||
                                (self->gap == GAP_SPACE && follows(self, labels));

  if (self->gap & GAP_DASH) {
    self->gap |= GAP_DASHES;
  } else if (value_is_due && count_digits(self, 0) > 0) {
    skip(self, count_digits(self, 0));
    push(self, KIND_MISSING, 0);
  } else {
    self->gap |= GAP_DASH;
  }
}

static void
read_mark(HanoiLexer *self, guchar mark)
{
  const guchar next = peek(self, 0);

  if (mark == '>') {
    read_greater_than(self);
  } else if (mark == '<') {
    read_less_than(self);
  } else if (mark == '-') {
    read_dash(self);
  } else if (mark == '\\' && next == 'n') {
    skip(self, 1);
    self->gap |= GAP_CELL;
  } else if (mark == '[' && next < G_N_ELEMENTS(gaps) && gaps[next] == GAP_OPEN) {
    self->gap |= GAP_OPEN | GAP_NEST;
  } else {
    self->gap |= gaps[mark];
  }
}

static void
fill_window(HanoiLexer *self)
{
  while (self->rest.start < self->rest.end && self->length + MOST_TOKENS_AT_ONCE <= HANOI_WINDOW) {
    const guchar c = *self->rest.start;

    if (c == ' ') {
      skip(self, 1);
      self->gap |= GAP_SPACE;
    } else if (g_ascii_isdigit(c)) {
      read_number(self);
    } else if (c >= 0x80 || g_ascii_isalpha(c)) {
      read_word(self);
    } else {
      skip(self, 1);
      read_mark(self, c);
    }
  }
  self->tokens[self->length] = (HanoiToken){.kind = KIND_END, .gap = self->gap};
}

void
hanoi_lexer_start(HanoiLexer *self, HanoiSpan line)
{
  self->length = 0;
  self->gap = 0;
  hanoi_lexer_append(self, line);
}

void
hanoi_lexer_append(HanoiLexer *self, HanoiSpan line)
{
  self->rest = line;
  self->is_in_angles = FALSE;
  fill_window(self);
}

void
hanoi_lexer_advance(HanoiLexer *self, guint n_tokens)
{
  self->length -= n_tokens;
  memmove(self->tokens, self->tokens + n_tokens, self->length * sizeof *self->tokens);
  fill_window(self);
}
