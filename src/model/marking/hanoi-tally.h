#pragma once

#include "hanoi-verdict.h"

/* The groups into which a class's lists fall. Each verdict is one, and has the same value. */
typedef enum {
  HANOI_GROUP_PERFECT = HANOI_VERDICT_PERFECT,
  HANOI_GROUP_SOLVED = HANOI_VERDICT_SOLVED,
  HANOI_GROUP_UNFINISHED = HANOI_VERDICT_UNFINISHED,
  HANOI_GROUP_ILLEGAL = HANOI_VERDICT_ILLEGAL,
  HANOI_GROUP_UNREADABLE = HANOI_VERDICT_UNREADABLE,
  HANOI_GROUP_WARNED,
  HANOI_GROUP_ALL,
  HANOI_N_GROUPS,
} HanoiGroup;

/* How many lists each group has. */
typedef struct {
  guint counts[HANOI_N_GROUPS];
} HanoiTally;

gboolean hanoi_group_contains(HanoiGroup group, const HanoiVerdict *verdict);
void hanoi_tally_add(HanoiTally *self, const HanoiVerdict *verdict);
