#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-messages.h"

#define HANOI_FLIGHT_MS 260

/* The picture of a board, for Play and Learn alike: backdrop, peg views, labels, and the one disc
 * that is off its peg. It takes no input and knows no rule. Every call takes effect at once; a
 * flight only shows how the disc got there, and the next call ends it. */
#define HANOI_TYPE_STAGE (hanoi_stage_get_type())
G_DECLARE_FINAL_TYPE(HanoiStage, hanoi_stage, HANOI, STAGE, GtkWidget)

void hanoi_stage_show(HanoiStage *self, const HanoiPuzzle *puzzle, const HanoiPosition *position,
                      HanoiPegNaming naming);
void hanoi_stage_move(HanoiStage *self, HanoiMove move, guint milliseconds);

/* Holds the top disc of @peg in the air and outlines its place on @landing_peg. Either may be
 * HANOI_NO_PEG. It also takes a carried disc back over its peg. */
void hanoi_stage_lift(HanoiStage *self, int peg, int landing_peg);

/* Puts the lifted disc under the pointer. */
void hanoi_stage_carry(HanoiStage *self, HanoiPoint point);

const HanoiGeometry *hanoi_stage_get_geometry(HanoiStage *self);

/* The disc that is lifted, carried or in flight, or 0. */
guint hanoi_stage_get_loose_disc(HanoiStage *self);
gboolean hanoi_stage_is_animating(HanoiStage *self);
