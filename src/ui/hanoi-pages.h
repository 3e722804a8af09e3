#pragma once

#include <gtk/gtk.h>

#include "hanoi-marking.h"
#include "hanoi-starter.h"

/* A window's three pages, of which one is shown: Play, Learn and the marking of lists. The last two
 * are built when they are first asked for.
 *
 * Not a GtkStack, whose pages older GTK reads out by their type name. */
#define HANOI_TYPE_PAGES (hanoi_pages_get_type())
G_DECLARE_FINAL_TYPE(HanoiPages, hanoi_pages, HANOI, PAGES, GtkBox)

/* Called once, when the pages are in their window. */
void hanoi_pages_set_starter(HanoiPages *self, HanoiStarter *starter);
HanoiStarter *hanoi_pages_get_starter(HanoiPages *self);
HanoiGame *hanoi_pages_get_game(HanoiPages *self);
void hanoi_pages_set_narrow(HanoiPages *self, gboolean narrow);

/* With the focus on the board. A new game also brings its page to the front. */
void hanoi_pages_show_game(HanoiPages *self);
void hanoi_pages_show_solution(HanoiPages *self);
void hanoi_pages_review_game(HanoiPages *self);

/* Takes up a saved game, or reviews any other list, or tells why neither can be done. The list
 * came from @file or else from the pasted @text, and may be judged again under another task. */
void hanoi_pages_show_verdict(HanoiPages *self, const HanoiVerdict *verdict, GFile *file,
                              const char *text);

/* NULL stands for the marking, or else the single list, that the present review came from. */
void hanoi_pages_show_marking(HanoiPages *self, HanoiMarking *marking);

void hanoi_pages_play_from_here(HanoiPages *self);
void hanoi_pages_go_back(HanoiPages *self);

/* Shows and speaks plain text on the present page. */
void hanoi_pages_tell(HanoiPages *self, const char *message);

typedef enum {
  HANOI_PAGE_PLAY,
  HANOI_PAGE_LEARN,
  HANOI_PAGE_MARKING,
} HanoiPage;

HanoiPage hanoi_pages_get_shown(HanoiPages *self);

/* A copy of the game, or of the Learn page's whole list. Not for the marking. */
HanoiRecord *hanoi_pages_copy_moves(HanoiPages *self);

/* Only for the marking. NULL while it is under way, and then the page has said so. */
char *hanoi_pages_copy_sheet(HanoiPages *self);
