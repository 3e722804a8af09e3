#pragma once

#include "hanoi-verdict.h"

/* Reads and judges @bytes. The caller owns the verdict, and the reading that it rests on, @list. */
HanoiVerdict *hanoi_judge(HanoiSpan bytes, const HanoiAssumptions *assumptions,
                          HanoiMoveList **list);
