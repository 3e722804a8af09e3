#include "hanoi-record.h"

HanoiRecord *
hanoi_record_new(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves)
{
  HanoiRecord *self = g_new0(HanoiRecord, 1);

  self->puzzle = *puzzle;
  self->moves = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HanoiMove)), moves, n_moves);
  self->n_played = n_moves;
  return self;
}

HanoiRecord *
hanoi_record_copy(const HanoiRecord *self)
{
  HanoiRecord *copy = g_memdup2(self, sizeof *self);

  copy->moves = g_array_copy(self->moves);
  return copy;
}

void
hanoi_record_free(HanoiRecord *self)
{
  g_array_unref(self->moves);
  g_free(self);
}

const HanoiMove *
hanoi_record_get_moves(const HanoiRecord *self)
{
  return (const HanoiMove *) self->moves->data;
}

HanoiPosition
hanoi_record_find_position(const HanoiRecord *self)
{
  HanoiPosition position = self->puzzle.start;

  for (guint i = 0; i < self->n_played; i++)
    hanoi_position_apply(&position, hanoi_record_get_moves(self)[i]);
  return position;
}

gboolean
hanoi_record_is_unfinished(const HanoiRecord *self)
{
  const HanoiPosition position = hanoi_record_find_position(self);

  return self->moves->len > 0 && !hanoi_position_equal(&position, &self->puzzle.goal);
}

gboolean
hanoi_record_is_saved(const HanoiRecord *self)
{
  return self->n_saved > 0 && self->n_played <= self->n_saved;
}

void
hanoi_record_mark_saved(HanoiRecord *self, const HanoiRecord *saved)
{
  guint n = 0;

  if (!hanoi_puzzle_equal(&self->puzzle, &saved->puzzle))
    return;
  while (n < MIN(saved->n_played, self->moves->len) &&
         hanoi_move_equal(hanoi_record_get_moves(self)[n], hanoi_record_get_moves(saved)[n]))
    n++;
  self->n_saved = MAX(self->n_saved, n);
}
