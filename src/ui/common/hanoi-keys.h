#pragma once

#include <gtk/gtk.h>

typedef enum {
  HANOI_KEYS_PLAY,
  HANOI_KEYS_LEARN,
  HANOI_KEYS_GENERAL,
} HanoiKeyScope;

typedef enum {
  HANOI_KEY_ONCE,
  HANOI_KEY_REPEATS,  /* while it is held */
  HANOI_KEY_MIRRORED, /* repeats, and swaps Left and Right in right-to-left languages */
  HANOI_KEY_NUMBERED, /* the action gets the key's place in the list */
} HanoiKeyKind;

/* The one table behind both the keys themselves and the list that shows them. */
typedef struct {
  HanoiKeyScope scope;
  HanoiKeyKind kind;
  const char *accelerators; /* separated by spaces */
  const char *action;       /* NULL for a key that GTK handles */
  const char *title;        /* untranslated */
} HanoiKey;

const HanoiKey *hanoi_keys_get_all(guint *n_keys);

/* One of @key's key values, as it is in the present writing direction. */
guint hanoi_keys_orient(const HanoiKey *key, guint keyval);

/* Makes @page's keys and the general ones work wherever its focus is, and nowhere else. */
void hanoi_keys_attach(GtkWidget *page, HanoiKeyScope scope);

/* Notes when keys are released, and keeps the focus visible while they are in use. */
void hanoi_keys_watch_window(GtkWindow *window);
