/* What the Learn page stands on: the recursion, its open calls, and the map. */
#include "hanoi-calls.h"
#include "hanoi-map.h"
#include "hanoi-recursion.h"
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

/* An indent, the state as one of "+>*.", then "3AC" for a tower or "d3AC" for a disc. */
static char *
outline_calls(guint n_discs, guint64 step)
{
  HanoiCall calls[HANOI_MAX_CALLS(HANOI_MAX_DISCS)];
  const guint n_calls = hanoi_calls_list(n_discs, step, calls);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < n_calls; i++)
    g_string_append_printf(text, "%*s%c%s%u%c%c|", (int) calls[i].depth, "", "+>*."[calls[i].state],
                           calls[i].is_tower ? "" : "d", calls[i].move.disc,
                           'A' + calls[i].move.from, 'A' + calls[i].move.to);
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
test_the_current_call_is_the_move(void)
{
  for (guint n_discs = 1; n_discs <= 10; n_discs++) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));

    hanoi_move_tower(n_discs, 0, 2, 1, append_move, moves);
    g_assert_cmpuint(moves->len, ==, (1U << n_discs) - 1);
    for (guint step = 1; step <= moves->len; step++) {
      HanoiCall calls[HANOI_MAX_CALLS(HANOI_MAX_DISCS)];
      const guint n_calls = hanoi_calls_list(n_discs, step, calls);
      guint64 n_finished = 0;
      guint n_current = 0;

      g_assert_cmpuint(n_calls, <=, HANOI_MAX_CALLS(n_discs));
      for (const HanoiCall *call = calls; call < calls + n_calls; call++) {
        if (call->state == HANOI_CALL_FINISHED)
          n_finished += call->is_tower ? hanoi_tower_moves(call->move.disc) : 1;
        if (call->state == HANOI_CALL_CURRENT)
          g_assert_true(hanoi_move_equal(call->move, g_array_index(moves, HanoiMove, step - 1)));
        n_current += call->state == HANOI_CALL_CURRENT;
      }
      g_assert_cmpuint(n_current, ==, 1);
      g_assert_cmpuint(n_finished, ==, step - 1);
    }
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
  g_test_add_func("/map/moves-and-edges-match", test_moves_and_edges_match_one_to_one);
  g_test_add_func("/map/towers-are-the-corners", test_towers_are_the_corners);
  return g_test_run();
}
