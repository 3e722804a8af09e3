#pragma once

#include "hanoi-part-text.h"
#include "hanoi-scene-text.h"
#include "hanoi-turn-text.h"

/* The tasks are worked as a learner would, by their words. What is right comes from the tests'
 * own recursions. */

enum {
  A,
  B,
  C
};

#define assert_taken(text, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (text);                                                               \
    g_assert_cmpstr(taken, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

#define assert_said(turn, expected)                                                                \
  assert_taken(hanoi_turn_text_speak(turn, HANOI_SPEECH_BRIEF), expected)
#define assert_offers(turn, expected) assert_taken(list_offers(turn), expected)
#define assert_ends(turn, expected)                                                                \
  assert_taken(hanoi_position_to_string(&hanoi_turn_get_exercise(turn)->scene.end), expected)

/* With questions drawn from the test's seed. */
HanoiTurn *open_task(HanoiTurnTask task);

/* The buttons' labels, joined by "|". */
char *list_offers(const HanoiTurn *turn);

void press(HanoiTurn *turn, const char *label);

HanoiReply reply(const HanoiTurn *turn);

/* Appends the textbook's moves, each like "2AC ". */
void solve(GString *moves, guint n, char from, char to, char via);

/* Those of the present scene, in the same form. */
void append_moves(GString *text, const HanoiTurn *turn);

void assert_plays(const HanoiTurn *turn, guint n, char from, char to, char via);
