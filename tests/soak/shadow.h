#pragma once

#include <glib.h>

/* What a game should be, worked out with no code from src. Pegs count from 0. */
typedef struct {
  const char *rules;
  char *start;
  char *goal;
  guint n_pegs;
  GByteArray *stacks[5]; /* from the bottom up */
  GByteArray *history;   /* a source and a target for each move */
  guint n_played;
  int held; /* the peg whose top disc is selected, or -1 */
} Shadow;

/* @self starts out zeroed. */
void shadow_start(Shadow *self, const char *rules, const char *start, const char *goal);
Shadow shadow_copy(const Shadow *self);
void shadow_clear(Shadow *self);

void shadow_choose(Shadow *self, guint peg);
void shadow_undo(Shadow *self);
void shadow_redo(Shadow *self);

/* Goes back to @n_played moves, and forgets those that were undone before. */
void shadow_rewind(Shadow *self, guint n_played);

gboolean shadow_allows(const Shadow *self, guint from, guint to);
gboolean shadow_can_redo(const Shadow *self);
gboolean shadow_is_finished(const Shadow *self);

/* In the position form, without disc @left_out unless that is 0. */
char *shadow_to_string(const Shadow *self, guint left_out);

/* 0 for an empty peg. */
guint shadow_top(const Shadow *self, guint peg);

gboolean shadow_has_same_puzzle(const Shadow *self, const Shadow *other);

/* Such as "cyclic: 2/1/ to 1/2/ | 23;31; | 1", with the moves that are played last. */
char *shadow_describe(const Shadow *self);
