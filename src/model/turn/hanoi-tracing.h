#pragma once

#include "hanoi-exercise.h"

/* The third task: the solution for four discs runs, and pauses for six questions. There are two of
 * each kind, at places that are drawn anew for each run. A call for one disc just moves it. */

#define HANOI_TRACING_DISCS 4
#define HANOI_N_QUESTIONS 6

typedef enum {
  HANOI_ASK_NEXT_CALL,    /* which call comes next? */
  HANOI_ASK_FURTHER_CALL, /* the call has begun: does it need another? */
  HANOI_ASK_WHO_GOES_ON,  /* the call has returned: which one goes on? */
} HanoiAsk;

typedef struct {
  HanoiAsk ask;
  HanoiMove callers[HANOI_TRACING_DISCS]; /* the open calls, the outermost first */
  guint n_callers;
  HanoiStep step; /* the question is about this step of the last caller */
  guint n_moves;  /* made so far */

  /* Calls. For a further call they are the call itself, which just moves, and its first step. */
  HanoiMove options[4];
  guint n_options;
} HanoiQuestion;

typedef struct {
  HanoiExercise exercise;
  HanoiQuestion questions[HANOI_N_QUESTIONS];
  guint n_passed;
} HanoiTracing;

HanoiMove hanoi_question_get_caller(const HanoiQuestion *self);
HanoiMove hanoi_question_get_call(const HanoiQuestion *self);

HanoiTracing hanoi_tracing_begin(GRand *rand);

/* NULL after the last. */
const HanoiQuestion *hanoi_tracing_get_question(const HanoiTracing *self);

/* Whether the present question has its answer, so that the solution can go on. */
gboolean hanoi_tracing_is_answered(const HanoiTracing *self);

HanoiOffers hanoi_tracing_list_offers(const HanoiTracing *self);
void hanoi_tracing_take(HanoiTracing *self, HanoiOffer offer);
