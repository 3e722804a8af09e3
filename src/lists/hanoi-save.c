#include "hanoi-save.h"

char *
hanoi_save_to_string(const HanoiPuzzle *puzzle, const HanoiMove *moves, guint n_moves)
{
  const gboolean has_goal = !hanoi_puzzle_has_usual_goal(puzzle);
  g_autofree char *start = hanoi_position_to_string(&puzzle->start);
  g_autofree char *goal = hanoi_position_to_string(&puzzle->goal);
  GString *text = g_string_new(NULL);

  g_string_append_printf(text, HANOI_SAVE_TITLE ", format %d\nRules: %s\nStart: %s\n",
                         has_goal ? HANOI_SAVE_FORMAT_WITH_GOAL : 1, puzzle->rules->key, start);
  if (has_goal)
    g_string_append_printf(text, "Goal: %s\n", goal);
  for (guint i = 0; i < n_moves; i++)
    g_string_append_printf(text, "%u. Move disc %u from peg %u to peg %u\n", i + 1, moves[i].disc,
                           moves[i].from + 1, moves[i].to + 1);

  /* The full stop shows that the line is whole. */
  g_string_append_printf(text, HANOI_SAVE_CLOSING ": %u %s.\n", n_moves,
                         n_moves == 1 ? "move" : "moves");
  return g_string_free(text, FALSE);
}
