#include "learner.h"

HanoiTurn *
open_task(HanoiTurnTask task)
{
  HanoiTurn *turn = hanoi_turn_new(g_rand_new_with_seed(g_test_rand_int()));

  turn->task = task;
  return turn;
}

char *
list_offers(const HanoiTurn *turn)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);
  GString *list = g_string_new(NULL);

  for (guint i = 0; i < offers.n_items; i++) {
    g_autofree char *label = hanoi_turn_text_offer(turn, offers.items[i]);

    g_string_append_printf(list, "%s%s", i > 0 ? "|" : "", label);
  }
  return g_string_free(list, FALSE);
}

void
press(HanoiTurn *turn, const char *label)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);

  for (guint i = 0; i < offers.n_items; i++) {
    g_autofree char *text = hanoi_turn_text_offer(turn, offers.items[i]);

    if (g_str_equal(text, label)) {
      g_assert_true(hanoi_turn_take(turn, offers.items[i]));
      return;
    }
  }
  g_error("No button “%s” among %s", label, list_offers(turn));
}

HanoiReply
reply(const HanoiTurn *turn)
{
  return hanoi_turn_get_exercise(turn)->reply;
}

void
solve(GString *moves, guint n, char from, char to, char via)
{
  if (n > 0) {
    solve(moves, n - 1, from, via, to);
    g_string_append_printf(moves, "%u%c%c ", n, from, to);
    solve(moves, n - 1, via, to, from);
  }
}

void
append_moves(GString *text, const HanoiTurn *turn)
{
  const HanoiScene *scene = &hanoi_turn_get_exercise(turn)->scene;

  for (guint i = 0; i < scene->n_moves; i++)
    g_string_append_printf(text, "%u%c%c ", scene->moves[i].disc, 'A' + scene->moves[i].from,
                           'A' + scene->moves[i].to);
}

void
assert_plays(const HanoiTurn *turn, guint n, char from, char to, char via)
{
  g_autoptr(GString) played = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);

  append_moves(played, turn);
  solve(expected, n, from, to, via);
  g_assert_cmpstr(played->str, ==, expected->str);
}
