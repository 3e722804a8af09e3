#pragma once

#include "hanoi-scene.h"

/* What all four tasks have in common. */

typedef enum {
  HANOI_REPLY_NONE, /* nothing was answered since the question came */
  HANOI_REPLY_WRONG,
  HANOI_REPLY_RIGHT,
  HANOI_REPLY_REVEALED,
} HanoiReply;

typedef struct {
  HanoiScene scene;
  HanoiReply reply;
  guint n_misses; /* since the last right answer */
  gboolean is_done;
} HanoiExercise;

/* A button under the question. */
typedef enum {
  HANOI_OFFER_ANSWER, /* the value is a guess, or the place of a call among the options */
  HANOI_OFFER_WATCH,  /* the value is a HanoiStep */
  HANOI_OFFER_GO_ON,
  HANOI_OFFER_RUN,
  HANOI_OFFER_SKIP,
  HANOI_OFFER_REVEAL,
  HANOI_OFFER_NEXT_TASK,
  HANOI_OFFER_AGAIN,
} HanoiOfferKind;

typedef struct {
  HanoiOfferKind kind;
  guint value;
} HanoiOffer;

typedef struct {
  HanoiOffer items[5];
  guint n_items;
} HanoiOffers;

static inline void
hanoi_offers_add(HanoiOffers *self, HanoiOfferKind kind, guint value)
{
  g_assert(self->n_items < G_N_ELEMENTS(self->items));
  self->items[self->n_items++] = (HanoiOffer){kind, value};
}

/* Notes the answer that the scene shows, and returns whether it was right. */
static inline gboolean
hanoi_exercise_judge(HanoiExercise *self)
{
  const gboolean is_right = self->scene.slip.kind == HANOI_SLIP_NONE;

  self->reply = is_right ? HANOI_REPLY_RIGHT : HANOI_REPLY_WRONG;
  self->n_misses = is_right ? 0 : self->n_misses + 1;
  return is_right;
}
