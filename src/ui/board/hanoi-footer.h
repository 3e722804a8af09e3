#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-messages.h"

/* What stands under a board's plinth: arrows for the allowed directions, and the pegs' labels.
 * It is as wide as the columns together. */
#define HANOI_TYPE_FOOTER (hanoi_footer_get_type())
G_DECLARE_FINAL_TYPE(HanoiFooter, hanoi_footer, HANOI, FOOTER, GtkWidget)

/* @geometry must outlive the footer. */
HanoiFooter *hanoi_footer_new(const HanoiGeometry *geometry);

/* @names as for hanoi_stage_name_pegs(). */
void hanoi_footer_show(HanoiFooter *self, const HanoiPuzzle *puzzle, HanoiPegNaming naming,
                       const char *const *names);
