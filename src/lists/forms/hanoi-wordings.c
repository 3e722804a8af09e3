#include "hanoi-wordings.h"

#include "hanoi-pegs.h"

#define NO_WORDING G_MAXUINT

/* In tokens: "A -> C". */
#define LONGEST_TERSE_MOVE 3

/* In bytes: four Chinese characters. */
#define LONGEST_TITLE_WORD 12

/* Words of a line that speaks about moves without making one. */
#define ANY_TALK (KIND_DISCS | KIND_HANOI | KIND_ASIDE | KIND_IF)

/* The wording with the most points is the main one. A trace of the recursion has as many lines as
 * the moves, and unread positions have more, so clearer lines count for more. */
enum {
  POINTS_FOR_EACH_STATED = 32,
  POINTS_FOR_EACH_DESTINATION = 24,
  POINTS_FOR_EACH_UNSTATED = 14,
  POINTS_FOR_EACH_BARE = 12,
  POINTS_FOR_EACH_TALK = 4,

  /* These only break ties. */
  POINTS_FOR_NAMING_DISC = 2,
  POINTS_FOR_KNOWN_WORDS = 1,
};

static const HanoiShape *
get_shape(const HanoiWording *wording)
{
  return wording->route.columns.sample->shape;
}

static HanoiTokenKind
get_peg_kind(const HanoiWording *wording)
{
  return wording->route.columns.at[wording->route.to].kind;
}

static HanoiTokenKind
list_kinds(const HanoiShape *shape, guint start, guint end)
{
  HanoiTokenKind kinds = KIND_END;

  for (guint i = start; i < end; i++)
    kinds |= shape->tokens[i].kind;
  return kinds;
}

/* A prompt may say anything. */
static HanoiTokenKind
list_own_kinds(const HanoiWording *wording)
{
  const HanoiShape *shape = get_shape(wording);

  return list_kinds(shape, wording->route.columns.prompt_length, shape->length);
}

static gboolean
has_number_beside_pegs(const HanoiWording *wording)
{
  const HanoiRoute *route = &wording->route;

  for (guint i = 0; i < route->columns.length; i++)
    if (route->columns.at[i].kind == KIND_NUMBER && i != route->from && i != route->to)
      return TRUE;
  return FALSE;
}

static gboolean
recurs(const HanoiWording *wording)
{
  return wording->n_phrases >= HANOI_SHORTEST_CLEAR_LIST;
}

/* "Move 2 discs from A to B", "hanoi(2, A, B)", "Source: A, spare: B, target: C". */
static gboolean
is_talk(const HanoiWording *wording)
{
  const HanoiRoute *route = &wording->route;
  const HanoiTokenKind kinds = list_own_kinds(wording);

  if (route->columns.has_heading)
    return FALSE;
  if (recurs(wording))
    return !route->names_disc &&
           (kinds & (KIND_DISCS | KIND_HANOI) || hanoi_shape_counts_discs(get_shape(wording)));
  return kinds & ANY_TALK || (route->has_third_peg && !route->names_disc) ||
         (!route->is_stated && kinds & (KIND_MOVES | KIND_TOTAL));
}

/* "We go from A to C today" is no list, unless a list of a move or two was asked for. */
static gboolean
is_clear(const HanoiWording *wording, const HanoiAssumptions *task)
{
  const HanoiRoute *route = &wording->route;
  const gboolean is_short_task = task->n_discs == 1 || task->n_discs == 2;
  const gboolean has_clear_pegs = route->is_stated || get_peg_kind(wording) != KIND_NUMBER;

  if (recurs(wording) || route->columns.has_heading || (route->names_disc && has_clear_pegs))
    return TRUE;
  if (is_talk(wording))
    return FALSE;
  if (is_short_task || (has_clear_pegs && has_number_beside_pegs(wording)))
    return TRUE;

  /* The values of "Enter the pegs: 1 3" may be what was typed. */
  return !(list_own_kinds(wording) & KIND_WORD) &&
         (route->is_stated || route->columns.prompt_length == 0);
}

static guint64
weigh(const HanoiWording *wording)
{
  const HanoiRoute *route = &wording->route;
  const gboolean is_one_line_repeated =
      route->is_still && wording->n_phrases == route->columns.sample->n_phrases;
  guint64 points = POINTS_FOR_EACH_UNSTATED;

  if (is_talk(wording))
    points = POINTS_FOR_EACH_TALK;
  else if (route->form == HANOI_FORM_DESTINATIONS)
    points = POINTS_FOR_EACH_DESTINATION;
  else if (route->is_stated)
    points = POINTS_FOR_EACH_STATED;
  else if (route->form == HANOI_FORM_ROWS)
    points = POINTS_FOR_EACH_BARE;

  return points * (is_one_line_repeated ? 1 : wording->n_phrases) +
         (route->names_disc ? POINTS_FOR_NAMING_DISC : 0) +
         (get_shape(wording)->kinds & (KIND_WORD | KIND_PROMPT) ? 0 : POINTS_FOR_KNOWN_WORDS);
}

/* Whether @shape has @wording from token @offset on, with at most a remark after it. Between bare
 * values only the punctuation tells a move from other numbers. */
static gboolean
holds(const HanoiShape *shape, guint offset, const HanoiWording *wording)
{
  const HanoiShape *own = get_shape(wording);
  const gboolean is_bare = hanoi_shape_is_bare(own);
  const guint length = is_bare ? own->length : wording->route.length;

  if (offset + length > shape->length ||
      !hanoi_tokens_fit(own->tokens, shape->tokens + offset, length))
    return FALSE;

  const HanoiToken *next = &shape->tokens[offset + length];

  if (is_bare)
    return next->kind == KIND_END ||
           (next->gap & (GAP_OPEN | GAP_HASH) && !(next->kind & ANY_VALUE));
  return shape == own || !hanoi_route_goes_on(shape, offset + length);
}

static void
join(HanoiWordings *self, const HanoiSample *sample, guint index, guint offset)
{
  HanoiWording *wording = &self->at[index];
  HanoiMember *member = &self->members[sample->shape->id];

  member->wording = index;
  member->offset = offset;
  member->n_alike = hanoi_shape_count_alike(get_shape(wording), sample->shape, offset);
  if (offset > 0)
    return;
  wording->n_phrases += sample->n_phrases;
  wording->first_line = MIN(wording->first_line, sample->first_line);
  wording->last_line = MAX(wording->last_line, sample->last_line);
}

static gboolean
join_any(HanoiWordings *self, const HanoiSample *sample)
{
  for (guint i = 0; i < self->length; i++) {
    if (holds(sample->shape, 0, &self->at[i])) {
      join(self, sample, i, 0);
      return TRUE;
    }
  }
  return FALSE;
}

static int
compare_weights(gconstpointer a, gconstpointer b)
{
  const guint64 first = weigh(a);
  const guint64 second = weigh(b);

  return (first < second) - (first > second);
}

/* The weightiest shapes found the wordings, and the others join them if they can. */
static void
found_wordings(HanoiWordings *self, guint n_shapes)
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(HanoiWording));

  for (guint i = 0; i < n_shapes; i++) {
    const HanoiSample *sample = &self->samples[i];

    self->members[i].wording = NO_WORDING;
    if (sample->n_phrases == 0)
      continue;

    const HanoiWording candidate = {hanoi_route_find(sample), sample->n_phrases, G_MAXUINT, 0};

    if (candidate.route.form != HANOI_FORM_NONE)
      g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_weights);

  for (guint i = 0; i < candidates->len; i++) {
    const HanoiWording *candidate = &g_array_index(candidates, HanoiWording, i);
    const HanoiSample *sample = candidate->route.columns.sample;

    if (join_any(self, sample) || self->length == HANOI_MAX_WORDINGS)
      continue;
    self->at[self->length] = *candidate;
    self->at[self->length].n_phrases = 0;
    join(self, sample, self->length++, 0);
  }
  for (guint i = 0; i < n_shapes; i++)
    if (self->samples[i].n_phrases > 0 && self->members[i].wording == NO_WORDING)
      join_any(self, &self->samples[i]);
}

static void
add_pegs(HanoiPegLabels *labels, const HanoiRoute *route, const HanoiSample *sample, guint offset)
{
  const guint pegs[] = {route->from, route->to};

  for (guint i = route->from == HANOI_NO_COLUMN ? 1 : 0; i < G_N_ELEMENTS(pegs); i++) {
    const HanoiColumn *column = &route->columns.at[pegs[i]];

    for (guint row = 0; row < sample->n_rows; row++) {
      const guint32 value =
          hanoi_phrase_get_value(sample->rows[row], sample->shape, column->token + offset);

      hanoi_peg_labels_add(labels, (HanoiPegLabel){column->kind, value, {0}});
    }
  }
}

/* Whether @sample, read by @route, brings in no more pegs than there can be. */
static gboolean
has_same_pegs(const HanoiWording *main, const HanoiRoute *route, const HanoiSample *sample,
              guint offset, guint n_pegs)
{
  HanoiPegLabels labels = {0};

  add_pegs(&labels, &main->route, main->route.columns.sample, 0);

  const guint most = MAX(labels.length, n_pegs);

  add_pegs(&labels, route, sample, offset);
  return labels.length <= most && route->columns.at[route->to].kind == get_peg_kind(main);
}

/* A word for a peg does not count, since positions have it too. */
static gboolean
share_a_word(const HanoiShape *a, const HanoiShape *b)
{
  for (guint i = 0; i < a->length; i++)
    for (guint j = 0; j < b->length && !(a->tokens[i].kind & (ANY_VALUE | KIND_PEG)); j++)
      if (hanoi_token_fits(&a->tokens[i], &b->tokens[j]))
        return TRUE;
  return FALSE;
}

/* Two numbers can be anything, so they need more to show that they are a move. */
static gboolean
is_related(const HanoiWording *other, const HanoiWording *main)
{
  const HanoiShape *shape = get_shape(other);
  const gboolean is_slip_in_punctuation =
      !recurs(other) && shape->length == get_shape(main)->length &&
      hanoi_shape_count_alike(shape, get_shape(main), 0) == shape->length;

  if (other->route.is_stated || is_slip_in_punctuation || share_a_word(shape, get_shape(main)))
    return TRUE;
  return get_peg_kind(other) != KIND_NUMBER && !hanoi_shape_is_bare(shape);
}

/* "Move disc oops from A to C" is the main wording gone wrong, and not another one. */
static gboolean
has_lost_a_value(const HanoiWording *other, const HanoiWording *main)
{
  return !recurs(other) && get_shape(other)->n_values < get_shape(main)->n_values &&
         hanoi_shape_has_words_of(get_shape(other), get_shape(main));
}

/* Where @wording begins in @shape after other words; or 0. "Move disc 3 from A to Move disc 1 from
 * B to C" begins with a broken move, and not with other words. */
static guint
find_after_prefix(const HanoiShape *shape, const HanoiWording *wording)
{
  const gboolean is_bare = hanoi_shape_is_bare(get_shape(wording));
  const HanoiTokenKind parts_of_a_move =
      get_peg_kind(wording) | KIND_NUMBER | KIND_PEG | KIND_MISSING | ANY_LINK;

  if (hanoi_shape_count_alike(get_shape(wording), shape, 0) > 1)
    return 0;
  for (guint offset = 1; offset < shape->length; offset++) {
    const gboolean is_set_off = !is_bare || shape->tokens[offset].gap & (GAP_COLON | GAP_DOT);
    const gboolean is_other_words =
        list_kinds(shape, 0, offset) & ~parts_of_a_move ||
        (shape->tokens[0].kind == KIND_LETTER && get_shape(wording)->tokens[0].kind == KIND_WORD);

    if (is_set_off && is_other_words && holds(shape, offset, wording))
      return offset;
  }
  return 0;
}

/* In a script without spaces, one word may be a whole question. */
static gboolean
begins_with_a_long_word(HanoiSpan line)
{
  const char *p = line.start;

  while (p < line.end && *p & 0x80)
    p++;
  return p - line.start > LONGEST_TITLE_WORD;
}

/* A program that reads its input from a pipe prints the first move straight after its prompt. But
 * one word before a bare move, as in "Job: A -> C", is as likely a title. */
static HanoiConfidence
judge_prefix(const HanoiSample *sample, guint offset, const HanoiWording *main)
{
  const HanoiTokenKind prefix = list_kinds(sample->shape, 0, offset);
  const gboolean is_first = sample->last_line <= main->first_line;
  const gboolean is_wordy = offset > 1 || begins_with_a_long_word(sample->shape->text) ||
                            get_shape(main)->length > LONGEST_TERSE_MOVE;

  if (prefix & KIND_PROMPT)
    return HANOI_CONFIDENCE_LIKELY;
  if (prefix & (KIND_ASIDE | KIND_IF) || sample->shape->tokens[offset - 1].kind == KIND_FROM ||
      (!is_first && hanoi_shape_counts_discs(sample->shape)))
    return HANOI_CONFIDENCE_NONE;
  return is_first && is_wordy ? HANOI_CONFIDENCE_LIKELY : HANOI_CONFIDENCE_POSSIBLE;
}

/* Of a wording whose lines mingle with those of the main one. */
static HanoiConfidence
judge_mingled(const HanoiWording *other, const HanoiWording *main)
{
  const gboolean are_alike = other->route.form == HANOI_FORM_NAMED_DISCS &&
                             main->route.form == HANOI_FORM_NAMED_DISCS &&
                             other->route.columns.length == main->route.columns.length;

  if (other->route.is_still && !other->route.is_stated)
    return HANOI_CONFIDENCE_NONE;

  /* As many lines as the main wording has may be those moves told a second time. */
  if (are_alike && other->n_phrases != main->n_phrases && recurs(other))
    return HANOI_CONFIDENCE_SURE;

  /* A base case makes every other move. */
  if (2 * other->n_phrases >= main->n_phrases && !other->route.is_still)
    return HANOI_CONFIDENCE_LIKELY;
  return recurs(other) && !other->route.is_still ? HANOI_CONFIDENCE_LIKELY
                                                 : HANOI_CONFIDENCE_POSSIBLE;
}

static HanoiConfidence
judge_wording(const HanoiWording *other, const HanoiWording *main, guint n_pegs)
{
  const HanoiTokenKind new_kinds = list_own_kinds(other) & ~get_shape(main)->kinds;

  if (other == main)
    return HANOI_CONFIDENCE_SURE;
  if (new_kinds & (ANY_TALK | KIND_MISSING) || !is_related(other, main) ||
      has_lost_a_value(other, main) ||
      !has_same_pegs(main, &other->route, other->route.columns.sample, 0, n_pegs))
    return HANOI_CONFIDENCE_NONE;
  if (other->first_line <= main->last_line && other->last_line >= main->first_line)
    return judge_mingled(other, main);

  /* A prompt such as "Press Enter" stands before every move but the first. */
  if (find_after_prefix(get_shape(main), other) > 0)
    return HANOI_CONFIDENCE_LIKELY;

  /* "Tower moved from A to C!" must not make up for a last move that is missing. */
  if (other->first_line > main->last_line && !has_number_beside_pegs(other))
    return HANOI_CONFIDENCE_NONE;
  return HANOI_CONFIDENCE_POSSIBLE;
}

static void
judge_members(HanoiWordings *self, guint n_shapes, guint n_pegs)
{
  const HanoiWording *main = self->main;
  HanoiConfidence confidences[HANOI_MAX_WORDINGS];

  for (guint i = 0; i < self->length; i++)
    confidences[i] = judge_wording(&self->at[i], main, n_pegs);

  for (guint i = 0; i < n_shapes; i++) {
    const HanoiSample *sample = &self->samples[i];
    HanoiMember *member = &self->members[i];
    const HanoiWording *own = member->wording != NO_WORDING ? &self->at[member->wording] : NULL;

    if (main->route.columns.has_heading && sample->shape == main->route.columns.sample->heading)
      continue;

    const gboolean is_odd = sample->n_phrases > 0 && own != main && !(own && recurs(own));
    const guint offset = is_odd ? find_after_prefix(sample->shape, main) : 0;

    if (offset > 0 && has_same_pegs(main, &main->route, sample, offset, n_pegs)) {
      join(self, sample, main - self->at, offset);
      member->confidence = judge_prefix(sample, offset, main);
    } else if (own) {
      member->confidence = confidences[member->wording];
    }
  }
}

HanoiWordings *
hanoi_wordings_find(const HanoiSource *source)
{
  HanoiWordings *self = g_new0(HanoiWordings, 1);
  const guint n_shapes = source->phrases->shapes->len;

  self->samples = hanoi_samples_take(source);
  self->members = g_new0(HanoiMember, n_shapes + 1);
  found_wordings(self, n_shapes);
  for (const HanoiWording *wording = self->at; wording < self->at + self->length; wording++)
    if (is_clear(wording, source->task) && (!self->main || weigh(wording) > weigh(self->main)))
      self->main = wording;
  if (self->main)
    judge_members(self, n_shapes, source->task->rules->n_pegs);
  return self;
}

void
hanoi_wordings_free(HanoiWordings *self)
{
  g_free(self->samples);
  g_free(self->members);
  g_free(self);
}
