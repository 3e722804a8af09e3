#pragma once

#include <glib.h>

/* Programs as students write them, with no use of HanoiRecipe. */

typedef enum {
  STYLE_ENGLISH,      /* Move disk 1 from A to C */
  STYLE_FROM_ZERO,    /* Move disk 0 from A to C */
  STYLE_DUTCH,        /* Leg schijf 1 van A op C */
  STYLE_COLOURS,      /* Move disk 1 from red to blue */
  STYLE_ARROWS,       /* 1 -> 3 */
  STYLE_DESTINATIONS, /* Move disc 1 to C */
  STYLE_STACKS,       /* A: [3, 2] B: [] C: [1], until it takes from an empty peg */
  STYLE_PICTURES,     /* of stacks too, but it goes on after an empty peg */
  STYLE_PLACES,       /* pictures of where each disc was last sent */
} Style;

typedef struct Output Output;

/* The pegs are 0, 1 and 2. */
typedef void Student(Output *out, int n, int from, int to, int spare);

Student right, first_call_to_goal, first_call_backwards, first_call_from_goal, first_call_missing,
    second_call_from_start, second_call_to_start, second_call_missing, prints_spare,
    prints_backwards, stop_prints_spare, prints_first, prints_last, stop_is_silent,
    stop_prints_at_zero, stop_goes_on, disc_too_high, disc_too_low, one_too_many, one_too_few,
    aims_at_spare, both_calls_wrong;

/* What @student prints for @n_discs. */
char *run_student(Student *student, int n_discs, Style style);
