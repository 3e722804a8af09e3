#include "hanoi-turn.h"

#define MISSES_BEFORE_HELP 2

static void
begin(HanoiTurn *self, HanoiTurnTask task)
{
  if (task == HANOI_TURN_WRITE)
    self->writing = hanoi_writing_begin(NULL);
  else if (task == HANOI_TURN_NEXT_CALL)
    self->tracing = hanoi_tracing_begin(self->rand);
  else
    self->carryings[task] = hanoi_carrying_begin(task == HANOI_TURN_ONE_DISC ? 1 : 2);
}

HanoiTurn *
hanoi_turn_new(GRand *rand)
{
  HanoiTurn *self = g_new0(HanoiTurn, 1);

  self->rand = rand;
  for (HanoiTurnTask task = 0; task < HANOI_N_TURN_TASKS; task++)
    begin(self, task);
  return self;
}

void
hanoi_turn_free(HanoiTurn *self)
{
  g_rand_free(self->rand);
  g_free(self);
}

static const HanoiExercise *
exercise_of(const HanoiTurn *self, HanoiTurnTask task)
{
  if (task == HANOI_TURN_WRITE)
    return &self->writing.exercise;
  return task == HANOI_TURN_NEXT_CALL ? &self->tracing.exercise : &self->carryings[task].exercise;
}

const HanoiExercise *
hanoi_turn_get_exercise(const HanoiTurn *self)
{
  return exercise_of(self, self->task);
}

const HanoiCarrying *
hanoi_turn_get_carrying(const HanoiTurn *self)
{
  return self->task <= HANOI_TURN_WHOLE_CALLS ? &self->carryings[self->task] : NULL;
}

gboolean
hanoi_turn_is_by_hand(const HanoiTurn *self)
{
  const HanoiCarrying *carrying = hanoi_turn_get_carrying(self);

  return carrying && carrying->phase == HANOI_CARRYING_BY_HAND;
}

gboolean
hanoi_turn_is_done(const HanoiTurn *self, HanoiTurnTask task)
{
  return self->was_done[task] || exercise_of(self, task)->is_done;
}

/* The open task itself once all are done. */
static HanoiTurnTask
find_next_task(const HanoiTurn *self)
{
  HanoiTurnTask task = self->task;

  do
    task = (task + 1) % HANOI_N_TURN_TASKS;
  while (task != self->task && hanoi_turn_is_done(self, task));
  return task;
}

static HanoiOffers
list_own_offers(const HanoiTurn *self)
{
  if (self->task == HANOI_TURN_WRITE)
    return hanoi_writing_list_offers(&self->writing);
  if (self->task == HANOI_TURN_NEXT_CALL)
    return hanoi_tracing_list_offers(&self->tracing);
  return hanoi_carrying_list_offers(hanoi_turn_get_carrying(self));
}

HanoiOffers
hanoi_turn_list_offers(const HanoiTurn *self)
{
  const HanoiExercise *exercise = hanoi_turn_get_exercise(self);
  HanoiOffers offers = list_own_offers(self);

  if (exercise->reply == HANOI_REPLY_WRONG && exercise->n_misses >= MISSES_BEFORE_HELP)
    hanoi_offers_add(&offers, HANOI_OFFER_REVEAL, 0);
  if (exercise->is_done && find_next_task(self) != self->task)
    hanoi_offers_add(&offers, HANOI_OFFER_NEXT_TASK, 0);
  if (exercise->is_done)
    hanoi_offers_add(&offers, HANOI_OFFER_AGAIN, 0);
  return offers;
}

static gboolean
is_offered(const HanoiTurn *self, HanoiOffer offer)
{
  const HanoiOffers offers = hanoi_turn_list_offers(self);

  for (guint i = 0; i < offers.n_items; i++)
    if (offers.items[i].kind == offer.kind && offers.items[i].value == offer.value)
      return TRUE;
  return FALSE;
}

gboolean
hanoi_turn_take(HanoiTurn *self, HanoiOffer offer)
{
  if (!is_offered(self, offer))
    return FALSE;

  self->was_done[self->task] = hanoi_turn_is_done(self, self->task);
  if (offer.kind == HANOI_OFFER_NEXT_TASK)
    self->task = find_next_task(self);
  else if (offer.kind == HANOI_OFFER_AGAIN)
    begin(self, self->task);
  else if (self->task == HANOI_TURN_WRITE)
    hanoi_writing_take(&self->writing, offer);
  else if (self->task == HANOI_TURN_NEXT_CALL)
    hanoi_tracing_take(&self->tracing, offer);
  else
    hanoi_carrying_take(&self->carryings[self->task], offer);
  return TRUE;
}

void
hanoi_turn_move(HanoiTurn *self, guint from, guint to)
{
  g_return_if_fail(hanoi_turn_is_by_hand(self));

  hanoi_carrying_move(&self->carryings[self->task], from, to);
}

void
hanoi_turn_choose(HanoiTurn *self, HanoiPart part, guint value)
{
  self->was_done[HANOI_TURN_WRITE] = hanoi_turn_is_done(self, HANOI_TURN_WRITE);
  hanoi_writing_choose(&self->writing, part, value);
}

void
hanoi_turn_open_recipe(HanoiTurn *self, const HanoiRecipe *recipe)
{
  self->was_done[HANOI_TURN_WRITE] = hanoi_turn_is_done(self, HANOI_TURN_WRITE);
  self->task = HANOI_TURN_WRITE;
  self->writing = hanoi_writing_begin(recipe);
}
