#pragma once

#include "hanoi-form.h"

/* Gathers stacks, each the discs of one peg, into positions. Labels tell which peg a stack is.
 * Without them, or where all have the same, the stacks of a position follow each other:
 *
 *     C: 1               [3, 2]
 *     B:                 []
 *     A: 3 2             [1]
 */

typedef struct HanoiStacks HanoiStacks;

HanoiStacks *hanoi_stacks_new(const HanoiSource *source);
void hanoi_stacks_free(HanoiStacks *self);

/* @label may be empty. */
void hanoi_stacks_begin(HanoiStacks *self, HanoiSpan label, guint line);

/* These add to the stack that was last begun. */
void hanoi_stacks_extend(HanoiStacks *self, guint last_line);
void hanoi_stacks_add(HanoiStacks *self, guint size);

/* As hanoi_frames_new() and hanoi_frames_read(). */
HanoiMoveList *hanoi_stacks_read(HanoiStacks *self, HanoiForm form, gboolean are_drawn);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiStacks, hanoi_stacks_free)
