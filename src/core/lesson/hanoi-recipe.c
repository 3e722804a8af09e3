#include "hanoi-recipe.h"

static const HanoiRoute whole_way = {HANOI_RECIPE_FROM, HANOI_RECIPE_TO};

typedef struct {
  const HanoiRecipe *recipe;
  GArray *moves;
  guint limit;
  HanoiRecipeEnd end; /* HANOI_RECIPE_RETURNED until something halts the run */
} Run;

HanoiRoute
hanoi_route_nth(guint index)
{
  static const HanoiRoute routes[HANOI_N_ROUTES] = {
      {HANOI_RECIPE_FROM, HANOI_RECIPE_SPARE}, {HANOI_RECIPE_FROM, HANOI_RECIPE_TO},
      {HANOI_RECIPE_SPARE, HANOI_RECIPE_FROM}, {HANOI_RECIPE_SPARE, HANOI_RECIPE_TO},
      {HANOI_RECIPE_TO, HANOI_RECIPE_FROM},    {HANOI_RECIPE_TO, HANOI_RECIPE_SPARE},
  };

  g_assert(index < HANOI_N_ROUTES);
  return routes[index];
}

gboolean
hanoi_route_equal(HanoiRoute a, HanoiRoute b)
{
  return a.from == b.from && a.to == b.to;
}

HanoiRecipePeg
hanoi_route_spare(HanoiRoute self)
{
  return HANOI_RECIPE_FROM + HANOI_RECIPE_SPARE + HANOI_RECIPE_TO - self.from - self.to;
}

HanoiRoute
hanoi_route_within(HanoiRoute outer, HanoiRoute inner)
{
  const HanoiRecipePeg pegs[] = {
      [HANOI_RECIPE_FROM] = outer.from,
      [HANOI_RECIPE_SPARE] = hanoi_route_spare(outer),
      [HANOI_RECIPE_TO] = outer.to,
  };

  return (HanoiRoute){pegs[inner.from], pegs[inner.to]};
}

gboolean
hanoi_stop_prints(HanoiStop stop)
{
  return stop != HANOI_STOP_AT_0 && stop != HANOI_STOP_AT_1_SILENT && stop != HANOI_STOP_NEVER;
}

static gboolean
stop_prints_at(HanoiStop stop, int n)
{
  return hanoi_stop_prints(stop) && n == (stop == HANOI_STOP_AT_0_PRINTING ? 0 : 1);
}

static gboolean
stop_returns_at(HanoiStop stop, int n)
{
  if (stop == HANOI_STOP_NEVER || stop == HANOI_STOP_AT_1_NO_RETURN)
    return FALSE;
  return n == (stop == HANOI_STOP_AT_1 || stop == HANOI_STOP_AT_1_SILENT ? 1 : 0);
}

HanoiRecipe
hanoi_recipe_textbook(HanoiStop stop)
{
  return (HanoiRecipe){
      .stop = stop,
      .stop_move = whole_way,
      .calls = {{.route = {HANOI_RECIPE_FROM, HANOI_RECIPE_SPARE}},
                {.route = {HANOI_RECIPE_SPARE, HANOI_RECIPE_TO}}},
      .move = whole_way,
      .order = HANOI_PRINT_BETWEEN,
  };
}

static void
print(Run *run, int disc, HanoiRoute route)
{
  const HanoiPrintedMove move = {disc, route.from, route.to};

  if (run->end != HANOI_RECIPE_RETURNED)
    return;
  if (run->moves->len == run->limit)
    run->end = HANOI_RECIPE_CUT_SHORT;
  else
    g_array_append_val(run->moves, move);
}

static void
call(Run *run, int n, HanoiRoute route)
{
  const HanoiRecipe *recipe = run->recipe;

  /* Every call from here on is smaller still, so none can meet a stopping case. */
  if (n < 0 && run->end == HANOI_RECIPE_RETURNED)
    run->end = HANOI_RECIPE_NEVER_STOPS;
  if (run->end != HANOI_RECIPE_RETURNED)
    return;

  if (stop_prints_at(recipe->stop, n))
    print(run, n, hanoi_route_within(route, recipe->stop_move));
  if (stop_returns_at(recipe->stop, n))
    return;

  /* The order is also the number of calls that come before the printing. */
  for (guint i = 0; i < HANOI_N_PRINT_ORDERS; i++) {
    if (i == recipe->order)
      print(run, n + recipe->disc_offset, hanoi_route_within(route, recipe->move));
    if (i < G_N_ELEMENTS(recipe->calls) && !recipe->calls[i].is_left_out)
      call(run, n - 1, hanoi_route_within(route, recipe->calls[i].route));
  }
}

GArray *
hanoi_recipe_run(const HanoiRecipe *self, guint n_discs, guint limit, HanoiRecipeEnd *end)
{
  Run run = {self, g_array_new(FALSE, FALSE, sizeof(HanoiPrintedMove)), limit,
             HANOI_RECIPE_RETURNED};

  call(&run, (int) n_discs + self->size_offset, whole_way);
  *end = run.end;
  return run.moves;
}
