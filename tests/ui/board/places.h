#pragma once

#include "hanoi-stage.h"
#include "hanoi-style.h"
#include "picture.h"

/* Where to look in a picture of the shown stage. Pegs count from 1, as on the screen. */

static inline HanoiStage *
stage_of(gpointer window)
{
  return ui_find(window, HANOI_TYPE_STAGE);
}

static inline const HanoiGeometry *
geometry_of(gpointer window)
{
  return hanoi_stage_get_geometry(stage_of(window));
}

/* The place of a disc that lies on @level others, as wide as its column. */
static inline HanoiBox
slot_box(gpointer window, guint peg, guint level)
{
  const HanoiGeometry *geometry = geometry_of(window);

  return (HanoiBox){hanoi_geometry_column_left(geometry, peg - 1),
                    geometry->floor - (level + 1.0) * geometry->disc_height, geometry->column_width,
                    geometry->disc_height};
}

/* From the tip of the rod to the floor. */
static inline HanoiBox
rod_box(gpointer window, guint peg)
{
  const HanoiGeometry *geometry = geometry_of(window);

  return (HanoiBox){hanoi_geometry_column_left(geometry, peg - 1), geometry->rod_top,
                    geometry->column_width, geometry->floor - geometry->rod_top};
}

/* The air above the rod. */
static inline HanoiBox
air_box(gpointer window, guint peg)
{
  const HanoiGeometry *geometry = geometry_of(window);

  return (HanoiBox){hanoi_geometry_column_left(geometry, peg - 1), geometry->ceiling,
                    geometry->column_width, geometry->rod_top - geometry->ceiling};
}

static inline guint
count_accent(Picture *picture, HanoiBox box)
{
  return picture_count(picture, box, hanoi_style_get_palette()->accent);
}

static inline guint
count_error(Picture *picture, HanoiBox box)
{
  return picture_count(picture, box, hanoi_style_get_palette()->error);
}

static inline guint
count_disc(Picture *picture, HanoiBox box, guint disc)
{
  return picture_count(picture, box, hanoi_style_get_palette()->discs[disc - 1]);
}
