#pragma once

#include <gio/gio.h>

#include "hanoi-starter.h"

/* Adds the commands that go straight to the game. Each is enabled while the game can obey it.
 *
 *   undo, redo, hint, restart, cancel
 *   refuse-undo, refuse-redo, refuse-help   tell a key why its action is disabled
 *   size (u)                                the classic tower; the state is its size, or else 0
 *   one-more, similar, next-puzzle          the games that the finish offers
 *
 * @starter must outlive @map. */
void hanoi_play_actions_add(GActionMap *map, HanoiStarter *starter);
