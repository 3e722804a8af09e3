#pragma once

#include <gtk/gtk.h>

#include "hanoi-answer.h"
#include "hanoi-game.h"
#include "hanoi-replay.h"

/* The HanoiPage that plays a list of moves, on a board of its own. */
#define HANOI_TYPE_LEARN_PAGE (hanoi_learn_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiLearnPage, hanoi_learn_page, HANOI, LEARN_PAGE, GtkBox)

HanoiReplay *hanoi_learn_page_get_replay(HanoiLearnPage *self);

void hanoi_learn_page_show_solution(HanoiLearnPage *self, HanoiSolver *solver);
void hanoi_learn_page_review_game(HanoiLearnPage *self, HanoiGame *game);

/* @verdict and @transcript are as fetched from @answer, and the second may be NULL. A list that
 * the board cannot show has only its cards. If the answer @is_marked, buttons lead to the others.
 */
void hanoi_learn_page_review_answer(HanoiLearnPage *self, HanoiAnswer *answer,
                                    const HanoiVerdict *verdict, HanoiTranscript *transcript,
                                    gboolean is_marked);

/* NULL unless an answer is being reviewed. */
HanoiAnswer *hanoi_learn_page_get_answer(HanoiLearnPage *self);
