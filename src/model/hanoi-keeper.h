#pragma once

#include <gio/gio.h>

#include "hanoi-progress.h"
#include "hanoi-starter.h"

/* The owner of all that outlives a window. It has one rule: the disk always holds the games that
 * are worth keeping. So nothing special happens at a logout, a signal or a crash.
 *
 * A game is worth keeping if it is unfinished, unsaved and long. With "Remember My Progress", every
 * unfinished game is. Each window has a file, which is written in a thread after each change. If
 * that fails, the keeper emits "failed" (HanoiGame, GError), and not again until it has worked. */
#define HANOI_TYPE_KEEPER (hanoi_keeper_get_type())
G_DECLARE_FINAL_TYPE(HanoiKeeper, hanoi_keeper, HANOI, KEEPER, GObject)

/* A shorter game is quickly played again. */
#define HANOI_LONG_GAME_MOVES 16

HanoiKeeper *hanoi_keeper_new(GSettings *settings);
HanoiProgress *hanoi_keeper_get_progress(HanoiKeeper *self);

/* For a launch. Returns how many windows left games behind. Files that cannot be read stay as they
 * are, and @trouble is then one message about them all. */
guint hanoi_keeper_find_left(HanoiKeeper *self, char **trouble);

/* Keeps the games of a new window from now on. It gets those of the next window that was found, or
 * else the puzzle that is remembered. */
void hanoi_keeper_open(HanoiKeeper *self, HanoiStarter *starter);

/* The game that closing should ask about: the first that is kept though nobody asked. Or NULL. */
const HanoiRecord *hanoi_keeper_find_unasked(HanoiKeeper *self, HanoiGame *game);

/* Calls @done, perhaps at once, when the disk has the present state of @game, or with the error. It
 * is not called once the game is closed. */
typedef void (*HanoiKeeperDone)(gpointer data, const GError *error);
void hanoi_keeper_flush(HanoiKeeper *self, HanoiGame *game, HanoiKeeperDone done, gpointer data);

/* The games of this window are to go when it closes. */
void hanoi_keeper_discard(HanoiKeeper *self, HanoiGame *game);

/* The window has closed, and its file waits for the next launch. */
void hanoi_keeper_close(HanoiKeeper *self, HanoiGame *game);
