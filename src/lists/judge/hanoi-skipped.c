#include "hanoi-skipped.h"

/* With fewer words in a move, other lines differ from it in just one by chance. */
#define FEWEST_TELLING_WORDS 3

typedef enum {
  PLACE_APART,
  PLACE_BESIDE, /* just before the first move, or just after the last */
  PLACE_AMONG,
} Place;

/* Of the phrases of one shape. */
typedef struct {
  guint n_moves;
  guint n_skipped;
  guint n_among;
  const HanoiPhrase *previous; /* the last that was examined */
} Census;

typedef struct {
  const HanoiMoveList *list;
  const HanoiVerdict *verdict;
  HanoiExtent extent;
  Census *census;          /* for each shape */
  const HanoiShape *usual; /* that of most moves; NULL if only positions are shown */

  /* The phrase that is being examined. */
  const HanoiPhrase *phrase;
  const HanoiShape *shape;
  Place place;
  guint n_moves_before;
} Examiner;

static Place
find_place(const Examiner *self, const HanoiPhrase *phrase)
{
  if (phrase >= self->extent.first && phrase < self->extent.end)
    return PLACE_AMONG;
  return phrase == self->extent.end || hanoi_phrase_next(phrase) == self->extent.first
             ? PLACE_BESIDE
             : PLACE_APART;
}

static void
take_census(Examiner *self)
{
  const HanoiPhrases *phrases = self->list->phrases;
  guint most = 0;

  for (const HanoiPhrase *p = hanoi_phrases_first(phrases); p->line > 0; p = hanoi_phrase_next(p)) {
    const HanoiLineKind kind = hanoi_move_list_get_phrase(self->list, p);
    Census *census = &self->census[p->shape];

    if (kind == HANOI_LINE_MOVE && ++census->n_moves > most) {
      most = census->n_moves;
      self->usual = hanoi_phrases_get_shape(phrases, p);
    } else if (kind == HANOI_LINE_SKIPPED) {
      census->n_skipped++;
      census->n_among += find_place(self, p) == PLACE_AMONG;
    }
  }
}

/* So it is no regular companion of the moves. */
static gboolean
is_rare(const Examiner *self)
{
  const guint n_skipped = self->census[self->shape->id].n_skipped;

  return n_skipped == 1 || 2 * n_skipped < self->list->moves->len;
}

/* The peg that a token of the phrase names, or HANOI_NO_PEG. A pattern's pegs may be any words. */
static int
find_peg(const Examiner *self, guint index)
{
  const HanoiToken *token = &self->shape->tokens[index];
  const HanoiTokenKind kind = token->kind == KIND_WORD ? KIND_NAME : token->kind;
  const guint32 value = token->kind & ANY_VALUE
                            ? hanoi_phrase_get_value(self->phrase, self->shape, index)
                            : token->value;

  for (guint peg = 0; peg < self->verdict->end.n_pegs; peg++)
    if (self->list->pegs[peg].kind == kind && self->list->pegs[peg].value == value)
      return (int) peg;
  return HANOI_NO_PEG;
}

/* How many different pegs the phrase names. The 2 of "disc 2" is none. */
static guint
count_pegs(const Examiner *self)
{
  gboolean is_named[HANOI_MAX_PEGS] = {FALSE};
  guint count = 0;

  for (guint i = 0; i < self->shape->length; i++) {
    const int peg = find_peg(self, i);

    if (peg == HANOI_NO_PEG || (i > 0 && self->shape->tokens[i - 1].kind & (KIND_DISC | KIND_STEP)))
      continue;
    count += !is_named[peg];
    is_named[peg] = TRUE;
  }
  return count;
}

/* "A -> C" or "1 to peg 3", whatever the list calls its pegs. */
static gboolean
has_link_between_values(const HanoiShape *shape)
{
  for (guint i = 1; i < shape->length; i++) {
    const HanoiToken *link = &shape->tokens[i];
    const HanoiToken *next = link + (link[1].kind == KIND_PEG ? 2 : 1);

    if (link->kind & ANY_LINK && link[-1].kind & ANY_VALUE && next->kind == link[-1].kind)
      return TRUE;
  }
  return FALSE;
}

/* Comparing with the moves */

static guint
count_alike_at_end(const HanoiShape *a, const HanoiShape *b, guint most)
{
  guint count = 0;

  while (count < most &&
         hanoi_token_fits(&a->tokens[a->length - count - 1], &b->tokens[b->length - count - 1]))
    count++;
  return count;
}

static gboolean
has_only_values(const HanoiShape *shape)
{
  return (shape->kinds & ~(ANY_VALUE | KIND_MISSING)) == 0;
}

/* Beside the list stand titles and counts, so a line there must be very near to a move: cut short,
 * or with one token wrong, missing or added. A bare row has no word, and must name a peg. */
static gboolean
is_nearly_a_move(const Examiner *self, guint head, guint tail)
{
  const HanoiShape *shape = self->shape;
  const HanoiShape *usual = self->usual;
  const gboolean is_cut_short = head == shape->length && (head > 1 || has_only_values(shape));
  const gboolean is_one_off = head + tail + 1 >= MAX(shape->length, usual->length);

  if (shape->tokens[1].gap & ~usual->tokens[1].gap & (GAP_COLON | GAP_EQUALS | GAP_SLASH))
    return FALSE; /* "n = 2", "B: 1", "1/2" */
  if (shape->length < usual->length && is_cut_short)
    return !has_only_values(shape) || count_pegs(self) > 0;
  if (!hanoi_shape_is_bare(usual))
    return is_one_off && !has_link_between_values(shape);
  return is_one_off && count_pegs(self) > 0 && (has_only_values(shape) || usual->length > 2);
}

static gboolean
is_misspelt(const Examiner *self)
{
  const HanoiShape *shape = self->shape;
  const HanoiShape *usual = self->usual;

  if (!usual || self->place != PLACE_AMONG || !is_rare(self) || shape->length != usual->length ||
      usual->length < usual->n_values + FEWEST_TELLING_WORDS)
    return FALSE;

  const guint head = hanoi_shape_count_alike(shape, usual, 0);

  return head + count_alike_at_end(shape, usual, usual->length - head) + 1 == usual->length;
}

static gboolean
is_damaged(const Examiner *self)
{
  const HanoiShape *shape = self->shape;
  const HanoiShape *usual = self->usual;

  if (!usual || self->place == PLACE_APART || shape == usual)
    return FALSE;
  if (!hanoi_shape_is_bare(usual) && hanoi_shape_has_words_of(shape, usual))
    return TRUE;

  const guint head = hanoi_shape_count_alike(shape, usual, 0);
  const guint tail = count_alike_at_end(shape, usual, MIN(shape->length, usual->length) - head);

  if (!is_rare(self) || is_nearly_a_move(self, head, tail))
    return is_rare(self);

  /* Among the moves it is enough to begin or end as they do. */
  const gboolean begins_alike =
      head > 1 || (head == 1 && (shape->length == 1 || shape->tokens[0].kind & ANY_VALUE));

  return self->place == PLACE_AMONG &&
         (begins_alike || tail > 1 || (hanoi_shape_is_bare(usual) && has_only_values(shape)));
}

/* Lines that come with the moves */

/* Whether a value of the phrase is the disc or a peg of that move. */
static gboolean
is_part_of_move(const Examiner *self, guint index, guint move_index)
{
  const GArray *legal = self->verdict->moves;

  if (move_index >= self->list->moves->len)
    return FALSE;

  const HanoiMove move = move_index < legal->len
                             ? g_array_index(legal, HanoiMove, move_index)
                             : hanoi_move_list_get_move(self->list, move_index)->move;
  const int peg = find_peg(self, index);
  const guint32 value = hanoi_phrase_get_value(self->phrase, self->shape, index);

  return peg == move.from || peg == move.to ||
         (self->shape->tokens[index].kind == KIND_NUMBER && value == move.disc);
}

/* Whether each value stays as it was, counts on, or repeats the move before or after it. */
static gboolean
tells_nothing_new(const Examiner *self)
{
  const HanoiPhrase *previous = self->census[self->shape->id].previous;

  for (guint i = 0; previous && i < self->shape->length; i++) {
    if (!(self->shape->tokens[i].kind & ANY_VALUE))
      continue;

    const guint32 value = hanoi_phrase_get_value(self->phrase, self->shape, i);
    const guint32 before = hanoi_phrase_get_value(previous, self->shape, i);
    const gboolean counts_on =
        self->shape->tokens[i].kind == KIND_NUMBER && (value == before + 1 || value + 1 == before);

    if (value != before && !counts_on && !is_part_of_move(self, i, self->n_moves_before) &&
        !is_part_of_move(self, i, self->n_moves_before - 1))
      return FALSE;
  }
  return TRUE;
}

/* "Move 2 discs to B" names pegs, but is not one move. */
static gboolean
is_about_a_tower(const Examiner *self)
{
  return hanoi_shape_counts_discs(self->shape) ||
         (self->place != PLACE_AMONG && self->shape->kinds & (KIND_DISCS | KIND_HANOI));
}

/* "solve(2, 1, 3)", in a trace of the recursion. */
static gboolean
is_a_call(const HanoiShape *shape)
{
  for (const HanoiToken *name = shape->tokens; name + 3 < shape->tokens + shape->length; name++)
    if (!(name->kind & (ANY_VALUE | KIND_PEG)) && name[1].gap == GAP_OPEN &&
        name[2].gap & GAP_COMMA && hanoi_tokens_count(name + 1, 3, ANY_VALUE) == 3)
      return TRUE;
  return FALSE;
}

/* "Source: A, spare: B, target: C". */
static gboolean
lists_the_pegs(const Examiner *self)
{
  return count_pegs(self) > 2 && self->list->pegs[0].kind != KIND_NUMBER &&
         !has_link_between_values(self->shape);
}

/* Two values that turn up once among the moves could be a move, whatever they call the pegs. Among
 * positions, one bare value could be a disc. */
static gboolean
has_stray_values(const Examiner *self)
{
  const guint fewest = self->list->positions->len > 0 && hanoi_shape_is_bare(self->shape) ? 1 : 2;

  return self->place == PLACE_AMONG && self->shape->n_values >= fewest &&
         self->census[self->shape->id].n_skipped == 1;
}

/* Away from the moves, two small numbers among words are no pegs. A faulty list may have missed a
 * move, so beside it they are, and among its moves one peg is enough. */
static gboolean
names_pegs(const Examiner *self)
{
  const gboolean is_among = self->place == PLACE_AMONG;
  const gboolean is_faulty = self->verdict->kind != HANOI_VERDICT_PERFECT;
  const guint n_pegs = count_pegs(self);

  if (has_link_between_values(self->shape))
    return n_pegs > 0 || self->place != PLACE_APART;
  if (is_faulty && self->place == PLACE_BESIDE && n_pegs >= 2)
    return TRUE;
  if (self->list->pegs[0].kind == KIND_NUMBER && !is_among &&
      !(self->usual && hanoi_shape_is_bare(self->usual)))
    return FALSE;
  return n_pegs == 2 || (is_among && n_pegs > 0 && is_faulty);
}

static HanoiSuspicion
examine_phrase(const Examiner *self)
{
  const Census *census = &self->census[self->shape->id];
  const gboolean comes_with_each_move = census->n_skipped >= MAX(self->list->moves->len, 2);

  if (comes_with_each_move && tells_nothing_new(self))
    return HANOI_SUSPICION_NONE;
  if (is_about_a_tower(self))
    return HANOI_SUSPICION_NONE;
  if (is_misspelt(self))
    return HANOI_SUSPICION_MISSPELT;
  if (is_damaged(self))
    return HANOI_SUSPICION_DAMAGED;
  if (has_stray_values(self))
    return HANOI_SUSPICION_NAMES_PEGS;
  if (lists_the_pegs(self) || is_a_call(self->shape))
    return HANOI_SUSPICION_NONE;
  if (names_pegs(self))
    return HANOI_SUSPICION_NAMES_PEGS;
  if (self->place == PLACE_AMONG && census->n_among > 1 && !tells_nothing_new(self))
    return HANOI_SUSPICION_RECURS;
  return HANOI_SUSPICION_NONE;
}

void
hanoi_skipped_examine(const HanoiMoveList *list, const HanoiVerdict *verdict,
                      HanoiSuspects suspects[HANOI_N_SUSPICIONS])
{
  if (!hanoi_move_list_has_skipped(list))
    return;

  const HanoiPhrases *phrases = list->phrases;
  g_autofree Census *census = g_new0(Census, phrases->shapes->len + 1);
  Examiner self = {list, verdict, hanoi_move_list_find_extent(list), .census = census};
  guint last_line = 0;

  take_census(&self);
  for (const HanoiPhrase *p = hanoi_phrases_first(phrases); p->line > 0; p = hanoi_phrase_next(p)) {
    if (hanoi_move_list_get_phrase(list, p) != HANOI_LINE_SKIPPED)
      continue;
    while (self.n_moves_before < list->moves->len &&
           hanoi_move_list_get_move(list, self.n_moves_before)->line <= p->line)
      self.n_moves_before++;
    self.phrase = p;
    self.shape = hanoi_phrases_get_shape(phrases, p);
    self.place = find_place(&self, p);

    const HanoiSuspicion suspicion = examine_phrase(&self);

    census[p->shape].previous = p;
    if (suspicion == HANOI_SUSPICION_NONE || (p->line == last_line && suspects[suspicion].line > 0))
      continue;
    if (suspects[suspicion].n_lines++ == 0) {
      suspects[suspicion].line = p->line;
      suspects[suspicion].n_values = p->n_values;
    }
    last_line = p->line;
  }
}
