#pragma once

#include "hanoi-move-list.h"
#include "hanoi-verdict.h"

/* From a text to its verdict:
 *
 *     the best reading -> its rivals -> the size -> the replay -> the audit -> the verdict
 */

/* The caller owns the verdict, and the reading that it rests on, @list. */
HanoiVerdict *hanoi_judge(HanoiSpan bytes, const HanoiAssumptions *assumptions,
                          HanoiMoveList **list);

static inline void
hanoi_judge_warn(HanoiVerdict *verdict, HanoiWarningKind kind, guint line, guint count)
{
  const HanoiWarning warning = {kind, line, count};

  g_array_append_val(verdict->warnings, warning);
}
