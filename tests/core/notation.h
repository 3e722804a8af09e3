#pragma once

#include "hanoi-solver.h"

/* Short ways for tests to write positions and moves. */

/* With as many pegs as @text lists. */
static inline HanoiPosition
position_from(const char *text)
{
  g_auto(GStrv) pegs = g_strsplit(text, "/", -1);
  g_autoptr(GError) error = NULL;
  HanoiPosition position = {0};

  hanoi_position_parse(text, g_strv_length(pegs), &position, &error);
  g_assert_no_error(error);
  return position;
}

/* Frees @actual. */
#define assert_text(actual, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_text = (actual);                                                       \
    g_assert_cmpstr(actual_text, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

#define assert_position(position, expected)                                                        \
  assert_text(hanoi_position_to_string(position), expected)

static inline HanoiSolver *
solver_for(HanoiRulesId id, guint n_discs)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(id), n_discs);

  return hanoi_solver_new(&puzzle);
}

/* @text is a start, or "START to GOAL". */
static inline HanoiSolver *
solver_from(HanoiRulesId id, const char *text)
{
  g_auto(GStrv) ends = g_strsplit(text, " to ", 2);
  const HanoiPosition start = position_from(ends[0]);
  HanoiPuzzle puzzle = hanoi_puzzle_from(hanoi_rules_get(id), &start);

  if (ends[1])
    puzzle.goal = position_from(ends[1]);
  return hanoi_solver_new(&puzzle);
}

/* The moves for pairs of peg numbers, such as "13 12". */
static inline GArray *
moves_from(HanoiPosition position, const char *pairs)
{
  g_auto(GStrv) words = g_strsplit(pairs, " ", -1);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));

  for (guint i = 0; words[i]; i++) {
    const guint from = words[i][0] - '1';
    const HanoiMove move = {hanoi_position_top(&position, from), from, words[i][1] - '1'};

    hanoi_position_apply(&position, move);
    g_array_append_val(moves, move);
  }
  return moves;
}
