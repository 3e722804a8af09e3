#include "hanoi-solution.h"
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

/* Breadth first from @goal. A neighbour counts if a move leads from it to the state in hand. */
static guint *
search(const Variant *variant, guint n_discs, guint goal)
{
  const Variant any_way = {.n_pegs = variant->n_pegs, .pairs = EVERY_PAIR};
  const guint n_states = count_states(variant, n_discs);
  guint *distances = g_new0(guint, n_states);
  GQueue queue = G_QUEUE_INIT;

  for (guint state = 0; state < n_states; state++)
    distances[state] = NO_STATE;
  distances[goal] = 0;
  g_queue_push_tail(&queue, GUINT_TO_POINTER(goal));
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

/* One goal, with what the search above and the solver make of it. */
typedef struct {
  const Variant *variant;
  guint n_discs;
  guint *distances;
  HanoiSolver *solver;
} Goal;

static Goal
find_goal(const Variant *variant, guint n_discs, guint state)
{
  const HanoiPosition position = to_position(variant, n_discs, state);
  const HanoiPuzzle puzzle = {hanoi_rules_get(variant->id), position, position};

  return (Goal){variant, n_discs, search(variant, n_discs, state), hanoi_solver_new(&puzzle)};
}

static void
clear_goal(Goal *goal)
{
  g_free(goal->distances);
  hanoi_solver_unref(goal->solver);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Goal, clear_goal)

/* Returns the state after the hint. */
static guint
check_position(const Goal *goal, guint state)
{
  const HanoiPosition position = to_position(goal->variant, goal->n_discs, state);
  const guint distance = goal->distances[state];
  HanoiMove hint = {0};

  g_assert_cmpuint(hanoi_solver_distance(goal->solver, &position), ==, distance);
  g_assert_cmpint(hanoi_solver_next_move(goal->solver, &position, &hint), ==, distance > 0);
  if (distance == 0)
    return state;

  const guint next = after_move(goal->variant, goal->n_discs, state, hint.from, hint.to);

  g_assert_cmpuint(next, !=, NO_STATE);
  g_assert_cmpuint(goal->distances[next], ==, distance - 1);
  g_assert_cmpuint(hint.disc, ==, hanoi_position_top(&position, hint.from));
  return next;
}

static gboolean
collect(HanoiMove move, gpointer moves)
{
  g_array_append_val(moves, move);
  return TRUE;
}

/* The whole solution, the hints and a jump to any step must all take the same way. */
static void
check_solution(const Goal *goal, guint state)
{
  HanoiPuzzle puzzle = *hanoi_solver_get_puzzle(goal->solver);

  puzzle.start = to_position(goal->variant, goal->n_discs, state);

  g_autoptr(HanoiSolver) solver = hanoi_solver_new_without_search(&puzzle, goal->solver);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  const guint stride = hanoi_rules_are_classic(puzzle.rules) ? 1 : 1 + goal->distances[state] / 2;
  HanoiPosition position = puzzle.start;

  g_assert_true(hanoi_solution_play(solver, collect, NULL, moves));
  g_assert_cmpuint(moves->len, ==, goal->distances[state]);
  for (guint i = 0; i < moves->len; i++) {
    state = check_position(goal, state);
    hanoi_position_apply(&position, g_array_index(moves, HanoiMove, i));

    const HanoiPosition hinted = to_position(goal->variant, goal->n_discs, state);

    g_assert_true(hanoi_position_equal(&position, &hinted));
    if (i % stride == 0) {
      const HanoiPosition skipped = hanoi_solution_skip(solver, i + 1);

      g_assert_true(hanoi_position_equal(&position, &skipped));
    }
  }
  g_assert_true(hanoi_position_equal(&position, &puzzle.goal));
}

static guint
check_every_start(const Variant *variant, guint n_discs, guint goal_state)
{
  g_auto(Goal) goal = find_goal(variant, n_discs, goal_state);
  guint state = 0;

  for (; state < count_states(variant, n_discs); state++) {
    check_position(&goal, state);
    if (variant->id == HANOI_RULES_CLASSIC && n_discs <= 4)
      check_solution(&goal, state);
  }
  return state;
}

static guint
check_every_position(const Variant *variant, guint n_discs)
{
  return check_every_start(variant, n_discs, count_states(variant, n_discs) - 1);
}

static void
test_every_pair(gconstpointer data)
{
  const Variant *variant = data;
  guint n_checked = 0;

  for (guint n_discs = 1; n_discs <= 4; n_discs++)
    for (guint goal = 0; goal < count_states(variant, n_discs); goal++)
      n_checked += check_every_start(variant, n_discs, goal);
  g_assert_cmpuint(n_checked, ==,
                   variant->n_pegs == 3   ? 7380
                   : variant->n_pegs == 4 ? 69904
                                          : 406900);
}

static void
test_seeded_pairs(gconstpointer data)
{
  const Variant *variant = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);

  for (guint n_discs = 5; n_discs <= 7; n_discs++) {
    const gint32 n_states = (gint32) count_states(variant, n_discs);

    for (guint i = 0; i < (variant->n_pegs == 3 ? 10 : 2); i++) {
      g_auto(Goal) goal = find_goal(variant, n_discs, g_rand_int_range(rand, 0, n_states));

      for (guint j = 0; j < 200; j++)
        check_position(&goal, g_rand_int_range(rand, 0, n_states));
      for (guint j = 0; j < 5; j++)
        check_solution(&goal, g_rand_int_range(rand, 0, n_states));
    }
  }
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

  /* The first way that is too long for 16 bits. */
  g_assert_cmpuint(minimum(HANOI_RULES_ADJACENT, 11), ==, 177146);

  /* OEIS A007665. */
  g_assert_cmpuint(minimum(HANOI_RULES_FIVE_PEGS, 9), ==, 27);
  g_assert_cmpuint(minimum(HANOI_RULES_FIVE_PEGS, 10), ==, 31);
}

static void
test_limits(void)
{
  static const guint limits[HANOI_N_RULES] = {64, 12, 15, 15, 10};

  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++)
    g_assert_cmpuint(hanoi_solver_max_discs(hanoi_rules_get(id)), ==, limits[id]);
}

/* With 64 discs, the way that crosses twice can be longer than a guint64 holds. */
static void
test_largest_pairs(void)
{
  const HanoiRules *rules = hanoi_rules_get(HANOI_RULES_CLASSIC);
  const guint64 half = G_GUINT64_CONSTANT(1) << 63;
  static const struct {
    guint8 smaller_from;
    guint8 smaller_to;
  } cases[] = {{0, 1}, {1, 0}, {2, 2}, {0, 2}, {1, 1}};
  const guint64 minimums[] = {G_MAXUINT64, half + 1, 1, half, G_MAXUINT64};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    HanoiPuzzle puzzle = {rules, hanoi_position_tower(3, 64, cases[i].smaller_from),
                          hanoi_position_tower(3, 64, cases[i].smaller_to)};

    hanoi_position_apply(&puzzle.start, (HanoiMove){64, cases[i].smaller_from, 0});
    hanoi_position_apply(&puzzle.goal, (HanoiMove){64, cases[i].smaller_to, 1});

    g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);
    const HanoiPosition end = hanoi_solution_skip(solver, minimums[i]);
    const HanoiPosition before = hanoi_solution_skip(solver, minimums[i] - 1);

    g_assert_cmpuint(hanoi_solver_get_minimum(solver), ==, minimums[i]);
    g_assert_true(hanoi_position_equal(&end, &puzzle.goal));
    g_assert_cmpuint(hanoi_solver_distance(solver, &before), ==, 1);
  }
}

static gboolean
stop_at_zero(gpointer questions_left)
{
  return --*(guint *) questions_left == 0;
}

static void
test_a_search_can_be_stopped(void)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_FIVE_PEGS), 10);
  guint questions_left = 3;

  g_assert_null(hanoi_solver_new_stoppable(&puzzle, stop_at_zero, &questions_left));
  g_assert_cmpuint(questions_left, ==, 0);
}

static void
test_a_search_serves_only_its_goal(void)
{
  g_autoptr(HanoiSolver) known = solver_from(HANOI_RULES_CYCLIC, "2,1// to 2/1/");
  HanoiPuzzle puzzle = *hanoi_solver_get_puzzle(known);

  puzzle.goal = position_from("1/2/");
  g_assert_null(hanoi_solver_new_without_search(&puzzle, known));
}

/* Whatever the goal, a scrambled start leaves something to do. */
static void
test_scrambles_for_any_goal(gconstpointer data)
{
  const Variant *variant = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint n_discs = 1; n_discs <= 3; n_discs++) {
    for (guint state = 0; state < count_states(variant, n_discs); state++) {
      g_auto(Goal) goal = find_goal(variant, n_discs, state);
      const HanoiPosition start = hanoi_solver_scramble(goal.solver, rand);

      g_assert_cmpuint(2 * hanoi_solver_distance(goal.solver, &start), >=,
                       MAX(goal.distances[0], 1));
      g_assert_false(hanoi_position_is_tower(&start, 0));
    }
  }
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

static HanoiPosition
classic_position(guint n_discs, guint state)
{
  HanoiPosition position = {.n_pegs = 3, .n_discs = n_discs};

  for (guint disc = 0; disc < n_discs; disc++, state /= 3)
    position.stacks[state % 3] |= 1U << disc;
  return position;
}

/* The ways on which the solver's distance falls with every move. */
static guint
count_shortest_ways(const HanoiSolver *solver, guint n_discs, guint state)
{
  const HanoiPosition position = classic_position(n_discs, state);
  const guint64 distance = hanoi_solver_distance(solver, &position);
  guint n_ways = distance == 0;

  for (guint pair = 0; pair < 9; pair++) {
    const guint next = after_move(&variants[0], n_discs, state, pair / 3, pair % 3);
    const HanoiPosition after = classic_position(n_discs, next);

    if (next != NO_STATE && hanoi_solver_distance(solver, &after) + 1 == distance)
      n_ways += count_shortest_ways(solver, n_discs, next);
  }
  return n_ways;
}

/* OEIS A290004 sums the distances of unordered pairs of positions, and A340309 counts the ordered
 * pairs with two shortest ways. */
static void
test_published_tables(void)
{
  static const guint64 distance_sums[] = {3, 72, 1419, 26580};
  static const guint two_way_pairs[] = {0, 6, 48, 282};

  for (guint n_discs = 1; n_discs <= 4; n_discs++) {
    const guint n_states = count_states(&variants[0], n_discs);
    guint64 sum = 0;
    guint n_two_way = 0;

    for (guint pair = 0; pair < n_states * n_states; pair++) {
      const guint start = pair / n_states;
      const guint goal = pair % n_states;
      const HanoiPuzzle puzzle = {hanoi_rules_get(HANOI_RULES_CLASSIC),
                                  classic_position(n_discs, start),
                                  classic_position(n_discs, goal)};
      g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

      sum += start < goal ? hanoi_solver_get_minimum(solver) : 0;
      n_two_way += count_shortest_ways(solver, n_discs, start) == 2;
    }
    g_assert_cmpuint(sum, ==, distance_sums[n_discs - 1]);
    g_assert_cmpuint(n_two_way, ==, two_way_pairs[n_discs - 1]);
  }
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
      {"every-position", test_every_position},
      {"every-pair", test_every_pair},
      {"seeded-pairs", test_seeded_pairs},
      {"scrambles", test_scrambles},
      {"scrambles-for-any-goal", test_scrambles_for_any_goal},
  };

  g_test_init(&argc, &argv, NULL);
  G_STATIC_ASSERT(G_N_ELEMENTS(variants) == HANOI_N_RULES);
  for (guint i = 0; i < G_N_ELEMENTS(variants); i++) {
    for (guint j = 0; j < G_N_ELEMENTS(tests); j++) {
      g_autofree char *path =
          g_strdup_printf("/solver/%s/%s", tests[j].name, hanoi_rules_get(variants[i].id)->key);

      g_test_add_data_func(path, &variants[i], tests[j].run);
    }
  }
  g_test_add_func("/solver/minimums", test_minimums);
  g_test_add_func("/solver/published-tables", test_published_tables);
  g_test_add_func("/solver/limits", test_limits);
  g_test_add_func("/solver/largest-pairs", test_largest_pairs);
  g_test_add_func("/solver/a-search-can-be-stopped", test_a_search_can_be_stopped);
  g_test_add_func("/solver/a-search-serves-only-its-goal", test_a_search_serves_only_its_goal);
  return g_test_run();
}
