#pragma once

#include "hanoi-route.h"

/* What the numbers beside the pegs are. In any language, one that counts the moves is the step,
 * and another is the disc:
 *
 *     [1/7] Zet 1: A -> C
 *     [2/7] Zet 2: A -> B
 *     [3/7] Zet 1: C -> B
 *  step^ ^total ^disc
 */

/* How one column has behaved. */
typedef struct {
  guint n_seen;
  guint n_rising; /* by as much as the moves have, since it was last seen */
  guint n_falling;
  guint32 least;
  guint32 most;
  guint32 last;
  guint last_move; /* an index */
} HanoiTrend;

/* Each is an index of a column, or HANOI_NO_COLUMN. */
typedef struct {
  guint step;
  guint total;
  guint disc;
  guint loose;       /* it has no role, and might have been meant for the disc */
  gboolean has_tail; /* more numbers follow the move, perhaps a position */
} HanoiNumbers;

/* @self starts out zeroed. @move is the index of the move that has @value. */
void hanoi_trend_add(HanoiTrend *self, guint32 value, guint move);

/* @trends has one for each column of @route. */
HanoiNumbers hanoi_numbers_find(const HanoiRoute *route, const HanoiTrend *trends);
