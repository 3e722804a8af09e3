#pragma once

#include "hanoi-puzzle.h"
#include "hanoi-text.h"

/* The one reader of move lists. It chooses a reading from the text's form and never tries the
 * moves; hanoi-verdict.h does that. docs/move-lists.md describes both. */

#define HANOI_MAX_LIST_MIB 64
#define HANOI_MAX_LIST_BYTES ((gsize) HANOI_MAX_LIST_MIB << 20)

/* From the poorest to the richest. */
typedef enum {
  HANOI_FORM_NONE,
  HANOI_FORM_PROSE,        /* Zug: A -> C */
  HANOI_FORM_ROWS,         /* 1 3 */
  HANOI_FORM_DESTINATIONS, /* Move disc 1 to C */
  HANOI_FORM_ARROWS,       /* A -> C */
  HANOI_FORM_SENTENCES,    /* Move from A to C */
  HANOI_FORM_NAMED_DISCS,  /* Move disc 1 from A to C */
  HANOI_FORM_TABLE,
  HANOI_FORM_SAVED_GAME,
  HANOI_N_FORMS,
} HanoiForm;

typedef enum {
  HANOI_PEG_STYLE_FROM_ONE,
  HANOI_PEG_STYLE_FROM_ZERO,
  HANOI_PEG_STYLE_LETTERS,
  HANOI_PEG_STYLE_NAMES,
} HanoiPegStyle;

typedef enum {
  HANOI_DISC_STYLE_UNNAMED,
  HANOI_DISC_STYLE_FROM_ONE,
  HANOI_DISC_STYLE_FROM_ZERO,
} HanoiDiscStyle;

typedef struct {
  HanoiForm form;
  HanoiPegStyle pegs;
  const char *letters; /* in the order of the pegs, for HANOI_PEG_STYLE_LETTERS */
  HanoiDiscStyle discs;
  gboolean has_steps;
  gboolean discs_are_column; /* unlabelled numbers were taken for discs */
  guint n_skipped;           /* lines that are not blank and hold no move */
  guint doubtful_line;       /* the first of those that looks like a move, or 0 */
} HanoiReading;

typedef enum {
  HANOI_PROBLEM_NONE,

  /* These make a list unreadable. */
  HANOI_PROBLEM_INPUT, /* the text is the system's message */
  HANOI_PROBLEM_FOLDER,
  HANOI_PROBLEM_TOO_LARGE,
  HANOI_PROBLEM_BINARY,
  HANOI_PROBLEM_EMPTY,
  HANOI_PROBLEM_NO_MOVES,
  HANOI_PROBLEM_PICTURES,
  HANOI_PROBLEM_BAD_LINE,
  HANOI_PROBLEM_TWO_FORMS, /* the number is a line of the other form */
  HANOI_PROBLEM_TWO_PUZZLES,
  HANOI_PROBLEM_MIXED_PEGS,
  HANOI_PROBLEM_UNKNOWN_PEG,
  HANOI_PROBLEM_FOURTH_PEG,
  HANOI_PROBLEM_NUMBERING,
  HANOI_PROBLEM_TOO_MANY_DISCS, /* the number is the most that the rules allow */
  HANOI_PROBLEM_DISAGREEMENT,
  HANOI_PROBLEM_LATER_FORMAT,
  HANOI_PROBLEM_SAVE_DAMAGED,
  HANOI_PROBLEM_SAVE_CUT_SHORT,
  HANOI_PROBLEM_OTHER_PUZZLE,

  /* These make a move illegal. The number is the disc in the way, where there is one. */
  HANOI_PROBLEM_EMPTY_PEG,
  HANOI_PROBLEM_SAME_PEG,
  HANOI_PROBLEM_DIRECTION,
  HANOI_PROBLEM_LARGER_ON_SMALLER,
  HANOI_PROBLEM_WRONG_DISC,
  HANOI_PROBLEM_NO_SUCH_DISC,
} HanoiProblemKind;

typedef struct {
  HanoiProblemKind kind;
  guint line; /* from 1; 0 where no one line is at fault */
  guint number;
  char *text; /* owned; the start of that line, printable */
} HanoiProblem;

/* Something that the text says about itself. */
typedef enum {
  HANOI_CLAIM_DISCS,
  HANOI_CLAIM_SOME_DISCS, /* "move 2 discs to B": there are at least so many */
  HANOI_CLAIM_MOVES,
  HANOI_CLAIM_MINIMUM,
  HANOI_CLAIM_NUMBER, /* alone on its line: discs or moves */
} HanoiClaimKind;

typedef struct {
  guint64 value;
  HanoiClaimKind kind;
  guint line;
} HanoiClaim;

#define HANOI_UNNAMED_PEG G_MAXUINT8

typedef struct {
  guint32 line;
  HanoiMove move; /* the disc may be 0 and the source HANOI_UNNAMED_PEG, but not both */
} HanoiListedMove;

typedef struct {
  GArray *moves;  /* HanoiListedMove */
  GArray *claims; /* HanoiClaim */
  HanoiReading reading;
  HanoiProblem problem;

  HanoiPuzzle saved; /* has rules only for a saved game */
} HanoiMoveList;

/* @rules and @goal say which pegs there are, and which one "destination" means. */
HanoiMoveList *hanoi_move_list_read(HanoiSpan bytes, const HanoiRules *rules, guint goal);
void hanoi_move_list_free(HanoiMoveList *self);

/* Notes the problem and returns FALSE. */
gboolean hanoi_problem_set(HanoiProblem *self, HanoiProblemKind kind, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiMoveList, hanoi_move_list_free)
