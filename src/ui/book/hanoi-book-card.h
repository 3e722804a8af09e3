#pragma once

#include <gtk/gtk.h>

#include "hanoi-progress.h"

/* The button for one puzzle of the book: its start and goal as pictures, its name, its minimum and
 * the player's mark. */
#define HANOI_TYPE_BOOK_CARD (hanoi_book_card_get_type())
G_DECLARE_FINAL_TYPE(HanoiBookCard, hanoi_book_card, HANOI, BOOK_CARD, GtkButton)

GtkWidget *hanoi_book_card_new(const HanoiBookEntry *entry, HanoiProgress *progress);
const HanoiBookEntry *hanoi_book_card_get_entry(HanoiBookCard *self);
