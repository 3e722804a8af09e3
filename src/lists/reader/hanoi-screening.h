#pragma once

#include "hanoi-move-list.h"

/* Finds texts that hold moves and yet must not be judged: the output of a program that crashed,
 *
 *     A -> C
 *     Segmentation fault (core dumped)
 *
 * and a program's source, with the moves in a comment or a string:
 *
 *     # A -> C
 *     def solve(n): pass
 */

/* Returns whether the text shows a crash, and then sets @problem. */
gboolean hanoi_screening_find_crash(const HanoiPhrases *phrases, HanoiProblem *problem);

/* Whether @text is source code, and not the output that @list was read from. A program followed by
 * its output, as a chat assistant gives it, is not. */
gboolean hanoi_screening_is_source_code(HanoiSpan text, const HanoiMoveList *list);
