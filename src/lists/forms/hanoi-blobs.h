#pragma once

#include "hanoi-text.h"

/* One row of a picture as blobs: the patches of ink between its spaces. Each is a disc, a rod, a
 * label or a part of the base. This row has three:
 *
 *      [  3  ]     |      ==1==
 */

/* Five pegs, with walls between and around them. */
#define HANOI_MAX_BLOBS 16

#define HANOI_NO_NUMBER G_MAXUINT

typedef struct {
  guint start; /* columns, with tabs expanded */
  guint end;
  guint32 ink;       /* a hash of its characters */
  guint number;      /* that it holds, or HANOI_NO_NUMBER */
  gboolean is_label; /* a lone letter or digit, other than the o or x that discs are drawn with */
  gboolean is_bar;
} HanoiBlob;

typedef struct {
  HanoiBlob at[HANOI_MAX_BLOBS];
  guint length;
} HanoiBlobs;

typedef struct {
  gboolean parts_at_bars; /* "3|2" is three blobs */
  gboolean is_spaced_out; /* "* * *" is one blob */
  char filler;            /* counts as a space, as the dots of "..#.." do; or NUL */
} HanoiBlobStyle;

/* FALSE, with no blobs, for a line that is no row of a picture: it has a word or an arrow. */
gboolean hanoi_blobs_read(HanoiBlobs *self, HanoiSpan line, HanoiBlobStyle style);
