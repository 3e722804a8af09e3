#include "hanoi-calls.h"

#include "hanoi-recursion.h"

typedef struct {
  guint64 step;
  HanoiCall *calls;
  guint n_calls;
} Listing;

/* Lists the call whose moves come after the first @before, and its parts if it is open. */
static void
list_call(Listing *listing, HanoiMove move, gboolean is_tower, guint depth, guint64 before)
{
  const guint64 length = is_tower ? hanoi_tower_moves(move.disc) : 1;
  HanoiCall *call = &listing->calls[listing->n_calls++];

  *call = (HanoiCall){move, length > 1, depth, HANOI_CALL_WAITING};
  if (listing->step > before + length)
    call->state = HANOI_CALL_FINISHED;
  else if (call->is_tower && (listing->step > before || depth == 0))
    call->state = HANOI_CALL_OPEN;
  else if (listing->step > before)
    call->state = HANOI_CALL_CURRENT;

  if (call->state == HANOI_CALL_OPEN) {
    const guint spare = 3 - move.from - move.to;
    const guint64 half = length / 2;

    list_call(listing, (HanoiMove){move.disc - 1, move.from, spare}, TRUE, depth + 1, before);
    list_call(listing, move, FALSE, depth + 1, before + half);
    list_call(listing, (HanoiMove){move.disc - 1, spare, move.to}, TRUE, depth + 1,
              before + half + 1);
  }
}

guint
hanoi_calls_list(guint n_discs, guint64 step, HanoiCall *calls)
{
  g_return_val_if_fail(n_discs >= 1 && n_discs <= HANOI_MAX_DISCS, 0);
  g_return_val_if_fail(step <= hanoi_tower_moves(n_discs), 0);

  Listing listing = {step, calls, 0};

  list_call(&listing, (HanoiMove){n_discs, 0, 2}, TRUE, 0, 0);
  return listing.n_calls;
}
