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

/* The alphabet that accounts for the most moves, unless another does so with another meaning. */
static void
place_letters(Pegs *self)
{
  const char *best = alphabets[0];
  gboolean is_ambiguous = FALSE;
  guint best_score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(alphabets) && strlen(alphabets[i]) >= self->n_pegs; i++) {
    guint score = 0;

    for (const char *letter = alphabets[i]; *letter; letter++)
      score += self->uses[(guchar) *letter];
    if (score > best_score) {
      best = alphabets[i];
      best_score = score;
      is_ambiguous = FALSE;
    } else if (score == best_score && best != alphabets[0]) {
      for (guint peg = 0; peg < 3; peg++)
        is_ambiguous |= self->uses[(guchar) best[peg]] > 0 && best[peg] != alphabets[i][peg];
    }
  }
  for (guint peg = 0; best[peg] && !is_ambiguous; peg++)
    self->places[(guchar) best[peg]] = peg;
}

/* Names of roles follow the task. With more than three pegs, "middle" and "spare" say too little.
 */
static guint
place_name(const Pegs *self, HanoiPegName name)
{
  const guint source = hanoi_task_source(self->task);
  const guint target = hanoi_task_target(self->task);
  const guint places[] = {
      0,
      1,
      2,
      3,
      4,
      [HANOI_NAME_MIDDLE] = self->n_pegs == 3 ? 1 : NOWHERE,
      [HANOI_NAME_LAST] = self->n_pegs - 1,
      [HANOI_NAME_SOURCE] = source,
      [HANOI_NAME_SPARE] = self->n_pegs == 3 ? 3 - source - target : NOWHERE,
      [HANOI_NAME_TARGET] = target,
      [HANOI_NAME_UNKNOWN] = NOWHERE,
  };

  return places[name];
}

/* Values without a place take the free pegs: the list's first source and last target those of the
 * task, and the rest in order. Returns whether there was a choice. */
static gboolean
assume_places(Pegs *self, const GArray *moves, gboolean keeps_known)
{
  const guint8 wishes[][2] = {
      {g_array_index(moves, HanoiListedMove, 0).move.from, hanoi_task_source(self->task)},
      {g_array_index(moves, HanoiListedMove, moves->len - 1).move.to,
       hanoi_task_target(self->task)},
  };
  guint taken = 0;
  guint n_known = 0;

  for (guint i = 0; i < self->n_values; i++) {
    const guint8 place = self->places[self->values[i]];

    n_known += place != NOWHERE && !(taken >> place & 1);
    taken |= place != NOWHERE ? 1U << place : 0;
    keeps_known &= place == NOWHERE || place < self->n_pegs;
  }
  if (n_known == self->n_values)
    return FALSE;
  for (guint i = 0, seen = 0; i < self->n_values; i++) {
    guint8 *place = &self->places[self->values[i]];

    if (!keeps_known || (*place != NOWHERE && seen >> *place & 1))
      *place = NOWHERE;
    seen |= *place != NOWHERE ? 1U << *place : 0;
    taken = seen;
  }
  for (guint i = 0; i < 2 + self->n_values; i++) {
    const guint8 value = i < 2 ? wishes[i][0] : self->values[i - 2];
    const guint peg = i < 2 ? wishes[i][1] : (guint) g_bit_nth_lsf(~taken, -1);

    if (value != HANOI_UNNAMED_PEG && self->places[value] == NOWHERE && !(taken >> peg & 1)) {
      self->places[value] = peg;
      taken |= 1U << peg;
    }
  }
  return !keeps_known || n_known + 1 < self->n_pegs;
}

static void
name_pegs(const Pegs *self, HanoiReading *reading, HanoiTokenKind kind, const HanoiName *names)
{
  for (guint value = NOWHERE; value-- > 0;) {
    if (self->places[value] >= HANOI_MAX_PEGS)
      continue;

    g_autofree char *name =
        kind == HANOI_TOKEN_NAME     ? hanoi_text_excerpt(names[value].text, HANOI_LONGEST_PEG_NAME)
        : kind == HANOI_TOKEN_LETTER ? g_strdup_printf("%c", g_ascii_toupper(value))
                                     : g_strdup_printf("%u", value);

    g_strlcpy(reading->peg_names[self->places[value]], name, sizeof reading->peg_names[0]);
  }
}

gboolean
hanoi_pegs_place(HanoiMoveList *list, HanoiTokenKind kind, const HanoiName *names,
                 const HanoiAssumptions *task)
{
  HanoiListedMove *moves = (HanoiListedMove *) list->moves->data;
  Pegs pegs = {.task = task, .n_pegs = task->rules->n_pegs};

  memset(pegs.places, NOWHERE, sizeof pegs.places);
  pegs.uses[HANOI_UNNAMED_PEG] = 1;
  for (guint i = 0; i < list->moves->len; i++) {
    if (pegs.uses[moves[i].move.from]++ == 0)
      pegs.values[pegs.n_values++] = moves[i].move.from;
    if (pegs.uses[moves[i].move.to]++ == 0)
      pegs.values[pegs.n_values++] = moves[i].move.to;
  }

  list->reading.pegs = kind != HANOI_TOKEN_NUMBER ? HANOI_PEG_STYLE_NAMES
                       : pegs.uses[0] > 0         ? HANOI_PEG_STYLE_FROM_ZERO
                                                  : HANOI_PEG_STYLE_FROM_ONE;
  for (guint peg = 0; kind == HANOI_TOKEN_NUMBER && peg < HANOI_MAX_PEGS; peg++)
    pegs.places[peg + (pegs.uses[0] == 0)] = peg;
  for (guint i = 0; kind == HANOI_TOKEN_NAME && i < pegs.n_values; i++)
    pegs.places[pegs.values[i]] = place_name(&pegs, names[pegs.values[i]].meaning);
  if (kind == HANOI_TOKEN_LETTER)
    place_letters(&pegs);
  if (kind != HANOI_TOKEN_NUMBER && pegs.n_values >= 3 && pegs.n_values <= pegs.n_pegs)
    list->reading.order_is_assumed = assume_places(&pegs, list->moves, kind == HANOI_TOKEN_NAME);
  for (guint value = 0; list->reading.order_is_assumed && value < NOWHERE; value++)
    pegs.places[value] = pegs.uses[value] > 0 ? pegs.places[value] : NOWHERE;
  name_pegs(&pegs, &list->reading, kind, names);

  for (guint i = 0; i < list->moves->len; i++) {
    HanoiMove *move = &moves[i].move;
    const guint highest =
        MAX(move->from == HANOI_UNNAMED_PEG ? 0 : pegs.places[move->from], pegs.places[move->to]);

    if (highest >= pegs.n_pegs) {
      list->problem.number = highest + 1;
      return hanoi_problem_set(&list->problem,
                               highest < HANOI_MAX_PEGS ? HANOI_PROBLEM_EXTRA_PEG
                                                        : HANOI_PROBLEM_UNKNOWN_PEG,
                               moves[i].line);
    }
    *move = (HanoiMove){move->disc, pegs.places[move->from], pegs.places[move->to]};
  }
  return TRUE;
}
