#pragma once

#include "hanoi-move-list.h"
#include "hanoi-verdict.h"

/* Asks what a reading leaves unexplained. It knows no form, so a form may be simple: what one
 * misses is caught here.
 *
 *     1. Move A to C       [3, 2] [] [1]
 *     3. Move A to B       [3, 2] [] [1]         the step and the position are both wrong
 *     Then C goes onto B                         and this line names two pegs
 *
 * Each doubt becomes a warning that names a line. hanoi-rivals.h asks whether another reading would
 * do as well. */

/* Adds warnings to @verdict. Returns FALSE, with its problem, where the doubts leave no verdict to
 * stand by. */
gboolean hanoi_audit(const HanoiMoveList *list, HanoiVerdict *verdict);
