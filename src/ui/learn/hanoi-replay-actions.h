#pragma once

#include <gio/gio.h>

#include "hanoi-replay.h"

/* The commands that only move about in @replay, which must outlive them. */
GActionGroup *hanoi_replay_actions_new(HanoiReplay *replay);

/* Enables those that suit a solution, those that suit a review, or none. */
void hanoi_replay_actions_enable(GActionGroup *group, gboolean for_solution, gboolean for_review);
