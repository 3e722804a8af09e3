#include "hanoi-tokens.h"

#include "hanoi-words.h"

#define N_END_TOKENS 4
#define ESCAPE 0x1B

typedef struct {
  HanoiTokens *tokens;
  const char *p;
  const char *end;
  guint16 gap;
  gboolean just_opened;
  gboolean is_in_angles;
} Lexer;

/* NUL past the end. */
static char
peek(const Lexer *lexer, gsize offset)
{
  if (offset >= (gsize) (lexer->end - lexer->p))
    return '\0';
  return lexer->p[offset];
}

static gsize
count_digits(const Lexer *lexer, gsize offset)
{
  gsize count = 0;

  while (g_ascii_isdigit(peek(lexer, offset + count)))
    count++;
  return count;
}

static void
push(Lexer *lexer, HanoiToken token)
{
  HanoiTokens *tokens = lexer->tokens;

  if (tokens->length == tokens->capacity) {
    tokens->capacity = MAX(32, 2 * tokens->capacity);
    tokens->at = g_renew(HanoiToken, tokens->at, tokens->capacity);
  }
  token.gap = lexer->gap;
  tokens->at[tokens->length++] = token;
  tokens->kinds |= 1U << token.kind;
  lexer->gap = 0;
  lexer->just_opened = FALSE;
}

static void
push_kind(Lexer *lexer, HanoiTokenKind kind)
{
  push(lexer, (HanoiToken){.kind = kind});
}

static void
push_letter(Lexer *lexer, char letter)
{
  push(lexer, (HanoiToken){.kind = HANOI_TOKEN_LETTER, .value = (guchar) g_ascii_tolower(letter)});
}

/* An arrow that begins a line is a bullet, a quotation mark or a prompt. */
static void
push_arrow(Lexer *lexer, HanoiTokenKind kind)
{
  const HanoiTokens *tokens = lexer->tokens;

  if (tokens->length > 0 && tokens->at[tokens->length - 1].kind != kind)
    push_kind(lexer, kind);
}

/* Dates and times, such as 2024-01-31 and 9:05:59.250. */
static gboolean
skip_timestamp(Lexer *lexer, gsize first)
{
  const char mark = peek(lexer, first);

  if (mark != '-' && mark != '/' && mark != ':' && mark != '.')
    return FALSE;

  const gsize second = count_digits(lexer, first + 1);
  const gsize third = count_digits(lexer, first + second + 2);

  if (second == 0 || peek(lexer, first + 1 + second) != mark || third < 2)
    return FALSE;
  lexer->p += first + second + third + 2;
  if (mark == ':' && (peek(lexer, 0) == '.' || peek(lexer, 0) == ',') &&
      count_digits(lexer, 1) >= 3)
    lexer->p += 1 + count_digits(lexer, 1);
  return TRUE;
}

/* Skips what may follow a number's digits. FALSE if that makes it something else: 0.25, 2^n. */
static gboolean
skip_number_ending(Lexer *lexer)
{
  static const char *const ordinals[] = {"st", "nd", "rd", "th"};
  const char next = peek(lexer, 0);

  if (next == '^' || (next == '*' && peek(lexer, 1) == '*' && g_ascii_isalnum(peek(lexer, 2)))) {
    lexer->p += next == '^' ? 1 : 2;
    lexer->p += count_digits(lexer, 0);
    return FALSE;
  }
  if (next == '.') {
    const gsize decimals = count_digits(lexer, 1);
    const char after = peek(lexer, 1 + decimals);
    gsize zeros = 0;

    while (peek(lexer, 1 + zeros) == '0')
      zeros++;
    /* "1.0->2" is a step and a move, but "1.0,2.0" comes from a spreadsheet. */
    if (decimals == 0 || (decimals == 1 && (zeros == 0 || after == '-' || (guchar) after >= 0x80)))
      return TRUE;
    lexer->p += 1 + decimals;
    return zeros == decimals;
  }
  if (g_ascii_islower(next) && !g_ascii_islower(peek(lexer, 2)))
    for (gsize i = 0; i < G_N_ELEMENTS(ordinals); i++)
      if (peek(lexer, 0) == ordinals[i][0] && peek(lexer, 1) == ordinals[i][1])
        lexer->p += 2;
  return TRUE;
}

static void
read_number(Lexer *lexer)
{
  const gsize length = count_digits(lexer, 0);
  guint64 value = 0;

  if (skip_timestamp(lexer, length))
    return;
  for (gsize i = 0; i < length; i++)
    if (!g_uint64_checked_mul(&value, value, 10) ||
        !g_uint64_checked_add(&value, value, *(lexer->p + i) - '0'))
      value = G_MAXUINT64;
  lexer->p += length;
  if (value >= G_MAXUINT32)
    lexer->tokens->beyond = value;

  if (skip_number_ending(lexer))
    push(lexer, (HanoiToken){.kind = HANOI_TOKEN_NUMBER,
                             .value = MIN(value, G_MAXUINT32),
                             .length = MIN(length, G_MAXUINT8)});
  else
    push_kind(lexer, HANOI_TOKEN_WORD);
}

/* A byte that is not UTF-8 is taken for Windows-1252, where these two are dashes. */
static gunichar
peek_character(const Lexer *lexer, gsize *length)
{
  const gunichar c = g_utf8_get_char_validated(lexer->p, lexer->end - lexer->p);
  const guchar byte = *lexer->p;

  if (g_unichar_validate(c)) {
    *length = g_utf8_next_char(lexer->p) - lexer->p;
    return c;
  }
  *length = 1;
  return byte == 0x96 || byte == 0x97 ? '-' : byte;
}

/* A capital after a small letter begins a new word, as in "fromPeg" and "rodA". So does the last
 * of two capitals, as in "to CMove disc". */
static void
skip_word(Lexer *lexer)
{
  const char *start = lexer->p;
  gboolean after_lower = FALSE;

  while (lexer->p < lexer->end) {
    const char c = *lexer->p;
    gsize length = 1;

    if ((guchar) c >= 0x80 ? !g_unichar_isalpha(peek_character(lexer, &length))
                           : !g_ascii_isalpha(c) || (after_lower && g_ascii_isupper(c)))
      break;
    after_lower = g_ascii_islower(c) || (lexer->p == start && g_ascii_isupper(peek(lexer, 1)) &&
                                         g_ascii_islower(peek(lexer, 2)));
    lexer->p += length;
  }
}

static gboolean
is_peg_letter(char c)
{
  return (c >= 'A' && c <= 'D') || (c >= 'a' && c <= 'd');
}

static void
read_word(Lexer *lexer)
{
  const char *start = lexer->p;

  skip_word(lexer);

  const gsize length = lexer->p - start;
  const gboolean before_digit = g_ascii_isdigit(peek(lexer, 0));
  const gboolean is_plural =
      peek(lexer, 0) == '(' && peek(lexer, 1) == 's' && peek(lexer, 2) == ')';
  HanoiToken token = {0};

  if (length == 1 && before_digit && strchr("dD", *start)) {
    push_kind(lexer, HANOI_TOKEN_DISC);
  } else if (length == 1 && before_digit && strchr("pPrRtT", *start)) {
    push_kind(lexer, HANOI_TOKEN_PEG);
  } else if (length == 1 && g_ascii_isalpha(*start)) {
    push_letter(lexer, *start);
  } else if (length == 2 && is_peg_letter(start[0]) && is_peg_letter(start[1])) {
    push_letter(lexer, start[0]);
    push_letter(lexer, start[1]);
  } else {
    hanoi_words_look_up((HanoiSpan){start, lexer->p}, &token);
    if (is_plural) {
      token.kind = token.kind == HANOI_TOKEN_DISC                                ? HANOI_TOKEN_DISCS
                   : hanoi_token_is(&token, HANOI_KIND(VERB) | HANOI_KIND(STEP)) ? HANOI_TOKEN_MOVES
                                                                                 : HANOI_TOKEN_WORD;
      lexer->p += 3;
    }
    push(lexer, token);
  }
}

/* Colours and cursor movements. */
static void
skip_escape(Lexer *lexer)
{
  if (peek(lexer, 0) != '[')
    return;
  do
    lexer->p++;
  while (lexer->p < lexer->end && !g_ascii_isalpha(lexer->p[-1]));
}

/* HTML such as <li> or </td>, but not <A> or <left>. */
static gboolean
skip_tag(Lexer *lexer)
{
  const gsize start = peek(lexer, 0) == '/';
  gsize end = start;
  HanoiToken token;

  while (g_ascii_islower(peek(lexer, end)))
    end++;
  if (end == start || peek(lexer, end) != '>' || (end == 1 && is_peg_letter(peek(lexer, 0))))
    return FALSE;
  hanoi_words_look_up((HanoiSpan){lexer->p + start, lexer->p + end}, &token);
  if (token.kind != HANOI_TOKEN_WORD)
    return FALSE;
  lexer->p += end + 1;
  lexer->gap |= HANOI_GAP_SPACE;
  return TRUE;
}

static void
read_after_less_than(Lexer *lexer)
{
  const char *start = lexer->p;

  if (skip_tag(lexer))
    return;
  while (peek(lexer, 0) == '-' || peek(lexer, 0) == '=')
    lexer->p++;
  if (lexer->p == start) {
    lexer->gap |= HANOI_GAP_OPEN;
    lexer->is_in_angles = TRUE;
  } else if (peek(lexer, 0) == '>') {
    /* An arrow both ways, which no route accepts. */
    lexer->p++;
    push_arrow(lexer, HANOI_TOKEN_BACK_ARROW);
    push_arrow(lexer, HANOI_TOKEN_ARROW);
  } else {
    push_arrow(lexer, HANOI_TOKEN_BACK_ARROW);
  }
}

static void
read_dash(Lexer *lexer)
{
  const guint16 starts_value = HANOI_GAP_COMMA | HANOI_GAP_SEMICOLON | HANOI_GAP_OPEN;
  const HanoiTokens *tokens = lexer->tokens;
  const gboolean expects_value =
      tokens->length == 0 || lexer->gap & starts_value ||
      (lexer->gap == HANOI_GAP_SPACE &&
       hanoi_token_is(&tokens->at[tokens->length - 1],
                      HANOI_KINDS_LINK | HANOI_KIND(FROM) | HANOI_KIND(DISC) | HANOI_KIND(PEG)));
  const gboolean is_sign =
      expects_value && !(lexer->gap & HANOI_GAP_DASH) && g_ascii_isdigit(peek(lexer, 0));

  /* A negative number is no peg, disc or count, and neither is the one that stands in for it. */
  if (is_sign) {
    lexer->p += count_digits(lexer, 0);
    push(lexer, (HanoiToken){.kind = HANOI_TOKEN_NUMBER, .value = HANOI_NEGATIVE});
    return;
  }
  lexer->gap |= lexer->gap & HANOI_GAP_DASH ? HANOI_GAP_DASHES : HANOI_GAP_DASH;
}

/* The ASCII character that does the same job, or NUL for a mere ornament. */
static char
simplify(gunichar c)
{
  if (c < 0x80)
    return (char) c;
  if (c == 0x2190 || c == 0x21D0 || c == 0x27F5 || c == 0x27F8 || c == 0x2B05)
    return '\b';
  if (c == 0x2192 || c == 0x21A6 || c == 0x21D2 || c == 0x21E2 || c == 0x21E8 || c == 0x21FE ||
      c == 0x25B6 || c == 0x25BA || c == 0x27F6 || c == 0x27F9 || c == 0x27FC || c == 0x2B62 ||
      c == 0x2B95 || c == 0xBB || (c >= 0x2794 && c <= 0x27BE))
    return '>';
  if (c == 0x2212 || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (c == 0x2502 || c == 0x2503 || c == 0x2551)
    return '|';
  if (c >= 0xFF01 && c <= 0xFF5E)
    return (char) (c - 0xFF01 + '!');
  return g_unichar_isspace(c) ? ' ' : '\0';
}

static guint16
gap_of(char c)
{
  switch (c) {
  case ' ':
    return HANOI_GAP_SPACE;
  case '\t':
    return HANOI_GAP_TAB;
  case ',':
    return HANOI_GAP_COMMA;
  case ';':
    return HANOI_GAP_SEMICOLON;
  case ':':
  case '?':
    return HANOI_GAP_COLON;
  case '=':
    return HANOI_GAP_EQUALS;
  case '.':
    return HANOI_GAP_DOT;
  case '|':
    return HANOI_GAP_BAR;
  case '/':
    return HANOI_GAP_SLASH;
  case '#':
    return HANOI_GAP_HASH;
  default:
    return 0;
  }
}

static void
read_mark(Lexer *lexer, char c)
{
  switch (c) {
  case '>':
    if (lexer->is_in_angles && !(lexer->gap & (HANOI_GAP_DASH | HANOI_GAP_EQUALS))) {
      lexer->gap |= HANOI_GAP_CLOSE;
      lexer->is_in_angles = FALSE;
    } else {
      push_arrow(lexer, HANOI_TOKEN_ARROW);
    }
    break;
  case '\b':
    push_arrow(lexer, HANOI_TOKEN_BACK_ARROW);
    break;
  case '<':
    read_after_less_than(lexer);
    break;
  case '-':
    read_dash(lexer);
    break;
  case '(':
  case '[':
  case '{':
    lexer->gap |= c == '{' ? HANOI_GAP_OPEN | HANOI_GAP_BRACE : HANOI_GAP_OPEN;
    lexer->just_opened = TRUE;
    break;
  case ')':
  case ']':
  case '}':
    lexer->gap |= lexer->just_opened ? HANOI_GAP_CLOSE | HANOI_GAP_EMPTY : HANOI_GAP_CLOSE;
    break;
  case '\\':
    /* A line break that a program printed as \n. */
    if (peek(lexer, 0) == 'n') {
      lexer->p++;
      lexer->gap |= HANOI_GAP_SEMICOLON;
    }
    break;
  case ESCAPE:
    skip_escape(lexer);
    break;
  default:
    lexer->gap |= gap_of(c);
  }
}

void
hanoi_tokens_read(HanoiTokens *self, HanoiSpan line)
{
  Lexer lexer = {.tokens = self, .p = line.start, .end = line.end};

  self->length = 0;
  self->kinds = 0;
  while (lexer.p < lexer.end) {
    gsize length = 1;
    const gunichar c =
        (guchar) *lexer.p < 0x80 ? (guchar) *lexer.p : peek_character(&lexer, &length);

    if (c == ' ') {
      lexer.p++;
      lexer.gap |= HANOI_GAP_SPACE;
    } else if (g_ascii_isdigit(*lexer.p)) {
      read_number(&lexer);
    } else if (c < 0x80 ? g_ascii_isalpha(c) : g_unichar_isalpha(c)) {
      read_word(&lexer);
    } else {
      lexer.p += length;
      if (c != '\b')
        read_mark(&lexer, simplify(c));
    }
  }

  for (guint i = 0; i < N_END_TOKENS; i++)
    push_kind(&lexer, HANOI_TOKEN_END);
  self->length -= N_END_TOKENS;
}

void
hanoi_tokens_clear(HanoiTokens *self)
{
  g_clear_pointer(&self->at, g_free);
}
