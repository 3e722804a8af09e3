#pragma once

#include "hanoi-answer.h"
#include "hanoi-tally.h"

/* A GListModel of checked HanoiAnswer, all under one task. It finds and checks them in a thread,
 * from the moment it is made until it is done or freed, and grows meanwhile. It emits "changed"
 * whenever its task, its tally or its being done may have changed. */
#define HANOI_TYPE_MARKING (hanoi_marking_get_type())
G_DECLARE_FINAL_TYPE(HanoiMarking, hanoi_marking, HANOI, MARKING, GObject)

/* Any of @files may be a folder. */
HanoiMarking *hanoi_marking_new_for_files(GFile **files, guint n_files);

/* A copy of @answer is checked. */
HanoiMarking *hanoi_marking_new_for_answer(HanoiAnswer *answer);

/* All zeros at first. Setting it drops every answer and starts again. The marking takes a reference
 * to the array of patterns, which must not change afterwards. */
const HanoiAssumptions *hanoi_marking_get_task(HanoiMarking *self);
void hanoi_marking_set_task(HanoiMarking *self, const HanoiAssumptions *task);

const HanoiTally *hanoi_marking_get_tally(HanoiMarking *self);
gboolean hanoi_marking_is_done(HanoiMarking *self);
