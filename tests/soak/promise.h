#pragma once

#include "seat.h"

/* "Loses nothing", in the words of the guide: a game of 16 moves or more is there at the next
 * launch, until the player solves that puzzle or discards it. With "Remember My Progress", so is
 * every unfinished game. Nothing else is.
 *
 * Sets of games are compared as text, with one game on each line, sorted. */

/* Whether closing the window must ask. */
gboolean promise_must_ask(const Seat *seat);

/* The window closes, and the player has not discarded its games. */
void promise_note_closing(const Seat *seat);

/* Comes after each action, since turning the preference off forgets games for good. */
void promise_follow_preference(void);

/* For the windows of @seats, and those that were closed. */
char *promise_list_games(GPtrArray *seats);

char *promise_list_games_on_disk(void);
