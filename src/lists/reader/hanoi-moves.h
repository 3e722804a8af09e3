#pragma once

#include "hanoi-records.h"
#include "hanoi-task.h"

/* Reads records as moves: the weightiest shape is the template, and its kin join it. */

typedef struct {
  guint first, last; /* records */
  int lead;          /* how many tokens of the first come before its move */
  gboolean is_firm;  /* several moves that vary, stated by words or making up most of the text */
  gboolean is_still;
} HanoiExtent;

/* Fills in @list, or its problem. */
HanoiExtent hanoi_moves_read(const HanoiRecords *records, const HanoiAssumptions *task,
                             HanoiMoveList *list);
