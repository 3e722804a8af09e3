/* A sentence or a row that a program repeats for each move, in any language:
 *
 *     Move disc 1 from A to C          1 3          {"disc": 1, "from": "A", "to": "C"}
 *     Move disc 2 from A to B          1 2          {"disc": 2, "from": "A", "to": "B"}
 *
 * hanoi-route.h finds the pegs in a shape, hanoi-wordings.h which shapes are moves, and
 * hanoi-numbers.h what their other numbers are. This file writes the moves down. */

#include "hanoi-numbers.h"
#include "hanoi-pegs.h"
#include "hanoi-wordings.h"

/* Moves fill a text if only one phrase in four is something else. A position after each move would
 * take up half. */
#define PHRASES_FOR_EACH_OTHER 4

typedef struct {
  const HanoiSource *source;
  const HanoiWordings *wordings;
  HanoiMoveList *list;
  HanoiTrend trends[HANOI_MAX_WORDINGS][HANOI_MAX_COLUMNS];
  HanoiNumbers numbers[HANOI_MAX_WORDINGS];
  HanoiPegLabels pegs;
  guint8 known_pegs[128]; /* for each number or letter, its index among the labels plus 1; or 0 */
  guint n_moves;
} Writer;

/* A phrase that is a move. */
typedef struct {
  const HanoiPhrase *phrase;
  const HanoiShape *shape;
  const HanoiMember *member;
  const HanoiRoute *route;
} Row;

/* Goes on to the next such phrase. @row starts out zeroed. */
static inline gboolean
next_row(const Writer *self, Row *row)
{
  const HanoiPhrases *phrases = self->source->phrases;
  const HanoiMoveList *positions = self->source->positions;
  const HanoiPhrase *p =
      row->phrase ? hanoi_phrase_next(row->phrase) : hanoi_phrases_first(phrases);

  for (; p->line > 0; p = hanoi_phrase_next(p)) {
    const HanoiMember *member = &self->wordings->members[p->shape];

    if (member->confidence == HANOI_CONFIDENCE_NONE ||
        (positions && hanoi_move_list_get_line(positions, p->line) == HANOI_LINE_POSITION))
      continue;
    *row = (Row){p, hanoi_phrases_get_shape(phrases, p), member,
                 &self->wordings->at[member->wording].route};
    return TRUE;
  }
  return FALSE;
}

/* After the pegs, a row may part from its wording. */
static gboolean
has_column(const Row *row, guint column)
{
  return column != HANOI_NO_COLUMN && row->route->columns.at[column].token < row->member->n_alike;
}

static guint32
get_value(const Row *row, guint column)
{
  return hanoi_phrase_get_value(row->phrase, row->shape,
                                row->route->columns.at[column].token + row->member->offset);
}

static void
find_numbers(Writer *self)
{
  gboolean has_only_pegs = TRUE;
  Row row = {0};

  for (guint i = 0; i < self->wordings->length; i++)
    has_only_pegs &= self->wordings->at[i].route.columns.length == 2 &&
                     self->wordings->at[i].route.from != HANOI_NO_COLUMN;
  for (guint move = 0; !has_only_pegs && next_row(self, &row); move++)
    for (guint i = 0; i < row.route->columns.length && has_column(&row, i); i++)
      if (i != row.route->from && i != row.route->to)
        hanoi_trend_add(&self->trends[row.member->wording][i], get_value(&row, i), move);

  for (guint i = 0; i < self->wordings->length; i++)
    self->numbers[i] = hanoi_numbers_find(&self->wordings->at[i].route, self->trends[i]);
}

/* An unlabelled 1 in every move may be a wrong disc, or mean "one disc" in a language that we do
 * not know. So it is no disc, but the audit will warn of it. */
static void
loosen_constant_one(Writer *self)
{
  const HanoiWording *main = self->wordings->main;
  const guint index = main - self->wordings->at;
  HanoiNumbers *numbers = &self->numbers[index];

  if (numbers->disc == HANOI_NO_COLUMN || main->route.names_disc)
    return;
  for (guint i = 0; i < self->wordings->length; i++)
    if (self->numbers[i].disc != HANOI_NO_COLUMN && self->trends[i][self->numbers[i].disc].most > 1)
      return;

  const HanoiTrend *trend = &self->trends[index][numbers->disc];

  if (trend->least == 1 && trend->n_seen >= HANOI_SHORTEST_CLEAR_LIST) {
    numbers->loose = numbers->disc;
    numbers->disc = HANOI_NO_COLUMN;
  }
}

/* Gives each shape its doubt. Those of one wording share one, unless words stand before them. */
static void
share_out_doubts(Writer *self)
{
  HanoiMoveList *list = self->list;
  const guint n_shapes = self->source->phrases->shapes->len;
  guint8 wording_doubts[HANOI_MAX_WORDINGS] = {0};

  list->shape_doubts = g_new0(guint8, n_shapes);
  for (guint i = 0; i < n_shapes; i++) {
    const HanoiMember *member = &self->wordings->members[i];

    if (member->confidence == HANOI_CONFIDENCE_NONE)
      list->shape_doubts[i] = HANOI_NO_MOVE;
    if (member->confidence == HANOI_CONFIDENCE_NONE || member->confidence == HANOI_CONFIDENCE_SURE)
      continue;

    guint8 doubt = member->offset == 0 ? wording_doubts[member->wording] : 0;

    if (doubt == 0 && list->n_doubts < HANOI_MAX_DOUBTS)
      list->doubts[list->n_doubts++].is_likely = TRUE;
    if (doubt == 0)
      doubt = list->n_doubts;
    if (member->offset == 0)
      wording_doubts[member->wording] = doubt;
    list->doubts[doubt - 1].is_likely &= member->confidence == HANOI_CONFIDENCE_LIKELY;
    list->shape_doubts[i] = doubt;
  }
}

static guint8
add_peg(Writer *self, HanoiTokenKind kind, guint32 value)
{
  HanoiPegLabel label = {kind, value, {0}};

  if (kind == KIND_NAME)
    label.text = hanoi_spellings_find(&self->source->phrases->spellings, value);

  const guint8 index = hanoi_peg_labels_add(&self->pegs, label);

  if (value < G_N_ELEMENTS(self->known_pegs))
    self->known_pegs[value] = index + 1;
  return index;
}

static inline guint8
find_peg(Writer *self, const Row *row, guint column)
{
  if (column == HANOI_NO_COLUMN)
    return HANOI_UNNAMED_PEG;

  const guint32 value = get_value(row, column);

  if (value < G_N_ELEMENTS(self->known_pegs) && self->known_pegs[value] > 0)
    return self->known_pegs[value] - 1;
  return add_peg(self, row->route->columns.at[column].kind, value);
}

static gboolean
has_numbers_in_remark(const Row *row)
{
  const guint start = row->member->offset + row->member->n_alike;

  return hanoi_tokens_count(row->shape->tokens + start, row->shape->length - start, KIND_NUMBER) >
         1;
}

static void
note_numbers(Writer *self, const Row *row)
{
  HanoiMoveList *list = self->list;
  const HanoiNumbers *numbers = &self->numbers[row->member->wording];
  const guint line = row->phrase->line;

  if (has_column(row, numbers->step)) {
    const HanoiListedStep step = {get_value(row, numbers->step), self->n_moves, line};

    g_array_append_val(list->steps, step);
  }
  if (has_column(row, numbers->total) && list->claims->len == 0 &&
      row->member->confidence == HANOI_CONFIDENCE_SURE) {
    const HanoiClaim total = {get_value(row, numbers->total), HANOI_CLAIM_MOVES, line};

    g_array_append_val(list->claims, total);
  }
  if (has_column(row, numbers->loose) && list->loose_number_line == 0)
    list->loose_number_line = line;
  if (has_column(row, numbers->disc) && !row->route->names_disc)
    list->reading.discs_are_column = TRUE;
  list->moves_have_tails |= numbers->has_tail || has_numbers_in_remark(row);
}

static gboolean
write_move(Writer *self, const Row *row)
{
  HanoiMoveList *list = self->list;
  const guint disc_column = self->numbers[row->member->wording].disc;
  const gboolean has_disc = has_column(row, disc_column);
  HanoiListedMove listed = {.line = row->phrase->line, .doubt = list->shape_doubts[row->shape->id]};

  /* "Move disc -1 from A to C" has lost a value. */
  if ((has_disc && get_value(row, disc_column) > HANOI_MAX_DISCS) ||
      (row->shape->kinds & KIND_MISSING &&
       hanoi_tokens_count(row->shape->tokens + row->member->offset, row->route->length,
                          KIND_MISSING) > 0))
    return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, listed.line);

  listed.move.disc = has_disc ? get_value(row, disc_column) : HANOI_UNNAMED_DISC;
  listed.move.from = find_peg(self, row, row->route->from);
  listed.move.to = find_peg(self, row, row->route->to);
  if (listed.doubt > 0 && list->doubts[listed.doubt - 1].n_moves++ == 0)
    list->doubts[listed.doubt - 1].line = listed.line;
  if (self->n_moves == 0)
    list->prompt_length = row->member->offset + row->route->columns.prompt_length;

  note_numbers(self, row);
  *hanoi_move_list_get_move(list, self->n_moves++) = listed;
  list->lines->data[listed.line - 1] = HANOI_LINE_MOVE;
  return TRUE;
}

static gboolean
write_moves(Writer *self)
{
  Row row = {0};
  gboolean is_sound = TRUE;

  g_array_set_size(self->list->moves, self->source->phrases->n_phrases);
  while (is_sound && next_row(self, &row))
    is_sound = write_move(self, &row);
  g_array_set_size(self->list->moves, self->n_moves);
  return is_sound;
}

/* Words make a list firm. Bare values must fill most of the text, as positions look like them. */
static void
weigh(HanoiMoveList *list, const HanoiWording *main, guint n_phrases)
{
  const HanoiRoute *route = &main->route;
  const guint n_moves = list->moves->len;

  if (list->problem.kind != HANOI_PROBLEM_NONE)
    return;
  if (route->is_still && !route->is_stated && !(route->columns.sample->shape->kinds & KIND_FROM)) {
    list->weight = 1;
    return;
  }
  list->weight = n_moves;
  list->is_complete = n_moves >= HANOI_SHORTEST_CLEAR_LIST &&
                      main->n_phrases >= n_phrases - n_phrases / PHRASES_FOR_EACH_OTHER;
  list->is_firm = route->is_stated || list->is_complete;
}

HanoiMoveList *
hanoi_form_sentences(const HanoiSource *source)
{
  g_autoptr(HanoiWordings) wordings = hanoi_wordings_find(source);
  const HanoiWording *main = wordings->main;

  if (!main)
    return NULL;

  HanoiMoveList *list = hanoi_move_list_new(source->phrases);
  Writer writer = {.source = source, .wordings = wordings, .list = list};

  list->reading.form = main->route.form;
  if (main->route.columns.has_heading)
    hanoi_move_list_set_line(list, main->route.columns.sample->heading->line, HANOI_LINE_HEADING);

  find_numbers(&writer);
  loosen_constant_one(&writer);
  share_out_doubts(&writer);
  if (write_moves(&writer)) {
    list->reading.has_steps = list->steps->len > 0;
    hanoi_move_list_number_discs(list);
    hanoi_pegs_place_moves(list, &writer.pegs, source->task);
  }
  weigh(list, main, source->phrases->n_phrases);
  return list;
}
