#pragma once

#include "hanoi-page.h"
#include "hanoi-progress.h"
#include "hanoi-starter.h"

/* "Puzzles": the book, one chapter at a time, so that few controls lie between any card and the way
 * back. A card starts its puzzle. */
#define HANOI_TYPE_BOOK_PAGE (hanoi_book_page_get_type())
G_DECLARE_FINAL_TYPE(HanoiBookPage, hanoi_book_page, HANOI, BOOK_PAGE, GtkBox)

/* Opens at the puzzle that is being played, or else at the first that is not solved. */
void hanoi_book_page_show(HanoiBookPage *self, HanoiStarter *starter, HanoiProgress *progress);
