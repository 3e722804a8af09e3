#pragma once

#include "hanoi-cause.h"

/* What hanoi_cause_find() found, for a beginner: one line of whole, translated sentences, with
 * nothing of the list's own text in it. NULL if @causes is empty. */
char *hanoi_cause_describe(const GArray *causes);
