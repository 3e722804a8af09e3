#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* A player for a list of moves, on a board of its own. */
#define HANOI_TYPE_LEARN_PAGE (hanoi_learn_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiLearnPage, hanoi_learn_page, HANOI, LEARN_PAGE, GtkBox)

HanoiLearnPage *hanoi_learn_page_new(void);
HanoiReplay *hanoi_learn_page_get_replay(HanoiLearnPage *self);

void hanoi_learn_page_show_solution(HanoiLearnPage *self, HanoiSolver *solver);

/* Presents the moves that the caller has loaded into the replay. @verdict and @reading say how a
 * file fared and how it was read, and are NULL for the player's own game. All are plain text. */
void hanoi_learn_page_show_review(HanoiLearnPage *self, const char *name, const char *verdict,
                                  const char *reading);

/* Stops playing and searching, without a word. */
void hanoi_learn_page_leave(HanoiLearnPage *self);

void hanoi_learn_page_set_narrow(HanoiLearnPage *self, gboolean narrow);

/* Shows @message under the board and speaks it. */
void hanoi_learn_page_tell(HanoiLearnPage *self, const char *message);
