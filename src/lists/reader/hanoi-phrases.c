#include "hanoi-survey.h"

/* A phrase is the words that lead up to a route, and that route. A line may hold many. */
typedef struct {
  HanoiRawMove move;
  HanoiToken *first_used; /* where the move's own tokens begin */
  guint32 columns[2];     /* numbers with no label */
  guint n_columns;
  guint n_unknown; /* words outside the vocabulary, since the last label */
  gboolean has_verb;
  gboolean has_disc_word;
  gboolean opens_like_named; /* "move disc" */
  gboolean has_plural;       /* "discs" or "moves", since the last label */
  gboolean has_odd_label;    /* "Solution:" */
  gboolean is_of_tower;      /* "move 2 discs from A to B" */
  gboolean is_aside;
  gboolean is_in_object;
  gboolean has_loose_end; /* half a route */
  gboolean has_stray_link;
  gboolean has_words;       /* unknown ones, even after the disc */
  gboolean opens_like_move; /* and did so before any unknown word */
} Phrase;

typedef struct {
  HanoiSurvey *survey;
  guint n_read;
  gboolean has_verb;
  gboolean is_list; /* so many routes that words before the first are only a label */
} Line;

static gboolean
is_named(const Phrase *phrase)
{
  return (phrase->move.flags & HANOI_RAW_DISC) != 0;
}

static gboolean
is_plain(const Phrase *phrase)
{
  return phrase->n_unknown == 0 && !phrase->is_aside && !phrase->is_of_tower;
}

static void
use_from(Phrase *phrase, HanoiToken *token)
{
  if (!phrase->first_used)
    phrase->first_used = token;
}

/* What stands before a colon is a label or a prompt, and no part of the move. */
static void
end_label(Phrase *phrase, const HanoiToken *token)
{
  const guint16 ends = HANOI_GAP_COLON | HANOI_GAP_CLOSE | HANOI_GAP_BAR;

  if (!(token->gap & ends) || phrase->n_unknown == 0 || is_named(phrase))
    return;
  if (phrase->has_plural) {
    phrase->has_odd_label = phrase->n_columns > 0 && token[-1].kind != HANOI_TOKEN_MOVES;
    phrase->n_columns = 0;
    phrase->move.flags = 0;
    phrase->first_used = NULL;
    phrase->has_verb = FALSE;
  } else {
    phrase->has_odd_label = TRUE;
  }
  phrase->n_unknown = 0;
  phrase->has_plural = FALSE;
  phrase->has_words = FALSE;
  phrase->has_loose_end = FALSE;
}

/* The number in "disc 3", "disc no. 3" or "disc of size 3", or NULL. */
static HanoiToken *
find_disc_number(HanoiToken *disc)
{
  HanoiToken *number = hanoi_token_skip(disc + 1, HANOI_KIND(FILLER) | HANOI_KIND(OF));

  if (number->kind != HANOI_TOKEN_NUMBER)
    return NULL;
  /* "Move disc: 1 -> 3" */
  if (number->gap & HANOI_GAP_COLON && number[1].kind == HANOI_TOKEN_ARROW &&
      number[2].kind == HANOI_TOKEN_NUMBER && number[3].kind == HANOI_TOKEN_END)
    return NULL;
  return number;
}

static HanoiToken *
read_disc(Phrase *phrase, HanoiToken *token, gboolean follows_verb)
{
  HanoiToken *number = find_disc_number(token);

  use_from(phrase, token);
  phrase->opens_like_move |= follows_verb && is_plain(phrase) && !phrase->has_odd_label;
  phrase->has_disc_word = TRUE;
  phrase->opens_like_named |= follows_verb;
  if (!number) {
    /* "disc n" belongs to a description of the method. */
    phrase->is_of_tower |= token[1].kind == HANOI_TOKEN_LETTER && token[1].value == 'n';
    return token + 1;
  }
  phrase->has_loose_end |= is_named(phrase) && phrase->move.numbers[1] != number->value;
  phrase->has_loose_end |= number[1].kind == HANOI_TOKEN_NUMBER && number[1].gap == HANOI_GAP_DOT;
  phrase->is_of_tower = FALSE;
  phrase->move.numbers[1] = number->value;
  phrase->move.flags |= HANOI_RAW_DISC;
  return number + 1;
}

/* "3 of 7" and "3/7" also state how many moves there are. */
static HanoiToken *
skip_total(const Line *line, HanoiToken *number)
{
  const HanoiSurvey *survey = line->survey;
  HanoiToken *total = number[1].kind == HANOI_TOKEN_OF ? number + 2 : number + 1;

  if (total->kind != HANOI_TOKEN_NUMBER || (total == number + 1 && total->gap != HANOI_GAP_SLASH) ||
      !(survey->tokens.kinds & HANOI_KINDS_LINK))
    return number + 1;
  if (number->value == 1)
    hanoi_survey_add_claim(line->survey, HANOI_CLAIM_MOVES, total, FALSE, FALSE);
  return total + 1;
}

static HanoiToken *
read_number(const Line *line, Phrase *phrase, HanoiToken *token)
{
  const gboolean is_marked = (token[1].gap & (HANOI_GAP_DOT | HANOI_GAP_CLOSE)) != 0;

  use_from(phrase, token);
  if (hanoi_token_is(token + 1, HANOI_KINDS_LINK) && !(token[2].gap & HANOI_GAP_OPEN)) {
    phrase->has_stray_link = TRUE;
    phrase->opens_like_move |= line->n_read == 0 && is_plain(phrase) && !phrase->has_odd_label &&
                               token[1].kind != HANOI_TOKEN_TO;
  }
  if (is_named(phrase))
    return token + 1;

  if (phrase->n_columns < G_N_ELEMENTS(phrase->columns))
    phrase->columns[phrase->n_columns] = token->value;
  if (phrase->n_columns++ == 0 && is_marked)
    phrase->move.flags |= HANOI_RAW_LIST_MARK;
  if (token[1].kind == HANOI_TOKEN_DISC && !is_marked)
    phrase->move.flags |= HANOI_RAW_DISC_AMOUNT;
  return skip_total(line, token);
}

static void
read_other(Phrase *phrase, const HanoiToken *token)
{
  const gboolean is_value = hanoi_token_is(token, HANOI_KINDS_VALUE);
  const gboolean is_article = token->kind == HANOI_TOKEN_LETTER &&
                              strchr("ai", (int) token->value) &&
                              !hanoi_token_is(token + 1, HANOI_KINDS_VALUE | HANOI_KINDS_LINK);
  const gboolean is_ordinal =
      token->kind == HANOI_TOKEN_NAME && token->value <= HANOI_NAME_FOURTH &&
      hanoi_token_is(token + 1, HANOI_KIND(VERB) | HANOI_KIND(DISC) | HANOI_KIND(FILLER));
  const gboolean is_medium = token->kind == HANOI_TOKEN_NAME && token[1].kind == HANOI_TOKEN_DISC;

  if (is_value && hanoi_token_is(token + 1, HANOI_KINDS_LINK)) {
    /* "A -> [3, 2, 1]" is a picture. */
    const gboolean is_picture = (token[2].gap & HANOI_GAP_OPEN) != 0;

    phrase->n_unknown += is_picture;
    phrase->has_loose_end |= !is_picture;
    phrase->opens_like_move |=
        is_plain(phrase) && !phrase->has_odd_label && token->kind == HANOI_TOKEN_LETTER;
  } else if (token->kind == HANOI_TOKEN_NAME && token[1].gap & HANOI_GAP_COLON) {
    /* "Goal: move disc 3 from A to C" */
    phrase->is_aside |=
        token->value == HANOI_NAME_TARGET && !phrase->is_in_object && !is_named(phrase);
    phrase->n_unknown += !is_named(phrase);
  } else if (!is_article && !is_ordinal && !is_medium) {
    phrase->n_unknown += !is_named(phrase);
    phrase->has_words = TRUE;
  }
}

/* Takes in a token that begins no route, and returns the next. */
static HanoiToken *
read_token(const Line *line, Phrase *phrase, HanoiToken *token)
{
  const gboolean is_first = token == line->survey->tokens.at;

  switch ((HanoiTokenKind) token->kind) {
  case HANOI_TOKEN_NUMBER:
    return read_number(line, phrase, token);
  case HANOI_TOKEN_DISC:
    /* "Number of disc: 3" */
    if (!is_first && token[-1].kind == HANOI_TOKEN_OF) {
      phrase->has_plural = TRUE;
      phrase->n_unknown += 2;
      break;
    }
    return read_disc(phrase, token, !is_first && token[-1].kind == HANOI_TOKEN_VERB);
  case HANOI_TOKEN_STEP:
    if (token[1].kind != HANOI_TOKEN_NUMBER)
      break;
    use_from(phrase, token);
    phrase->move.numbers[0] = token[1].value;
    phrase->move.flags |= HANOI_RAW_STEP;
    return skip_total(line, token + 1);
  case HANOI_TOKEN_VERB:
    phrase->has_verb = TRUE;
    break;
  case HANOI_TOKEN_FROM:
    phrase->has_loose_end = TRUE;
    phrase->opens_like_move |=
        is_plain(phrase) && !phrase->has_odd_label &&
        (phrase->has_verb || is_named(phrase) || hanoi_token_is(token + 1, HANOI_KINDS_VALUE));
    break;
  case HANOI_TOKEN_ARROW:
  case HANOI_TOKEN_BACK_ARROW:
    phrase->has_stray_link |= line->n_read == 0;
    break;
  case HANOI_TOKEN_PEG:
    phrase->is_of_tower |=
        phrase->has_verb && !phrase->has_disc_word && !hanoi_token_is(token + 1, HANOI_KINDS_VALUE);
    break;
  case HANOI_TOKEN_DISCS:
    phrase->is_of_tower |= phrase->has_verb;
    G_GNUC_FALLTHROUGH;
  case HANOI_TOKEN_MOVES:
    phrase->has_plural = TRUE;
    phrase->n_unknown += is_named(phrase) ? 0 : 2;
    break;
  case HANOI_TOKEN_ASIDE:
  case HANOI_TOKEN_IF:
    phrase->is_aside = TRUE;
    break;
  case HANOI_TOKEN_FILLER:
  case HANOI_TOKEN_OF:
    break;
  default:
    read_other(phrase, token);
  }
  return token + 1;
}

static void
report_broken(const Line *line, const Phrase *phrase)
{
  HanoiSurvey *survey = line->survey;
  const gboolean has_verb = phrase->has_verb || line->has_verb;

  if (is_named(phrase) || phrase->opens_like_named || has_verb)
    hanoi_survey_add_broken(survey, HANOI_FORM_NAMED_DISCS);
  if (is_named(phrase))
    hanoi_survey_add_broken(survey, HANOI_FORM_DESTINATIONS);
  if (has_verb)
    hanoi_survey_add_broken(survey, HANOI_FORM_SENTENCES);
  else
    hanoi_survey_add_broken(survey, HANOI_FORM_ARROWS);
}

/* "A -> C (disc 1)" and "A -> C 1". Returns the token after them. */
static HanoiToken *
read_tail(Phrase *phrase, HanoiToken *token)
{
  const guint16 ends = HANOI_GAP_CLOSE | HANOI_GAP_SEMICOLON;
  HanoiToken *disc = token->kind == HANOI_TOKEN_WORD ? token + 1 : token;

  if (is_named(phrase) || (token->gap & HANOI_GAP_BRACE))
    return token;

  HanoiToken *number = disc->kind == HANOI_TOKEN_DISC ? find_disc_number(disc) : NULL;

  if (number && (disc == token || !(token->gap & HANOI_GAP_OPEN)) &&
      (number[1].kind == HANOI_TOKEN_END || number[1].gap & (ends | HANOI_GAP_COMMA)))
    return read_disc(phrase, disc, FALSE);

  if (token->kind == HANOI_TOKEN_NUMBER && token[1].kind == HANOI_TOKEN_END) {
    if (phrase->n_columns < G_N_ELEMENTS(phrase->columns))
      phrase->columns[phrase->n_columns] = token->value;
    phrase->n_columns++;
    return token + 1;
  }
  return token;
}

/* "A -> B -> C" could be two moves, or one by way of B. A picture after an arrow is neither. */
static gboolean
is_chained(const Phrase *phrase, const HanoiToken *next)
{
  const guint16 picture = HANOI_GAP_COLON | HANOI_GAP_EQUALS | HANOI_GAP_OPEN;

  return hanoi_token_is(next, HANOI_KINDS_LINK) && !(next->gap & HANOI_GAP_BRACE) &&
         next[1].kind == phrase->move.peg_kind && !(next[1].gap & HANOI_GAP_OPEN) &&
         !(next[2].gap & picture);
}

static HanoiForm
classify(const Line *line, const Phrase *phrase, const HanoiToken *next)
{
  const gboolean is_heading = next->kind == HANOI_TOKEN_END && next->gap & HANOI_GAP_COLON;
  const gboolean is_label_known = line->is_list && line->n_read == 0;

  if (is_named(phrase) && (phrase->n_unknown <= 1 || is_label_known))
    return HANOI_FORM_NAMED_DISCS;
  if (!is_label_known && (phrase->n_unknown > 0 || phrase->has_odd_label || is_heading))
    return HANOI_FORM_PATTERN;
  return phrase->has_verb || line->has_verb ? HANOI_FORM_SENTENCES : HANOI_FORM_ARROWS;
}

/* Fills the move's numbers from those with no label. FALSE if there are too many. */
static gboolean
place_columns(Phrase *phrase)
{
  HanoiRawMove *move = &phrase->move;
  const gboolean has_step = (move->flags & HANOI_RAW_STEP) != 0;

  if (is_named(phrase)) {
    if (!has_step && phrase->n_columns == 1) {
      move->numbers[0] = phrase->columns[0];
      move->flags |= HANOI_RAW_STEP;
    }
    return TRUE;
  }
  if (phrase->n_columns + has_step > G_N_ELEMENTS(move->numbers))
    return FALSE;
  for (guint i = 0; i < phrase->n_columns; i++)
    move->numbers[has_step + i] = phrase->columns[i];
  move->n_columns = phrase->n_columns;
  return TRUE;
}

static void
add_move(Line *line, Phrase *phrase, HanoiForm form, HanoiToken *next)
{
  hanoi_survey_add_move(line->survey, form, phrase->move);
  line->n_read++;
  line->has_verb |= phrase->has_verb;
  if (form != HANOI_FORM_PATTERN)
    for (HanoiToken *token = phrase->first_used; token < next; token++)
      token->kind = HANOI_TOKEN_USED;
}

static void
complete(Line *line, Phrase *phrase, HanoiToken *next)
{
  const HanoiForm form = classify(line, phrase, next);

  if (phrase->is_of_tower || (phrase->has_plural && form == HANOI_FORM_PATTERN))
    return;
  if (phrase->is_aside) {
    /* Perhaps a move that was tried and refused: no list, but worth a warning. */
    if (phrase->move.peg_kind != HANOI_TOKEN_NAME)
      hanoi_survey_add_move(line->survey, HANOI_FORM_NONE, phrase->move);
    return;
  }
  if (phrase->has_loose_end || is_chained(phrase, next) || !place_columns(phrase)) {
    if (form == HANOI_FORM_PATTERN)
      hanoi_survey_add_broken(line->survey, form);
    else
      report_broken(line, phrase);
    return;
  }
  if (!is_named(phrase) && ((phrase->opens_like_named && phrase->opens_like_move) ||
                            (phrase->is_in_object && phrase->has_disc_word)))
    hanoi_survey_add_broken(line->survey, HANOI_FORM_NAMED_DISCS);
  add_move(line, phrase, form, next);
}

/* "Move disc 1 to C". Without the word "peg", "move disc 1 to 3" could as well be a route. */
static HanoiToken *
read_destination(Line *line, Phrase *phrase, HanoiToken *link)
{
  HanoiToken peg;
  HanoiToken *next = hanoi_route_read_peg(link + 1, &peg);

  if (!next || !is_plain(phrase) || phrase->has_loose_end || link->kind == HANOI_TOKEN_BACK_ARROW ||
      (line->n_read > 0 && phrase->has_words) ||
      (line->n_read > 0 && !phrase->has_verb && link->kind != HANOI_TOKEN_ARROW) ||
      (peg.kind == HANOI_TOKEN_NUMBER && link[1].kind == HANOI_TOKEN_NUMBER) ||
      hanoi_token_is(next, HANOI_KINDS_LINK | HANOI_KIND(FROM)))
    return NULL;

  phrase->move.peg_kind = peg.kind;
  phrase->move.from = HANOI_UNNAMED_PEG;
  phrase->move.to = peg.value;
  place_columns(phrase);
  hanoi_survey_add_broken(line->survey, HANOI_FORM_NAMED_DISCS);
  add_move(line, phrase, HANOI_FORM_DESTINATIONS, next);
  return next;
}

/* What is left at the end of a line is a remark, a picture, or a move that broke off. */
static void
read_remainder(const Line *line, const Phrase *phrase, const HanoiToken *end)
{
  const gboolean is_heading = end->gap & HANOI_GAP_COLON && !phrase->has_disc_word;
  const gboolean has_link = phrase->has_loose_end || phrase->has_stray_link;
  const gboolean is_unfinished =
      has_link || (phrase->has_verb && !is_heading) || (is_named(phrase) && line->n_read == 0);

  if (phrase->is_of_tower || phrase->has_plural)
    return;
  if (phrase->opens_like_move ||
      (is_unfinished && is_plain(phrase) && !phrase->has_odd_label &&
       (!phrase->has_words || (phrase->has_loose_end && line->n_read == 0))))
    report_broken(line, phrase);
}

/* Without braces or a disc, "Source: A, Target: C" only introduces the pegs. */
static HanoiToken *
read_record(Phrase *phrase, HanoiToken *token)
{
  HanoiRawMove move = phrase->move;
  HanoiToken *next = hanoi_route_read_record(token, &move);

  if (!next ||
      (token->kind == HANOI_TOKEN_NAME && !phrase->is_in_object && !(move.flags & HANOI_RAW_DISC)))
    return NULL;
  phrase->move = move;
  return next;
}

static gboolean
could_be_peg(const HanoiToken *token)
{
  return token->kind == HANOI_TOKEN_NUMBER ? token->value <= HANOI_MAX_PEGS
                                           : hanoi_token_is(token, HANOI_KINDS_VALUE);
}

/* "None -> C" or "A -> oops", and nothing more. */
static gboolean
is_spoilt_arrow(const HanoiToken *from)
{
  const guint16 ends = HANOI_GAP_COMMA | HANOI_GAP_SEMICOLON;
  const guint32 words = HANOI_KIND(WORD) | HANOI_KIND(NAME);
  const HanoiToken *to = from + 2;

  return from[1].kind == HANOI_TOKEN_ARROW && from->kind != to->kind &&
         ((hanoi_token_is(from, words) && could_be_peg(to)) ||
          (could_be_peg(from) && hanoi_token_is(to, words))) &&
         !(to->gap & HANOI_GAP_OPEN) && (to[1].kind == HANOI_TOKEN_END || to[1].gap & ends);
}

static gboolean
holds_list(const HanoiTokens *tokens)
{
  guint weight = 0;

  /* "To" is also an ordinary word, so it counts for less than an arrow. */
  for (guint i = 0; i < tokens->length && weight < 9; i++)
    if (hanoi_token_is(&tokens->at[i], HANOI_KINDS_LINK))
      weight += tokens->at[i].kind == HANOI_TOKEN_TO ? 2 : 3;
  return weight >= 9;
}

void
hanoi_phrases_read(HanoiSurvey *survey)
{
  const guint32 starts = HANOI_KINDS_VALUE | HANOI_KIND(PEG) | HANOI_KIND(FROM) | HANOI_KIND(TO);
  const guint32 needed =
      HANOI_KINDS_LINK | HANOI_KIND(FROM) | HANOI_KIND(VERB) | HANOI_KIND(DISC) | HANOI_KIND(NAME);
  HanoiToken *token = survey->tokens.at;
  Phrase phrase = {0};

  if (!(survey->tokens.kinds & needed))
    return;

  Line line = {.survey = survey, .is_list = holds_list(&survey->tokens)};

  while (token->kind != HANOI_TOKEN_END) {
    HanoiToken *next = NULL;

    end_label(&phrase, token);
    if (is_spoilt_arrow(token) && is_plain(&phrase) && !phrase.has_odd_label)
      report_broken(&line, &phrase);
    phrase.is_in_object |= (token->gap & HANOI_GAP_BRACE) != 0;
    if (hanoi_token_is(token,
                       HANOI_KIND(NAME) | HANOI_KIND(FROM) | HANOI_KIND(TO) | HANOI_KIND(DISC)))
      next = read_record(&phrase, token);
    if (!next && hanoi_token_is(token, starts))
      next = hanoi_route_read(token, !is_named(&phrase), &phrase.move);
    if (next) {
      use_from(&phrase, token);
      next = read_tail(&phrase, next);
      complete(&line, &phrase, next);
    } else if (is_named(&phrase) && hanoi_token_is(token, HANOI_KINDS_LINK)) {
      next = read_destination(&line, &phrase, token);
    }

    if (next)
      phrase = (Phrase){.is_aside = phrase.is_aside};
    token = next ? next : read_token(&line, &phrase, token);
  }
  read_remainder(&line, &phrase, token);
}
