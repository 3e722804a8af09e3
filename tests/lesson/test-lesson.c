/* What the Learn page stands on: the recursion, its open calls, and the map. */
#include "hanoi-calls.h"
#include "hanoi-map.h"
#include "hanoi-plan.h"
#include "hanoi-solution.h"
#include "notation.h"

static gboolean
append_move(HanoiMove move, gpointer moves)
{
  g_array_append_val(moves, move);
  return TRUE;
}

static gboolean
stop_after_three(HanoiMove move, gpointer count)
{
  return ++*(guint *) count < 3;
}

static void
test_recursion_stops_when_told(void)
{
  guint count = 0;

  g_assert_false(hanoi_move_tower(64, 0, 2, 1, stop_after_three, &count));
  g_assert_cmpuint(count, ==, 3);
}

static HanoiRecord *
solve(const HanoiSolver *solver)
{
  HanoiRecord *record = hanoi_record_new(hanoi_solver_get_puzzle(solver), NULL, 0);

  hanoi_solution_play(solver, append_move, NULL, record->moves);
  return record;
}

/* An indent, the state as one of "+>*.", then "3AC" for a tower or "d3AC" for a disc. */
static char *
outline_calls(guint n_discs, guint step)
{
  g_autoptr(HanoiSolver) solver = solver_for(HANOI_RULES_CLASSIC, n_discs);
  g_autoptr(HanoiRecord) solution = solve(solver);
  g_autoptr(GArray) calls = hanoi_calls_list(solution, hanoi_call_cursor_at(step));
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < calls->len; i++) {
    const HanoiCall *call = &g_array_index(calls, HanoiCall, i);

    g_string_append_printf(text, "%*s%c%s%u%c%c|", (int) call->depth, "", "+>*."[call->state],
                           call -> kind == HANOI_CALL_TOWER ? "" : "d", call->move.disc,
                           'A' + call->move.from, 'A' + call->move.to);
  }
  return g_string_free(text, FALSE);
}

static void
test_calls(void)
{
  assert_text(outline_calls(1, 0), ".d1AC|");
  assert_text(outline_calls(1, 1), "*d1AC|");
  assert_text(outline_calls(3, 0), ">3AC| .2AB| .d3AC| .2BC|");
  assert_text(outline_calls(3, 2), ">3AC| >2AB|  +d1AC|  *d2AB|  .d1CB| .d3AC| .2BC|");
  assert_text(outline_calls(3, 4), ">3AC| +2AB| *d3AC| .2BC|");
  assert_text(outline_calls(3, 7), ">3AC| +2AB| +d3AC| >2BC|  +d1BA|  +d2BC|  *d1AC|");
}

static void
check_every_step(const HanoiSolver *solver)
{
  g_autoptr(HanoiRecord) solution = solve(solver);

  for (guint step = 1; step <= solution->moves->len; step++) {
    g_autoptr(GArray) calls = hanoi_calls_list(solution, hanoi_call_cursor_at(step));
    guint n_moves[HANOI_CALL_WAITING + 1] = {0};

    for (guint i = 0; i < calls->len; i++) {
      const HanoiCall *call = &g_array_index(calls, HanoiCall, i);

      n_moves[call->state] += call->end - call->start;
      if (hanoi_rules_are_classic(solution->puzzle.rules) && call->kind == HANOI_CALL_TOWER)
        g_assert_cmpuint(call->end - call->start, ==, hanoi_tower_moves(call->move.disc));
    }
    g_assert_true(hanoi_move_equal(hanoi_calls_find(calls, HANOI_CALL_CURRENT)->move,
                                   hanoi_record_get_moves(solution)[step - 1]));
    g_assert_cmpuint(n_moves[HANOI_CALL_FINISHED], ==, step - 1);
    g_assert_cmpuint(n_moves[HANOI_CALL_CURRENT], ==, 1);
    g_assert_cmpuint(n_moves[HANOI_CALL_WAITING], ==, solution->moves->len - step);
  }
}

static void
test_the_current_call_is_the_move(void)
{
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    for (guint n_discs = 1; n_discs <= (id == HANOI_RULES_CLASSIC ? 10 : 6); n_discs++) {
      g_autoptr(HanoiSolver) solver = solver_for(id, n_discs);

      check_every_step(solver);
    }
  }
}

/* At the first step, the open calls' discs are those of the plan's levels. */
static void
check_against_the_plan(const HanoiSolver *solver)
{
  g_autoptr(HanoiRecord) solution = solve(solver);
  g_autoptr(GArray) calls = hanoi_calls_list(solution, hanoi_call_cursor_at(1));
  HanoiPlanLevel level;

  for (guint depth = 0; hanoi_plan_find_level(solver, &solution->puzzle.start, depth, &level);
       depth++)
    g_assert_cmpuint(g_array_index(calls, HanoiCall, depth).move.disc, ==, level.move.disc);
}

static void
test_calls_nest_as_the_plan_does(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint i = 0; i < 20 * HANOI_N_RULES; i++) {
    HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(i % HANOI_N_RULES), 5);
    g_autoptr(HanoiSolver) usual = hanoi_solver_new(&puzzle);

    puzzle.start = hanoi_solver_scramble(usual, rand);
    puzzle.goal = hanoi_solver_scramble(usual, rand);

    g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

    check_every_step(solver);
    check_against_the_plan(solver);
  }
}

static char *
name_edge(HanoiMapPoint a, HanoiMapPoint b)
{
  return g_strdup_printf("%u %u %u - %u %u %u", a.weights[0], a.weights[1], a.weights[2],
                         b.weights[0], b.weights[1], b.weights[2]);
}

static void
collect_edge(HanoiMapPoint a, HanoiMapPoint b, gpointer edges)
{
  guint length = 0;

  for (guint corner = 0; corner < 3; corner++)
    length += ABS((int) a.weights[corner] - (int) b.weights[corner]);
  g_assert_cmpuint(length, ==, 2);
  g_assert_true(g_hash_table_add(edges, name_edge(a, b)));
  g_assert_true(g_hash_table_add(edges, name_edge(b, a)));
}

static void
strike_out_moves(const HanoiPosition *position, GHashTable *edges)
{
  for (guint pair = 0; pair < 9; pair++) {
    const HanoiMove move = {hanoi_position_top(position, pair / 3), pair / 3, pair % 3};
    HanoiPosition after = *position;

    if (hanoi_rules_check(hanoi_rules_get(HANOI_RULES_CLASSIC), position, move.from, move.to) !=
        HANOI_LEGAL)
      continue;
    hanoi_position_apply(&after, move);

    g_autofree char *edge = name_edge(hanoi_map_locate(position, position->n_discs),
                                      hanoi_map_locate(&after, position->n_discs));

    g_assert_true(g_hash_table_remove(edges, edge));
  }
}

static void
test_moves_and_edges_match_one_to_one(void)
{
  for (guint n_discs = 1, n_positions = 3; n_discs <= 7; n_discs++, n_positions *= 3) {
    g_autoptr(GHashTable) edges = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    hanoi_map_foreach_edge(n_discs, collect_edge, edges);
    for (guint code = 0; code < n_positions; code++) {
      HanoiPosition position = {.n_pegs = 3, .n_discs = n_discs};

      for (guint disc = 0, rest = code; disc < n_discs; disc++, rest /= 3)
        position.stacks[rest % 3] |= 1U << disc;
      strike_out_moves(&position, edges);
    }
    g_assert_cmpuint(g_hash_table_size(edges), ==, 0);
  }
}

static void
test_towers_are_the_corners(void)
{
  for (guint peg = 0; peg < 3; peg++) {
    const HanoiPosition tower = hanoi_position_tower(3, 10, peg);

    g_assert_cmpuint(hanoi_map_locate(&tower, 10).weights[peg], ==, 1023);
    g_assert_cmpuint(hanoi_map_locate(&tower, 4).weights[peg], ==, 15);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recursion/stops-when-told", test_recursion_stops_when_told);
  g_test_add_func("/calls/outlines", test_calls);
  g_test_add_func("/calls/the-current-one-is-the-move", test_the_current_call_is_the_move);
  g_test_add_func("/calls/nest-as-the-plan-does", test_calls_nest_as_the_plan_does);
  g_test_add_func("/map/moves-and-edges-match", test_moves_and_edges_match_one_to_one);
  g_test_add_func("/map/towers-are-the-corners", test_towers_are_the_corners);
  return g_test_run();
}
