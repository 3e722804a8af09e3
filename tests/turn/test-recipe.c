#include "hanoi-recipe.h"

/* A student's program, written with letters and with none of the recipe's types. Its arguments are
 * "ftv": from, to and via. */
typedef struct {
  const char *first; /* the arguments of a call, or NULL */
  const char *second;
  const char *printed;
  const char *printed_at_stop;
  int prints_at;
  int returns_at;
  int calls_before_print;
  int disc_offset;
} Program;

#define NOWHERE 99

static char
argument(const char *pegs, char name)
{
  return pegs[name == 'f' ? 0 : name == 't' ? 1 : 2];
}

static void
write_move(GString *out, int disc, const char *pegs, const char *names)
{
  g_string_append_printf(out, "%d%c%c ", disc, argument(pegs, names[0]), argument(pegs, names[1]));
}

/* FALSE if it overflows its stack. */
static gboolean
execute(const Program *program, int n, const char *outer, const char *names, GString *out)
{
  if (names == NULL)
    return TRUE;
  if (n < 0)
    return FALSE;

  const char pegs[] = {argument(outer, names[0]), argument(outer, names[1]),
                       argument(outer, names[2])};

  if (n == program->prints_at)
    write_move(out, n, pegs, program->printed_at_stop);
  if (n == program->returns_at)
    return TRUE;
  if (program->calls_before_print == 0)
    write_move(out, n + program->disc_offset, pegs, program->printed);
  if (!execute(program, n - 1, pegs, program->first, out))
    return FALSE;
  if (program->calls_before_print == 1)
    write_move(out, n + program->disc_offset, pegs, program->printed);
  if (!execute(program, n - 1, pegs, program->second, out))
    return FALSE;
  if (program->calls_before_print == 2)
    write_move(out, n + program->disc_offset, pegs, program->printed);
  return TRUE;
}

static char *
printed(const HanoiRecipe *recipe, guint n_discs, guint limit, HanoiRecipeEnd *end)
{
  g_autoptr(GArray) moves = hanoi_recipe_run(recipe, n_discs, limit, end);
  GString *out = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++) {
    const HanoiPrintedMove move = g_array_index(moves, HanoiPrintedMove, i);

    g_string_append_printf(out, "%d%c%c ", move.disc, 'A' + move.from, 'A' + move.to);
  }
  return g_string_free(out, FALSE);
}

static void
assert_prints(HanoiRecipe recipe, guint n_discs, guint limit, const char *moves, HanoiRecipeEnd end)
{
  HanoiRecipeEnd actual_end;
  g_autofree char *actual = printed(&recipe, n_discs, limit, &actual_end);

  g_assert_cmpstr(actual, ==, moves);
  g_assert_cmpint(actual_end, ==, end);
}

static void
test_known_lists(void)
{
  const char *right = "1AC 2AB 1CB 3AC 1BA 2BC 1AC ";

  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_0), 3, 7, right, HANOI_RECIPE_RETURNED);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_1), 3, 7, right, HANOI_RECIPE_RETURNED);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_1_SILENT), 3, 7, "2AB 3AC 2BC ",
                HANOI_RECIPE_RETURNED);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_1_AND_0), 2, 7, "1AB 1AB 2AC 1BC 1BC ",
                HANOI_RECIPE_RETURNED);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_1_NO_RETURN), 3, 7, "1AC ",
                HANOI_RECIPE_NEVER_STOPS);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_NEVER), 3, 7, "", HANOI_RECIPE_NEVER_STOPS);
}

static void
test_limit(void)
{
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_0), 64, 2, "1AB 2AC ", HANOI_RECIPE_CUT_SHORT);
  assert_prints(hanoi_recipe_textbook(HANOI_STOP_AT_1), 1, 0, "", HANOI_RECIPE_CUT_SHORT);
}

static guint
take(guint *number, guint n_choices)
{
  const guint choice = *number % n_choices;

  *number /= n_choices;
  return choice;
}

static void
test_every_recipe(void)
{
  static const char *const orders[] = {"fvt", "ftv", "vft", "vtf", "tfv", "tvf", NULL};
  static const int prints_at[] = {NOWHERE, 1, 0, NOWHERE, 1, 1, NOWHERE};
  static const int returns_at[] = {0, 1, 0, 1, NOWHERE, 0, NOWHERE};

  for (guint i = 0; i < 7 * 7 * 7 * 6 * 3 * 3; i++) {
    guint rest = i;
    const guint stop = take(&rest, 7), first = take(&rest, 7), second = take(&rest, 7);
    const guint move = take(&rest, 6), order = take(&rest, 3);
    const int disc_offset = (int) take(&rest, 3) - 1;
    const guint stop_move = g_test_rand_int_range(0, 6), n_discs = g_test_rand_int_range(1, 6);
    const HanoiRecipe recipe = {
        .stop = stop,
        .stop_move = hanoi_route_nth(stop_move),
        .calls = {{hanoi_route_nth(first % 6), first == 6},
                  {hanoi_route_nth(second % 6), second == 6}},
        .move = hanoi_route_nth(move),
        .order = order,
        .disc_offset = disc_offset,
        .size_offset = g_test_rand_int_range(-1, 2),
    };
    const Program program = {orders[first],   orders[second],   orders[move], orders[stop_move],
                             prints_at[stop], returns_at[stop], (int) order,  disc_offset};
    g_autoptr(GString) out = g_string_new(NULL);
    const gboolean returns =
        execute(&program, (int) n_discs + recipe.size_offset, "ACB", "ftv", out);

    assert_prints(recipe, n_discs, 1000, out->str,
                  returns ? HANOI_RECIPE_RETURNED : HANOI_RECIPE_NEVER_STOPS);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recipe/known-lists", test_known_lists);
  g_test_add_func("/recipe/limit", test_limit);
  g_test_add_func("/recipe/every-recipe", test_every_recipe);
  return g_test_run();
}
