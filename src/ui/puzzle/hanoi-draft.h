#pragma once

#include <glib-object.h>

#include "hanoi-solver.h"

/* A puzzle while it is being chosen: the choices, the puzzle that they make, and its solver, which
 * a thread may still be finding. Emits "changed" after each choice, and when a search ends.
 * Any search ends with the draft. */
#define HANOI_TYPE_DRAFT (hanoi_draft_get_type())
G_DECLARE_FINAL_TYPE(HanoiDraft, hanoi_draft, HANOI, DRAFT, GObject)

/* How a start or a goal was chosen, and so what becomes of it with other discs or rules. */
typedef enum {
  HANOI_CHOICE_USUAL,     /* a tower: on the first peg for the start, on the last for the goal */
  HANOI_CHOICE_SCRAMBLED, /* drawn anew */
  HANOI_CHOICE_OWN,       /* typed or arranged, and kept as far as it can be */
  HANOI_CHOICE_PEG,       /* a goal that is a tower on another peg than the last */
} HanoiChoice;

HanoiDraft *hanoi_draft_new(HanoiSolver *solver);

void hanoi_draft_set_discs(HanoiDraft *self, guint n_discs);
void hanoi_draft_set_rules(HanoiDraft *self, const HanoiRules *rules);

/* For all but HANOI_CHOICE_PEG. To choose a scramble again draws another. */
void hanoi_draft_choose_start(HanoiDraft *self, HanoiChoice choice);
void hanoi_draft_choose_goal(HanoiDraft *self, HanoiChoice choice);

void hanoi_draft_set_start(HanoiDraft *self, const HanoiPosition *start);
void hanoi_draft_set_goal(HanoiDraft *self, const HanoiPosition *goal);

/* A text that gives no puzzle for the window leaves the last one, and a fault. */
void hanoi_draft_set_text(HanoiDraft *self, const char *text);

const HanoiPuzzle *hanoi_draft_get_puzzle(HanoiDraft *self);
HanoiChoice hanoi_draft_get_start_choice(HanoiDraft *self);
HanoiChoice hanoi_draft_get_goal_choice(HanoiDraft *self);

/* Why it cannot be played, or NULL. */
const char *hanoi_draft_get_fault(HanoiDraft *self);

/* The minimum, or why there is none, in one short sentence. */
char *hanoi_draft_describe(HanoiDraft *self);

gboolean hanoi_draft_is_searching(HanoiDraft *self);

/* A scrambled start is drawn by its distance, so the puzzle has a tower until the search ends. */
gboolean hanoi_draft_awaits_start(HanoiDraft *self);

/* NULL while there is a fault or a search. */
HanoiSolver *hanoi_draft_get_solver(HanoiDraft *self);
