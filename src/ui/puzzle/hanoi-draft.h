#pragma once

#include <glib-object.h>

#include "hanoi-solver.h"

/* A puzzle while it is being chosen: the choices, the puzzle that they make, and its solver, which
 * a thread may still be finding. Emits "changed" after each choice, and when a search ends.
 * Any search ends with the draft. */
#define HANOI_TYPE_DRAFT (hanoi_draft_get_type())
G_DECLARE_FINAL_TYPE(HanoiDraft, hanoi_draft, HANOI, DRAFT, GObject)

HanoiDraft *hanoi_draft_new(HanoiSolver *solver);

void hanoi_draft_set_discs(HanoiDraft *self, guint n_discs);
void hanoi_draft_set_rules(HanoiDraft *self, const HanoiRules *rules);

/* Each call draws another, and so do other discs or rules afterwards. */
void hanoi_draft_scramble_start(HanoiDraft *self);
void hanoi_draft_scramble_goal(HanoiDraft *self);

void hanoi_draft_set_start(HanoiDraft *self, const HanoiPosition *start);
void hanoi_draft_set_goal(HanoiDraft *self, const HanoiPosition *goal);

/* A text that gives no puzzle for the window leaves the last one, and a fault. */
void hanoi_draft_set_text(HanoiDraft *self, const char *text);

/* Drops such a fault, and goes on with the last puzzle. */
void hanoi_draft_forget_text(HanoiDraft *self);

const HanoiPuzzle *hanoi_draft_get_puzzle(HanoiDraft *self);

/* Why it cannot be played, or NULL. */
const char *hanoi_draft_get_fault(HanoiDraft *self);

/* The minimum, or why there is none, in one short sentence. */
char *hanoi_draft_describe(HanoiDraft *self);

gboolean hanoi_draft_is_searching(HanoiDraft *self);

/* A scrambled start is drawn by its distance, so it is not there until the search ends. */
gboolean hanoi_draft_awaits_start(HanoiDraft *self);

/* NULL while there is a fault or a search. */
HanoiSolver *hanoi_draft_get_solver(HanoiDraft *self);
