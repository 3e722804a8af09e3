#include "hanoi-review.h"

static GArray *
find_detours(const HanoiSolver *solver, const HanoiAttempt *attempt)
{
  GArray *detours = g_array_new(FALSE, FALSE, sizeof(HanoiDetour));
  HanoiPosition position = hanoi_solver_get_puzzle(solver)->start;
  guint64 distance = hanoi_solver_distance(solver, &position);
  guint64 nearest = distance;
  gboolean is_wandering = FALSE;

  for (guint number = 1; number <= attempt->n_moves; number++) {
    const guint64 before = distance;

    hanoi_position_apply(&position, attempt->moves[number - 1]);
    distance = hanoi_solver_distance(solver, &position);
    if (distance < nearest) {
      nearest = distance;
      is_wandering = FALSE;
    } else if (distance >= before) {
      if (!is_wandering)
        g_array_append_vals(detours, &(HanoiDetour){.first = number}, 1);
      is_wandering = TRUE;

      HanoiDetour *detour = &g_array_index(detours, HanoiDetour, detours->len - 1);

      detour->last = number;
      detour->cost += distance + 1 - before;
    }
  }
  return detours;
}

HanoiReview *
hanoi_review_new(const HanoiSolver *solver, const HanoiAttempt *attempt)
{
  HanoiReview *self = g_new(HanoiReview, 1);

  self->detours = find_detours(solver, attempt);
  self->illegal_move = g_memdup2(attempt->illegal_move, sizeof(HanoiMove));
  self->peg_names = g_strdupv((char **) attempt->peg_names);
  self->stops = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < self->detours->len; i++) {
    const guint step = g_array_index(self->detours, HanoiDetour, i).first - 1;

    g_array_append_val(self->stops, step);
  }
  if (self->illegal_move)
    g_array_append_val(self->stops, attempt->n_moves);
  return self;
}

void
hanoi_review_free(HanoiReview *self)
{
  g_array_unref(self->detours);
  g_array_unref(self->stops);
  g_free(self->illegal_move);
  g_strfreev(self->peg_names);
  g_free(self);
}

guint
hanoi_review_count_stops_before(const HanoiReview *self, guint step)
{
  guint count = 0;

  while (count < self->stops->len && g_array_index(self->stops, guint, count) < step)
    count++;
  return count;
}

const HanoiDetour *
hanoi_review_get_detour_after(const HanoiReview *self, guint step)
{
  const guint index = hanoi_review_count_stops_before(self, step);

  if (index < self->detours->len && g_array_index(self->stops, guint, index) == step)
    return &g_array_index(self->detours, HanoiDetour, index);
  return NULL;
}

const HanoiMove *
hanoi_review_get_illegal_move_after(const HanoiReview *self, guint step)
{
  if (self->illegal_move && g_array_index(self->stops, guint, self->stops->len - 1) == step)
    return self->illegal_move;
  return NULL;
}
