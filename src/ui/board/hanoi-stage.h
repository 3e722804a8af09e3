#pragma once

#include <gtk/gtk.h>

#include "hanoi-geometry.h"
#include "hanoi-marks.h"
#include "hanoi-messages.h"

#define HANOI_FLIGHT_MS 260

/* The picture of a board, for Play and Learn alike: backdrop, goal, peg views, labels, marks, and
 * the one disc that is off its peg. It takes no input and judges no move. Every call takes effect
 * at once; a flight only shows how the disc got there, and the next move ends it. */
#define HANOI_TYPE_STAGE (hanoi_stage_get_type())
G_DECLARE_FINAL_TYPE(HanoiStage, hanoi_stage, HANOI, STAGE, GtkWidget)

/* A goal that is a tower gets a flag on its peg, and any other a small picture of its own. */
void hanoi_stage_show(HanoiStage *self, const HanoiPuzzle *puzzle, const HanoiPosition *position,
                      HanoiPegNaming naming);
void hanoi_stage_move(HanoiStage *self, HanoiMove move, guint milliseconds);

/* From the next position that is shown, discs 1 to @bundle are lifted, carried and moved as one
 * piece; they must lie together. A move then takes whichever piece is on top of its peg. */
void hanoi_stage_set_bundle(HanoiStage *self, guint bundle);

/* Replaces the marks; NULL is none. Showing a position or a move removes them, so mark after it. */
void hanoi_stage_mark(HanoiStage *self, const HanoiMarks *marks);

/* Labels the pegs with @names, any plain text, in place of their numbers or letters, until this is
 * called again. The list ends with NULL, and may be NULL. A long name is cut short. */
void hanoi_stage_name_pegs(HanoiStage *self, const char *const *names);

/* Frames the column of @peg, or of none, until this is called again. */
void hanoi_stage_highlight_peg(HanoiStage *self, int peg);

/* Holds the top disc of @peg in the air, or takes a carried disc back there. With HANOI_NO_PEG it
 * puts the disc back. */
void hanoi_stage_lift(HanoiStage *self, int peg);

/* Puts the lifted disc at @point, and lights the peg under it with an outline or with a cross. */
void hanoi_stage_carry(HanoiStage *self, HanoiPoint point, gboolean may_land);

/* Crosses out @peg for a moment, and shakes a lifted disc. */
void hanoi_stage_refuse(HanoiStage *self, guint peg);

/* Both raise the sun once the disc has landed, the second with rays and a rainbow. The next
 * position or move sets it again. */
void hanoi_stage_celebrate(HanoiStage *self);
void hanoi_stage_celebrate_perfection(HanoiStage *self);

/* Tells the stage how high it would be with text of the usual size. With larger text it then asks
 * for enough room to keep its discs as large as they would be there. */
void hanoi_stage_set_usual_height(HanoiStage *self, int height);

/* The peg whose column holds that point of the stage, or HANOI_NO_PEG. */
int hanoi_stage_peg_at(HanoiStage *self, double x, double y);

/* As of the last allocation. The pointer lives as long as the stage. */
const HanoiGeometry *hanoi_stage_get_geometry(HanoiStage *self);
