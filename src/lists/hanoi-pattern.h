#pragma once

#include "hanoi-text.h"

/* A teacher's own template for the line that holds a move:
 *
 *     Move {disc} from {from} to {to}{any}
 *
 * {from} and {to} are each a number, a letter or a word. {disc} is a number, and may be left out.
 * {any} is any text or none. {{ and }} are the braces themselves. The pattern must cover the whole
 * line. Capitals count, but the width of a space does not. */

#define HANOI_PATTERN_ERROR (hanoi_pattern_error_quark())

typedef enum {
  HANOI_PATTERN_ERROR_INVALID,
} HanoiPatternError;

/* It never changes, so threads may share it. */
typedef struct HanoiPattern HanoiPattern;

typedef struct {
  HanoiSpan disc; /* empty if the pattern has none */
  HanoiSpan from;
  HanoiSpan to;
} HanoiPatternMatch;

GQuark hanoi_pattern_error_quark(void);

/* NULL for a bad pattern. The message is a translated sentence that names the cause. */
HanoiPattern *hanoi_pattern_new(const char *text, GError **error);
void hanoi_pattern_unref(HanoiPattern *self);

/* As it was given. */
const char *hanoi_pattern_get_text(const HanoiPattern *self);

/* @line is plain (see hanoi-plain.h), and has no spaces at its ends. */
gboolean hanoi_pattern_match(const HanoiPattern *self, HanoiSpan line, HanoiPatternMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiPattern, hanoi_pattern_unref)
