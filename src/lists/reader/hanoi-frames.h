#pragma once

#include "hanoi-move-list.h"
#include "hanoi-text.h"

/* What could be positions, as a text shows them, and the moves that are their differences. */

typedef struct {
  guint16 size; /* by any measure that grows in equal steps */
  guint8 peg;
} HanoiShownDisc;

typedef struct {
  guint line;
  guint last_line;
  guint first; /* of the discs, which for each peg run from one end to the other */
  guint n_discs;
  gboolean is_whole; /* set by hanoi_frames_read() */
} HanoiFrame;

typedef struct {
  GArray *frames;
  GArray *discs;
  guint n_pegs;
  HanoiSpan labels[HANOI_MAX_PEGS]; /* may be empty */
} HanoiFrames;

HanoiFrames hanoi_frames_make(guint n_pegs);
void hanoi_frames_clear(HanoiFrames *self);
void hanoi_frames_begin(HanoiFrames *self, guint line);
void hanoi_frames_add(HanoiFrames *self, guint line, guint peg, guint size);

/* Fills in @list, or its problem. Returns how many frames are positions, or 0 if too few are. */
guint hanoi_frames_read(HanoiFrames *self, HanoiMoveList *list);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HanoiFrames, hanoi_frames_clear)
