#pragma once

#include "hanoi-recipe.h"

/* A recipe as a list of parts, each with a few numbered values to choose from. */

/* Those that can be judged with the calls taken on trust come first. */
typedef enum {
  HANOI_PART_ORDER,
  HANOI_PART_FIRST_CALL,
  HANOI_PART_MOVE,
  HANOI_PART_SECOND_CALL,
  HANOI_PART_STOP,
  HANOI_PART_STOP_MOVE,
  HANOI_PART_DISC,
  HANOI_PART_SIZE,
  HANOI_N_PARTS,
} HanoiPart;

guint hanoi_part_count_values(HanoiPart part);
guint hanoi_part_get(HanoiPart part, const HanoiRecipe *recipe);
void hanoi_part_set(HanoiPart part, HanoiRecipe *recipe, guint value);

/* The value that the textbook has, with the stopping case that is nearest to that of @recipe. */
guint hanoi_part_get_right(HanoiPart part, const HanoiRecipe *recipe);

/* The first call, the move and the second call, by their @place in @recipe. */
HanoiPart hanoi_part_at(const HanoiRecipe *recipe, guint place);
