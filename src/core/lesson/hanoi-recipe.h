#pragma once

#include <glib.h>

/* The textbook recursion with its parts as data, so that a wrong one can be run too. This is
 * hanoi_recipe_textbook(HANOI_STOP_AT_0), with the name of each part:
 *
 *   hanoi(n, from, to, spare):
 *     if n == 0: return                 stop
 *     hanoi(n - 1, from, spare, to)     calls[0]
 *     print(n, from, to)                disc_offset, move, order
 *     hanoi(n - 1, spare, to, from)     calls[1]
 *
 *   hanoi(discs, A, C, B)               size_offset
 */

/* What a peg is to a call. In the first call these are also the numbers of pegs A, B and C. */
typedef enum {
  HANOI_RECIPE_FROM,
  HANOI_RECIPE_SPARE,
  HANOI_RECIPE_TO,
} HanoiRecipePeg;

/* Two different pegs. A call gets the third as its spare, so the six routes are its six orders. */
typedef struct {
  HanoiRecipePeg from;
  HanoiRecipePeg to;
} HanoiRoute;

#define HANOI_N_ROUTES 6

typedef enum {
  HANOI_STOP_AT_0,           /* right: if n == 0: return */
  HANOI_STOP_AT_1,           /* right: if n == 1: print; return */
  HANOI_STOP_AT_0_PRINTING,  /* if n == 0: print; return */
  HANOI_STOP_AT_1_SILENT,    /* if n == 1: return */
  HANOI_STOP_AT_1_NO_RETURN, /* if n == 1: print */
  HANOI_STOP_AT_1_AND_0,     /* if n == 1: print, and then if n == 0: return */
  HANOI_STOP_NEVER,          /* there is none, or one at 0 that does not return */
  HANOI_N_STOPS,
} HanoiStop;

typedef enum {
  HANOI_PRINT_FIRST,
  HANOI_PRINT_BETWEEN, /* right */
  HANOI_PRINT_LAST,
  HANOI_N_PRINT_ORDERS,
} HanoiPrintOrder;

typedef struct {
  HanoiRoute route;
  gboolean is_left_out;
} HanoiRecipeCall;

/* A plain value that is copied freely. */
typedef struct {
  HanoiStop stop;
  HanoiRoute stop_move; /* what the stopping case prints, if it prints; its disc is n */
  HanoiRecipeCall calls[2];
  HanoiRoute move;
  HanoiPrintOrder order;
  int disc_offset; /* -1, 0 or 1: the move names disc n + disc_offset */
  int size_offset; /* -1, 0 or 1: the first call is for that many more discs than there are */
} HanoiRecipe;

/* A printed move. Unlike a HanoiMove it may name a disc that does not exist, such as 0 or -1. */
typedef struct {
  int disc;
  guint8 from;
  guint8 to;
} HanoiPrintedMove;

typedef enum {
  HANOI_RECIPE_RETURNED,
  HANOI_RECIPE_CUT_SHORT,   /* it had more moves to print than the limit */
  HANOI_RECIPE_NEVER_STOPS, /* halted at the first call with n below 0 */
} HanoiRecipeEnd;

/* @index is below HANOI_N_ROUTES. */
HanoiRoute hanoi_route_nth(guint index);
gboolean hanoi_route_equal(HanoiRoute a, HanoiRoute b);
HanoiRecipePeg hanoi_route_spare(HanoiRoute self);

/* The pegs that @inner means inside a call that goes by @outer. */
HanoiRoute hanoi_route_within(HanoiRoute outer, HanoiRoute inner);

gboolean hanoi_stop_prints(HanoiStop stop);

/* The right steps with that stopping case. */
HanoiRecipe hanoi_recipe_textbook(HanoiStop stop);

/* Runs it for a tower of @n_discs that should go from peg 0 to peg 2, and returns at most @limit
 * HanoiPrintedMove. No rule of the game is asked. The time taken is bounded by @limit. */
GArray *hanoi_recipe_run(const HanoiRecipe *self, guint n_discs, guint limit, HanoiRecipeEnd *end);
