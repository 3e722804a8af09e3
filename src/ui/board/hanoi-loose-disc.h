#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"

/* How the disc that is off its peg looks. */
typedef struct {
  guint disc; /* 0 for none */
  gboolean is_ringed;
  gboolean is_quiet;
} HanoiLooseLook;

/* Draws that disc. It is no larger than the disc, so that the board stays still while it flies. */
#define HANOI_TYPE_LOOSE_DISC (hanoi_loose_disc_get_type())
G_DECLARE_FINAL_TYPE(HanoiLooseDisc, hanoi_loose_disc, HANOI, LOOSE_DISC, GtkDrawingArea)

/* @geometry must outlive it. */
HanoiLooseDisc *hanoi_loose_disc_new(const HanoiGeometry *geometry);

void hanoi_loose_disc_show(HanoiLooseDisc *self, HanoiLooseLook look);

/* Where it must be placed: in the board's corner. Placing it anew for each frame would have GTK
 * lay out the window, and ask the display server about the monitor. */
GdkRectangle hanoi_loose_disc_get_area(HanoiLooseDisc *self);

/* For the parent's snapshot: draws it around @centre. */
void hanoi_loose_disc_snapshot_at(HanoiLooseDisc *self, GtkSnapshot *snapshot, HanoiPoint centre);

/* A small shake of the head, unless motion is reduced. */
void hanoi_loose_disc_shake(HanoiLooseDisc *self);
