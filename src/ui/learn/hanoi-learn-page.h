#pragma once

#include <gtk/gtk.h>

#include "hanoi-game.h"
#include "hanoi-replay.h"
#include "hanoi-verdict.h"

/* A player for a list of moves, on a board of its own. Its property "narrow" puts the cards under
 * the board. */
#define HANOI_TYPE_LEARN_PAGE (hanoi_learn_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiLearnPage, hanoi_learn_page, HANOI, LEARN_PAGE, GtkBox)

HanoiLearnPage *hanoi_learn_page_new(void);
HanoiReplay *hanoi_learn_page_get_replay(HanoiLearnPage *self);

void hanoi_learn_page_show_solution(HanoiLearnPage *self, HanoiSolver *solver);
void hanoi_learn_page_review_game(HanoiLearnPage *self, HanoiGame *game);

/* @verdict has a solver, and at most HANOI_MAX_GAME_DISCS discs. @name is plain text. */
void hanoi_learn_page_review_verdict(HanoiLearnPage *self, const HanoiVerdict *verdict,
                                     const char *name);

/* Stops playing and searching, without a word. */
void hanoi_learn_page_leave(HanoiLearnPage *self);

/* Shows @message under the board and speaks it. */
void hanoi_learn_page_tell(HanoiLearnPage *self, const char *message);
