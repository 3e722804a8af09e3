#pragma once

#include <gtk/gtk.h>

#include "hanoi-position.h"

/* One position as a small picture, with numbers on the discs where they fit. It fills the room
 * that it is given and stands on its lower edge, so size it with the style sheet or with
 * gtk_widget_set_size_request(). It says nothing to a screen reader: its parent must. */
#define HANOI_TYPE_MINIATURE (hanoi_miniature_get_type())
G_DECLARE_FINAL_TYPE(HanoiMiniature, hanoi_miniature, HANOI, MINIATURE, GtkDrawingArea)

/* The rods have room for @levels discs, or for the tallest stack if that is more. Pictures of one
 * size and with the same @levels are drawn to one scale. */
void hanoi_miniature_show(HanoiMiniature *self, const HanoiPosition *position, guint levels);
