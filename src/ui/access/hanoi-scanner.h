#pragma once

#include <gtk/gtk.h>

/* Works a page with one switch, while the preference "one-switch" is on. A highlight steps through
 * the page's buttons and takes the focus along, so that a screen reader follows it. Space, Enter or
 * a click on the board presses the highlighted one.
 *
 * It rests after some idle rounds, or when Tab or an arrow moves the focus, until the switch is
 * pressed. It pauses while the focus is in a dialog, a menu or another window.
 *
 * Emits "highlighted" (GtkWidget, or NULL) at each step. */
#define HANOI_TYPE_SCANNER (hanoi_scanner_get_type())
G_DECLARE_FINAL_TYPE(HanoiScanner, hanoi_scanner, HANOI, SCANNER, GObject)

/* The style class of the highlighted button. */
#define HANOI_SCANNER_CLASS "scanned"

typedef enum {
  HANOI_SCAN_ALWAYS,
  HANOI_SCAN_SELDOM, /* in every second idle round, so that play does not wait for it */
  HANOI_SCAN_NEVER,
} HanoiScan;

/* @page owns the result, and holds @board and every button. */
HanoiScanner *hanoi_scanner_attach(GtkWidget *page, GtkWidget *board);

/* Adds @button after the others, or changes how often it is visited. It is passed over while it is
 * hidden or disabled. */
void hanoi_scanner_visit(HanoiScanner *self, GtkWidget *button, HanoiScan scan);

/* If it is stepping, it goes on from @button, or after one step with nothing highlighted. */
void hanoi_scanner_jump(HanoiScanner *self, GtkWidget *button);
