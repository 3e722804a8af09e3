#include "hanoi-scene.h"

static guint
spare_of(HanoiMove call)
{
  return hanoi_route_spare((HanoiRoute){call.from, call.to});
}

HanoiMove
hanoi_step_of(HanoiMove call, HanoiStep step)
{
  if (step == HANOI_STEP_FIRST_CALL)
    return (HanoiMove){call.disc - 1, call.from, spare_of(call)};
  if (step == HANOI_STEP_SECOND_CALL)
    return (HanoiMove){call.disc - 1, spare_of(call), call.to};
  return call;
}

HanoiScene
hanoi_scene_at(const HanoiPosition *position, guint bundle)
{
  return (HanoiScene){
      .start = *position, .end = *position, .bundle = bundle, .meant = position->n_discs};
}

HanoiScene
hanoi_scene_tower(guint n_discs, guint bundle)
{
  const HanoiPosition tower = hanoi_position_tower(3, n_discs, HANOI_PEG_A);

  return hanoi_scene_at(&tower, bundle);
}

static HanoiSlip
find_slip(const HanoiScene *self, HanoiPrintedMove printed)
{
  if (printed.disc < 1 || printed.disc > (int) self->end.n_discs)
    return (HanoiSlip){.kind = HANOI_SLIP_NO_SUCH_DISC, .number = printed.disc};

  const HanoiMove move = {printed.disc, printed.from, printed.to};
  const guint peg = hanoi_position_peg_of(&self->end, move.disc);
  const guint below = hanoi_position_top(&self->end, move.to);

  if (peg != move.from)
    return (HanoiSlip){HANOI_SLIP_NOT_THERE, move, (int) peg};
  if (move.disc != MAX(hanoi_position_top(&self->end, peg), self->bundle))
    return (HanoiSlip){.kind = HANOI_SLIP_COVERED, .move = move};
  if (below != 0 && below < move.disc)
    return (HanoiSlip){.kind = HANOI_SLIP_BLOCKED, .move = move};
  return (HanoiSlip){0};
}

void
hanoi_scene_try(HanoiScene *self, HanoiPrintedMove move)
{
  if (self->slip.kind == HANOI_SLIP_NONE)
    self->slip = find_slip(self, move);
  if (self->slip.kind != HANOI_SLIP_NONE)
    return;

  const guint lowest = move.disc;

  g_assert(self->n_moves < HANOI_SCENE_MAX_MOVES);
  self->moves[self->n_moves++] = (HanoiMove){lowest, move.from, move.to};
  for (guint disc = lowest == self->bundle ? 1 : lowest; disc <= lowest; disc++)
    hanoi_position_apply(&self->end, (HanoiMove){disc, move.from, move.to});
}

static void
try_move(HanoiScene *self, HanoiMove move)
{
  hanoi_scene_try(self, (HanoiPrintedMove){move.disc, move.from, move.to});
}

void
hanoi_scene_solve(HanoiScene *self, HanoiMove call, guint limit)
{
  if (call.disc == 0)
    return;

  hanoi_scene_solve(self, hanoi_step_of(call, HANOI_STEP_FIRST_CALL), limit);
  if (self->n_moves < limit)
    try_move(self, call);
  hanoi_scene_solve(self, hanoi_step_of(call, HANOI_STEP_SECOND_CALL), limit);
}

void
hanoi_scene_try_step(HanoiScene *self, HanoiMove call, HanoiStep step, HanoiMove move)
{
  try_move(self, move);
  if (self->slip.kind != HANOI_SLIP_NONE || hanoi_move_equal(move, hanoi_step_of(call, step)))
    return;

  /* Smaller discs that miss the spare peg are on the largest one, or where it must go. */
  if (move.disc < call.disc && step != HANOI_STEP_SECOND_CALL)
    try_move(self, call);
  else
    self->slip = (HanoiSlip){.kind = HANOI_SLIP_ASTRAY, .move = {move.disc, move.to, call.to}};
}

void
hanoi_scene_expect_finish(HanoiScene *self)
{
  for (guint disc = self->end.n_discs; disc >= 1 && self->slip.kind == HANOI_SLIP_NONE; disc--) {
    const guint peg = hanoi_position_peg_of(&self->end, disc);

    if (peg != HANOI_PEG_C)
      self->slip = (HanoiSlip){.kind = HANOI_SLIP_ASTRAY, .move = {disc, peg, HANOI_PEG_C}};
  }
}
