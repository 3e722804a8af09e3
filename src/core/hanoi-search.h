#pragma once

#include "hanoi-rules.h"

/* The distance from every position to one goal, for the rules that have no closed form. */

/* What a search takes on: 15 discs on three pegs, 12 on four, 10 on five. */
#define HANOI_MAX_SEARCH_POSITIONS 17000000

/* It never changes once made, so threads may share it. */
typedef struct HanoiDistances HanoiDistances;

/* Asked every few milliseconds, on the thread that searches. TRUE abandons the search. */
typedef gboolean (*HanoiStopFunc)(gpointer data);

guint hanoi_search_max_discs(guint n_pegs);

/* NULL only if @stop, which may be NULL, said so. All its memory is then free again. */
HanoiDistances *hanoi_search(const HanoiRules *rules, const HanoiPosition *goal, HanoiStopFunc stop,
                             gpointer data);

guint hanoi_distances_get(const HanoiDistances *self, const HanoiPosition *position);
HanoiDistances *hanoi_distances_ref(HanoiDistances *self);
void hanoi_distances_unref(HanoiDistances *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiDistances, hanoi_distances_unref)
