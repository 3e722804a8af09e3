#pragma once

#include "hanoi-form.h"

/* From what a list calls its pegs to their places:
 *
 *     1 2 3     0 1 2     A B C     X Y Z     left middle right     source spare target
 *
 * Other names are put in order by where the list begins and ends. */

/* The labels of a list, in the order in which they come. One more than any rules have is enough to
 * show that there are too many. */
typedef struct {
  HanoiPegLabel at[HANOI_MAX_PEGS + 1];
  guint length;
} HanoiPegLabels;

/* Returns the index of @label, which is added if it is new. Those that find no room share one. */
guint8 hanoi_peg_labels_add(HanoiPegLabels *self, HanoiPegLabel label);

/* Its last number, letter or known name, as the A of "Tower A"; or else all of @text as a name. */
HanoiPegLabel hanoi_peg_label_read(HanoiSpan text);

/* Fills in the peg of each label. FALSE unless the labels alone give each a peg of its own. */
gboolean hanoi_pegs_find_places(const HanoiPegLabels *labels, const HanoiAssumptions *task,
                                guint8 *places);

void hanoi_pegs_name(HanoiMoveList *list, guint peg, HanoiPegLabel label);

/* The moves of @list hold indexes of @labels. Turns them into pegs, or notes the problem. */
void hanoi_pegs_place_moves(HanoiMoveList *list, const HanoiPegLabels *labels,
                            const HanoiAssumptions *task);
