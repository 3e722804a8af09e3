#pragma once

#include <gio/gio.h>

#include "hanoi-game.h"

/* Keeps a window's unfinished games for the next launch. It stores nothing until it is told to.
 *
 * While the property "always" is set, it writes them after every change, and clearing the property
 * removes them. It writes in a thread, and emits "written" (a
 * GError or NULL) once the disk has the latest state. */
#define HANOI_TYPE_KEEPER (hanoi_keeper_get_type())
G_DECLARE_FINAL_TYPE(HanoiKeeper, hanoi_keeper, HANOI, KEEPER, GObject)

/* A shorter game is quickly played again. */
#define HANOI_MOVES_WORTH_ASKING 16

HanoiKeeper *hanoi_keeper_new(HanoiGame *game);

/* Makes the games in @file the game's previous ones. The file goes, unless "always" is set or it
 * cannot be read. */
gboolean hanoi_keeper_restore(HanoiKeeper *self, GFile *file, GError **error);

void hanoi_keeper_keep(HanoiKeeper *self);

/* The first game that is unfinished, unsaved and worth asking about, or NULL. */
const HanoiRecord *hanoi_keeper_find_at_risk(HanoiKeeper *self);
