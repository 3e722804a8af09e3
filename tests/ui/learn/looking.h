#pragma once

#include "fixture.h"
#include "hanoi-answer.h"
#include "hanoi-palette.h"

/* What the Learn page shows. Widgets go by their template ids. */

gboolean is_shown(HanoiWindow *window, const char *id);
const char *step(HanoiWindow *window);
const char *caption(HanoiWindow *window);

/* The shown labels under that widget, joined by "|". One whose line is marked begins with "*". */
char *lines(HanoiWindow *window, const char *id);

/* A shown row of the list with that id. */
GtkWidget *row(HanoiWindow *window, const char *id, guint index);

/* Whether all of @widget lies within @frame. */
gboolean is_within(gpointer widget, gpointer frame);

/* How many pixels @widget draws in just that colour. */
guint count_pixels(gpointer widget, HanoiColor color);

/* Opens a list of moves as a pasted one. The last does the first two. */
HanoiAnswer *ask_for_review(HanoiWindow *window, const char *name, const char *list);
void wait_for_review(HanoiWindow *window, HanoiAnswer *answer);
void review_list(HanoiWindow *window, const char *list);
