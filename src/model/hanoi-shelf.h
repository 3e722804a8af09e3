#pragma once

#include "hanoi-record.h"

/* The games that were put aside, with the next to come back on top. Its owner embeds it, zeroed. */
typedef struct {
  GQueue entries;
} HanoiShelf;

/* Every unfinished game stays. Of the others, the lowest goes when there are more than this. */
#define HANOI_SHELF_SPARE_ROOM 100

typedef enum {
  HANOI_SHELF_TOP,
  HANOI_SHELF_BOTTOM,
} HanoiShelfEnd;

/* Takes @record. */
void hanoi_shelf_put(HanoiShelf *self, HanoiRecord *record, HanoiShelfEnd end);

/* The top game, or NULL. */
const HanoiRecord *hanoi_shelf_peek(HanoiShelf *self);
HanoiRecord *hanoi_shelf_take(HanoiShelf *self);

/* The player has solved @puzzle, so other tries of it no longer count as unfinished. They can still
 * be taken. */
void hanoi_shelf_retire(HanoiShelf *self, const HanoiPuzzle *puzzle);

void hanoi_shelf_mark_saved(HanoiShelf *self, const HanoiRecord *saved);

/* Adds them from the top. */
void hanoi_shelf_list_unfinished(HanoiShelf *self, GPtrArray *records);

void hanoi_shelf_clear(HanoiShelf *self);
