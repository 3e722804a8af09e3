#pragma once

#include <gtk/gtk.h>

#include "hanoi-paint.h"

/* Draws one peg and the discs that rest on it. Each peg has a view of its own because a drawing
 * area always repaints whole. */
#define HANOI_TYPE_PEG_VIEW (hanoi_peg_view_get_type())
G_DECLARE_FINAL_TYPE(HanoiPegView, hanoi_peg_view, HANOI, PEG_VIEW, GtkDrawingArea)

/* @geometry must outlive the view, which covers the peg's column from the rod's top to the floor.
 */
HanoiPegView *hanoi_peg_view_new(const HanoiGeometry *geometry, guint peg);

/* @stack as in HanoiPosition. @landing is the disc whose outline lies on top of it, or 0. */
void hanoi_peg_view_show(HanoiPegView *self, guint64 stack, guint landing);
guint64 hanoi_peg_view_get_stack(HanoiPegView *self);
guint hanoi_peg_view_get_landing(HanoiPegView *self);

/* The present style and font, for anything that is drawn on a board. */
HanoiBrush hanoi_brush_for_widget(GtkWidget *widget, const HanoiGeometry *geometry);
