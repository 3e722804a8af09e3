#include "hanoi-calls.h"

typedef struct {
  const HanoiRecord *solution;
  HanoiCallCursor cursor;
  GArray *calls;
} Listing;

static gboolean
is_gathered(const HanoiPosition *position, guint n_discs)
{
  const guint64 discs = G_MAXUINT64 >> (HANOI_MAX_DISCS - n_discs);

  return (position->stacks[hanoi_position_peg_of(position, 1)] & discs) == discs;
}

/* Takes @position from step @start to step @end, and tells what those moves do. */
static HanoiCall
walk(const HanoiRecord *solution, HanoiPosition *position, guint start, guint end)
{
  const HanoiMove *moves = hanoi_record_get_moves(solution);
  const HanoiPosition before = *position;
  HanoiCall call = {.start = start, .end = end};
  guint disc = 0;

  for (guint i = start; i < end; i++) {
    disc = MAX(disc, moves[i].disc);
    hanoi_position_apply(position, moves[i]);
  }
  call.move = (HanoiMove){disc, hanoi_position_peg_of(&before, disc),
                          hanoi_position_peg_of(position, disc)};
  call.next_disc = end < solution->moves->len ? moves[end].disc : 0;

  if (end - start == 1)
    call.kind = HANOI_CALL_MOVE;
  else if (is_gathered(position, disc))
    call.kind = is_gathered(&before, disc) ? HANOI_CALL_TOWER : HANOI_CALL_GATHER;
  else
    call.kind = call.next_disc != 0 ? HANOI_CALL_MAKE_WAY : HANOI_CALL_ARRANGE;
  return call;
}

static HanoiCallState
state_at(const HanoiCall *call, HanoiCallCursor cursor)
{
  const gboolean has_parts = call->kind != HANOI_CALL_MOVE;

  if (cursor.is_opening) {
    if (call->end <= cursor.step)
      return HANOI_CALL_FINISHED;
    return has_parts && call->start <= cursor.step && call->depth <= cursor.depth
               ? HANOI_CALL_OPEN
               : HANOI_CALL_WAITING;
  }
  if (call->end < cursor.step)
    return HANOI_CALL_FINISHED;
  if (call->start >= cursor.step)
    return HANOI_CALL_WAITING;
  return has_parts && call->depth < cursor.depth ? HANOI_CALL_OPEN : HANOI_CALL_CURRENT;
}

static void
list_call(Listing *listing, HanoiPosition *position, guint start, guint end, guint depth)
{
  if (start == end)
    return;

  const HanoiMove *moves = hanoi_record_get_moves(listing->solution);
  HanoiPosition inside = *position;
  HanoiCall call = walk(listing->solution, position, start, end);

  call.depth = depth;
  call.state = state_at(&call, listing->cursor);
  g_array_append_val(listing->calls, call);
  if (call.state != HANOI_CALL_OPEN)
    return;

  for (guint i = start; i < end; i++) {
    if (moves[i].disc == call.move.disc) {
      list_call(listing, &inside, start, i, depth + 1);
      list_call(listing, &inside, i, i + 1, depth + 1);
      start = i + 1;
    }
  }
  list_call(listing, &inside, start, end, depth + 1);
}

HanoiCallCursor
hanoi_call_cursor_at(guint step)
{
  return (HanoiCallCursor){step, step == 0 ? 0 : G_MAXUINT, step == 0};
}

HanoiCallCursor
hanoi_call_cursor_into(const HanoiCall *call)
{
  if (call->kind == HANOI_CALL_MOVE)
    return hanoi_call_cursor_at(call->end);
  return (HanoiCallCursor){call->start, call->depth, TRUE};
}

HanoiCallCursor
hanoi_call_cursor_over(const HanoiCall *call)
{
  return (HanoiCallCursor){call->end, call->depth, FALSE};
}

GArray *
hanoi_calls_list(const HanoiRecord *solution, HanoiCallCursor cursor)
{
  Listing listing = {solution, cursor, g_array_new(FALSE, FALSE, sizeof(HanoiCall))};
  HanoiPosition position = solution->puzzle.start;

  list_call(&listing, &position, 0, solution->moves->len, 0);
  return listing.calls;
}

const HanoiCall *
hanoi_calls_find(const GArray *calls, HanoiCallState state)
{
  const HanoiCall *found = NULL;

  for (guint i = 0; i < calls->len && !(found && state == HANOI_CALL_WAITING); i++)
    if (g_array_index(calls, HanoiCall, i).state == state)
      found = &g_array_index(calls, HanoiCall, i);
  return found;
}
