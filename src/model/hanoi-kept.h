#pragma once

#include <gio/gio.h>

#include "hanoi-record.h"

/* What one window leaves for the next launch, and its text. Unlike a saved game it has the moves
 * that can be redone. docs/keeping.md defines the format. */
typedef struct {
  GPtrArray *records; /* HanoiRecord, owned; the first is to come back first */
  HanoiPuzzle chosen; /* to be started in place of the first game, if it has rules */
} HanoiKept;

HanoiKept *hanoi_kept_new(void);
void hanoi_kept_free(HanoiKept *self);

/* For at least one game. */
char *hanoi_kept_to_string(const HanoiKept *self);

/* The error's message is a sentence for the player. */
HanoiKept *hanoi_kept_read(const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiKept, hanoi_kept_free)
