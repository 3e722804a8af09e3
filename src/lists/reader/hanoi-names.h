#pragma once

#include "hanoi-records.h"

/* Finds pegs with names of their own, in any script: two lines that differ in one peg differ in
 * just its names. */

/* Teaches @lexer at most @n_pegs names, which point into @store. FALSE if there are too few. */
gboolean hanoi_names_find(const HanoiRecords *records, guint n_pegs, GStringChunk *store,
                          HanoiTokens *lexer);
