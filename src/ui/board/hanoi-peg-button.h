#pragma once

#include <gtk/gtk.h>

#include "hanoi-game.h"

/* The real button over a peg's column: what the pointer, the focus and a screen reader meet. */
#define HANOI_TYPE_PEG_BUTTON (hanoi_peg_button_get_type())
G_DECLARE_FINAL_TYPE(HanoiPegButton, hanoi_peg_button, HANOI, PEG_BUTTON, GtkButton)

/* Its name gives its discs as @game changes. @peg may be one that the rules do not have. */
GtkWidget *hanoi_peg_button_new(HanoiGame *game, guint peg);
