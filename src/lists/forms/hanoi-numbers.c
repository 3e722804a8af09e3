#include "hanoi-numbers.h"

/* A count may slip here and there, and the audit then names the line. Discs rise by one in less
 * than half of the moves, so two thirds is a safe bar. */
#define LEAST_PERCENT_RISING 66

void
hanoi_trend_add(HanoiTrend *self, guint32 value, guint move)
{
  if (self->n_seen++ == 0) {
    self->least = value;
  } else {
    self->n_rising += value - self->last == move - self->last_move;
    self->n_falling += self->last - value == move - self->last_move;
  }
  self->least = MIN(self->least, value);
  self->most = MAX(self->most, value);
  self->last = value;
  self->last_move = move;
}

static gboolean
counts_moves(const HanoiTrend *trend)
{
  const guint n_changes = trend->n_seen - 1;

  if (n_changes == 0)
    return trend->last == trend->last_move + 1 || (trend->last == 0 && trend->last_move == 0);
  return 100 * trend->n_rising >= LEAST_PERCENT_RISING * n_changes ||
         (n_changes > 1 && trend->n_falling == n_changes);
}

static gboolean
is_number(const HanoiRoute *route, guint column)
{
  return route->columns.at[column].kind == KIND_NUMBER && column != route->from &&
         column != route->to;
}

static gboolean
follows_pegs(const HanoiRoute *route, guint column)
{
  return route->columns.at[column].token >= route->length;
}

static guint
find_labelled(const HanoiRoute *route, HanoiTokenKind label)
{
  for (guint i = 0; i < route->columns.length; i++)
    if (is_number(route, i) && route->columns.at[i].label == label)
      return i;
  return HANOI_NO_COLUMN;
}

static gboolean
has_role(const HanoiNumbers *self, guint column)
{
  return column == self->step || column == self->total || column == self->disc;
}

/* The numbers after the pegs that have no role yet. */
static guint
count_trailing(const HanoiNumbers *self, const HanoiRoute *route)
{
  guint count = 0;

  for (guint i = 0; i < route->columns.length; i++)
    count += is_number(route, i) && follows_pegs(route, i) && !has_role(self, i);
  return count;
}

static guint
find_step(const HanoiNumbers *self, const HanoiRoute *route, const HanoiTrend *trends)
{
  const gboolean has_tail = count_trailing(self, route) > 2;

  for (guint i = 0; i < route->columns.length; i++)
    if (is_number(route, i) && !has_role(self, i) && !(has_tail && follows_pegs(route, i)) &&
        counts_moves(&trends[i]))
      return i;
  return HANOI_NO_COLUMN;
}

/* The 7 of "step 1 of 7". */
static guint
find_total(const HanoiNumbers *self, const HanoiRoute *route, const HanoiTrend *trends)
{
  const guint next = self->step + 1;

  if (self->step == HANOI_NO_COLUMN || next >= route->columns.length || !is_number(route, next))
    return HANOI_NO_COLUMN;
  return route->columns.at[next].label == KIND_OF && trends[next].least == trends[next].most
             ? next
             : HANOI_NO_COLUMN;
}

/* The 1 of "Move 1 disc", of a list in Markdown ("1. A -> C"), and of R's "[1]". */
static gboolean
is_harmless_one(const HanoiRoute *route, guint column, const HanoiTrend *trend)
{
  const guint index = route->columns.at[column].token;
  const HanoiToken *one = &route->columns.sample->shape->tokens[index];
  const HanoiToken *next = one + 1;

  return trend->least == 1 && trend->most == 1 && !one->is_ordinal &&
         (next->kind & (KIND_DISC | KIND_DISCS) ||
          (index == 0 && next->gap & (GAP_DOT | GAP_CLOSE)));
}

/* A number that changes makes a better disc than one that does not, and one before the pegs a
 * better than one after them. 0 if it cannot be a disc. */
static guint
rank_as_disc(const HanoiNumbers *self, const HanoiRoute *route, guint column,
             const HanoiTrend *trend)
{
  const guint first_peg = MIN(route->from, route->to);

  if (trend->most > HANOI_MAX_DISCS || route->columns.at[column].label == KIND_OF ||
      (follows_pegs(route, column) && count_trailing(self, route) > 1))
    return 0;
  return 1 + (column < first_peg ? 1 : 0) + (trend->least != trend->most ? 2 : 0);
}

/* Of those that no word labels, finds the disc, or else one that is loose. */
static void
find_unlabelled_disc(HanoiNumbers *self, const HanoiRoute *route, const HanoiTrend *trends)
{
  guint disc = HANOI_NO_COLUMN;
  guint best_rank = 1;

  for (guint i = 0; i < route->columns.length; i++) {
    if (!is_number(route, i) || has_role(self, i) || is_harmless_one(route, i, &trends[i]))
      continue;

    const guint rank = rank_as_disc(self, route, i, &trends[i]);

    if (rank >= best_rank) {
      best_rank = rank;
      disc = i;
    }
    if (trends[i].least <= HANOI_MAX_DISCS)
      self->loose = i;
  }
  self->disc = disc;
  if (disc != HANOI_NO_COLUMN)
    self->loose = HANOI_NO_COLUMN;
}

HanoiNumbers
hanoi_numbers_find(const HanoiRoute *route, const HanoiTrend *trends)
{
  HanoiNumbers self = {.step = find_labelled(route, KIND_STEP),
                       .total = HANOI_NO_COLUMN,
                       .disc = find_labelled(route, KIND_DISC),
                       .loose = HANOI_NO_COLUMN};

  if (self.step == HANOI_NO_COLUMN)
    self.step = find_step(&self, route, trends);
  self.total = find_total(&self, route, trends);
  if (self.disc == HANOI_NO_COLUMN)
    find_unlabelled_disc(&self, route, trends);
  self.has_tail = count_trailing(&self, route) > 0;
  return self;
}
