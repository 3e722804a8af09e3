#pragma once

#include "hanoi-tokens.h"

/* Finds the item that a line repeats, where a program wrote all its moves on one:
 *
 *     The moves are A->C, A->B, C->B
 *                   ^^^^                  */

#define HANOI_LONGEST_ITEM 24 /* tokens */

typedef struct {
  guint start;
  guint length; /* 0 if the line repeats nothing that could be a move */
} HanoiItem;

/* An END follows @tokens. */
HanoiItem hanoi_items_find(const HanoiToken *tokens, guint length);
