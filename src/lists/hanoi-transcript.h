#pragma once

#include "hanoi-verdict.h"

/* A text line by line, with what each line was taken for:
 *
 *     1  count    Discs: 2
 *     2  skipped  Here we go!
 *     3  move 1   A -> B
 *
 * It holds the whole text, which a verdict does not. Lines and moves count from 1. It never
 * changes, so it can be made in one thread and used in another. */

typedef struct HanoiTranscript HanoiTranscript;

typedef struct {
  HanoiLineKind kind;
  guint first_move; /* the first move on the line, or the one that leads to its position; or 0 */
  guint n_moves;
  gboolean has_warning; /* one of the verdict's warnings names the line */
  gboolean is_faulty;   /* the line makes the list illegal or unreadable */
} HanoiLine;

/* Reads and judges @bytes as hanoi_verdict_new() does. What is too large or is no text has no
 * lines. */
HanoiTranscript *hanoi_transcript_new(GBytes *bytes, const HanoiAssumptions *assumptions);
HanoiTranscript *hanoi_transcript_ref(HanoiTranscript *self);
void hanoi_transcript_unref(HanoiTranscript *self);

/* Owned by @self. */
HanoiVerdict *hanoi_transcript_get_verdict(const HanoiTranscript *self);

guint hanoi_transcript_get_n_lines(const HanoiTranscript *self);
HanoiLine hanoi_transcript_get_line(const HanoiTranscript *self, guint line);

/* At most @longest printable characters, with the indentation, and with spaces for tabs. */
char *hanoi_transcript_dup_text(const HanoiTranscript *self, guint line, guint longest);

/* The line on which a move stands, legal or not; 0 if there is no such move. */
guint hanoi_transcript_find_move(const HanoiTranscript *self, guint move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiTranscript, hanoi_transcript_unref)
