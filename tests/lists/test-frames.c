#include "hanoi-pictures.h"
#include "hanoi-stacks.h"
#include "notation.h"

/* Each text shows the smallest of three discs going from the first peg to the last. */
static void
test_two_positions_make_a_move(void)
{
  static const struct {
    void (*read)(HanoiSpan text, gboolean option, HanoiFrames *frames);
    const char *text;
    gboolean option;
    guint line;
  } cases[] = {
      {hanoi_stacks_read, "A: 3 2 1\nB:\nC: empty\nStep: 1\nC: 1\nA: 3 2\nB:", FALSE, 5},
      {hanoi_stacks_read, "Start: [10, 20, 30] [] []\nThen: [20, 30] [] [10]", FALSE, 2},
      {hanoi_stacks_read, "[[2, 1, 0], [], []]\n[[2, 1], [], [0]]", TRUE, 2},
      {hanoi_stacks_read, "| 0 | 3 2 1 | | |\n| 1 | 3 2 | | 1 |", FALSE, 2},
      {hanoi_pictures_read, "  =   | |\n ===  | |\n===== | |\n ===  | |\n===== | =", FALSE, 4},
      {hanoi_pictures_read, "1\n2\n3\nA B C\n\n2\n3   1\nA B C", TRUE, 6},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HanoiMoveList) list = hanoi_move_list_new();
    HanoiFrames frames = hanoi_frames_make(3);
    const char *text = cases[i].text;

    g_test_message("%s", text);
    cases[i].read((HanoiSpan){text, strchr(text, '\0')}, cases[i].option, &frames);
    g_assert_cmpuint(hanoi_frames_read(&frames, list), ==, 2);
    hanoi_frames_clear(&frames);
    assert_position(&list->shown, "3,2,1//");
    g_assert_cmpuint(list->moves->len, ==, 1);

    const HanoiListedMove listed = g_array_index(list->moves, HanoiListedMove, 0);

    g_assert_true(hanoi_move_equal(listed.move, (HanoiMove){1, 0, 2}));
    g_assert_cmpuint(listed.line, ==, cases[i].line);
  }
}

static void
test_rows_of_moves_are_no_positions(void)
{
  const char *text = "[[1, 2], [1, 3], [2, 3]]\n1 1 2\n2 1 3\n1 2 3\n";

  for (guint way = 0; way < 4; way++) {
    g_autoptr(HanoiMoveList) list = hanoi_move_list_new();
    HanoiFrames frames = hanoi_frames_make(3);

    list->reading.form = way < 2 ? HANOI_FORM_STACKS : HANOI_FORM_PICTURES;
    (way < 2 ? hanoi_stacks_read : hanoi_pictures_read)((HanoiSpan){text, strchr(text, '\0')},
                                                        way % 2 == 1, &frames);
    g_assert_cmpuint(hanoi_frames_read(&frames, list), ==, 0);
    hanoi_frames_clear(&frames);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/frames/two-positions-make-a-move", test_two_positions_make_a_move);
  g_test_add_func("/frames/rows-of-moves-are-no-positions", test_rows_of_moves_are_no_positions);
  return g_test_run();
}
