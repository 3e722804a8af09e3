#pragma once

#include "hanoi-position.h"

/* The shortest way between any two positions under classic rules, in closed form. Where moving the
 * largest misplaced disc twice is just as short, it moves once. */

guint64 hanoi_classic_distance(const HanoiPosition *start, const HanoiPosition *goal);

/* FALSE if @start is @goal. */
gboolean hanoi_classic_first_move(const HanoiPosition *start, const HanoiPosition *goal,
                                  HanoiMove *move);

/* A part of the way: a tower of move.disc discs to move, or that one disc. */
typedef struct {
  HanoiMove move;
  gboolean is_tower;
} HanoiLeg;

#define HANOI_MAX_LEGS (4 * HANOI_MAX_DISCS)

/* Fills @legs with the whole way, in order, and returns how many there are. */
guint hanoi_classic_list_legs(const HanoiPosition *start, const HanoiPosition *goal,
                              HanoiLeg legs[HANOI_MAX_LEGS]);
