#include "hanoi-tracing.h"

#include "hanoi-recursion.h"

static const HanoiMove tower = {HANOI_TRACING_DISCS, HANOI_PEG_A, HANOI_PEG_C};

HanoiMove
hanoi_question_get_caller(const HanoiQuestion *self)
{
  return self->callers[self->n_callers - 1];
}

HanoiMove
hanoi_question_get_call(const HanoiQuestion *self)
{
  return hanoi_step_of(hanoi_question_get_caller(self), self->step);
}

/* Appends every question that could be asked inside @call, in the order of the solution. @at tells
 * how the solution came there. */
static void
list_questions(GArray *all, HanoiQuestion at, HanoiMove call)
{
  if (call.disc == 1)
    return;

  at.callers[at.n_callers++] = call;
  for (HanoiStep step = 0; step < HANOI_N_STEPS; step += HANOI_STEP_SECOND_CALL) {
    at.step = step;
    at.ask = HANOI_ASK_NEXT_CALL;
    g_array_append_val(all, at);
    at.ask = HANOI_ASK_FURTHER_CALL;
    g_array_append_val(all, at);
    list_questions(all, at, hanoi_step_of(call, step));
    at.n_moves += hanoi_tower_moves(call.disc - 1);

    /* After its second call the caller returns too, which would leave the answer in doubt. */
    at.ask = HANOI_ASK_WHO_GOES_ON;
    if (step == HANOI_STEP_FIRST_CALL)
      g_array_append_val(all, at);
    at.n_moves++;
  }
}

/* A run asks one question of each topic: about a first and a second call to come, and twice each
 * about a call for one disc and a call for more. */
static guint
topic_of(const HanoiQuestion *question)
{
  const gboolean is_other = question->ask == HANOI_ASK_NEXT_CALL
                                ? question->step == HANOI_STEP_SECOND_CALL
                                : hanoi_question_get_call(question).disc > 1;

  return 2 * question->ask + is_other;
}

static void
add_option(HanoiQuestion *self, HanoiMove call, GRand *shuffle)
{
  const guint last = self->n_options++;
  const guint place = shuffle ? (guint) g_rand_int_range(shuffle, 0, (int) self->n_options) : last;

  self->options[last] = self->options[place];
  self->options[place] = call;
}

static void
add_options(HanoiQuestion *self, GRand *rand)
{
  const HanoiMove caller = hanoi_question_get_caller(self);
  const HanoiMove call = hanoi_question_get_call(self);
  const HanoiMove second = hanoi_step_of(caller, HANOI_STEP_SECOND_CALL);
  const HanoiMove back = {call.disc, second.from, caller.from};

  switch (self->ask) {
  case HANOI_ASK_NEXT_CALL:
    add_option(self, call, rand);
    add_option(self, (HanoiMove){caller.disc, call.from, call.to}, rand);
    add_option(self, (HanoiMove){call.disc, caller.from, caller.to}, rand);
    add_option(self, self->step == HANOI_STEP_FIRST_CALL ? second : back, rand);
    break;
  case HANOI_ASK_FURTHER_CALL:
    add_option(self, call, NULL);
    add_option(self, hanoi_step_of(call, HANOI_STEP_FIRST_CALL), NULL);
    break;
  case HANOI_ASK_WHO_GOES_ON:
    add_option(self, caller, rand);
    add_option(self, call, rand);
    add_option(self, second, rand);
    if (self->n_callers > 1)
      add_option(self, self->callers[self->n_callers - 2], rand);
    break;
  }
}

static HanoiScene
solve_until(guint n_moves)
{
  HanoiScene scene = hanoi_scene_tower(tower.disc, 1);

  hanoi_scene_solve(&scene, tower, n_moves);
  return scene;
}

/* From move @first on to the present question, or to the end. */
static void
run_on(HanoiTracing *self, guint first)
{
  const HanoiQuestion *question = hanoi_tracing_get_question(self);
  HanoiScene scene = solve_until(question ? question->n_moves : HANOI_SCENE_MAX_MOVES);

  scene.start = solve_until(first).end;
  scene.n_moves -= first;
  memmove(scene.moves, scene.moves + first, scene.n_moves * sizeof(HanoiMove));
  if (question)
    scene.meant = question->ask == HANOI_ASK_NEXT_CALL ? hanoi_question_get_caller(question).disc
                                                       : hanoi_question_get_call(question).disc;
  self->exercise = (HanoiExercise){.scene = scene, .is_done = question == NULL};
}

HanoiTracing
hanoi_tracing_begin(GRand *rand)
{
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(HanoiQuestion));
  guint n_seen[HANOI_N_QUESTIONS] = {0};
  guint drawn[HANOI_N_QUESTIONS] = {0};
  HanoiTracing self = {0};
  HanoiQuestion *next = self.questions;

  list_questions(all, (HanoiQuestion){0}, tower);
  for (guint i = 0; i < all->len; i++) {
    const guint topic = topic_of(&g_array_index(all, HanoiQuestion, i));

    if (g_rand_int_range(rand, 0, (int) ++n_seen[topic]) == 0)
      drawn[topic] = i;
  }
  for (guint i = 0; i < all->len; i++) {
    if (drawn[topic_of(&g_array_index(all, HanoiQuestion, i))] == i) {
      *next = g_array_index(all, HanoiQuestion, i);
      add_options(next++, rand);
    }
  }
  run_on(&self, 0);
  return self;
}

const HanoiQuestion *
hanoi_tracing_get_question(const HanoiTracing *self)
{
  return self->n_passed < HANOI_N_QUESTIONS ? &self->questions[self->n_passed] : NULL;
}

gboolean
hanoi_tracing_is_answered(const HanoiTracing *self)
{
  return self->exercise.reply == HANOI_REPLY_RIGHT || self->exercise.reply == HANOI_REPLY_REVEALED;
}

static HanoiMove
find_answer(const HanoiQuestion *question)
{
  const HanoiMove call = hanoi_question_get_call(question);

  if (question->ask == HANOI_ASK_WHO_GOES_ON)
    return hanoi_question_get_caller(question);
  if (question->ask == HANOI_ASK_FURTHER_CALL && call.disc > 1)
    return hanoi_step_of(call, HANOI_STEP_FIRST_CALL);
  return call;
}

/* Has @scene show what the wrong @option would do. */
static void
show_slip(HanoiScene *scene, const HanoiQuestion *question, HanoiMove option)
{
  const HanoiMove caller = hanoi_question_get_caller(question);
  const HanoiMove call = hanoi_question_get_call(question);

  if (option.disc == 0) {
    scene->slip = (HanoiSlip){.kind = HANOI_SLIP_NOTHING_SMALLER, .move = call};
  } else if (question->ask == HANOI_ASK_FURTHER_CALL) {
    hanoi_scene_try(scene, (HanoiPrintedMove){call.disc, call.from, call.to});
  } else if (hanoi_move_equal(option, call)) {
    scene->slip = (HanoiSlip){.kind = HANOI_SLIP_RETURNED, .move = call};
  } else if (option.disc > caller.disc) {
    scene->meant = option.disc;
    scene->slip = (HanoiSlip){.kind = HANOI_SLIP_STILL_WAITING, .move = option};
  } else if (option.disc == caller.disc) {
    scene->slip = (HanoiSlip){.kind = HANOI_SLIP_NO_SMALLER, .move = option};
  } else {
    scene->bundle = call.disc;
    hanoi_scene_try_step(scene, caller,
                         question->ask == HANOI_ASK_NEXT_CALL ? question->step : HANOI_STEP_MOVE,
                         option);
  }
}

static void
answer(HanoiTracing *self, HanoiMove option)
{
  const HanoiQuestion *question = hanoi_tracing_get_question(self);
  const HanoiPosition position = solve_until(question->n_moves).end;
  HanoiScene *scene = &self->exercise.scene;

  *scene = hanoi_scene_at(&position, 1);
  if (hanoi_move_equal(option, find_answer(question))) {
    scene->meant = MAX(option.disc, hanoi_question_get_call(question).disc);
    scene->pointed = option;
  } else {
    scene->meant = hanoi_question_get_caller(question).disc;
    show_slip(scene, question, option);
  }
  hanoi_exercise_judge(&self->exercise);
}

HanoiOffers
hanoi_tracing_list_offers(const HanoiTracing *self)
{
  const HanoiQuestion *question = hanoi_tracing_get_question(self);
  HanoiOffers offers = {0};

  if (hanoi_tracing_is_answered(self))
    hanoi_offers_add(&offers, HANOI_OFFER_GO_ON, 0);
  else
    for (guint i = 0; question && i < question->n_options; i++)
      hanoi_offers_add(&offers, HANOI_OFFER_ANSWER, i);
  return offers;
}

void
hanoi_tracing_take(HanoiTracing *self, HanoiOffer offer)
{
  const HanoiQuestion *question = hanoi_tracing_get_question(self);

  if (offer.kind == HANOI_OFFER_ANSWER) {
    answer(self, question->options[offer.value]);
  } else if (offer.kind == HANOI_OFFER_REVEAL) {
    answer(self, find_answer(question));
    self->exercise.reply = HANOI_REPLY_REVEALED;
  } else {
    self->n_passed++;
    run_on(self, question->n_moves);
  }
}
