/* The plan and its sentences, against a search that shares nothing with the solver. */
#include "hanoi-plan-text.h"
#include "notation.h"

#define MOST_DISCS 6

/* A position's code has each disc's peg as a digit, disc 1 lowest. */
static guint
code_of(const HanoiPosition *position)
{
  guint code = 0;

  for (guint disc = position->n_discs; disc >= 1; disc--)
    code = code * position->n_pegs + hanoi_position_peg_of(position, disc);
  return code;
}

static HanoiPosition
position_of(guint code, guint n_pegs, guint n_discs)
{
  HanoiPosition position = {.n_pegs = n_pegs, .n_discs = n_discs};

  for (guint disc = 0; disc < n_discs; disc++, code /= n_pegs)
    position.stacks[code % n_pegs] |= 1U << disc;
  return position;
}

static gboolean
may_move(const HanoiRules *rules, const HanoiPosition *position, HanoiMove move)
{
  const guint64 disc = 1U << (move.disc - 1);

  return rules->allowed[move.from][move.to] && (position->stacks[move.from] & disc) &&
         !((position->stacks[move.from] | position->stacks[move.to]) & (disc - 1));
}

/* One more than each position's distance from the goal, by its code. */
static guint *
search(const HanoiPuzzle *puzzle, guint n_positions)
{
  const guint n_pegs = puzzle->rules->n_pegs;
  guint *marks = g_new0(guint, n_positions);
  g_autofree guint *queue = g_new(guint, n_positions);
  guint queued = 1;

  queue[0] = code_of(&puzzle->goal);
  marks[queue[0]] = 1;
  for (guint next = 0; next < queued; next++) {
    const HanoiPosition after = position_of(queue[next], n_pegs, puzzle->goal.n_discs);

    for (guint i = 0; i < after.n_discs * n_pegs; i++) {
      const guint disc = i / n_pegs + 1;
      const HanoiMove move = {disc, i % n_pegs, hanoi_position_peg_of(&after, disc)};
      HanoiPosition before = after;

      if (move.from == move.to)
        continue;
      hanoi_position_apply(&before, hanoi_move_reverse(move));
      if (may_move(puzzle->rules, &before, move) && marks[code_of(&before)] == 0) {
        marks[code_of(&before)] = marks[queue[next]] + 1;
        queue[queued++] = code_of(&before);
      }
    }
  }
  g_assert_cmpuint(queued, ==, n_positions);
  return marks;
}

/* @hints holds each position's hint, and following them is a shortest way. */
static void
check_plan(const HanoiSolver *solver, const HanoiPosition *position, const HanoiMove *hints,
           guint length)
{
  HanoiPlanLevel level;
  guint depth = 0;

  for (; length > 0; depth++) {
    HanoiPosition walked = *position;
    HanoiPlanLevel expected = {.before = *position};
    guint n_moves[MOST_DISCS + 1] = {0};

    for (guint i = 0, end = length; i < end; i++) {
      const HanoiMove move = hints[code_of(&walked)];

      n_moves[move.disc]++;
      if (move.disc > expected.move.disc) {
        expected = (HanoiPlanLevel){.before = walked, .move = move, .is_last = i == 0};
        length = i;
      }
      hanoi_position_apply(&walked, move);
    }
    g_assert_true(hanoi_plan_find_level(solver, position, depth, &level));
    g_assert_true(hanoi_move_equal(level.move, expected.move));
    g_assert_true(hanoi_position_equal(&level.before, &expected.before));
    g_assert_cmpint(level.is_last, ==, expected.is_last);

    /* A stop is called final just if the disc stays there until the level above is reached. */
    g_assert_cmpuint(level.place, ==, hanoi_position_peg_of(&walked, level.move.disc));
    g_assert_cmpint(level.stop == HANOI_STOP_FINAL, ==, n_moves[level.move.disc] == 1);
    g_assert_cmpint(level.is_last, ==, hanoi_move_equal(level.move, hints[code_of(position)]));
  }
  g_assert_false(hanoi_plan_find_level(solver, position, depth, &level));
}

static void
check_every_position(const HanoiPuzzle *puzzle, guint n_positions)
{
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(puzzle);
  g_autofree guint *marks = search(puzzle, n_positions);
  g_autofree HanoiMove *hints = g_new0(HanoiMove, n_positions);

  for (guint code = 0; code < n_positions; code++) {
    HanoiPosition position = position_of(code, puzzle->goal.n_pegs, puzzle->goal.n_discs);

    if (marks[code] == 1)
      continue;
    g_assert_true(hanoi_solver_next_move(solver, &position, &hints[code]));
    g_assert_true(may_move(puzzle->rules, &position, hints[code]));
    hanoi_position_apply(&position, hints[code]);
    g_assert_cmpuint(marks[code_of(&position)], ==, marks[code] - 1);
  }
  for (guint code = 0; code < n_positions; code++) {
    const HanoiPosition position = position_of(code, puzzle->goal.n_pegs, puzzle->goal.n_discs);

    check_plan(solver, &position, hints, marks[code] - 1);
  }
}

static void
test_every_position(gconstpointer rules_pointer)
{
  const HanoiRules *rules = rules_pointer;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint n_discs = 1, n_positions = 1; n_discs <= MOST_DISCS; n_discs++) {
    HanoiPuzzle puzzle = hanoi_puzzle_tower(rules, n_discs);

    n_positions *= rules->n_pegs;
    check_every_position(&puzzle, n_positions);

    /* Other goals: fewer of them where there are many positions. */
    for (guint i = 0; i < MIN(8, 1500 / n_positions); i++) {
      puzzle.goal =
          position_of(g_rand_int_range(rand, 0, (gint32) n_positions), rules->n_pegs, n_discs);
      check_every_position(&puzzle, n_positions);
    }
  }
}

/* The levels from the start of @puzzle, one to a line. */
static char *
recite(HanoiRulesId id, const char *puzzle, HanoiSpeech speech)
{
  g_autoptr(HanoiSolver) solver = solver_from(id, puzzle);
  const HanoiPosition *start = &hanoi_solver_get_puzzle(solver)->start;
  GString *text = g_string_new(NULL);
  HanoiPlanLevel level;

  for (guint depth = 0; hanoi_plan_find_level(solver, start, depth, &level); depth++) {
    g_autofree char *sentence = hanoi_plan_describe(&level, speech);

    g_string_append_printf(text, "%s\n", sentence);
  }
  return g_string_free(text, FALSE);
}

static void
test_sentences(void)
{
  assert_text(recite(HANOI_RULES_CLASSIC, "4,3,2,1//", HANOI_SPEECH_FULL),
              "Disc 4 must go to peg 3. So discs 1 to 3 must first gather on peg 2.\n"
              "Disc 3 must go to peg 2. So discs 1 and 2 must first gather on peg 3.\n"
              "Disc 2 must go to peg 3. So disc 1 must first go to peg 2.\n"
              "Disc 1 must go to peg 2. It can move there now.\n");
  assert_text(recite(HANOI_RULES_CLASSIC, "4,2/3/5,1", HANOI_SPEECH_FULL),
              "Disc 4 must go to peg 3. So discs 1 to 3 must first gather on peg 2.\n"
              "Disc 2 must go to peg 2. It can move there now.\n");
  assert_text(recite(HANOI_RULES_ADJACENT, "2,1//", HANOI_SPEECH_FULL),
              "Disc 2 cannot go straight to peg 3, so it passes through peg 2. "
              "So disc 1 must first go to peg 3.\n"
              "Disc 1 cannot go straight to peg 3, so it passes through peg 2. "
              "It can move there now.\n");
  assert_text(recite(HANOI_RULES_FOUR_PEGS, "4,1/3/2/", HANOI_SPEECH_FULL),
              "Disc 4 must go to peg 4. So discs 1 to 3 must not be on peg 1 or peg 4.\n"
              "Disc 1 must go to peg 2. It can move there now.\n");
  assert_text(recite(HANOI_RULES_FOUR_PEGS, "3,1/2//", HANOI_SPEECH_FULL),
              "Disc 3 must go to peg 4. So discs 1 and 2 must not be on peg 1 or peg 4.\n"
              "Disc 1 must go to peg 3. It can move there now.\n");
  assert_text(recite(HANOI_RULES_FOUR_PEGS, "2///1", HANOI_SPEECH_FULL),
              "Disc 2 must go to peg 4. So disc 1 must not be on peg 1 or peg 4.\n"
              "Disc 1 must go to peg 2. It can move there now.\n");
  assert_text(recite(HANOI_RULES_CLASSIC, "2,1//", HANOI_SPEECH_BRIEF),
              "Aim: 2 to 3. First 1 to 2.\nNow 1 to 2.\n");
  assert_text(recite(HANOI_RULES_FOUR_PEGS, "2///1", HANOI_SPEECH_BRIEF),
              "Aim: 2 to 4. First clear pegs 1 and 4.\nNow 1 to 2.\n");
  assert_text(recite(HANOI_RULES_CLASSIC, "//2,1", HANOI_SPEECH_FULL), "");
}

static void
test_stepping_aside(void)
{
  HanoiPuzzle puzzle;
  HanoiPlanLevel level;

  g_assert_true(hanoi_puzzle_parse("3/2,1/ to 2,1/3/", &puzzle, NULL));

  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

  g_assert_true(hanoi_plan_find_level(solver, &puzzle.start, 0, &level));
  assert_text(hanoi_plan_describe(&level, HANOI_SPEECH_FULL),
              "On its way to peg 2, disc 3 steps aside to peg 3 to make room for smaller discs. "
              "It can move there now.");
  assert_text(hanoi_plan_describe(&level, HANOI_SPEECH_BRIEF), "Now 3 to 3. Later to 2.");

  g_assert_true(hanoi_puzzle_parse("4,1/3,2/ to 3,2,1/4/", &puzzle, NULL));

  g_autoptr(HanoiSolver) larger = hanoi_solver_new(&puzzle);

  g_assert_true(hanoi_plan_find_level(larger, &puzzle.start, 0, &level));
  assert_text(hanoi_plan_describe(&level, HANOI_SPEECH_BRIEF),
              "Aim: 4 to 3. Later to 2. First smaller discs to 2.");
}

static void
test_what_the_board_shows(void)
{
  g_autoptr(HanoiSolver) solver = solver_from(HANOI_RULES_CLASSIC, "4,2/3/1");
  const HanoiPosition *start = &hanoi_solver_get_puzzle(solver)->start;
  HanoiPlanLevel level;
  HanoiPosition target;

  g_assert_true(hanoi_plan_find_level(solver, start, 0, &level));
  target = hanoi_plan_level_get_target(&level);
  g_assert_cmpuint(hanoi_plan_level_get_discs(&level), ==, 1 | 2 | 4);
  assert_position(&target, "4/3,2,1/");

  g_assert_true(hanoi_plan_find_level(solver, start, 1, &level));
  target = hanoi_plan_level_get_target(&level);
  g_assert_cmpuint(hanoi_plan_level_get_discs(&level), ==, 2);
  assert_position(&target, "4/3,2/1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    g_autofree char *path = g_strconcat("/plan/every-position/", hanoi_rules_get(id)->key, NULL);

    g_test_add_data_func(path, hanoi_rules_get(id), test_every_position);
  }
  g_test_add_func("/plan/sentences", test_sentences);
  g_test_add_func("/plan/stepping-aside", test_stepping_aside);
  g_test_add_func("/plan/what-the-board-shows", test_what_the_board_shows);
  return g_test_run();
}
