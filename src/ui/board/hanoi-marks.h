#pragma once

#include "hanoi-position.h"

/* What a plan, a lesson or a review points out on a board. All zero is no mark. Sets of discs are
 * bits, as in HanoiPosition. */
typedef struct {
  guint64 bracketed; /* the discs that are meant, on whichever pegs they lie */
  guint64 quieted;   /* drawn without their colour, so that the others stand out */

  /* The stacks as they must become. Each disc that is not in its place gets a dashed outline there,
   * over any disc that is in its way. */
  guint64 outlined[HANOI_MAX_PEGS];
  guint ringed_disc;

  /* Arrows over the pegs. The first two are absent if their disc is 0. */
  HanoiMove made;    /* dotted */
  HanoiMove better;  /* solid */
  HanoiMove illegal; /* crossed out; it may have no disc, and may end where it begins */
  gboolean has_illegal;
} HanoiMarks;

/* The set of @disc alone, which is empty for disc 0. */
static inline guint64
hanoi_discs_only(guint disc)
{
  return disc == 0 ? 0 : G_GUINT64_CONSTANT(1) << (disc - 1);
}

static inline gboolean
hanoi_discs_contain(guint64 discs, guint disc)
{
  return (discs & hanoi_discs_only(disc)) != 0;
}
