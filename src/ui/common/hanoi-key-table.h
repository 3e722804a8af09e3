#pragma once

#include <glib.h>

/* Every key of the game, once. The shortcuts, the menu and the shortcuts dialog are made from this
 * table, and a test holds the help to it. */

typedef enum {
  HANOI_KEYS_PLAY = 1 << 0,
  HANOI_KEYS_LEARN = 1 << 1,
  HANOI_KEYS_MARKING = 1 << 2,
  HANOI_KEYS_BOOK = 1 << 3,
  HANOI_KEYS_TURN = 1 << 4,
  HANOI_KEYS_DIALOG = 1 << 5,
  HANOI_KEYS_PAGES =
      HANOI_KEYS_PLAY | HANOI_KEYS_LEARN | HANOI_KEYS_MARKING | HANOI_KEYS_BOOK | HANOI_KEYS_TURN,
} HanoiKeyScope;

typedef enum {
  HANOI_KEY_REPEATS = 1 << 0,  /* while it is held */
  HANOI_KEY_MIRRORED = 1 << 1, /* Left and Right swap in right-to-left languages */
  HANOI_KEY_NUMBERED = 1 << 2, /* the action gets the key's place in the list */
  HANOI_KEY_PLAYS = 1 << 3,    /* it brings the focus back to the board */
} HanoiKeyFlags;

typedef struct {
  HanoiKeyScope scopes;
  HanoiKeyFlags flags;
  const char *accelerators; /* separated by spaces */
  const char *action;       /* a detailed name; NULL for a key that GTK has already */
  const char *title;        /* untranslated */
  const char *refusal;      /* the action that answers the key while its own is disabled */
} HanoiKey;

/* Ends with a key that has no title. */
const HanoiKey *hanoi_key_table_get(void);

/* As they are in the present writing direction. */
GStrv hanoi_key_get_accelerators(const HanoiKey *self);
