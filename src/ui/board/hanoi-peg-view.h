#pragma once

#include "hanoi-paint.h"

/* Everything that is drawn at one peg. Sets of discs are bits, as in HanoiPosition. */
typedef struct {
  guint64 stack; /* the discs that rest there */
  guint64 bracketed;
  guint64 quieted;
  guint64 outlined;
  guint ringed_disc;
  guint landing;       /* the disc whose outline lies on top of the stack, or 0 */
  gboolean is_crossed; /* a cross lies there instead */
  gboolean is_home;
} HanoiPegPicture;

/* Draws one peg, its discs and their marks. Each peg has a view of its own because a drawing area
 * always repaints whole. */
#define HANOI_TYPE_PEG_VIEW (hanoi_peg_view_get_type())
G_DECLARE_FINAL_TYPE(HanoiPegView, hanoi_peg_view, HANOI, PEG_VIEW, GtkDrawingArea)

/* @geometry must outlive the view. */
HanoiPegView *hanoi_peg_view_new(const HanoiGeometry *geometry, guint peg);

/* Where the view must be placed: over its rod and column, with room for the marks around them. */
GdkRectangle hanoi_peg_view_get_area(HanoiPegView *self);

/* Repaints only if @picture differs from the last. */
void hanoi_peg_view_show(HanoiPegView *self, const HanoiPegPicture *picture);
