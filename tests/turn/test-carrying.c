#include "learner.h"

static void
carry_tower(HanoiTurn *turn)
{
  hanoi_turn_move(turn, A, B);
  hanoi_turn_move(turn, A, C);
  hanoi_turn_move(turn, B, C);
}

static void
test_one_disc(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_ONE_DISC);

  assert_said(
      turn,
      "Move 1 disc from A to C. Drag it there, or choose peg A and then peg C. The keys 1, 2 and 3 choose pegs A, B and C.");
  g_assert_false(hanoi_turn_take(turn, (HanoiOffer){HANOI_OFFER_REVEAL, 0}));
  hanoi_turn_move(turn, A, B);
  assert_said(turn, "Disc 1 ends on B. It belongs on C. Your move is taken back.");
  assert_offers(turn, "");
  hanoi_turn_move(turn, A, B);
  assert_offers(turn, "Show the Answer");
  press(turn, "Show the Answer");
  assert_said(
      turn,
      "One disc just moves. Move disc 1 from A to C. It needs no smaller tower. This is the case that stops the recursion.");
  assert_offers(turn, "Next Task|Start Again");

  press(turn, "Start Again");
  assert_ends(turn, "1//");
  assert_taken(hanoi_turn_text_task_state(turn, HANOI_TURN_ONE_DISC), "Task 1, done: One disc");
  assert_taken(hanoi_turn_text_task_state(turn, HANOI_TURN_WRITE), "Task 4: Write the recursion");
  assert_taken(hanoi_turn_text_tab(turn, HANOI_TURN_ONE_DISC, FALSE), "✓\u00a01");
  assert_taken(hanoi_turn_text_tab(turn, HANOI_TURN_WRITE, TRUE), "4. Write the recursion");
  hanoi_turn_move(turn, A, C);
  press(turn, "Next Task");
  assert_taken(hanoi_turn_text_opening(turn), "Task 2 of 4.");
}

/* Every move that a hand can try on the way of three discs, but for the right ones. */
static void
test_wrong_carries(void)
{
  static const struct {
    guint n_right, from, to;
    const char *end, *said;
  } cases[] = {
      {0, A, C, "3//2,1",
       "Disc 3 cannot go to C. The smaller discs are in its way. Your move is taken back."},
      {1, A, B, "3/2,1/", "Disc 3 cannot go to B. The smaller discs are in its way."},
      {1, B, A, "3,2,1//",
       "Disc 3 cannot leave A. The smaller discs lie on top of it. Your move is taken back."},
      {1, B, C, "3//2,1",
       "Disc 3 cannot go to C. The smaller discs are in its way. Your move is taken back."},
      {2, B, A, "2,1//3", "The smaller discs end on A. They belong on C. Your move is taken back."},
      {2, C, A, "3/2,1/", "Disc 3 ends on A. It belongs on C. Your move is taken back."},
      {2, C, B, "/2,1/3", "Disc 3 cannot go to B. The smaller discs are in its way."},
  };
  static const guint right[][2] = {{A, B}, {A, C}, {B, C}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_WHOLE_CALLS);

    carry_tower(turn);
    press(turn, "Go On");
    for (guint step = 0; step < 3; step++) {
      if (step == cases[i].n_right) {
        hanoi_turn_move(turn, cases[i].from, cases[i].to);
        assert_ends(turn, cases[i].end);
        assert_said(turn, cases[i].said);
      }
      hanoi_turn_move(turn, right[step][0], right[step][1]);
      g_assert_cmpint(reply(turn), ==, HANOI_REPLY_RIGHT);
    }
    assert_ends(turn, "//3,2,1");
  }
}

static void
test_whole_calls(void)
{
  g_autoptr(HanoiTurn) turn = open_task(HANOI_TURN_WHOLE_CALLS);
  const HanoiScene *scene = &hanoi_turn_get_exercise(turn)->scene;

  assert_taken(hanoi_scene_text_lifted(scene, 1), "Holding disc 1.");
  hanoi_turn_move(turn, A, B);
  assert_said(turn, "Move 2 discs from A to C. Now disc 2 is free, and so is peg C.");
  hanoi_turn_move(turn, A, C);
  assert_said(turn, "Move 2 discs from A to C. Disc 2 is HOME. One step is left.");
  hanoi_turn_move(turn, B, C);
  assert_said(
      turn,
      "Three steps. The small disc stepped aside, the large one went HOME, and the small one followed.");
  assert_offers(turn, "Go On");

  press(turn, "Go On");
  assert_said(
      turn,
      "Move 3 discs from A to C. You already know how to move two discs, so carry them as one piece. The keys 1, 2 and 3 choose pegs A, B and C.");
  assert_taken(hanoi_scene_text_lifted(scene, 2), "Holding discs 1 to 2.");
  assert_taken(hanoi_scene_text_peg(&scene->end, A), "Peg A, START: discs 1 2 3");
  assert_taken(hanoi_scene_text_peg(&scene->end, C), "Peg C, HOME: empty");
  carry_tower(turn);
  assert_taken(
      hanoi_turn_text_speak(turn, HANOI_SPEECH_FULL),
      "The same three steps. Carrying a stack is a “call”: the same job with fewer discs. It stands for several moves. How many real moves do 3 discs take? The choices: 4 moves. 6 moves. 7 moves. 9 moves.");

  /* The count is not told before it is guessed. */
  g_autofree char *board = hanoi_turn_text_read(turn, &scene->end);

  g_assert_nonnull(strstr(
      board, "3. Move 2 discs from B to C. A tower of 1: 1 move. A tower of 2: 3 moves. How many"));
  press(turn, "6 moves");
  assert_ends(turn, "1//3,2");
  assert_said(
      turn,
      "Too few moves. After 6 moves the tower is not on C yet. Each of the three steps counts, and the smaller stack takes 3 moves.");
  press(turn, "9 moves");
  assert_plays(turn, 3, 'A', 'C', 'B');
  assert_said(
      turn,
      "Too many moves. The tower is on C before move 9. Each of the three steps counts, and the smaller stack takes 3 moves. There is now a button, Show the Answer.");
  press(turn, "Show the Answer");
  assert_said(
      turn,
      "3 + 1 + 3 = 7 moves. The smaller stack moves twice, and the largest disc once. You can open a carried stack and watch its real moves.");
  assert_offers(turn, "Watch Step 1|Watch Step 3|Go On");
  press(turn, "Watch Step 3");
  assert_plays(turn, 2, 'B', 'C', 'A');
  assert_said(
      turn,
      "Inside step 3 are three steps again. Move 1 disc from B to A. Move disc 2 from B to C. Move 1 disc from A to C.");

  press(turn, "Go On");
  assert_said(
      turn,
      "Move 5 discs from A to C. Trust that the smaller discs can be moved, and carry them as one piece. The keys 1, 2 and 3 choose pegs A, B and C.");
  carry_tower(turn);
  press(turn, "15 moves");
  g_assert_false(hanoi_turn_is_done(turn, HANOI_TURN_WHOLE_CALLS));
  press(turn, "31 moves");
  g_assert_true(hanoi_turn_is_done(turn, HANOI_TURN_WHOLE_CALLS));
  press(turn, "Watch Step 1");
  assert_plays(turn, 4, 'A', 'B', 'C');
  assert_ends(turn, "5/4,3,2,1/");
  assert_offers(turn, "Watch Step 1|Watch Step 3|Next Task|Start Again");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/carrying/one-disc", test_one_disc);
  g_test_add_func("/carrying/wrong-carries", test_wrong_carries);
  g_test_add_func("/carrying/whole-calls", test_whole_calls);
  return g_test_run();
}
