#pragma once

#include <glib.h>

/* Which disc lies where. Discs count from 1, the smallest. Pegs count from 0; only text shows them
 * as 1 or A. */
#define HANOI_MAX_DISCS 64
#define HANOI_MAX_PEGS 5
#define HANOI_NO_PEG (-1)

#define HANOI_POSITION_ERROR (hanoi_position_error_quark())

typedef enum {
  HANOI_POSITION_ERROR_INVALID,
} HanoiPositionError;

typedef struct {
  guint8 disc;
  guint8 from;
  guint8 to;
} HanoiMove;

/* Discs always lie in order, so a peg is a set: bit 0 is disc 1. */
typedef struct {
  guint n_pegs;
  guint n_discs;
  guint64 stacks[HANOI_MAX_PEGS];
} HanoiPosition;

GQuark hanoi_position_error_quark(void);

/* Sets @error, in that domain, and returns FALSE. */
gboolean hanoi_position_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

HanoiMove hanoi_move_reverse(HanoiMove move);
gboolean hanoi_move_equal(HanoiMove a, HanoiMove b);

HanoiPosition hanoi_position_tower(guint n_pegs, guint n_discs, guint peg);
HanoiPosition hanoi_position_random(guint n_pegs, guint n_discs, GRand *rand);
gboolean hanoi_position_equal(const HanoiPosition *a, const HanoiPosition *b);
gboolean hanoi_position_is_tower(const HanoiPosition *self, guint peg);
guint hanoi_position_peg_of(const HanoiPosition *self, guint disc);
guint hanoi_position_height(const HanoiPosition *self, guint peg);

/* 0 for an empty peg. */
guint hanoi_position_top(const HanoiPosition *self, guint peg);

/* Fills @discs from the bottom up and returns how many there are. */
guint hanoi_position_list(const HanoiPosition *self, guint peg, guint8 discs[HANOI_MAX_DISCS]);

/* Asks no rule, so that it can also take a move back. The disc must be on move.from. */
void hanoi_position_apply(HanoiPosition *self, HanoiMove move);

/* The text form lists each peg's discs from the bottom up: "4,3/2/1". */
char *hanoi_position_to_string(const HanoiPosition *self);
gboolean hanoi_position_parse(const char *text, guint n_pegs, HanoiPosition *position,
                              GError **error);

/* A short position on @n_pegs, to show the text form by. */
const char *hanoi_position_example(guint n_pegs);
