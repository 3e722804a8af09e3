#pragma once

#include "hanoi-game.h"

/* Starts the games that have no solver yet. Where that takes a search, the property "searching" is
 * set meanwhile, and the present game goes on. Any other new game cancels the search. */
#define HANOI_TYPE_STARTER (hanoi_starter_get_type())
G_DECLARE_FINAL_TYPE(HanoiStarter, hanoi_starter, HANOI, STARTER, GObject)

HanoiStarter *hanoi_starter_new(HanoiGame *game);
HanoiGame *hanoi_starter_get_game(HanoiStarter *self);

void hanoi_starter_start(HanoiStarter *self, const HanoiPuzzle *puzzle);

/* A puzzle of the present kind: a tower stays on its peg, and anything else is scrambled anew. */
void hanoi_starter_resize(HanoiStarter *self, guint n_discs);

/* The same with the present number of discs. */
void hanoi_starter_start_similar(HanoiStarter *self);

/* The game must have a previous one. Asking again during its search changes nothing. */
void hanoi_starter_bring_back(HanoiStarter *self);

void hanoi_starter_cancel(HanoiStarter *self);
gboolean hanoi_starter_get_searching(HanoiStarter *self);
