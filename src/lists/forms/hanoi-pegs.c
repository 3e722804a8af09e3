#include "hanoi-pegs.h"

#define NOWHERE G_MAXUINT8

/* Each lists the pegs in order. Only the first serves more than three. The later ones are initials,
 * such as those of source, auxiliary and destination. */
static const char *const alphabets[] = {"abcde", "xyz", "pqr", "lmr", "lcr", "sad",
                                        "sat",   "sae", "std", "shd", "sht", "srh"};

static guint32
fold_case(HanoiPegLabel label)
{
  return label.kind == KIND_LETTER ? (guint32) g_ascii_tolower((char) label.value) : label.value;
}

guint8
hanoi_peg_labels_add(HanoiPegLabels *self, HanoiPegLabel label)
{
  for (guint i = 0; i < self->length; i++)
    if (self->at[i].value == label.value && self->at[i].kind == label.kind)
      return i;
  for (guint i = 0; i < self->length; i++)
    if (fold_case(self->at[i]) == fold_case(label) && self->at[i].kind == label.kind)
      return i;
  if (self->length < G_N_ELEMENTS(self->at))
    self->at[self->length++] = label;
  return self->length - 1;
}

HanoiPegLabel
hanoi_peg_label_read(HanoiSpan text)
{
  HanoiLexer lexer = {0};

  hanoi_lexer_start(&lexer, text);
  for (guint i = lexer.length; i-- > 0;) {
    const HanoiToken *token = &lexer.tokens[i];

    if (token->kind & ANY_VALUE)
      return (HanoiPegLabel){token->kind, MIN(token->value, G_MAXUINT32),
                             hanoi_spellings_find(&lexer.spellings, token->value)};
  }
  return (HanoiPegLabel){KIND_NAME, hanoi_words_hash(text), text};
}

static gboolean
has_label(const HanoiPegLabels *labels, HanoiTokenKind kind, guint32 value)
{
  for (guint i = 0; i < labels->length; i++)
    if (labels->at[i].kind == kind && fold_case(labels->at[i]) == value)
      return TRUE;
  return FALSE;
}

/* The one that has the most of the labels. With only two, a T could be "target" or "temporary". */
static const char *
choose_alphabet(const HanoiPegLabels *labels, guint n_pegs)
{
  const char *best = "";
  guint most = 0;

  if (labels->length <= 2 && has_label(labels, KIND_LETTER, 't'))
    return best;
  for (gsize i = 0; i < G_N_ELEMENTS(alphabets) && strlen(alphabets[i]) >= n_pegs; i++) {
    guint n_found = 0;

    for (const char *letter = alphabets[i]; *letter; letter++)
      n_found += has_label(labels, KIND_LETTER, *letter);
    if (n_found > most) {
      most = n_found;
      best = alphabets[i];
    }
  }
  return best;
}

/* "Source" and "target" follow the task. Among four pegs, "middle" and "spare" say too little. */
static guint
place_name(HanoiPegName name, const HanoiAssumptions *task)
{
  const guint n_pegs = task->rules->n_pegs;
  const guint source = hanoi_task_source(task);
  const guint target = hanoi_task_target(task);

  switch (name) {
  case NAME_SOURCE:
    return source;
  case NAME_TARGET:
    return target;
  case NAME_LAST:
    return n_pegs - 1;
  case NAME_MIDDLE:
    return n_pegs == 3 ? 1 : NOWHERE;
  case NAME_SPARE:
    return n_pegs == 3 ? 3 - source - target : NOWHERE;
  case NAME_UNKNOWN:
    return NOWHERE;
  default:
    return name - NAME_FIRST;
  }
}

static guint
find_first_number(const HanoiPegLabels *labels)
{
  return has_label(labels, KIND_NUMBER, 0) ? 0 : 1;
}

/* It may be a peg that the rules do not have. */
static guint
place_label(const HanoiPegLabels *labels, HanoiPegLabel label, const HanoiAssumptions *task)
{
  if (label.kind == KIND_NAME)
    return place_name(hanoi_words_look_up_name(label.value), task);
  if (label.kind == KIND_NUMBER) {
    const guint32 peg = label.value - find_first_number(labels);

    return peg < HANOI_MAX_PEGS ? peg : NOWHERE;
  }

  const char *alphabet = choose_alphabet(labels, task->rules->n_pegs);
  const char *found = strchr(alphabet, (int) fold_case(label));

  return found ? (guint) (found - alphabet) : NOWHERE;
}

static gboolean
is_taken(const guint8 *places, guint n_places, guint peg)
{
  return memchr(places, (int) peg, n_places) != NULL;
}

gboolean
hanoi_pegs_find_places(const HanoiPegLabels *labels, const HanoiAssumptions *task, guint8 *places)
{
  gboolean is_whole = TRUE;

  for (guint i = 0; i < labels->length; i++) {
    const guint peg = place_label(labels, labels->at[i], task);

    places[i] = is_taken(places, i, peg) ? NOWHERE : peg;
    is_whole &= places[i] < task->rules->n_pegs;
  }
  return is_whole;
}

static void
offer_place(guint8 *places, guint n_places, guint label, guint peg)
{
  if (label < n_places && places[label] == NOWHERE && !is_taken(places, n_places, peg))
    places[label] = peg;
}

/* The list's first source and last target become those of the task, and the other labels take the
 * free pegs in turn. Returns whether there was any choice. */
static gboolean
assume_places(const HanoiMoveList *list, const HanoiPegLabels *labels, const HanoiAssumptions *task,
              guint8 *places)
{
  const guint n_places = labels->length;
  guint n_known = 0;

  /* Letters that half fit an alphabet fit it by chance, but a known name means what it says. */
  for (guint i = 0; i < n_places; i++) {
    if (labels->at[i].kind != KIND_NAME)
      places[i] = NOWHERE;
    n_known += places[i] != NOWHERE;
  }
  offer_place(places, n_places, hanoi_move_list_get_move(list, 0)->move.from,
              hanoi_task_source(task));
  offer_place(places, n_places, hanoi_move_list_get_move(list, list->moves->len - 1)->move.to,
              hanoi_task_target(task));
  for (guint i = 0; i < n_places; i++)
    for (guint peg = 0; peg < task->rules->n_pegs; peg++)
      offer_place(places, n_places, i, peg);
  return n_known + 1 < task->rules->n_pegs;
}

/* Two unknown labels tell too little, unless one move is all that was asked for. A small number
 * that is out of range is a mistake, and not a name. */
static gboolean
may_assume_places(const HanoiPegLabels *labels, const HanoiAssumptions *task, const guint8 *places)
{
  const guint fewest = task->n_discs == 1 ? 2 : 3;
  const gboolean are_small_numbers =
      labels->at[0].kind == KIND_NUMBER && labels->at[0].value <= HANOI_MAX_PEGS;

  return is_taken(places, labels->length, NOWHERE) && !are_small_numbers &&
         labels->length >= fewest && labels->length <= task->rules->n_pegs;
}

void
hanoi_pegs_name(HanoiMoveList *list, guint peg, HanoiPegLabel label)
{
  char *name = list->reading.peg_names[peg];
  const gsize size = sizeof list->reading.peg_names[peg];

  list->pegs[peg] = label;
  if (label.kind == KIND_NUMBER) {
    g_snprintf(name, size, "%u", label.value);
  } else if (label.kind == KIND_LETTER) {
    g_snprintf(name, size, "%c", g_ascii_toupper((char) label.value));
  } else if (label.text.start < label.text.end) {
    g_autofree char *printable = hanoi_text_excerpt(label.text, HANOI_LONGEST_PEG_NAME);

    g_strlcpy(name, printable, size);
  }

  if (label.kind != KIND_NUMBER || label.value > HANOI_MAX_PEGS)
    list->reading.pegs = HANOI_PEG_STYLE_NAMES;
  else if (label.value == 0)
    list->reading.pegs = HANOI_PEG_STYLE_FROM_ZERO;
}

/* A peg that the list never uses is named as the others are. */
static void
name_all_pegs(HanoiMoveList *list, const HanoiPegLabels *labels, const HanoiAssumptions *task,
              const guint8 *places)
{
  const HanoiPegLabel first = labels->at[0];
  const char *alphabet = choose_alphabet(labels, task->rules->n_pegs);

  for (guint peg = 0; first.kind == KIND_NUMBER && peg < HANOI_MAX_PEGS; peg++)
    hanoi_pegs_name(list, peg, (HanoiPegLabel){KIND_NUMBER, peg + find_first_number(labels), {0}});
  for (guint peg = 0; alphabet[peg]; peg++) {
    const char letter = first.value < 'a' ? g_ascii_toupper(alphabet[peg]) : alphabet[peg];

    hanoi_pegs_name(list, peg, (HanoiPegLabel){KIND_LETTER, letter, {0}});
  }
  for (guint i = 0; i < labels->length; i++)
    if (places[i] < HANOI_MAX_PEGS)
      hanoi_pegs_name(list, places[i], labels->at[i]);
}

void
hanoi_pegs_place_moves(HanoiMoveList *list, const HanoiPegLabels *labels,
                       const HanoiAssumptions *task)
{
  guint8 places[G_N_ELEMENTS(labels->at)] = {0};

  if (!hanoi_pegs_find_places(labels, task, places) && may_assume_places(labels, task, places))
    list->reading.order_is_assumed = assume_places(list, labels, task, places);
  name_all_pegs(list, labels, task, places);

  for (guint i = 0; i < list->moves->len; i++) {
    HanoiListedMove *listed = hanoi_move_list_get_move(list, i);
    HanoiMove *move = &listed->move;
    const gboolean has_source = move->from != HANOI_UNNAMED_PEG;
    const guint highest = MAX(has_source ? places[move->from] : 0, places[move->to]);

    if (highest >= task->rules->n_pegs) {
      list->problem.number = highest + 1;
      hanoi_problem_set(&list->problem,
                        highest == NOWHERE ? HANOI_PROBLEM_UNKNOWN_PEG : HANOI_PROBLEM_EXTRA_PEG,
                        listed->line);
      return;
    }
    move->from = has_source ? places[move->from] : HANOI_UNNAMED_PEG;
    move->to = places[move->to];
  }
}
