#include "hanoi-recursion.h"

/* To move a tower of n discs:
 *   1. move the n - 1 smaller discs out of the way, to the spare peg;
 *   2. move disc n;
 *   3. move the n - 1 smaller discs onto it.
 * A tower of no discs needs no move. */
gboolean
hanoi_move_tower(guint n, guint from, guint to, guint spare, HanoiMoveFunc move, gpointer data)
{
  if (n == 0)
    return TRUE;

  return hanoi_move_tower(n - 1, from, spare, to, move, data) &&
         move((HanoiMove){n, from, to}, data) &&
         hanoi_move_tower(n - 1, spare, to, from, move, data);
}

guint64
hanoi_tower_moves(guint n_discs)
{
  return n_discs == 0 ? 0 : G_MAXUINT64 >> (HANOI_MAX_DISCS - n_discs);
}
