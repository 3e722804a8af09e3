#pragma once

#include "hanoi-exercise.h"
#include "hanoi-parts.h"

/* The fourth task: a recipe is filled in and run. A run is a row of scenes, up to the first that
 * goes wrong: one with the calls taken on trust, in which each carries the smaller discs as one
 * piece, and then a real one for each size from 1 to HANOI_SCENE_MAX_DISCS. */

typedef struct {
  HanoiExercise exercise;
  HanoiRecipe recipe;
  HanoiRecipe given; /* as the task began */
  gboolean is_running;
  guint n_discs;    /* of the last real scene of the run, or 0 while it is on trust */
  HanoiPart marked; /* the one to look at after a wrong run, or the one that was revealed */
} HanoiWriting;

/* Without a @recipe every step goes from START to HOME, and nothing stops the calls. */
HanoiWriting hanoi_writing_begin(const HanoiRecipe *recipe);

/* The pegs of the three steps and the stopping case can always be chosen. The other parts would
 * only be in a beginner's way, and are shown where the given recipe has them wrong. */
gboolean hanoi_writing_shows(const HanoiWriting *self, HanoiPart part);

/* Ends any run. */
void hanoi_writing_choose(HanoiWriting *self, HanoiPart part, guint value);

/* A scene of the run has been played: goes on to the next, or judges the run. */
void hanoi_writing_advance(HanoiWriting *self);

HanoiOffers hanoi_writing_list_offers(const HanoiWriting *self);
void hanoi_writing_take(HanoiWriting *self, HanoiOffer offer);
