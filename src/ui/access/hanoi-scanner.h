#pragma once

#include <gtk/gtk.h>

/* While the preference "one-switch" is on, a highlight steps along the Tab order of whatever has
 * the keyboard: a page, a menu or a dialog. It takes the focus along, so that a screen reader and a
 * magnifier follow it. A page needs no code for this. There is one scanner in the program, and
 * hanoi-switches.c gives it the player's presses. */

/* The style class of what is highlighted. */
#define HANOI_SCANNER_CLASS "scanned"

gboolean hanoi_scanner_is_on(void);

/* For a page that wants a shorter way than the Tab order. */

/* The highlight circles among the children of @group. If @way_out is not NULL, it is highlighted
 * after them, and choosing it leads on along the Tab order. */
void hanoi_scanner_circle(GtkWidget *group, GtkWidget *way_out);

void hanoi_scanner_pass_over(GtkWidget *control, gboolean is_passed_over);

/* Unless the scanner rests, the highlight goes to @control: at once, or with its next step. */
void hanoi_scanner_jump(GtkWidget *control);
void hanoi_scanner_continue_at(GtkWidget *control);

/* The highlight goes until the next press, so that the player has time to read or listen. */
void hanoi_scanner_rest(void);

/* For hanoi-switches.c. Where nothing is highlighted, the first two only highlight the focus. */
void hanoi_scanner_step(void);
void hanoi_scanner_choose(void);

/* @window has the keyboard now, or NULL if no window of the program has. */
void hanoi_scanner_follow(GtkWindow *window);

gboolean hanoi_scanner_is_in_circle(GtkWidget *widget);
