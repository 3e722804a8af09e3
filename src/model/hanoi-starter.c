#include "hanoi-starter.h"

#include "hanoi-solver-task.h"

enum {
  PROP_SEARCHING = 1,
};

struct _HanoiStarter {
  GObject parent_instance;

  HanoiGame *game;
  HanoiSolverTask task;
  gboolean searching;
  HanoiSolverReady purpose; /* of the last search */
};

G_DEFINE_FINAL_TYPE(HanoiStarter, hanoi_starter, G_TYPE_OBJECT)

static void
update_searching(HanoiStarter *self)
{
  if (self->searching != hanoi_solver_task_is_running(&self->task)) {
    self->searching = !self->searching;
    g_object_notify(G_OBJECT(self), "searching");
  }
}

static void
find_solver(HanoiStarter *self, const HanoiPuzzle *puzzle, HanoiSolverReady ready)
{
  self->purpose = ready;
  hanoi_solver_task_start(&self->task, puzzle, hanoi_game_get_solver(self->game), ready,
                          self->game);
  update_searching(self);
}

static void
start(HanoiSolver *solver, gpointer game)
{
  hanoi_game_start(game, solver);
}

static void
start_scrambled(HanoiSolver *solver, gpointer game)
{
  g_autoptr(GRand) rand = g_rand_new();
  HanoiPuzzle puzzle = *hanoi_solver_get_puzzle(solver);

  /* Another tower would not pass for scrambled at the next size. One disc is always a tower. */
  do
    puzzle.start = hanoi_solver_scramble(solver, rand);
  while (puzzle.start.n_discs > 2 &&
         hanoi_position_is_tower(&puzzle.start, hanoi_position_peg_of(&puzzle.start, 1)));

  g_autoptr(HanoiSolver) scrambled = hanoi_solver_new_without_search(&puzzle, solver);

  hanoi_game_start(game, scrambled);
}

static void
bring_back(HanoiSolver *solver, gpointer game)
{
  hanoi_game_bring_back(game, solver);
}

static void
hanoi_starter_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SEARCHING)
    g_value_set_boolean(value, HANOI_STARTER(object)->searching);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
hanoi_starter_finalize(GObject *object)
{
  hanoi_solver_task_cancel(&HANOI_STARTER(object)->task);
  g_object_unref(HANOI_STARTER(object)->game);

  G_OBJECT_CLASS(hanoi_starter_parent_class)->finalize(object);
}

static void
hanoi_starter_class_init(HanoiStarterClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = hanoi_starter_get_property;
  G_OBJECT_CLASS(klass)->finalize = hanoi_starter_finalize;
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_SEARCHING,
                                  g_param_spec_boolean("searching", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
hanoi_starter_init(HanoiStarter *self)
{
}

HanoiStarter *
hanoi_starter_new(HanoiGame *game)
{
  HanoiStarter *self = g_object_new(HANOI_TYPE_STARTER, NULL);

  self->game = g_object_ref(game);
  g_signal_connect_object(game, "reset", G_CALLBACK(hanoi_starter_cancel), self, G_CONNECT_SWAPPED);
  return self;
}

HanoiGame *
hanoi_starter_get_game(HanoiStarter *self)
{
  return self->game;
}

void
hanoi_starter_start(HanoiStarter *self, const HanoiPuzzle *puzzle)
{
  find_solver(self, puzzle, start);
}

void
hanoi_starter_resize(HanoiStarter *self, guint n_discs)
{
  const HanoiPuzzle *old = hanoi_game_get_puzzle(self->game);
  const guint n_pegs = old->rules->n_pegs;
  const guint source = hanoi_position_peg_of(&old->start, 1);
  const int home = hanoi_puzzle_home(old);
  g_autoptr(GRand) rand = g_rand_new();
  HanoiPuzzle puzzle = {.rules = old->rules,
                        .start = hanoi_position_tower(n_pegs, n_discs, source)};

  puzzle.goal = home == HANOI_NO_PEG ? hanoi_puzzle_scramble_goal(&puzzle, rand)
                                     : hanoi_position_tower(n_pegs, n_discs, home);
  find_solver(self, &puzzle,
              hanoi_position_is_tower(&old->start, source) ? start : start_scrambled);
}

void
hanoi_starter_start_similar(HanoiStarter *self)
{
  hanoi_starter_resize(self, hanoi_game_get_n_discs(self->game));
}

void
hanoi_starter_bring_back(HanoiStarter *self)
{
  if (!self->searching || self->purpose != bring_back)
    find_solver(self, &hanoi_game_get_previous(self->game)->puzzle, bring_back);
}

void
hanoi_starter_cancel(HanoiStarter *self)
{
  hanoi_solver_task_cancel(&self->task);
  update_searching(self);
}

gboolean
hanoi_starter_get_searching(HanoiStarter *self)
{
  return self->searching;
}
