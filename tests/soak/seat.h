#pragma once

#include "fixture.h"
#include "hanoi-book-page.h"
#include "hanoi-learn-page.h"
#include "hanoi-marking-page.h"
#include "hanoi-play-page.h"
#include "hanoi-turn-page.h"
#include "shadow.h"

/* One window, and what it should hold. */
typedef struct {
  HanoiWindow *window;
  Shadow shadow;
  GArray *aside; /* AsideGame, the next to come back first */
  GArray *trail; /* the GType of each page that Back leads through, the shown one last */
  gboolean is_reviewing_game;
} Seat;

typedef struct {
  Shadow shadow;
  gboolean was_solved_since; /* the same puzzle, in this window */
} AsideGame;

/* With the games that @window has. */
Seat *seat_new(HanoiWindow *window);
void seat_free(Seat *self);

GType seat_page(const Seat *self);
void seat_open_page(Seat *self, GType page);
void seat_go_back(Seat *self);

/* Each replaces the game, and shows the Play page. */
void seat_start(Seat *self, const HanoiPuzzle *puzzle);
void seat_restart(Seat *self);
void seat_play_from(Seat *self, guint step);
void seat_bring_back(Seat *self);

/* After a move that finished the game. */
void seat_note_finish(Seat *self);

/* Adds a copy of the Shadow of each game that the player has begun and not finished. */
void seat_list_unfinished(const Seat *self, GArray *shadows);

/* Fails unless the window, its game and the games before it are what they should be. */
void seat_check(const Seat *self);
