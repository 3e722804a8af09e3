#pragma once

#include "hanoi-roles.h"

/* What a record of another shape is to the list, by how nearly it fits the list's template. */

typedef struct {
  const HanoiShape *shape;
  HanoiRoles roles;
  guint n_records; /* with those that differ only after the pegs */
} HanoiTemplate;

typedef enum {
  HANOI_LIES_BEFORE,
  HANOI_LIES_JUST_BEFORE,
  HANOI_LIES_AMONG,
  HANOI_LIES_JUST_AFTER,
  HANOI_LIES_AFTER,
} HanoiLie;

typedef enum {
  HANOI_KIN_NONE = 1,
  HANOI_KIN_SUSPECT, /* skipped with a warning */
  HANOI_KIN_BROKEN,
  HANOI_KIN_DOUBT, /* from here on it is read as a move */
  HANOI_KIN_LIKELY,
  HANOI_KIN_SURE,
} HanoiKin;

/* For a move, @roles says where its parts are. */
HanoiKin hanoi_kin_find(const HanoiTemplate *list, const HanoiTemplate *other, HanoiLie lie,
                        HanoiRoles *roles);
