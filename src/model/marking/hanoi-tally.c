#include "hanoi-tally.h"

gboolean
hanoi_group_contains(HanoiGroup group, const HanoiVerdict *verdict)
{
  if (group == HANOI_GROUP_WARNED)
    return verdict->warnings->len > 0;
  return group == HANOI_GROUP_ALL || group == (HanoiGroup) verdict->kind;
}

void
hanoi_tally_add(HanoiTally *self, const HanoiVerdict *verdict)
{
  for (HanoiGroup group = 0; group < HANOI_N_GROUPS; group++)
    self->counts[group] += hanoi_group_contains(group, verdict);
}
