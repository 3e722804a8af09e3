#pragma once

#include "hanoi-move-list.h"

/* What could be positions, as a text shows them, and the moves that are their differences. */

typedef struct {
  guint line, last_line;
  guint first; /* of the discs, which for each peg run from one end to the other */
  guint n_discs;
  gboolean is_whole; /* set by hanoi_frames_read() */
} HanoiFrame;

typedef struct {
  GArray *frames, *discs;
  guint n_pegs;
  HanoiSpan labels[HANOI_MAX_PEGS]; /* may be empty */
} HanoiFrames;

HanoiFrames hanoi_frames_make(guint n_pegs);
void hanoi_frames_clear(HanoiFrames *self);
void hanoi_frames_begin(HanoiFrames *self, guint line);
void hanoi_frames_add(HanoiFrames *self, guint line, guint peg, guint size); /* in any unit */

/* Fills in @list, or its problem. Returns how many positions follow on, or 0 if too few do. */
guint hanoi_frames_read(HanoiFrames *self, HanoiMoveList *list);
