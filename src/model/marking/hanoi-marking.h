#pragma once

#include "hanoi-answer.h"

/* How many lists got each verdict. */
typedef struct {
  guint n_lists;
  guint by_kind[HANOI_VERDICT_UNREADABLE + 1];
  guint n_warned;
} HanoiTally;

void hanoi_tally_add(HanoiTally *self, const HanoiVerdict *verdict);

/* A GListModel of HanoiAnswer, all under one task. It finds and judges them in a thread, from the
 * moment it is made until it is done or freed, and emits "changed" whenever its task, its tally or
 * its being done may have changed. Once found, the answers stay the same. */
#define HANOI_TYPE_MARKING (hanoi_marking_get_type())
G_DECLARE_FINAL_TYPE(HanoiMarking, hanoi_marking, HANOI, MARKING, GObject)

/* Any of @files may be a folder. */
HanoiMarking *hanoi_marking_new_for_files(GFile **files, guint n_files);

/* @answer is judged anew. */
HanoiMarking *hanoi_marking_new_for_answer(HanoiAnswer *answer);

/* All zeros at first. Setting it drops every verdict and judges again. */
const HanoiAssumptions *hanoi_marking_get_task(HanoiMarking *self);
void hanoi_marking_set_task(HanoiMarking *self, const HanoiAssumptions *task);

/* Of the answers judged so far, which are the first ones. */
const HanoiTally *hanoi_marking_get_tally(HanoiMarking *self);
gboolean hanoi_marking_is_done(HanoiMarking *self);
