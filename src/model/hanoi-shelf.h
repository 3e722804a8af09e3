#pragma once

#include "hanoi-record.h"

/* The games that were put aside, with the next to come back on top. Its owner embeds it, zeroed. */
typedef struct {
  GQueue entries;
} HanoiShelf;

/* Past this many, the lowest game that is finished or outdone goes, or else the shortest. */
#define HANOI_SHELF_ROOM 100

typedef enum {
  HANOI_SHELF_TOP,
  HANOI_SHELF_BOTTOM,
} HanoiShelfEnd;

/* Takes @record. */
void hanoi_shelf_put(HanoiShelf *self, HanoiRecord *record, HanoiShelfEnd end);

/* The top game, or NULL. */
const HanoiRecord *hanoi_shelf_peek(HanoiShelf *self);
HanoiRecord *hanoi_shelf_take(HanoiShelf *self);

/* Whoever has finished a later game has moved on from these. They can still be taken. */
void hanoi_shelf_outdo(HanoiShelf *self);

/* Adds the games that are neither finished nor outdone, from the top. */
void hanoi_shelf_list_unfinished(HanoiShelf *self, GPtrArray *records);

void hanoi_shelf_clear(HanoiShelf *self);
