#pragma once

#include "hanoi-roles.h"

/* What a record of another shape is to the list, by how nearly it fits the list's template. */

typedef struct {
  const HanoiShape *shape;
  HanoiRoles roles;
  guint n_records;      /* with those that differ only after the pegs */
  gboolean is_pictured; /* its records are parts of positions */
} HanoiTemplate;

typedef enum {
  LIES_BEFORE,
  LIES_JUST_BEFORE,
  LIES_AMONG,
  LIES_JUST_AFTER,
  LIES_AFTER,
} HanoiLie;

typedef enum {
  KIN_NONE = 1,
  KIN_SCRAP,   /* suspect if it is left over on a line of moves */
  KIN_SUSPECT, /* skipped with a warning */
  KIN_BROKEN,
  KIN_DOUBT, /* from here on it is read as a move */
  KIN_LIKELY,
  KIN_SURE,
} HanoiKin;

/* For a move, @roles says where its parts are. */
HanoiKin hanoi_kin_find(const HanoiTemplate *list, const HanoiTemplate *other, HanoiLie lie,
                        HanoiRoles *roles);
