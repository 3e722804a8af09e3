#include "hanoi-pegs.h"

#define NOWHERE G_MAXUINT8

/* Each lists the pegs in order. Only the first serves more than three. */
static const char *const alphabets[] = {"abcde", "xyz", "pqr", "lmr", "lcr", "sad",
                                        "sat",   "sae", "std", "shd", "sht", "srh"};

typedef struct {
  const HanoiAssumptions *task;
  guint n_pegs;
  guint uses[G_MAXUINT8 + 1];
  guint8 places[G_MAXUINT8 + 1];
  guint8 values[G_MAXUINT8]; /* those in use, in order of appearance */
  guint n_values;
} Pegs;

/* By the alphabet that accounts for the most moves. A T may be the target or the spare peg. */
static void
place_letters(Pegs *self)
{
  const char *best = alphabets[0];
  guint best_score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(alphabets) && strlen(alphabets[i]) >= self->n_pegs; i++) {
    guint score = 0;
    for (const char *letter = alphabets[i]; *letter; letter++)
      score += self->uses[(guchar) *letter];
    best = score > best_score ? alphabets[i] : best;
    best_score = MAX(score, best_score);
  }
  for (guint peg = 0; best[peg] && (self->n_values > 2 || self->uses['t'] == 0); peg++)
    self->places[(guchar) best[peg]] = peg;
}

/* Names of roles follow the task. Among four pegs, "middle" and "spare" say too little. */
static guint
place_name(const Pegs *self, HanoiPegName name)
{
  const guint source = hanoi_task_source(self->task);
  const guint target = hanoi_task_target(self->task);

  if (name == NAME_SOURCE || name == NAME_TARGET || name == NAME_LAST)
    return name == NAME_SOURCE ? source : name == NAME_TARGET ? target : self->n_pegs - 1;
  if ((name == NAME_MIDDLE || name == NAME_SPARE) && self->n_pegs == 3)
    return name == NAME_MIDDLE ? 1 : 3 - source - target;
  return name <= NAME_FIFTH ? name : NOWHERE;
}

/* Values without a place take the free pegs: the list's first source and last target those of the
 * task, and the rest in order. Returns whether there was a choice. */
static gboolean
assume_places(Pegs *self, const HanoiListedMove *moves, guint n_moves, gboolean are_names)
{
  const guint8 ends[] = {moves[0].move.from, moves[n_moves - 1].move.to};
  const guint wishes[] = {hanoi_task_source(self->task), hanoi_task_target(self->task)};
  guint taken = 0, n_known = 0;

  for (guint8 *value = self->values; value < self->values + self->n_values; value++) {
    if (self->places[*value] != NOWHERE && taken >> self->places[*value] & 1)
      self->places[*value] = NOWHERE;
    taken |= self->places[*value] == NOWHERE ? 0 : 1U << self->places[*value];
    n_known += self->places[*value] != NOWHERE;
  }
  if (n_known == self->n_values)
    return FALSE;
  /* Letters or numbers that half fit an alphabet fit it by chance. */
  if (!are_names)
    memset(self->places, NOWHERE, sizeof self->places);
  taken *= are_names;
  for (guint i = 0; i < 2 + self->n_values; i++) {
    const guint8 value = i < 2 ? ends[i] : self->values[i - 2];
    const guint peg = i < 2 ? wishes[i] : (guint) g_bit_nth_lsf(~taken, -1);
    if (value != HANOI_UNNAMED_PEG && self->places[value] == NOWHERE && !(taken >> peg & 1)) {
      self->places[value] = peg;
      taken |= 1U << peg;
    }
  }
  return !are_names || n_known + 1 < self->n_pegs;
}

void
hanoi_pegs_place(HanoiMoveList *list, HanoiTokenKind kind, const HanoiName *names,
                 const HanoiAssumptions *task)
{
  HanoiListedMove *moves = (HanoiListedMove *) list->moves->data;
  HanoiReading *reading = &list->reading;
  Pegs pegs = {.task = task, .n_pegs = task->rules->n_pegs};

  memset(pegs.places, NOWHERE, sizeof pegs.places);
  pegs.uses[HANOI_UNNAMED_PEG] = 1;
  for (guint i = 0; i < 2 * list->moves->len; i++) {
    const guint8 value = i % 2 ? moves[i / 2].move.to : moves[i / 2].move.from;
    if (pegs.uses[value]++ == 0)
      pegs.values[pegs.n_values++] = value;
  }
  reading->pegs = pegs.uses[0] > 0 ? HANOI_PEG_STYLE_FROM_ZERO : HANOI_PEG_STYLE_FROM_ONE;

  for (guint peg = 0; kind == KIND_NUMBER && peg < HANOI_MAX_PEGS; peg++)
    pegs.places[peg + (pegs.uses[0] == 0)] = peg;
  for (guint i = 0; kind == KIND_NAME && i < pegs.n_values; i++)
    pegs.places[pegs.values[i]] = place_name(&pegs, names[pegs.values[i]].meaning);
  if (kind == KIND_LETTER)
    place_letters(&pegs);
  if ((kind != KIND_NUMBER || pegs.values[0] > HANOI_MAX_PEGS) && pegs.n_values >= 3 &&
      pegs.n_values <= pegs.n_pegs)
    reading->order_is_assumed = assume_places(&pegs, moves, list->moves->len, kind == KIND_NAME);
  if (kind != KIND_NUMBER || reading->order_is_assumed)
    reading->pegs = HANOI_PEG_STYLE_NAMES;
  for (guint value = 0; value < NOWHERE; value++) {
    char text[4] = {(char) (value & ~0x20)};
    const HanoiSpan own = {text,
                           text + (kind == KIND_NUMBER ? g_snprintf(text, 4, "%u", value) : 1)};

    if (pegs.places[value] < HANOI_MAX_PEGS)
      hanoi_reading_name_peg(reading, pegs.places[value],
                             kind == KIND_NAME ? names[value].text : own);
  }

  for (guint i = 0; i < list->moves->len; i++) {
    HanoiMove *move = &moves[i].move;
    const guint highest =
        MAX(move->from == HANOI_UNNAMED_PEG ? 0 : pegs.places[move->from], pegs.places[move->to]);
    const HanoiProblemKind problem =
        highest < HANOI_MAX_PEGS ? HANOI_PROBLEM_EXTRA_PEG : HANOI_PROBLEM_UNKNOWN_PEG;

    if (highest >= pegs.n_pegs) {
      list->problem = (HanoiProblem){problem, moves[i].line, highest + 1, NULL};
      return;
    }
    *move = (HanoiMove){move->disc, pegs.places[move->from], pegs.places[move->to]};
  }
}
