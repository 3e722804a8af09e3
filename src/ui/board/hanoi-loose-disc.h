#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-position.h"

typedef enum {
  HANOI_RING_NONE,
  HANOI_RING_WHOLE,
  HANOI_RING_BROKEN,
} HanoiRing;

typedef enum {
  HANOI_LOOSE_NONE,
  HANOI_LOOSE_LIFTED,
  HANOI_LOOSE_CARRIED,
  HANOI_LOOSE_LANDING,
} HanoiLooseState;

/* The one disc that is off its peg: where it is, and its picture. The widget is no larger than the
 * disc, so that the board stays still while it flies. Emits "landed" when a flight has brought the
 * disc to rest, which without motion is at once. */
#define HANOI_TYPE_LOOSE_DISC (hanoi_loose_disc_get_type())
G_DECLARE_FINAL_TYPE(HanoiLooseDisc, hanoi_loose_disc, HANOI, LOOSE_DISC, GtkDrawingArea)

/* @geometry must outlive it. */
HanoiLooseDisc *hanoi_loose_disc_new(const HanoiGeometry *geometry);

/* From now on disc @bundle leaves its peg with all smaller discs riding on it. */
void hanoi_loose_disc_set_bundle(HanoiLooseDisc *self, guint bundle);

/* The disc that is taken from @peg: the top one, or the lowest of the bundle. */
guint hanoi_loose_disc_find(HanoiLooseDisc *self, const HanoiPosition *position, guint peg);

/* The set of @disc and its riders. */
guint64 hanoi_loose_disc_with_riders(HanoiLooseDisc *self, guint disc);

/* These take the top disc of a peg in @position from wherever it is now, so that any other loose
 * disc is at once at rest. The @milliseconds are for a flight over the rods, and @to may be @from.
 */
void hanoi_loose_disc_lift(HanoiLooseDisc *self, const HanoiPosition *position, guint peg);
void hanoi_loose_disc_land(HanoiLooseDisc *self, const HanoiPosition *position, guint from,
                           guint to, guint milliseconds);

/* These are for a disc that is held: lifted or carried. A shake needs motion to be allowed. */
void hanoi_loose_disc_carry(HanoiLooseDisc *self, HanoiPoint point);
void hanoi_loose_disc_shake(HanoiLooseDisc *self);

void hanoi_loose_disc_clear(HanoiLooseDisc *self);
void hanoi_loose_disc_set_look(HanoiLooseDisc *self, HanoiRing ring, gboolean is_quiet);

/* 0 for none. */
guint hanoi_loose_disc_get_disc(HanoiLooseDisc *self);
HanoiLooseState hanoi_loose_disc_get_state(HanoiLooseDisc *self);
gboolean hanoi_loose_disc_is_held(HanoiLooseDisc *self);

/* The parent places it in the board's corner, and has it shifted when it is drawn. Placing it anew
 * for each frame would have GTK lay out the window, and ask the display server about the monitor.
 */
GdkRectangle hanoi_loose_disc_get_area(HanoiLooseDisc *self);
void hanoi_loose_disc_snapshot_in_place(HanoiLooseDisc *self, GtkSnapshot *snapshot);
