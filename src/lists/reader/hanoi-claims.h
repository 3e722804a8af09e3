#pragma once

#include "hanoi-moves.h"

/* The counts of discs and moves that a text states around its list, in English or bare. */

/* Adds to the claims of @list, or finds that it holds several solutions. */
void hanoi_claims_read(const HanoiRecords *records, const HanoiExtent *extent, HanoiMoveList *list);
