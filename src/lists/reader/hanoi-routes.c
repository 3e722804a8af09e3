#include "hanoi-survey.h"

#define AROUND_PEG (HANOI_KIND(FILLER) | HANOI_KIND(PEG))
#define LONGEST_DETOUR 6
#define MOST_KEYS 8

static gboolean
is_label(const HanoiToken *token)
{
  return token->kind == HANOI_TOKEN_LETTER ||
         (token->kind == HANOI_TOKEN_NUMBER && token->value <= HANOI_LARGEST_PEG_NUMBER);
}

/* Runs of filler are short in any real sentence, and the limit keeps hostile ones linear. */
static HanoiToken *
skip_around_peg(HanoiToken *token)
{
  for (guint i = 0; i < LONGEST_DETOUR && hanoi_token_is(token, AROUND_PEG); i++)
    token++;
  return token;
}

/* "rod A", "the left peg", "source A", "peg 1 (START)". A label says more than a name. */
static HanoiToken *
read_peg(HanoiToken *token, gboolean may_be_label, HanoiToken *peg)
{
  const guint16 joining = HANOI_GAP_SPACE | HANOI_GAP_OPEN | HANOI_GAP_COLON | HANOI_GAP_EQUALS;

  token = skip_around_peg(token);
  if (token->kind == HANOI_TOKEN_NAME) {
    HanoiToken *label = token[1].kind == HANOI_TOKEN_PEG ? token + 2 : token + 1;

    /* "aux1" is a name of its own, and not peg 1. */
    if (label == token + 1 && label->kind == HANOI_TOKEN_NUMBER && label->gap == 0)
      return NULL;
    if (may_be_label && is_label(label) && (label->gap & ~joining) == 0)
      token = label;
  } else if (!is_label(token)) {
    return NULL;
  }

  *peg = *token++;
  if (token->kind == HANOI_TOKEN_PEG && !hanoi_token_is(token + 1, HANOI_KINDS_VALUE))
    token++;
  if (token->kind == HANOI_TOKEN_NAME && token->gap & HANOI_GAP_OPEN &&
      !(token->gap & HANOI_GAP_CLOSE) && token[1].gap & HANOI_GAP_CLOSE)
    token++;
  return token;
}

HanoiToken *
hanoi_route_read_peg(HanoiToken *token, HanoiToken *peg)
{
  return read_peg(token, TRUE, peg);
}

/* Reads the second peg, which must be written in the way of the first. */
static HanoiToken *
finish(HanoiToken *token, const HanoiToken *first, gboolean is_reversed, HanoiRawMove *move)
{
  HanoiToken second;

  token = read_peg(token, first->kind != HANOI_TOKEN_NAME, &second);
  if (!token || second.kind != first->kind)
    return NULL;
  move->peg_kind = first->kind;
  move->from = is_reversed ? second.value : first->value;
  move->to = is_reversed ? first->value : second.value;
  return token;
}

static void
name_disc(HanoiRawMove *move, const HanoiToken *number)
{
  move->numbers[1] = number->value;
  move->flags |= HANOI_RAW_DISC;
}

/* "from A to C", "from A and put it on C", "to C from A". */
static HanoiToken *
read_worded(HanoiToken *token, HanoiRawMove *move)
{
  const gboolean is_reversed = token->kind == HANOI_TOKEN_TO;
  const guint32 links =
      is_reversed ? HANOI_KIND(FROM) : HANOI_KIND(TO) | HANOI_KIND(ON) | HANOI_KIND(ARROW);
  const guint32 between = AROUND_PEG | HANOI_KIND(VERB) | HANOI_KIND(WORD);
  HanoiToken first;

  token = read_peg(token + 1, TRUE, &first);
  if (!token)
    return NULL;
  for (guint i = 0; i < LONGEST_DETOUR && hanoi_token_is(token, between); i++)
    token++;

  if (!hanoi_token_is(token, links))
    return NULL;
  return finish(hanoi_token_skip(token, links), &first, is_reversed, move);
}

static HanoiToken *
read_route(HanoiToken *token, gboolean needs_link, HanoiRawMove *move)
{

  HanoiToken first;

  if (hanoi_token_is(token, HANOI_KIND(FROM) | HANOI_KIND(TO)))
    return read_worded(token, move);

  token = read_peg(token, TRUE, &first);
  if (!token)
    return NULL;

  /* The disc rides on the arrow: A --1--> C. */
  if (token[0].kind == HANOI_TOKEN_NUMBER && token[1].kind == HANOI_TOKEN_ARROW &&
      token[0].gap & HANOI_GAP_DASHES && token[1].gap & HANOI_GAP_DASH)
    name_disc(move, token++);

  if (hanoi_token_is(token, HANOI_KINDS_LINK))
    return finish(token + 1, &first, token->kind == HANOI_TOKEN_BACK_ARROW, move);
  if (needs_link)
    return NULL;

  /* Two pegs side by side. */
  token = finish(token, &first, FALSE, move);
  if (token && hanoi_token_is(token, HANOI_KINDS_VALUE | HANOI_KINDS_LINK) &&
      !(token->gap & HANOI_GAP_CLOSE))
    return NULL;
  return token;
}

HanoiRole
hanoi_route_role(const HanoiToken *token, gboolean by_name)
{
  const gboolean is_name = by_name && token->kind == HANOI_TOKEN_NAME;

  if (token->kind == HANOI_TOKEN_FROM || (is_name && token->value == HANOI_NAME_SOURCE))
    return HANOI_ROLE_FROM;
  if (token->kind == HANOI_TOKEN_TO || (is_name && token->value == HANOI_NAME_TARGET))
    return HANOI_ROLE_TO;
  return token->kind == HANOI_TOKEN_DISC ? HANOI_ROLE_DISC : HANOI_ROLE_OTHER;
}

HanoiToken *
hanoi_route_read_record(HanoiToken *token, HanoiRawMove *move)
{
  const guint16 assigns = HANOI_GAP_COLON | HANOI_GAP_EQUALS;
  HanoiToken values[HANOI_ROLE_OTHER] = {{0}};
  HanoiToken *end = token;

  for (guint n_keys = 0; n_keys < MOST_KEYS && token->kind != HANOI_TOKEN_END; n_keys++) {
    const HanoiRole role = hanoi_route_role(token, TRUE);
    HanoiToken *value = token + 1;

    while (value < token + 3 && value->kind != HANOI_TOKEN_END && !(value->gap & assigns))
      value++;
    if (value->kind == HANOI_TOKEN_END || !(value->gap & assigns) ||
        (n_keys > 0 ? token->gap & (HANOI_GAP_CLOSE | HANOI_GAP_BRACE)
                    : role == HANOI_ROLE_OTHER) ||
        (role != HANOI_ROLE_OTHER && values[role].kind != HANOI_TOKEN_END))
      break;

    token = value + 1;
    if (role == HANOI_ROLE_OTHER)
      continue;
    if (role == HANOI_ROLE_DISC)
      values[role] = *value;
    else
      token = read_peg(value, TRUE, &values[role]);
    if (!token)
      return NULL;
    end = token;
  }

  const HanoiToken *disc = &values[HANOI_ROLE_DISC];
  const HanoiToken *from = &values[HANOI_ROLE_FROM];

  if (from->kind == HANOI_TOKEN_END || from->kind != values[HANOI_ROLE_TO].kind ||
      !hanoi_token_is(disc, HANOI_KIND(NUMBER) | HANOI_KIND(END)))
    return NULL;
  if (disc->kind == HANOI_TOKEN_NUMBER)
    name_disc(move, disc);
  move->peg_kind = from->kind;
  move->from = from->value;
  move->to = values[HANOI_ROLE_TO].value;
  return end;
}

HanoiToken *
hanoi_route_read(HanoiToken *token, gboolean needs_link, HanoiRawMove *move)
{
  HanoiRawMove read = *move;

  token = read_route(token, needs_link, &read);
  if (token)
    *move = read;
  return token;
}
