#pragma once

#include "hanoi-page.h"

/* Which of a window's pages is shown, and where Back leads. The open pages form a trail, such as
 * Play, the marking, Review. Each type of page is built once, when it is first opened. The property
 * "shown" notifies.
 *
 * Not a GtkStack, whose pages older GTK reads out by their type name. */
#define HANOI_TYPE_PAGES (hanoi_pages_get_type())
G_DECLARE_FINAL_TYPE(HanoiPages, hanoi_pages, HANOI, PAGES, GtkBox)

/* The pages that @widget lies in. */
HanoiPages *hanoi_pages_of(gpointer widget);

/* Called once, with the page at which every trail begins. */
void hanoi_pages_set_first(HanoiPages *self, HanoiPage *page);
void hanoi_pages_set_narrow(HanoiPages *self, gboolean narrow);

/* Both show the page of @type and return it, for the caller to fill. The first adds it to the
 * trail, or goes back to it if it is open. After the second, Back leads to the first page. */
gpointer hanoi_pages_open(HanoiPages *self, GType type);
gpointer hanoi_pages_open_alone(HanoiPages *self, GType type);

/* The focus returns to where it was on that page. */
void hanoi_pages_go_back(HanoiPages *self);

HanoiPage *hanoi_pages_get_shown(HanoiPages *self);

/* The page of @type if it is on the trail, or NULL. */
gpointer hanoi_pages_find_open(HanoiPages *self, GType type);
