#include "hanoi-tokens.h"

typedef struct {
  HanoiTokens *tokens;
  const char *p;
  const char *end;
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

static inline void
push(Lexer *lexer, HanoiTokenKind kind, guint32 value)
{
  HanoiTokens *tokens = lexer->tokens;

  if (tokens->length == tokens->capacity) {
    tokens->capacity = MAX(32, 2 * tokens->capacity);
    tokens->at = g_renew(HanoiToken, tokens->at, tokens->capacity);
  }
  tokens->at[tokens->length++] = (HanoiToken){value, lexer->gap, kind, 0};
  lexer->gap = 0;
}

static gboolean
follows(const Lexer *lexer, guint32 kinds)
{
  const HanoiTokens *tokens = lexer->tokens;

  return tokens->length > 0 && hanoi_token_is(&tokens->at[tokens->length - 1], kinds);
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
  if (mark == ':' && (peek(lexer, 0) == '.' || peek(lexer, 0) == ',') && count_digits(lexer, 1) > 2)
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
    gsize zeros = 0;

    while (peek(lexer, 1 + zeros) == '0')
      zeros++;
    /* "1.0->2" is a step and a move, but "1.0,2.0" comes from a spreadsheet. */
    if (decimals == 0 || (decimals == 1 && (zeros == 0 || peek(lexer, 2) == '-')))
      return TRUE;
    lexer->p += 1 + decimals;
    return zeros == decimals;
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
  if (peek(lexer, 0) > ' ' && !skip_number_ending(lexer)) {
    push(lexer, HANOI_TOKEN_WORD, 0);
    return;
  }
  push(lexer, HANOI_TOKEN_NUMBER, MIN(value, G_MAXUINT32));
  lexer->tokens->at[lexer->tokens->length - 1].digits = MIN(digits, G_MAXUINT8);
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

/* The length of an accented Latin letter, in UTF-8 or in one byte; or 0. */
static gsize
measure_accent(const Lexer *lexer)
{
  const guchar first = peek(lexer, 0);
  const guchar second = peek(lexer, 1);

  if (first < 0x80 || second < 0x80)
    return first >= 0xC0;
  return first >= 0xC3 && first <= 0xC9 && second < 0xC0 ? 2 : 0;
}

/* A word is Latin, or else a run of bytes outside ASCII. A capital after a small letter begins a
 * new one, as in "fromPeg". So does the last of two capitals, as in "to CMove disc". */
static void
skip_word(Lexer *lexer)
{
  gboolean ends_at_capital = g_ascii_isupper(peek(lexer, 1)) && g_ascii_islower(peek(lexer, 2));

  if (peek(lexer, 0) >= 0x80 && measure_accent(lexer) == 0) {
    do
      lexer->p++;
    while (peek(lexer, 0) >= 0x80 && find_taught_name(lexer) < 0);
    return;
  }
  lexer->p += MAX(measure_accent(lexer), 1);
  ends_at_capital |= g_ascii_islower(lexer->p[-1]);
  for (guchar c; (c = peek(lexer, 0)) >= 'A';) {
    if (c >= 'a' && c <= 'z') {
      lexer->p++;
      ends_at_capital = TRUE;
    } else if (c <= 'Z' && !ends_at_capital) {
      lexer->p++;
    } else if (measure_accent(lexer) > 0) {
      lexer->p += measure_accent(lexer);
    } else {
      return;
    }
  }
}

static guint
index_name(HanoiTokens *tokens, HanoiName name)
{
  for (guint i = 0; i < tokens->n_names; i++)
    if (tokens->names[i].hash == name.hash)
      return i;
  g_assert(tokens->n_names < HANOI_MAX_NAMES);
  tokens->names[tokens->n_names] = name;
  return tokens->n_names++;
}

static void
push_word(Lexer *lexer, HanoiSpan word)
{
  const guchar first = *word.start;
  const guint32 hash = hanoi_words_hash(word);
  const HanoiMeaning *meaning = hanoi_words_look_up(hash);
  const gboolean is_numbered =
      meaning->value == HANOI_NAME_SPARE && g_ascii_isdigit(peek(lexer, 0));
  const HanoiTokenKind kind = is_numbered ? HANOI_TOKEN_WORD : meaning->kind; /* "aux2" */

  if (peek(lexer, 0) == '(' && peek(lexer, 1) == 's' && peek(lexer, 2) == ')') {
    lexer->p += 3;
    push(lexer,
         kind == HANOI_TOKEN_DISC                               ? HANOI_TOKEN_DISCS
         : kind == HANOI_TOKEN_VERB || kind == HANOI_TOKEN_STEP ? HANOI_TOKEN_MOVES
                                                                : HANOI_TOKEN_WORD,
         hash);
  } else if (kind == HANOI_TOKEN_NAME) {
    push(lexer, kind, index_name(lexer->tokens, (HanoiName){word, hash, meaning->value}));
  } else if (kind == HANOI_TOKEN_WORD) {
    /* An ending changes with the value that it hangs on, but Chinese and Japanese have none. */
    const gboolean is_ending = !(lexer->gap & ~HANOI_GAP_DASH) && follows(lexer, HANOI_VALUES) &&
                               first > 'Z' && (first < 0xE3 || first > 0xE9);

    push(lexer, kind, is_ending ? 0 : hash);
  } else if (kind != HANOI_TOKEN_FILLER) {
    push(lexer, kind, kind == HANOI_TOKEN_NUMBER ? meaning->value : hash);
  }
}

static gboolean
is_peg_letter(char c)
{
  return (c >= 'A' && c <= 'E') || (c >= 'a' && c <= 'd');
}

static void
read_word(Lexer *lexer)
{
  const char *start = lexer->p;
  const int name = find_taught_name(lexer);

  if (name >= 0) {
    lexer->p += lexer->tokens->names[name].text.end - lexer->tokens->names[name].text.start;
    push(lexer, HANOI_TOKEN_NAME, name);
    return;
  }
  skip_word(lexer);
  lexer->p += peek(lexer, 0) == 'N' && lexer->p - start == 2 && memcmp(start, "Na", 2) == 0;

  const gsize length = lexer->p - start;

  if (length == 1 && g_ascii_isdigit(peek(lexer, 0)) && strchr("dDpPrRtT", *start))
    push(lexer, (*start | 0x20) == 'd' ? HANOI_TOKEN_DISC : HANOI_TOKEN_PEG, 0);
  else if (length == 1 ? g_ascii_isalpha(*start)
                       : length == 2 && is_peg_letter(start[0]) && is_peg_letter(start[1]) &&
                             (start[0] & 0x20) == (start[1] & 0x20))
    for (const char *p = start; p < lexer->p; p++)
      push(lexer, HANOI_TOKEN_LETTER, (guchar) *p);
  else
    push_word(lexer, (HanoiSpan){start, lexer->p});
}

/* A back arrow, HTML such as <li> or </td>, or a bracket as in <A> or <left>. */
static void
read_after_less_than(Lexer *lexer)
{
  const gsize start = peek(lexer, 0) == '/';
  gsize end = start;

  while (g_ascii_islower(peek(lexer, end)))
    end++;

  const guint32 hash = hanoi_words_hash((HanoiSpan){lexer->p + start, lexer->p + end});

  if (peek(lexer, 0) == '-' || peek(lexer, 0) == '=') {
    while (peek(lexer, 0) == '-' || peek(lexer, 0) == '=')
      lexer->p++;
    push(lexer, peek(lexer, 0) == '>' ? HANOI_TOKEN_MISSING : HANOI_TOKEN_BACK_ARROW, 0);
    lexer->p += peek(lexer, 0) == '>';
  } else if (end > start && peek(lexer, end) == '>' && (end > 1 || *lexer->p == 'p') &&
             hanoi_words_look_up(hash)->kind == HANOI_TOKEN_WORD) {
    lexer->p += end + 1;
    lexer->gap |= HANOI_GAP_SPACE;
  } else {
    lexer->gap |= HANOI_GAP_OPEN;
    lexer->is_in_angles = TRUE;
  }
}

static void
read_dash(Lexer *lexer)
{
  const guint32 before_value = HANOI_LINKS | HANOI_KIND(FROM) | HANOI_KIND(DISC) | HANOI_KIND(PEG);

  if (g_ascii_isdigit(peek(lexer, 0)) && !(lexer->gap & HANOI_GAP_DASH) &&
      (lexer->tokens->length == 0 || lexer->gap & (HANOI_GAP_COMMA | HANOI_GAP_OPEN) ||
       (lexer->gap == HANOI_GAP_SPACE && follows(lexer, before_value)))) {
    lexer->p += count_digits(lexer, 0);
    push(lexer, HANOI_TOKEN_MISSING, 0);
  } else {
    lexer->gap |= lexer->gap & HANOI_GAP_DASH ? HANOI_GAP_DASHES : HANOI_GAP_DASH;
  }
}

static void
read_mark(Lexer *lexer, guchar c)
{
  static const guint16 gaps[128] = {
      [' '] = HANOI_GAP_SPACE, ['\t'] = HANOI_GAP_SPACE, [','] = HANOI_GAP_COMMA,
      [';'] = HANOI_GAP_CELL,  ['|'] = HANOI_GAP_CELL,   [':'] = HANOI_GAP_COLON,
      ['?'] = HANOI_GAP_COLON, ['='] = HANOI_GAP_EQUALS, ['.'] = HANOI_GAP_DOT,
      ['/'] = HANOI_GAP_SLASH, ['#'] = HANOI_GAP_HASH,   ['('] = HANOI_GAP_OPEN,
      ['['] = HANOI_GAP_OPEN,  ['{'] = HANOI_GAP_OPEN,   [')'] = HANOI_GAP_CLOSE,
      [']'] = HANOI_GAP_CLOSE, ['}'] = HANOI_GAP_CLOSE,
  };
  const gboolean has_shaft = (lexer->gap & (HANOI_GAP_DASH | HANOI_GAP_EQUALS)) != 0;

  if (c == '>' && lexer->is_in_angles && !has_shaft) {
    lexer->gap |= HANOI_GAP_CLOSE;
    lexer->is_in_angles = FALSE;
  } else if (c == '>') {
    /* At the start of a line it is a quotation mark or a prompt. */
    if (!follows(lexer, HANOI_KIND(ARROW)) && (has_shaft || lexer->tokens->length > 0))
      push(lexer, HANOI_TOKEN_ARROW, 0);
  } else if (c == '<') {
    read_after_less_than(lexer);
  } else if (c == '-') {
    read_dash(lexer);
  } else if (c == '\\' && peek(lexer, 0) == 'n') {
    lexer->p++;
    lexer->gap |= HANOI_GAP_CELL;
  } else {
    lexer->gap |=
        gaps[c] | (c == '[' && gaps[peek(lexer, 0) & 0x7F] == HANOI_GAP_OPEN) * HANOI_GAP_NEST;
  }
}

void
hanoi_tokens_read(HanoiTokens *self, HanoiSpan line)
{
  Lexer lexer = {self, line.start, line.end, self->at ? self->at[self->length].gap : 0, 0};

  while (lexer.p < lexer.end) {
    const guchar c = *lexer.p;

    if (c == ' ') {
      lexer.p++;
      lexer.gap |= HANOI_GAP_SPACE;
    } else if (g_ascii_isdigit(c)) {
      read_number(&lexer);
    } else if (c >= 0x80 || g_ascii_isalpha(c)) {
      read_word(&lexer);
    } else {
      lexer.p++;
      read_mark(&lexer, c);
    }
  }
  push(&lexer, HANOI_TOKEN_END, 0);
  self->length--;
}
