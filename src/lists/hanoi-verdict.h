#pragma once

#include "hanoi-task.h"
#include "hanoi-text.h"

/* The one judge of move lists. A verdict holds facts; hanoi-verdict-text.h puts them in words. */

typedef enum {
  HANOI_VERDICT_PERFECT,
  HANOI_VERDICT_SOLVED,
  HANOI_VERDICT_UNFINISHED,
  HANOI_VERDICT_ILLEGAL,
  HANOI_VERDICT_UNREADABLE,
} HanoiVerdictKind;

/* Something that the reading leaves in doubt, and on which the verdict may depend. */
typedef enum {
  HANOI_WARNING_SKIPPED, /* the count is of lines, from this one on */
  HANOI_WARNING_COUNTED,
  HANOI_WARNING_PEG_ORDER,
  HANOI_WARNING_DIRECTION,
  HANOI_WARNING_LARGEST_FIRST, /* the list's disc 1 is the largest */
  HANOI_WARNING_DISC_COLUMN,
  HANOI_WARNING_UNEXPLAINED,     /* lines that recur between the moves, with changing values */
  HANOI_WARNING_LOOSE_NUMBER,    /* a move has a number that is neither its disc nor its step */
  HANOI_WARNING_NUMBERING,       /* the steps do not count by one */
  HANOI_WARNING_BROKEN_POSITION, /* it lacks a disc, repeats one, or is out of order */
  HANOI_WARNING_WRONG_POSITION,  /* it is not the one that the moves reach */
  HANOI_WARNING_REPEATED,        /* the whole solution is printed again from this line on */
  HANOI_WARNING_NO_SENSE,        /* no words say that these are moves, and the first is illegal */
} HanoiWarningKind;

typedef struct {
  HanoiWarningKind kind;
  guint line; /* or 0 */
  guint count;
} HanoiWarning;

typedef struct {
  HanoiVerdictKind kind;
  HanoiSolver *solver; /* NULL if unreadable. A holder may clear it: no wording needs it. */
  HanoiPuzzle puzzle;  /* as it was judged, with up to 64 discs */
  HanoiPosition end;
  int ends_on;            /* where a legal list leaves all discs, or HANOI_NO_PEG */
  GArray *moves;          /* HanoiMove: the legal ones, up to the first that is not */
  gboolean is_saved_game; /* and a whole one, with no illegal move */

  /* HanoiMove: every move as the list gives it, legal or not. The disc is the number that was
   * printed, even 0, or HANOI_UNNAMED_DISC. A peg may be HANOI_UNNAMED_PEG. Between positions the
   * disc that moved counts from 1. Empty if unreadable. */
  GArray *listed;

  HanoiReading reading;
  GArray *warnings;     /* HanoiWarning */
  HanoiProblem problem; /* why it is illegal or unreadable */
  guint n_listed;       /* moves in the list, legal or not */
  HanoiMove illegal_move;

  guint64 minimum;
  guint64 remaining;
  guint first_detour; /* a move's number, from 1; 0 if every move brought the goal nearer */
  guint detour_line;
  HanoiMove better_move; /* its disc is 0 if the detour left the goal */
  HanoiMove next_move;   /* a best one after the legal moves; its disc is 0 at the goal */

  gboolean ran_out_of_stack; /* the program crashed, and its message says so */

  HanoiSize size;
  HanoiClaim disputed; /* a count that the list disagrees with; its line is 0 if there is none */

  /* What would make a solution of a list that is none. */
  guint other_size;      /* or 0 */
  int other_start;       /* or HANOI_NO_PEG */
  gboolean is_exchanged; /* every move has its target first */
} HanoiVerdict;

/* Reads and judges @bytes, which may be anything. @assumptions may be NULL. Rules other than the
 * classic ones can take seconds. */
HanoiVerdict *hanoi_verdict_new(const char *bytes, gsize length,
                                const HanoiAssumptions *assumptions);

/* For input that could not be had at all. @text may be NULL. */
HanoiVerdict *hanoi_verdict_new_unreadable(HanoiProblemKind problem, const char *text);
HanoiVerdict *hanoi_verdict_ref(HanoiVerdict *self);

/* @self may be NULL. */
void hanoi_verdict_unref(HanoiVerdict *self);

/* Whether the number of discs was neither given nor stated. FALSE if unreadable. */
gboolean hanoi_verdict_size_is_inferred(const HanoiVerdict *self);

/* As the list writes it, such as "A", "0" or "links": printable, but anyone's text. */
const char *hanoi_verdict_get_peg_name(const HanoiVerdict *self, guint peg);

/* "perfect" and so on: never translated, and never changes. */
const char *hanoi_verdict_kind_to_string(HanoiVerdictKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiVerdict, hanoi_verdict_unref)
