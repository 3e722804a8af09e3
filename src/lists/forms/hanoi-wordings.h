#pragma once

#include "hanoi-route.h"

/* Which shapes are moves. A wording is one way in which a program prints a move, whatever remark
 * follows it. Most programs have one, and some have a second for their base case:
 *
 *     How many discs? Take the small disc from A to B       the main wording, after a prompt
 *     Move disc 2 from A to C                               another wording
 *     Take the small disc from B to C (done)                the main wording, with a remark
 */

/* Titles and traces take up some. */
#define HANOI_MAX_WORDINGS 16

/* Fewer phrases than this may be a title or a remark, and no list. */
#define HANOI_SHORTEST_CLEAR_LIST 3

typedef struct {
  HanoiRoute route; /* of its commonest shape */
  guint n_phrases;
  guint first_line;
  guint last_line;
} HanoiWording;

typedef enum {
  HANOI_CONFIDENCE_NONE, /* no move */
  HANOI_CONFIDENCE_POSSIBLE,
  HANOI_CONFIDENCE_LIKELY,
  HANOI_CONFIDENCE_SURE,
} HanoiConfidence;

/* How to read the phrases of one shape. */
typedef struct {
  HanoiConfidence confidence;
  guint wording;
  guint offset;  /* the tokens that stand before the wording */
  guint n_alike; /* the tokens of the wording's own shape that this one has */
} HanoiMember;

typedef struct {
  HanoiSample *samples; /* for each shape */
  HanoiMember *members; /* for each shape */
  HanoiWording at[HANOI_MAX_WORDINGS];
  guint length;
  const HanoiWording *main; /* NULL if nothing is a move */
} HanoiWordings;

HanoiWordings *hanoi_wordings_find(const HanoiSource *source);
void hanoi_wordings_free(HanoiWordings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiWordings, hanoi_wordings_free)
