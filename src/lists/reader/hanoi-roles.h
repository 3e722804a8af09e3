#pragma once

#include "hanoi-move-list.h"
#include "hanoi-records.h"

/* Which values of a shape would be the pegs of a move, by how they vary and by the words nearby. */

#define NO_TOKEN (-1)

typedef struct {
  HanoiForm form;      /* NONE if the shape is no move */
  int from, to;        /* each the index of a token, or NO_TOKEN */
  int numbers[2];      /* steps, discs or neither; only all moves together can tell */
  int total;           /* the 7 of "step 1 of 7" */
  int first, last;     /* the core runs over the pegs and the numbers */
  gboolean names_step; /* a word says so of the first number */
  gboolean names_disc; /* and of the second */
  gboolean is_stated;  /* words or an arrow say which peg is which */
  gboolean is_still;   /* the pegs never change */
  guint64 alphabet;    /* a bit for each peg, by its value */
} HanoiRoles;

HanoiRoles hanoi_roles_find(const HanoiRecords *records, const HanoiShape *shape);

/* Whether @shape has more of a route than @roles account for, as "A -> B -> C" has. */
gboolean hanoi_roles_are_tangled(const HanoiRoles *roles, const HanoiShape *shape, int start);
