#pragma once

#include "hanoi-form.h"

/* What all forms that show positions share. A frame is what looks like one position: some discs,
 * each with a peg and a size in any unit. The moves are the differences between the frames:
 *
 *     A: 5 3 1     A: 5 3
 *     B:           B:          disc 1 went from A to C
 *     C:           C: 1
 */

typedef struct HanoiFrames HanoiFrames;

/* @form is STACKS or PICTURES. @are_drawn tells that the sizes are widths, and not numbers. */
HanoiFrames *hanoi_frames_new(const HanoiSource *source, HanoiForm form, gboolean are_drawn);
void hanoi_frames_free(HanoiFrames *self);

/* The functions after this one add to the frame that it begins. */
void hanoi_frames_begin(HanoiFrames *self, guint line);
void hanoi_frames_extend(HanoiFrames *self, guint last_line);

/* The discs of a peg come in order, from either end. */
void hanoi_frames_add(HanoiFrames *self, guint peg, guint size);

/* The frame has a peg twice, or lacks one. */
void hanoi_frames_spoil(HanoiFrames *self);

/* A prompt runs into the frame. If it is the first, it may lack what the prompt hides. */
void hanoi_frames_excuse(HanoiFrames *self);

/* NULL if no frame shows a set of discs. */
HanoiMoveList *hanoi_frames_read(HanoiFrames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiFrames, hanoi_frames_free)
