#include "hanoi-writing.h"

#define TRUSTED_DISCS 4

static void
rest(HanoiWriting *self)
{
  self->is_running = FALSE;
  self->exercise = (HanoiExercise){.scene = hanoi_scene_tower(TRUSTED_DISCS, TRUSTED_DISCS - 1),
                                   .n_misses = self->exercise.n_misses};
}

HanoiWriting
hanoi_writing_begin(const HanoiRecipe *recipe)
{
  HanoiRecipe blank = hanoi_recipe_textbook(HANOI_STOP_NEVER);

  blank.calls[0].route = blank.calls[1].route = blank.move;

  HanoiWriting self = {.recipe = recipe ? *recipe : blank};

  self.given = self.recipe;
  rest(&self);
  return self;
}

static gboolean
is_wrong(const HanoiRecipe *recipe, HanoiPart part)
{
  return hanoi_part_get(part, recipe) != hanoi_part_get_right(part, recipe);
}

gboolean
hanoi_writing_shows(const HanoiWriting *self, HanoiPart part)
{
  if (part == HANOI_PART_STOP_MOVE && !hanoi_stop_prints(self->recipe.stop))
    return FALSE;
  return (part >= HANOI_PART_FIRST_CALL && part <= HANOI_PART_STOP) || is_wrong(&self->given, part);
}

void
hanoi_writing_choose(HanoiWriting *self, HanoiPart part, guint value)
{
  hanoi_part_set(part, &self->recipe, value);
  rest(self);
}

static HanoiScene
run_on_trust(const HanoiRecipe *recipe)
{
  HanoiScene scene = hanoi_scene_tower(TRUSTED_DISCS, TRUSTED_DISCS - 1);

  for (guint place = 0; place < HANOI_N_STEPS; place++) {
    const HanoiPart part = hanoi_part_at(recipe, place);
    const HanoiRecipeCall call = recipe->calls[part == HANOI_PART_SECOND_CALL];

    if (part == HANOI_PART_MOVE)
      hanoi_scene_try(&scene,
                      (HanoiPrintedMove){TRUSTED_DISCS, recipe->move.from, recipe->move.to});
    else if (!call.is_left_out)
      hanoi_scene_try(&scene,
                      (HanoiPrintedMove){TRUSTED_DISCS - 1, call.route.from, call.route.to});
  }
  hanoi_scene_expect_finish(&scene);
  return scene;
}

static HanoiScene
run_for_real(const HanoiRecipe *recipe, guint n_discs)
{
  HanoiRecipeEnd end = HANOI_RECIPE_RETURNED;
  g_autoptr(GArray) moves = hanoi_recipe_run(recipe, n_discs, HANOI_SCENE_MAX_MOVES, &end);
  HanoiScene scene = hanoi_scene_tower(n_discs, 1);

  for (guint i = 0; i < moves->len; i++)
    hanoi_scene_try(&scene, g_array_index(moves, HanoiPrintedMove, i));
  if (scene.slip.kind == HANOI_SLIP_NONE && end == HANOI_RECIPE_NEVER_STOPS)
    scene.slip.kind = HANOI_SLIP_NEVER_STOPS;
  hanoi_scene_expect_finish(&scene);
  return scene;
}

/* HANOI_N_PARTS if there is none. */
static HanoiPart
find_wrong_part(const HanoiWriting *self)
{
  HanoiPart part = 0;

  while (part < HANOI_N_PARTS &&
         !(hanoi_writing_shows(self, part) && is_wrong(&self->recipe, part)))
    part++;
  return part;
}

void
hanoi_writing_advance(HanoiWriting *self)
{
  g_return_if_fail(self->is_running);

  if (self->exercise.scene.slip.kind == HANOI_SLIP_NONE && self->n_discs < HANOI_SCENE_MAX_DISCS) {
    self->exercise.scene = run_for_real(&self->recipe, ++self->n_discs);
    return;
  }
  self->is_running = FALSE;
  self->marked = find_wrong_part(self);
  self->exercise.is_done = hanoi_exercise_judge(&self->exercise);
}

HanoiOffers
hanoi_writing_list_offers(const HanoiWriting *self)
{
  HanoiOffers offers = {0};

  hanoi_offers_add(&offers, self->is_running ? HANOI_OFFER_SKIP : HANOI_OFFER_RUN, 0);
  return offers;
}

void
hanoi_writing_take(HanoiWriting *self, HanoiOffer offer)
{
  if (offer.kind == HANOI_OFFER_RUN) {
    rest(self);
    self->is_running = TRUE;
    self->n_discs = 0;
    self->exercise.scene = run_on_trust(&self->recipe);
  } else if (offer.kind == HANOI_OFFER_REVEAL) {
    hanoi_writing_choose(self, self->marked, hanoi_part_get_right(self->marked, &self->recipe));
    self->exercise.reply = HANOI_REPLY_REVEALED;
  } else {
    while (self->is_running)
      hanoi_writing_advance(self);
  }
}
