#pragma once

#include "hanoi-columns.h"

/* Which two columns of a shape would be the pegs of a move. Words may say so, as in
 *
 *     Move disc 1 to C from A
 *
 * In any other language the pegs give themselves away: both change, they take few values, and
 * they differ from each other in every row.
 *
 *     Siirrä 1: A:sta C:hen
 *     Siirrä 2: A:sta B:hen
 *     Siirrä 1: C:sta B:hen
 */

#define HANOI_NO_COLUMN G_MAXUINT

typedef struct {
  HanoiColumns columns;
  HanoiForm form; /* NONE if the shape is no move */
  guint from;     /* an index of a column; HANOI_NO_COLUMN for "Move disc 1 to C" */
  guint to;
  guint length;           /* in tokens, up to and including the later peg */
  gboolean is_stated;     /* words or an arrow say which peg is which */
  gboolean is_still;      /* there are several rows, and the pegs never change */
  gboolean names_disc;    /* a word or a heading labels a number so */
  gboolean has_third_peg; /* as in "from A to C using B" */
} HanoiRoute;

HanoiRoute hanoi_route_find(const HanoiSample *sample);

/* Whether a route that ends before token @end of @shape goes on, as in "A -> B -> C". */
gboolean hanoi_route_goes_on(const HanoiShape *shape, guint end);
