#pragma once

#include <gio/gio.h>

#include "hanoi-starter.h"

/* Adds the commands that go straight to the game. Each is enabled while the game can obey it.
 *
 *   undo, redo, hint, restart, cancel
 *   refuse-undo, refuse-redo, refuse-help   tell a key why its action is disabled
 *   size (u)                                has the number of discs as its state
 *   start-size (u)                          the same without a state, for a plain button
 *
 * @starter must outlive @map. */
void hanoi_play_actions_add(GActionMap *map, HanoiStarter *starter);
