#pragma once

#include "hanoi-puzzle.h"

/* A puzzle and legal moves in it: all that is needed to take a game up again. */
typedef struct {
  HanoiPuzzle puzzle;
  GArray *moves;  /* HanoiMove */
  guint n_played; /* the moves after these can be redone */
  guint n_saved;  /* so many of the moves are in a file of the player's */
} HanoiRecord;

/* All of the moves are played, and none is saved. */
HanoiRecord *hanoi_record_new(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves);
HanoiRecord *hanoi_record_copy(const HanoiRecord *self);
void hanoi_record_free(HanoiRecord *self);

const HanoiMove *hanoi_record_get_moves(const HanoiRecord *self);

/* After the moves that are played. It replays them. */
HanoiPosition hanoi_record_find_position(const HanoiRecord *self);

/* Whether it has moves, also ones to redo, and is not at its goal. */
gboolean hanoi_record_is_unfinished(const HanoiRecord *self);

/* Whether a file of the player's leads to the present position. */
gboolean hanoi_record_is_saved(const HanoiRecord *self);

/* Notes that the played moves of @saved are in such a file, as far as they are this game's too. */
void hanoi_record_mark_saved(HanoiRecord *self, const HanoiRecord *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiRecord, hanoi_record_free)
