#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* The slider that chooses a replay's step, with a mark at each stop of a review. */
#define HANOI_TYPE_STEP_SLIDER (hanoi_step_slider_get_type())
G_DECLARE_FINAL_TYPE(HanoiStepSlider, hanoi_step_slider, HANOI, STEP_SLIDER, GtkScale)

/* Called once. */
void hanoi_step_slider_set_replay(HanoiStepSlider *self, HanoiReplay *replay);
