#pragma once

#include "hanoi-phrases.h"

/* One reading of a text: what it says, before any move is tried, and what each line was taken for.
 * A form fills it in, and the judge and the audit use it without knowing which form that was.
 *
 *     Discs: 2                  a claim
 *     1. Disc 1: A -> B         a step and a move
 *     [2] [1] []                a position
 */

typedef struct {
  guint32 line;
  HanoiMove move; /* the disc may be 0 and the source unnamed, but not both */
  guint8 doubt;   /* 0 if it is surely a move, or its HanoiDoubt, counting from 1 */
} HanoiListedMove;

typedef struct {
  guint line; /* its first */
  HanoiPosition position;
} HanoiListedPosition;

/* The number that the text gives a move. */
typedef struct {
  guint32 number;
  guint32 move; /* its index */
  guint32 line;
} HanoiListedStep;

/* They are tried in every combination, so they must be few. */
#define HANOI_MAX_DOUBTS 4

/* Lines that may or may not be moves, and that stand or fall together. */
typedef struct {
  guint line; /* the first */
  guint n_moves;
  gboolean is_likely; /* so they count unless the list is flawless without them */
} HanoiDoubt;

/* In HanoiMoveList.shape_doubts. */
#define HANOI_NO_MOVE G_MAXUINT8

/* How the text writes a peg. */
typedef struct {
  HanoiTokenKind kind;
  guint32 value;  /* as in a token */
  HanoiSpan text; /* for a name */
} HanoiPegLabel;

typedef struct {
  HanoiReading reading;
  HanoiProblem problem;
  HanoiPuzzle saved; /* has rules only for a saved game */

  GByteArray *lines; /* HanoiLineKind */
  GArray *moves;     /* HanoiListedMove */
  GArray *positions; /* HanoiListedPosition */
  GArray *steps;     /* HanoiListedStep */
  GArray *claims;    /* HanoiClaim */

  /* For choosing among readings. */
  guint64 weight;       /* how much it explains */
  gboolean is_firm;     /* it is no chance that the text can be read so */
  gboolean is_complete; /* no other form of its kind need be tried */

  HanoiDoubt doubts[HANOI_MAX_DOUBTS];
  guint n_doubts;

  gboolean moves_are_differences; /* between the positions */
  gboolean sizes_are_drawn;       /* the positions show discs as widths and not as numbers */
  gboolean moves_have_tails;      /* more numbers follow on their lines, perhaps a position */
  guint loose_number_line;        /* the first move with a number that has no role, or 0 */
  guint broken_position_line;     /* the first that lacks a disc, repeats one, or is out of order */
  guint passed_over_line; /* the first of some moves, in whose place the positions are judged */
  guint prompt_length;    /* the tokens that stand before the first move in its phrase */

  /* What it was read from; NULL for a saved game, and once it has been judged. */
  HanoiPhrases *phrases;
  HanoiPegLabel pegs[HANOI_MAX_PEGS]; /* kind END where the text names none */

  /* For each shape, the doubt that its moves have, or HANOI_NO_MOVE. That tells a move from what is
   * left over on its line. NULL if lines were read whole. */
  guint8 *shape_doubts;
} HanoiMoveList;

/* The phrases among which the moves stand. */
typedef struct {
  const HanoiPhrase *first;
  const HanoiPhrase *end; /* after the last */
} HanoiExtent;

/* With no moves, and pegs numbered from 1. @phrases may be NULL. */
HanoiMoveList *hanoi_move_list_new(HanoiPhrases *phrases);
void hanoi_move_list_free(HanoiMoveList *self);

/* Keeps the better reading in @best, and frees the other. Either may be NULL. A firm reading beats
 * one that is not, and otherwise the weightier wins, or else the earlier. */
void hanoi_move_list_keep_better(HanoiMoveList **best, HanoiMoveList *other);

/* Lines count from 1. A blank line stays blank. */
void hanoi_move_list_set_line(HanoiMoveList *self, guint line, HanoiLineKind kind);
guint hanoi_move_list_count_lines(const HanoiMoveList *self, HanoiLineKind kind);

static inline HanoiLineKind
hanoi_move_list_get_line(const HanoiMoveList *self, guint line)
{
  return line <= self->lines->len ? self->lines->data[line - 1] : HANOI_LINE_SKIPPED;
}

static inline HanoiListedMove *
hanoi_move_list_get_move(const HanoiMoveList *self, guint index)
{
  return &g_array_index(self->moves, HanoiListedMove, index);
}

/* Appends a move that its line spells out. */
void hanoi_move_list_add_move(HanoiMoveList *self, HanoiListedMove move);

/* The moves hold their discs as printed, or HANOI_UNNAMED_DISC. Makes them count from 1. */
void hanoi_move_list_number_discs(HanoiMoveList *self);

/* How many discs the positions have; 0 if there are none. */
guint hanoi_move_list_count_shown_discs(const HanoiMoveList *self);

/* What @phrase was taken for. */
HanoiLineKind hanoi_move_list_get_phrase(const HanoiMoveList *self, const HanoiPhrase *phrase);

/* For these two the list must have phrases, and moves. */
gboolean hanoi_move_list_has_skipped(const HanoiMoveList *self);
HanoiExtent hanoi_move_list_find_extent(const HanoiMoveList *self);

/* The move, legal or not, between two positions that differ; or a leap. */
HanoiListedMove hanoi_listed_move_between(const HanoiPosition *before, const HanoiPosition *after,
                                          guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiMoveList, hanoi_move_list_free)
