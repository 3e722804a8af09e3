#pragma once

#include "hanoi-puzzle.h"
#include "hanoi-text.h"

/* What the reader has to tell about a text: how it was read, or why it could not be. */

#define HANOI_MAX_LIST_MIB 64
#define HANOI_MAX_LIST_BYTES ((gsize) HANOI_MAX_LIST_MIB << 20)

/* Lines, or moves where a line holds several. No solution that fits in a list has more. */
#define HANOI_MAX_LIST_MILLIONS 17

typedef enum {
  HANOI_FORM_NONE,
  HANOI_FORM_REPETITION,   /* Zet 1 A op C */
  HANOI_FORM_ROWS,         /* 1 3 */
  HANOI_FORM_DESTINATIONS, /* Move disc 1 to C */
  HANOI_FORM_ARROWS,       /* A -> C */
  HANOI_FORM_SENTENCES,    /* Move from A to C */
  HANOI_FORM_NAMED_DISCS,  /* Move disc 1 from A to C */
  HANOI_FORM_TABLE,
  HANOI_FORM_STACKS, /* [3, 2] [] [1] */
  HANOI_FORM_PICTURES,
  HANOI_FORM_SAVED_GAME,
  HANOI_FORM_PATTERN, /* the teacher's */
  HANOI_N_FORMS,
} HanoiForm;

typedef enum {
  HANOI_PEG_STYLE_FROM_ONE,
  HANOI_PEG_STYLE_FROM_ZERO,
  HANOI_PEG_STYLE_NAMES, /* or letters */
} HanoiPegStyle;

typedef enum {
  HANOI_DISC_STYLE_UNNAMED,
  HANOI_DISC_STYLE_FROM_ONE,
  HANOI_DISC_STYLE_FROM_ZERO,
} HanoiDiscStyle;

#define HANOI_LONGEST_PEG_NAME 16 /* characters, each of up to four bytes */

typedef struct {
  HanoiForm form;
  HanoiPegStyle pegs;
  /* As the list writes them, printable and never empty. */
  char peg_names[HANOI_MAX_PEGS][4 * (HANOI_LONGEST_PEG_NAME + 1)];
  gboolean order_is_assumed; /* the names do not tell which peg is which */
  HanoiDiscStyle discs;
  gboolean has_steps;
  gboolean discs_are_column; /* unlabelled numbers were taken for discs */
  guint n_skipped;           /* lines that were taken for nothing */
} HanoiReading;

typedef enum {
  HANOI_PROBLEM_NONE,

  /* These make a list unreadable. */
  HANOI_PROBLEM_INPUT, /* the text is the system's message */
  HANOI_PROBLEM_FOLDER,
  HANOI_PROBLEM_FOLDER_LINK,
  HANOI_PROBLEM_ARCHIVE,
  HANOI_PROBLEM_NO_LIST, /* the text names what was handed in, or is NULL */
  HANOI_PROBLEM_TOO_LARGE,
  HANOI_PROBLEM_TOO_LONG,
  HANOI_PROBLEM_TOO_VARIED,
  HANOI_PROBLEM_BINARY,
  HANOI_PROBLEM_RICH_TEXT,
  HANOI_PROBLEM_EMPTY,
  HANOI_PROBLEM_NO_MOVES,
  HANOI_PROBLEM_NO_MATCH, /* no line fits the teacher's patterns */
  HANOI_PROBLEM_CRASH,    /* the number is 1 if the program ran out of stack */
  HANOI_PROBLEM_SOURCE_CODE,
  HANOI_PROBLEM_BAD_LINE,
  HANOI_PROBLEM_BAD_POSITION,
  HANOI_PROBLEM_SEVERAL, /* the line is where another solution begins */
  HANOI_PROBLEM_UNKNOWN_PEG,
  HANOI_PROBLEM_EXTRA_PEG, /* the number is how many pegs the list needs */
  HANOI_PROBLEM_MOSTLY_DOUBT,
  HANOI_PROBLEM_TOO_MANY_DISCS, /* the number is the most that the rules allow */
  HANOI_PROBLEM_DISAGREEMENT,
  HANOI_PROBLEM_LATER_FORMAT,
  HANOI_PROBLEM_SAVE_DAMAGED,
  HANOI_PROBLEM_SAVE_CUT_SHORT,
  HANOI_PROBLEM_OTHER_PUZZLE,
  HANOI_PROBLEM_TASK_PEGS, /* the start or goal does not suit the number, of pegs */
  HANOI_PROBLEM_TASK_DISCS,

  /* These make a move illegal. The number is the disc in the way, where there is one. */
  HANOI_PROBLEM_EMPTY_PEG,
  HANOI_PROBLEM_SAME_PEG,
  HANOI_PROBLEM_DIRECTION,
  HANOI_PROBLEM_LARGER_ON_SMALLER,
  HANOI_PROBLEM_WRONG_DISC,
  HANOI_PROBLEM_NO_SUCH_DISC,
  HANOI_PROBLEM_LEAP,
} HanoiProblemKind;

typedef struct {
  HanoiProblemKind kind;
  guint line; /* from 1; 0 where no one line is at fault */
  guint number;
  char *text; /* owned; the start of that line, printable; may be NULL */
} HanoiProblem;

/* Something that the text says about itself. */
typedef enum {
  HANOI_CLAIM_DISCS,
  HANOI_CLAIM_SOME_DISCS, /* "move 2 discs to B": there are at least so many */
  HANOI_CLAIM_MOVES,
  HANOI_CLAIM_MINIMUM,
  HANOI_CLAIM_NUMBER, /* alone on its line: discs, moves, or a year */
} HanoiClaimKind;

typedef struct {
  guint64 value;
  HanoiClaimKind kind;
  guint line;
} HanoiClaim;

/* As a source, the list gave none. As a target, two positions are more than a move apart. */
#define HANOI_UNNAMED_PEG G_MAXUINT8
#define HANOI_UNNAMED_DISC G_MAXUINT8

/* What a line was taken for. */
typedef enum {
  HANOI_LINE_SKIPPED,
  HANOI_LINE_BLANK,
  HANOI_LINE_MOVE,           /* one or several */
  HANOI_LINE_POSITION,       /* or a part of one */
  HANOI_LINE_COUNT,          /* a stated number of discs or moves */
  HANOI_LINE_HEADING,        /* of a table or a saved game */
  HANOI_LINE_CONTINUED,      /* it belongs to the line above, as in indented JSON */
  HANOI_LINE_OTHER_SOLUTION, /* part of a solution that was not asked for */
} HanoiLineKind;

/* Notes the problem and returns FALSE. */
static inline gboolean
hanoi_problem_set(HanoiProblem *self, HanoiProblemKind kind, guint line)
{
  self->kind = kind;
  self->line = line;
  return FALSE;
}
