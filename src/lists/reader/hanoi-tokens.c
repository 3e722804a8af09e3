#include "hanoi-tokens.h"

#define ANY_STEP (KIND_VERB | KIND_STEP)

typedef struct {
  HanoiTokens *tokens;
  const char *p, *end;
  guint16 gap;
  gboolean is_in_angles;
} Lexer;

/* NUL past the end. */
static inline guchar
peek(const Lexer *lexer, gsize offset)
{
  return offset < (gsize) (lexer->end - lexer->p) ? lexer->p[offset] : '\0';
}

static gsize
count_digits(const Lexer *lexer, gsize offset)
{
  gsize count = 0;

  while (g_ascii_isdigit(peek(lexer, offset + count)))
    count++;
  return count;
}

static inline HanoiToken *
push(Lexer *lexer, HanoiTokenKind kind, guint32 value)
{
  HanoiTokens *tokens = lexer->tokens;

  if (!tokens->at || tokens->length == tokens->capacity) {
    tokens->capacity = MAX(32, 2 * tokens->capacity);
    tokens->at = g_renew(HanoiToken, tokens->at, tokens->capacity);
  }
  tokens->at[tokens->length] = (HanoiToken){value, kind, lexer->gap, 0};
  lexer->gap = 0;
  return &tokens->at[tokens->length++];
}

static gboolean
follows(const Lexer *lexer, HanoiTokenKind kinds)
{
  return lexer->tokens->length > 0 && lexer->tokens->at[lexer->tokens->length - 1].kind & kinds;
}

/* Dates and times, such as 2024-01-31 and 9:05:59.250. */
static gboolean
skip_timestamp(Lexer *lexer)
{
  const guchar mark = peek(lexer, 0);
  const gsize second = mark >= '-' && mark <= ':' ? count_digits(lexer, 1) : 0;

  if (second == 0 || peek(lexer, 1 + second) != mark || count_digits(lexer, second + 2) < 2)
    return FALSE;
  lexer->p += second + 2 + count_digits(lexer, second + 2);
  if (mark == ':' && strchr(".,", peek(lexer, 0)) && count_digits(lexer, 1) > 2)
    lexer->p += 1 + count_digits(lexer, 1);
  return TRUE;
}

/* Skips what may follow a number's digits. FALSE if that makes it something else: 0.25, 2^n. */
static gboolean
skip_number_ending(Lexer *lexer)
{
  const guchar next = peek(lexer, 0);
  const char ending[] = {' ', (char) next, (char) peek(lexer, 1), '\0'};

  if (next == '^' || (next == '*' && ending[2] == '*' && g_ascii_isalnum(peek(lexer, 2)))) {
    lexer->p += next == '^' ? 1 : 2;
    lexer->p += count_digits(lexer, 0);
    return FALSE;
  }
  if (next == '.') {
    const gsize decimals = count_digits(lexer, 1);
    const gboolean is_whole = peek(lexer, 1) == '0' && peek(lexer, decimals) == '0';
    /* "1.0->2" is a step and a move, but "1.0,2.0" comes from a spreadsheet. */
    if (decimals == 0 || (decimals == 1 && (!is_whole || peek(lexer, 2) == '-')))
      return TRUE;
    lexer->p += 1 + decimals;
    return is_whole;
  }
  if (next >= 'n' && ending[2] && !g_ascii_islower(peek(lexer, 2)) &&
      strstr(" st nd rd th", ending))
    lexer->p += 2;
  return TRUE;
}

static void
read_number(Lexer *lexer)
{
  const char *start = lexer->p;
  guint64 value = 0;

  for (; g_ascii_isdigit(peek(lexer, 0)); lexer->p++)
    if (!g_uint64_checked_mul(&value, value, 10) ||
        !g_uint64_checked_add(&value, value, *lexer->p - '0'))
      value = G_MAXUINT64;
  const gsize digits = lexer->p - start;

  if (peek(lexer, 0) > ' ' && skip_timestamp(lexer))
    return;
  if (value >= G_MAXUINT32)
    lexer->tokens->beyond = value;
  if (peek(lexer, 0) > ' ' && !skip_number_ending(lexer))
    push(lexer, KIND_WORD, 0);
  else
    push(lexer, KIND_NUMBER, MIN(value, G_MAXUINT32))->digits = MIN(digits, G_MAXUINT8);
}

static int
find_taught_name(const Lexer *lexer)
{
  for (guint i = 0; i < lexer->tokens->n_taught; i++) {
    const HanoiSpan name = lexer->tokens->names[i].text;
    const gssize length = name.end - name.start;
    if (length <= lexer->end - lexer->p && memcmp(lexer->p, name.start, length) == 0 &&
        !(g_ascii_isalpha(name.end[-1]) && g_ascii_islower(peek(lexer, length))))
      return (int) i;
  }
  return -1;
}

/* The length of an accent or an accented Latin letter, in UTF-8 or in one byte; or 0. */
static gsize
measure_accent(const Lexer *lexer)
{
  const guchar first = peek(lexer, 0);
  const guchar second = peek(lexer, 1);

  if (first < 0x80 || second < 0x80)
    return first >= 0xC0;
  return ((first >= 0xC3 && first <= 0xC9) || first == 0xCC) && second < 0xC0 ? 2 : 0;
}

/* A word is Latin, or else a run of bytes outside ASCII. A capital after a small letter begins a
 * new one, as in "fromPeg". So does the last of two capitals, as in "to CMove disc". */
static void
skip_word(Lexer *lexer)
{
  const gboolean is_latin = peek(lexer, 0) < 0x80 || measure_accent(lexer) > 0;
  gboolean is_upper = peek(lexer, 0) < 'a' && !g_ascii_islower(peek(lexer, 2));

  lexer->p += MAX(measure_accent(lexer), 1);
  while (!is_latin && peek(lexer, 0) >= 0x80 && find_taught_name(lexer) < 0)
    lexer->p++;
  for (guchar c; is_latin && (c = peek(lexer, 0)) >= 'A';) {
    const gsize size = (c >= 'a' && c <= 'z') || (c <= 'Z' && is_upper) ? 1 : measure_accent(lexer);
    if (size == 0)
      break;
    lexer->p += size;
    is_upper &= c <= 'Z';
  }
}

static void
push_word(Lexer *lexer, HanoiSpan word)
{
  HanoiTokens *tokens = lexer->tokens;
  const guchar first = *word.start;
  const guint32 hash = hanoi_words_hash(word);
  const HanoiMeaning meaning = hanoi_words_look_up(hash);
  const HanoiTokenKind kind = meaning.kind;
  guint name = 0;

  if (peek(lexer, 0) == '(' && peek(lexer, 1) == 's' && peek(lexer, 2) == ')') {
    lexer->p += 3;
    push(lexer, kind & KIND_DISC ? KIND_DISCS : kind & ANY_STEP ? KIND_MOVES : KIND_WORD, hash);
  } else if (kind & KIND_NAME && !(meaning.value == NAME_SPARE && count_digits(lexer, 0) > 0)) {
    while (name < tokens->n_names && tokens->names[name].hash != hash)
      name++;
    if (name == tokens->n_names)
      tokens->names[tokens->n_names++] = (HanoiName){word, hash, meaning.value};
    push(lexer, kind, name);
  } else if (kind & (KIND_WORD | KIND_NAME)) {
    /* An ending changes with the value that it hangs on, but Chinese and Japanese have none. */
    const gboolean is_attached = !(lexer->gap & ~GAP_DASH) && follows(lexer, ANY_VALUE);
    push(lexer, KIND_WORD, is_attached && first > 'Z' && (first < 0xE3 || first > 0xE9) ? 0 : hash);
  } else if (kind != KIND_FILLER) {
    push(lexer, kind, kind == KIND_NUMBER ? meaning.value : hash);
  }
}

static void
read_word(Lexer *lexer)
{
  const char *start = lexer->p;
  const int name = find_taught_name(lexer);

  if (name >= 0) {
    lexer->p += lexer->tokens->names[name].text.end - lexer->tokens->names[name].text.start;
    push(lexer, KIND_NAME, name);
    return;
  }
  skip_word(lexer);
  const gsize length = lexer->p - start;
  const char *pegs = *start < 'a' ? "ABCDE" : "abcd";

  if (length == 1 && g_ascii_isdigit(peek(lexer, 0)) && strchr("dDpPrRtT", *start)) {
    push(lexer, g_ascii_tolower(*start) == 'd' ? KIND_DISC : KIND_PEG, 0);
  } else if (length == 1 && g_ascii_isalpha(*start)) {
    push(lexer, KIND_LETTER, (guchar) *start);
  } else if (length == 2 && strchr(pegs, start[0]) && strchr(pegs, start[1])) {
    push(lexer, KIND_LETTER, (guchar) start[0]);
    push(lexer, KIND_LETTER, (guchar) start[1]);
  } else {
    lexer->p += length == 2 && peek(lexer, 0) == 'N' && memcmp(start, "Na", 2) == 0;
    push_word(lexer, (HanoiSpan){start, lexer->p});
  }
}

/* A back arrow, or a bracket as in <A> or <left>. */
static void
read_after_less_than(Lexer *lexer)
{
  const char *start = lexer->p;

  while (peek(lexer, 0) == '-' || peek(lexer, 0) == '=')
    lexer->p++;
  lexer->is_in_angles = lexer->p == start;
  if (lexer->is_in_angles)
    lexer->gap |= GAP_OPEN;
  else if (peek(lexer, 0) == '>')
    push(lexer, KIND_MISSING, *lexer->p++);
  else
    push(lexer, KIND_BACK_ARROW, 0);
}

static void
read_mark(Lexer *lexer, guchar c)
{
  static const guint16 gaps[128] = {
      [' '] = GAP_SPACE, ['\t'] = GAP_SPACE, [','] = GAP_COMMA, [';'] = GAP_CELL,
      ['|'] = GAP_CELL,  [':'] = GAP_COLON,  ['?'] = GAP_COLON, ['='] = GAP_EQUALS,
      ['.'] = GAP_DOT,   ['/'] = GAP_SLASH,  ['#'] = GAP_HASH,  ['('] = GAP_OPEN,
      ['['] = GAP_OPEN,  ['{'] = GAP_OPEN,   [')'] = GAP_CLOSE, [']'] = GAP_CLOSE,
      ['}'] = GAP_CLOSE,
  };
  const gboolean has_shaft = lexer->gap & (GAP_DASH | GAP_EQUALS);
  const gboolean expects_value =
      lexer->tokens->length == 0 || lexer->gap & (GAP_COMMA | GAP_OPEN) ||
      (lexer->gap == GAP_SPACE && follows(lexer, ANY_LINK | KIND_FROM | KIND_DISC | KIND_PEG));

  if (c == '>' && lexer->is_in_angles && !has_shaft) {
    lexer->gap |= GAP_CLOSE;
    lexer->is_in_angles = FALSE;
  } else if (c == '>') {
    /* At the start of a line it is a quotation mark or a prompt. */
    if (!follows(lexer, KIND_ARROW) && (has_shaft || lexer->tokens->length > 0))
      push(lexer, KIND_ARROW, 0);
  } else if (c == '<') {
    read_after_less_than(lexer);
  } else if (c == '-' && count_digits(lexer, 0) > 0 && !(lexer->gap & GAP_DASH) && expects_value) {
    lexer->p += count_digits(lexer, 0);
    push(lexer, KIND_MISSING, 0);
  } else if (c == '-') {
    lexer->gap |= lexer->gap & GAP_DASH ? GAP_DASHES : GAP_DASH;
  } else if (c == '\\' && peek(lexer, 0) == 'n') {
    lexer->p++;
    lexer->gap |= GAP_CELL;
  } else {
    lexer->gap |= gaps[c] | (c == '[' && gaps[peek(lexer, 0) & 0x7F] == GAP_OPEN) * GAP_NEST;
  }
}

void
hanoi_tokens_read(HanoiTokens *self, HanoiSpan line)
{
  Lexer lexer = {self, line.start, line.end,
                 .gap = self->capacity > 0 ? self->at[self->length].gap : 0};

  while (lexer.p < lexer.end) {
    const guchar c = *lexer.p;
    if (c == ' ') {
      lexer.p++;
      lexer.gap |= GAP_SPACE;
    } else if (g_ascii_isdigit(c)) {
      read_number(&lexer);
    } else if (c >= 0x80 || g_ascii_isalpha(c)) {
      read_word(&lexer);
    } else {
      lexer.p++;
      read_mark(&lexer, c);
    }
  }
  push(&lexer, KIND_END, 0);
  self->length--;
}
