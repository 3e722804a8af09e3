#pragma once

#include "fixture.h"
#include "hanoi-learn-page.h"
#include "hanoi-marking-page.h"
#include "hanoi-play-page.h"
#include "shadow.h"

/* One window, and what it should hold. */
typedef struct {
  HanoiWindow *window;
  Shadow shadow;
  GArray *aside; /* AsideGame, the next to come back first */
  GType page;
  gboolean is_reviewing;
  gboolean is_marking; /* also while one of the lists is reviewed */
} Seat;

typedef struct {
  Shadow shadow;
  gboolean is_outdone;
} AsideGame;

void seat_init(Seat *self, HanoiWindow *window);
void seat_clear(Seat *self);

/* Comes before whatever replaces the game. */
void seat_put_aside(Seat *self);
void seat_bring_back(Seat *self);

/* After a move that may have finished the game. */
void seat_note_move(Seat *self);

/* Whether closing the window must ask. */
gboolean seat_has_long_game(const Seat *self);

/* Fails unless the window, its game and the games before it are what they should be. */
void seat_check(const Seat *self);
