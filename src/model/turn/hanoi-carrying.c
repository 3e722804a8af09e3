#include "hanoi-carrying.h"

#include "hanoi-recursion.h"

static guint
bundle_of(HanoiMove tower)
{
  return MAX(tower.disc - 1, 1);
}

HanoiCarrying
hanoi_carrying_begin(guint n_discs)
{
  const HanoiMove tower = {n_discs, HANOI_PEG_A, HANOI_PEG_C};
  const HanoiScene scene = hanoi_scene_tower(n_discs, bundle_of(tower));

  return (HanoiCarrying){
      .exercise = {.scene = scene},
      .tower = tower,
      .step = n_discs == 1 ? HANOI_STEP_MOVE : HANOI_STEP_FIRST_CALL,
      .position = scene.start,
      .n_counted = n_discs == HANOI_LAST_TOWER ? 3 : n_discs - 1,
  };
}

static void
ask_for_count(HanoiCarrying *self)
{
  self->phase = HANOI_CARRYING_GUESSING;
  self->exercise.scene.meant = self->n_counted + 1;
}

static void
count(HanoiCarrying *self)
{
  if (++self->n_counted < self->tower.disc) {
    ask_for_count(self);
    return;
  }
  self->phase = HANOI_CARRYING_COUNTED;
  self->exercise.is_done = self->tower.disc == 1 || self->tower.disc == HANOI_LAST_TOWER;
}

void
hanoi_carrying_move(HanoiCarrying *self, guint from, guint to)
{
  HanoiScene *scene = &self->exercise.scene;
  const guint bundle = bundle_of(self->tower);
  const HanoiMove move = {MAX(hanoi_position_top(&self->position, from), bundle), from, to};

  g_return_if_fail(self->phase == HANOI_CARRYING_BY_HAND);

  *scene = hanoi_scene_at(&self->position, bundle);
  hanoi_scene_try_step(scene, self->tower, self->step, move);
  if (!hanoi_exercise_judge(&self->exercise))
    return;

  self->position = scene->end;
  self->step++;
  if (!hanoi_position_is_tower(&self->position, HANOI_PEG_C))
    return;

  /* Where nothing was carried along, the learner has just made every move. */
  if (bundle == 1)
    count(self);
  else
    ask_for_count(self);
}

/* A wrong guess gets as many real moves as it allows. */
static void
guess(HanoiCarrying *self, guint n_moves)
{
  HanoiScene *scene = &self->exercise.scene;
  const HanoiMove tower = {self->n_counted + 1, HANOI_PEG_A, HANOI_PEG_C};
  const guint needed = hanoi_tower_moves(tower.disc);

  if (n_moves == needed) {
    *scene = hanoi_scene_at(&self->position, 1);
  } else {
    *scene = hanoi_scene_tower(tower.disc, 1);
    hanoi_scene_solve(scene, tower, n_moves);
    scene->slip = (HanoiSlip){n_moves < needed ? HANOI_SLIP_TOO_FEW : HANOI_SLIP_TOO_MANY, tower,
                              (int) n_moves};
  }
  if (hanoi_exercise_judge(&self->exercise))
    count(self);
}

static void
watch(HanoiCarrying *self, HanoiStep step)
{
  const HanoiMove call = hanoi_step_of(self->tower, step);
  HanoiScene before = hanoi_scene_tower(self->tower.disc, 1);

  if (step == HANOI_STEP_SECOND_CALL)
    hanoi_scene_solve(&before, self->tower, hanoi_tower_moves(call.disc) + 1);
  self->phase = HANOI_CARRYING_WATCHING;
  self->step = step;
  self->exercise.reply = HANOI_REPLY_NONE;
  self->exercise.scene = hanoi_scene_at(&before.end, 1);
  self->exercise.scene.meant = call.disc;
  hanoi_scene_solve(&self->exercise.scene, call, HANOI_SCENE_MAX_MOVES);
}

/* Beside the right count stand those that forget one call, forget the largest disc, or square n. */
static void
offer_guesses(HanoiOffers *offers, guint n_discs)
{
  const guint smaller = hanoi_tower_moves(n_discs - 1);

  for (guint n = 1; n <= HANOI_SCENE_MAX_MOVES; n++)
    if (n == smaller + 1 || n == 2 * smaller || n == 2 * smaller + 1 || n == n_discs * n_discs)
      hanoi_offers_add(offers, HANOI_OFFER_ANSWER, n);
}

HanoiOffers
hanoi_carrying_list_offers(const HanoiCarrying *self)
{
  HanoiOffers offers = {0};

  if (self->phase == HANOI_CARRYING_GUESSING) {
    offer_guesses(&offers, self->n_counted + 1);
  } else if (self->phase != HANOI_CARRYING_BY_HAND) {
    if (bundle_of(self->tower) > 1) {
      hanoi_offers_add(&offers, HANOI_OFFER_WATCH, HANOI_STEP_FIRST_CALL);
      hanoi_offers_add(&offers, HANOI_OFFER_WATCH, HANOI_STEP_SECOND_CALL);
    }
    if (!self->exercise.is_done)
      hanoi_offers_add(&offers, HANOI_OFFER_GO_ON, 0);
  }
  return offers;
}

static void
reveal(HanoiCarrying *self)
{
  if (self->phase == HANOI_CARRYING_GUESSING) {
    guess(self, hanoi_tower_moves(self->n_counted + 1));
  } else {
    const HanoiMove move = hanoi_step_of(self->tower, self->step);

    hanoi_carrying_move(self, move.from, move.to);
  }
  self->exercise.reply = HANOI_REPLY_REVEALED;
}

void
hanoi_carrying_take(HanoiCarrying *self, HanoiOffer offer)
{
  if (offer.kind == HANOI_OFFER_ANSWER)
    guess(self, offer.value);
  else if (offer.kind == HANOI_OFFER_WATCH)
    watch(self, offer.value);
  else if (offer.kind == HANOI_OFFER_REVEAL)
    reveal(self);
  else
    *self = hanoi_carrying_begin(self->tower.disc == 2 ? 3 : HANOI_LAST_TOWER);
}
