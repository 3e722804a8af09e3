#include "hanoi-size.h"

/* A lone number is taken for a count if it is within a factor of two of it. A year or a page number
 * is far from both, and stays a mere number. */
static HanoiClaimKind
classify_lone_number(guint64 value, guint64 n_moves, guint64 n_discs)
{
  const gboolean is_classic_minimum = (value & (value + 1)) == 0;
  const gboolean is_near_discs =
      value > n_discs && value <= 2 * n_discs && value < n_moves && !is_classic_minimum;

  if (value != n_moves && (value == n_discs || is_near_discs))
    return HANOI_CLAIM_DISCS;
  if (value > n_moves / 2 && (is_classic_minimum || value <= 2 * n_moves))
    return HANOI_CLAIM_MOVES;
  return HANOI_CLAIM_NUMBER;
}

static HanoiClaim
get_claim(const HanoiMoveList *list, guint index, guint n_discs)
{
  HanoiClaim claim = g_array_index(list->claims, HanoiClaim, index);

  if (claim.kind == HANOI_CLAIM_NUMBER)
    claim.kind = classify_lone_number(claim.value, list->moves->len, n_discs);
  return claim;
}

/* The size, larger than @least, of the tower that takes exactly @n_moves; or 0. */
static guint
find_size_for(const HanoiAssumptions *task, guint64 n_moves, guint least)
{
  guint64 minimum = 0;

  for (guint size = least + 1; size <= hanoi_solver_max_discs(task->rules) && minimum < n_moves;
       size++) {
    const HanoiPuzzle puzzle = hanoi_task_make_puzzle(task, size);
    g_autoptr(HanoiSolver) solver = hanoi_task_make_solver(task, &puzzle);

    minimum = hanoi_solver_get_minimum(solver);
    if (minimum == n_moves)
      return size;
  }
  return 0;
}

static HanoiSize
find_stated_size(const HanoiAssumptions *task, const HanoiMoveList *list, guint used)
{
  const guint n_moves = list->moves->len;
  HanoiClaim largest[HANOI_CLAIM_NUMBER + 1] = {{0}};

  for (guint i = 0; i < list->claims->len; i++) {
    const HanoiClaim claim = get_claim(list, i, used);

    if (claim.value > largest[claim.kind].value)
      largest[claim.kind] = claim;
  }

  const HanoiClaim all = largest[HANOI_CLAIM_DISCS];
  const HanoiClaim some = largest[HANOI_CLAIM_SOME_DISCS];
  const HanoiClaim stated = some.value >= used && some.value > all.value ? some : all;

  if (stated.value > 0)
    return (HanoiSize){stated.value, HANOI_SIZE_STATED, stated.line};

  const HanoiClaim count = largest[HANOI_CLAIM_MOVES].value > n_moves
                               ? largest[HANOI_CLAIM_MOVES]
                               : largest[HANOI_CLAIM_MINIMUM];
  const guint implied = count.value > n_moves ? find_size_for(task, count.value, used) : 0;

  return implied > 0 ? (HanoiSize){implied, HANOI_SIZE_FROM_COUNT, count.line}
                     : (HanoiSize){used, HANOI_SIZE_INFERRED, 0};
}

HanoiSize
hanoi_size_find(const HanoiAssumptions *task, const HanoiMoveList *list)
{
  const guint shown = hanoi_move_list_count_shown_discs(list);

  if (task->n_discs > 0)
    return (HanoiSize){task->n_discs, HANOI_SIZE_GIVEN, 0};
  if (list->moves_are_differences)
    return (HanoiSize){shown, HANOI_SIZE_GIVEN, 0};

  const guint used = hanoi_moves_count_discs(hanoi_moves_of(list), task);
  const HanoiSize size = find_stated_size(task, list, used);

  if (size.origin != HANOI_SIZE_STATED && shown >= size.n_discs)
    return (HanoiSize){shown, HANOI_SIZE_GIVEN, 0};
  return size;
}

HanoiClaim
hanoi_size_check_counts(HanoiMoveList *list, const HanoiVerdict *verdict)
{
  const guint n_discs = verdict->puzzle.start.n_discs;
  HanoiClaim size = {0};
  HanoiClaim disputed = {0};

  for (guint i = 0; i < list->claims->len; i++) {
    const HanoiClaim claim = get_claim(list, i, n_discs);
    const gboolean is_wrong =
        (claim.kind == HANOI_CLAIM_MOVES && claim.value != verdict->n_listed) ||
        (claim.kind == HANOI_CLAIM_MINIMUM && claim.value != verdict->minimum);

    if (claim.kind != HANOI_CLAIM_NUMBER &&
        hanoi_move_list_get_line(list, claim.line) == HANOI_LINE_SKIPPED)
      hanoi_move_list_set_line(list, claim.line, HANOI_LINE_COUNT);
    if (claim.kind == HANOI_CLAIM_DISCS && claim.value > size.value)
      size = claim;
    if (is_wrong && disputed.line == 0)
      disputed = claim;
  }
  return size.value > 0 && size.value != n_discs ? size : disputed;
}
