#pragma once

#include <gtk/gtk.h>

#include "hanoi-game.h"

/* The real button over a peg's column: what the pointer, the focus and a screen reader meet. */
#define HANOI_TYPE_PEG_BUTTON (hanoi_peg_button_get_type())
G_DECLARE_FINAL_TYPE(HanoiPegButton, hanoi_peg_button, HANOI, PEG_BUTTON, GtkButton)

/* Returns a peg's accessible name. */
typedef char *(*HanoiPegLabelFunc)(HanoiGame *game, guint peg);

/* @label names it anew as @game changes. @peg may be one that the rules do not have. */
GtkWidget *hanoi_peg_button_new(HanoiGame *game, guint peg, HanoiPegLabelFunc label);
