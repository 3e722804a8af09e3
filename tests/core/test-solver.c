#include "notation.h"

/* The puzzle once more, sharing nothing with src/core: a state's digits in base n_pegs are the pegs
 * of its discs, and the allowed moves are listed here. */
typedef struct {
  HanoiRulesId id;
  guint n_pegs;
  const char *pairs;
  guint minimums[8];
} Variant;

#define EVERY_PAIR "12 13 14 15 21 23 24 25 31 32 34 35 41 42 43 45 51 52 53 54"

static const Variant variants[] = {
    {HANOI_RULES_CLASSIC, 3, "12 13 21 23 31 32", {1, 3, 7, 15, 31, 63, 127, 255}},
    {HANOI_RULES_FOUR_PEGS, 4, "12 13 14 21 23 24 31 32 34 41 42 43", {1, 3, 5, 9, 13, 17, 25, 33}},
    {HANOI_RULES_ADJACENT, 3, "12 21 23 32", {2, 8, 26, 80, 242, 728, 2186, 6560}},
    {HANOI_RULES_CYCLIC, 3, "12 23 31", {2, 7, 21, 59, 163, 447, 1223, 3343}},
    {HANOI_RULES_FIVE_PEGS, 5, EVERY_PAIR, {1, 3, 5, 7, 11, 15, 19, 23}},
};

#define NO_STATE G_MAXUINT

static guint
count_states(const Variant *variant, guint n_discs)
{
  return n_discs == 0 ? 1 : variant->n_pegs * count_states(variant, n_discs - 1);
}

static guint
after_move(const Variant *variant, guint n_discs, guint state, guint from, guint to)
{
  const char pair[] = {(char) ('1' + from), (char) ('1' + to), '\0'};

  for (guint disc = 0, weight = 1; disc < n_discs; disc++, weight *= variant->n_pegs) {
    const guint peg = state / weight % variant->n_pegs;

    if (peg == to)
      break;
    if (peg == from)
      return strstr(variant->pairs, pair) ? state - from * weight + to * weight : NO_STATE;
  }
  return NO_STATE;
}

/* Breadth first from HOME. A neighbour counts if a move leads from it to the state in hand. */
static guint *
search(const Variant *variant, guint n_discs)
{
  const Variant any_way = {.n_pegs = variant->n_pegs, .pairs = EVERY_PAIR};
  const guint n_states = count_states(variant, n_discs);
  guint *distances = g_new0(guint, n_states);
  GQueue queue = G_QUEUE_INIT;

  for (guint state = 0; state < n_states; state++)
    distances[state] = NO_STATE;
  distances[n_states - 1] = 0;
  g_queue_push_tail(&queue, GUINT_TO_POINTER(n_states - 1));
  while (!g_queue_is_empty(&queue)) {
    const guint state = GPOINTER_TO_UINT(g_queue_pop_head(&queue));

    for (guint a = 0; a < variant->n_pegs; a++) {
      for (guint b = 0; b < variant->n_pegs; b++) {
        const guint other = after_move(&any_way, n_discs, state, a, b);

        if (other != NO_STATE && distances[other] == NO_STATE &&
            after_move(variant, n_discs, other, b, a) == state) {
          distances[other] = distances[state] + 1;
          g_queue_push_tail(&queue, GUINT_TO_POINTER(other));
        }
      }
    }
  }
  return distances;
}

static HanoiPosition
to_position(const Variant *variant, guint n_discs, guint state)
{
  HanoiPosition position = {.n_pegs = variant->n_pegs, .n_discs = n_discs};

  for (guint disc = 0; disc < n_discs; disc++, state /= variant->n_pegs)
    position.stacks[state % variant->n_pegs] |= 1U << disc;
  return position;
}

static guint
check_every_position(const Variant *variant, guint n_discs)
{
  g_autoptr(HanoiSolver) solver = solver_for(variant->id, n_discs);
  g_autofree guint *distances = search(variant, n_discs);
  guint state = 0;

  for (; state < count_states(variant, n_discs); state++) {
    const HanoiPosition position = to_position(variant, n_discs, state);
    HanoiMove hint = {0};

    g_assert_cmpuint(hanoi_solver_distance(solver, &position), ==, distances[state]);
    g_assert_cmpint(hanoi_solver_next_move(solver, &position, &hint), ==, distances[state] > 0);
    if (distances[state] == 0)
      continue;

    const guint next = after_move(variant, n_discs, state, hint.from, hint.to);

    g_assert_cmpuint(next, !=, NO_STATE);
    g_assert_cmpuint(distances[next], ==, distances[state] - 1);
    g_assert_cmpuint(hint.disc, ==, hanoi_position_top(&position, hint.from));
  }
  return state;
}

static void
test_every_position(gconstpointer data)
{
  const Variant *variant = data;
  guint n_checked = 0;

  check_every_position(variant, 1);
  check_every_position(variant, 2);
  for (guint n_discs = 3; n_discs <= 7; n_discs++)
    n_checked += check_every_position(variant, n_discs);
  g_assert_cmpuint(n_checked, ==,
                   variant->n_pegs == 3   ? 3267
                   : variant->n_pegs == 4 ? 21824
                                          : 97625);
}

static guint64
minimum(HanoiRulesId id, guint n_discs)
{
  g_autoptr(HanoiSolver) solver = solver_for(id, n_discs);

  return hanoi_solver_get_minimum(solver);
}

static void
test_minimums(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(variants); i++)
    for (guint n_discs = 1; n_discs <= 8; n_discs++)
      g_assert_cmpuint(minimum(variants[i].id, n_discs), ==, variants[i].minimums[n_discs - 1]);

  g_assert_cmpuint(minimum(HANOI_RULES_CLASSIC, 64), ==, G_MAXUINT64);
  g_assert_cmpuint(minimum(HANOI_RULES_FOUR_PEGS, 10), ==, 49);
  g_assert_cmpuint(minimum(HANOI_RULES_ADJACENT, 10), ==, 59048);
}

static void
test_scrambles(gconstpointer data)
{
  const Variant *variant = data;

  for (guint n_discs = 1; n_discs <= (variant->n_pegs == 5 ? 8 : 10); n_discs++) {
    g_autoptr(HanoiSolver) solver = solver_for(variant->id, n_discs);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const HanoiPosition tower = hanoi_solver_get_puzzle(solver)->start;

    for (guint seed = 0; seed < 50; seed++) {
      g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
      g_autoptr(GRand) same_rand = g_rand_new_with_seed(seed);
      const HanoiPosition start = hanoi_solver_scramble(solver, rand);
      const HanoiPosition same = hanoi_solver_scramble(solver, same_rand);
      char *text = hanoi_position_to_string(&start);

      g_assert_cmpuint(position_from(text).n_discs, ==, n_discs);
      g_assert_true(hanoi_position_equal(&start, &same));
      g_assert_false(hanoi_position_equal(&start, &tower));
      g_assert_cmpuint(2 * hanoi_solver_distance(solver, &start), >=,
                       hanoi_solver_distance(solver, &tower));
      g_hash_table_add(seen, text);
    }
    if (n_discs >= 5)
      g_assert_cmpuint(g_hash_table_size(seen), >, 25);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  G_STATIC_ASSERT(G_N_ELEMENTS(variants) == HANOI_N_RULES);
  for (guint i = 0; i < G_N_ELEMENTS(variants); i++) {
    const char *key = hanoi_rules_get(variants[i].id)->key;
    g_autofree char *positions = g_strconcat("/solver/every-position/", key, NULL);
    g_autofree char *scrambles = g_strconcat("/solver/scrambles/", key, NULL);

    g_test_add_data_func(positions, &variants[i], test_every_position);
    g_test_add_data_func(scrambles, &variants[i], test_scrambles);
  }
  g_test_add_func("/solver/minimums", test_minimums);
  return g_test_run();
}
