#include "hanoi-book.h"
#include "notation.h"

/* What a puzzle's idea claims. A field that is left out claims nothing. The minimums are from a
 * separate breadth-first search. */
typedef struct {
  const char *key;
  guint minimum;
  guint n_ways;      /* how many shortest ways there are */
  guint straight;    /* the fewest moves if the largest disc moves only once */
  const char *first; /* every shortest way begins with these two pegs */
  const char *via;   /* every shortest way passes one of these positions */
  const char *turns; /* how often each disc moves on every shortest way, from disc 1; "?" is any */
  void (*prove)(const HanoiPuzzle *puzzle);
} Claim;

static guint
minimum_of(const HanoiRules *rules, HanoiPosition start, HanoiPosition goal)
{
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&(HanoiPuzzle){rules, start, goal});

  return hanoi_solver_get_minimum(solver);
}

static guint
count_positions(const HanoiPuzzle *puzzle)
{
  guint count = 1;

  for (guint disc = 1; disc <= puzzle->start.n_discs; disc++)
    count *= puzzle->rules->n_pegs;
  return count;
}

static void
no_start_is_farther(const HanoiPuzzle *puzzle)
{
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(puzzle);

  for (guint number = 0; number < count_positions(puzzle); number++) {
    HanoiPosition position = hanoi_position_tower(3, puzzle->start.n_discs, 0);

    for (guint disc = 1, digits = number; disc <= position.n_discs; disc++, digits /= 3)
      hanoi_position_apply(&position, (HanoiMove){disc, 0, digits % 3});
    g_assert_cmpuint(hanoi_solver_distance(solver, &position), <=,
                     hanoi_solver_get_minimum(solver));
  }
}

static void
one_disc_differs(const HanoiPuzzle *puzzle)
{
  guint n_different = 0;

  for (guint disc = 1; disc <= puzzle->start.n_discs; disc++)
    n_different +=
        hanoi_position_peg_of(&puzzle->start, disc) != hanoi_position_peg_of(&puzzle->goal, disc);
  g_assert_cmpuint(n_different, ==, 1);
}

static void
the_goal_is_a_mirror_image(const HanoiPuzzle *puzzle)
{
  const guint last = puzzle->rules->n_pegs - 1;

  for (guint peg = 0; peg <= last; peg++)
    g_assert_cmpuint(puzzle->start.stacks[peg], ==, puzzle->goal.stacks[last - peg]);
}

static void
every_peg_is_taken_and_changes(const HanoiPuzzle *puzzle)
{
  for (guint peg = 0; peg < puzzle->rules->n_pegs; peg++) {
    g_assert_cmpuint(hanoi_position_height(&puzzle->start, peg), ==, 1);
    g_assert_cmpuint(puzzle->start.stacks[peg], !=, puzzle->goal.stacks[peg]);
  }
}

/* A shortest way never comes to a position twice. */
static void
every_position_is_passed(const HanoiPuzzle *puzzle)
{
  g_assert_cmpuint(minimum_of(puzzle->rules, puzzle->start, puzzle->goal) + 1, ==,
                   count_positions(puzzle));
}

static void
one_move_led_here(const HanoiPuzzle *puzzle)
{
  g_assert_cmpuint(minimum_of(puzzle->rules, puzzle->goal, puzzle->start), ==, 1);
}

static void
three_pegs_take_127(const HanoiPuzzle *puzzle)
{
  g_autoptr(HanoiSolver) classic = solver_for(HANOI_RULES_CLASSIC, puzzle->start.n_discs);

  g_assert_cmpuint(hanoi_solver_get_minimum(classic), ==, 127);
}

static const Claim claims[] = {
    {"cherry-on-top", 1, .turns = "1 0 0"},
    {"two-friends", 3, .via = "2/1/"},
    {"next-door", 7, .via = "3//2,1"},
    {"halfway-home", 7, .turns = "4 2 1 0"},
    {"so-near", 15, .via = "4/3,2,1/", .prove = one_disc_differs},
    {"heads-or-tails", 31, .first = "12"},

    {"bedtime", 2, .first = "23", .turns = "1 1 0"},
    {"too-early", 5, .first = "32"},
    {"missing-tooth", 7, .turns = "4 2 1 0 0"},
    {"zip-it-up", 11, .via = "4/3,2,1/"},
    {"what-a-mess", 31, .prove = no_start_is_farther},
    {"think-backwards", 36, .first = "12", .via = "6/5,4,3,2,1/"},

    {"staircase", 2, .turns = "1 1 0"},
    {"change-ends", 3, .turns = "2 0 1"},
    {"odd-and-even", 11, .via = "/3,2,1/4"},
    {"trading-places", 11, .via = "4/3,2,1/", .prove = the_goal_is_a_mirror_image},
    {"merry-go-round", 21, .turns = "? ? ? 1 1"},
    {"spot-the-difference", 31, .turns = "16 8 4 2 1", .prove = one_disc_differs},

    {"after-you", 3, .n_ways = 2, .straight = 3},
    {"step-aside", 5, .straight = 7, .turns = "2 1 2"},
    {"polite-giant", 9, .straight = 15, .turns = "? ? ? 2"},
    {"two-roads", 12, .n_ways = 2, .straight = 12},
    {"by-a-whisker", 13, .straight = 14, .turns = "? ? ? 2"},
    {"looking-glass", 27, .straight = 29, .prove = the_goal_is_a_mirror_image},

    {"stepping-stone", 2, .via = "/1/3,2"},
    {"to-and-fro", 8, .turns = "6 2"},
    {"roundabout", 5, .via = "1/2/"},
    {"dizzy", 15, .turns = "10 ? 1"},
    {"grand-tour", 26, .prove = every_position_is_passed},
    {"missed-the-stop", 17, .prove = one_move_led_here},

    {"room-for-all", 5, .via = "3/2/1/ 3/1/2/"},
    {"musical-chairs", 6, .prove = every_peg_is_taken_and_changes},
    {"fair-shares", 9, .n_ways = 1},
    {"parking", 17, .via = "6/3,2,1/5,4/ 6/5,4/3,2,1/"},
    {"skyscraper", 19, .prove = three_pegs_take_127},
    {"traffic-jam", 11, .turns = "? ? ? ? ? 2"},
};

/* Plays @way by the rules, and holds it to the claim. */
static void
check_way(const Claim *claim, const HanoiPuzzle *puzzle, const HanoiMove *way)
{
  g_auto(GStrv) stops = g_strsplit(claim->via ? claim->via : "", " ", -1);
  g_auto(GStrv) turns = g_strsplit(claim->turns ? claim->turns : "", " ", -1);
  guint n_turns[HANOI_MAX_DISCS] = {0};
  HanoiPosition position = puzzle->start;
  gboolean has_passed = FALSE;

  for (guint i = 0; i < claim->minimum; i++) {
    hanoi_position_apply(&position, way[i]);
    n_turns[way[i].disc - 1]++;

    g_autofree char *text = hanoi_position_to_string(&position);

    has_passed |= g_strv_contains((const char *const *) stops, text);
  }
  g_assert_true(hanoi_position_equal(&position, &puzzle->goal));
  g_assert_true(has_passed || !claim->via);
  if (claim->first)
    assert_text(g_strdup_printf("%u%u", way->from + 1U, way->to + 1U), claim->first);
  for (guint i = 0; turns[i]; i++)
    if (*turns[i] != '?')
      assert_text(g_strdup_printf("%u", n_turns[i]), turns[i]);
}

/* Checks every shortest way that begins with the @n_made moves in @way, and counts them. */
static guint
check_ways(const Claim *claim, const HanoiSolver *solver, HanoiPosition position, HanoiMove *way,
           guint n_made)
{
  const HanoiPuzzle *puzzle = hanoi_solver_get_puzzle(solver);
  guint n_ways = 0;

  if (n_made == claim->minimum) {
    check_way(claim, puzzle, way);
    return 1;
  }
  for (guint from = 0; from < position.n_pegs; from++) {
    for (guint to = 0; to < position.n_pegs; to++) {
      HanoiPosition next = position;

      if (hanoi_rules_check(puzzle->rules, &position, from, to) != HANOI_LEGAL)
        continue;
      way[n_made] = (HanoiMove){hanoi_position_top(&position, from), from, to};
      hanoi_position_apply(&next, way[n_made]);
      if (hanoi_solver_distance(solver, &next) == claim->minimum - n_made - 1)
        n_ways += check_ways(claim, solver, next, way, n_made + 1);
    }
  }
  return n_ways;
}

/* On three pegs the largest disc goes straight to its place only while all others are on the third
 * peg. */
static guint
count_straight_way(const HanoiPuzzle *puzzle)
{
  const guint largest = puzzle->start.n_discs;
  const guint from = hanoi_position_peg_of(&puzzle->start, largest);
  const guint to = hanoi_position_peg_of(&puzzle->goal, largest);
  const guint spare = 3 - from - to;
  HanoiPosition before = hanoi_position_tower(3, largest, spare);
  HanoiPosition after = before;

  hanoi_position_apply(&before, (HanoiMove){largest, spare, from});
  hanoi_position_apply(&after, (HanoiMove){largest, spare, to});
  return minimum_of(puzzle->rules, puzzle->start, before) + 1 +
         minimum_of(puzzle->rules, after, puzzle->goal);
}

static const Claim *
find_claim(const HanoiBookEntry *entry)
{
  for (guint i = 0; i < G_N_ELEMENTS(claims); i++)
    if (g_str_equal(claims[i].key, entry->key))
      return &claims[i];
  g_error("Nothing proves the idea of %s", entry->key);
}

static void
test_idea(gconstpointer entry)
{
  const Claim *claim = find_claim(entry);
  const HanoiPuzzle puzzle = hanoi_book_puzzle_of(entry);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);
  g_autofree HanoiMove *way = g_new0(HanoiMove, claim->minimum);

  g_assert_cmpuint(hanoi_solver_get_minimum(solver), ==, claim->minimum);

  const guint n_ways = check_ways(claim, solver, puzzle.start, way, 0);

  g_assert_cmpuint(n_ways, >, 0);
  if (claim->n_ways)
    g_assert_cmpuint(n_ways, ==, claim->n_ways);
  if (claim->straight)
    g_assert_cmpuint(count_straight_way(&puzzle), ==, claim->straight);
  if (claim->prove)
    claim->prove(&puzzle);
}

static void
test_chapters_begin_gently(void)
{
  guint n_chapters;
  const HanoiBookChapter *chapters = hanoi_book_get_chapters(&n_chapters);

  for (const HanoiBookChapter *chapter = chapters; chapter < chapters + n_chapters; chapter++) {
    for (guint i = 0; i < chapter->n_entries; i++) {
      const HanoiPuzzle puzzle = hanoi_book_puzzle_of(&chapter->entries[i]);

      g_assert_true(hanoi_book_chapter_of(&chapter->entries[i]) == chapter);
      g_assert_cmpuint(minimum_of(puzzle.rules, puzzle.start, puzzle.goal), <=, i == 0 ? 5 : 40);
    }
  }
}

static const HanoiBookEntry *
first_entry(void)
{
  guint n_chapters;

  return hanoi_book_get_chapters(&n_chapters)->entries;
}

static void
test_every_puzzle_is_found_once(void)
{
  g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

  for (const HanoiBookEntry *entry = first_entry(); entry; entry = hanoi_book_next(entry)) {
    const HanoiPuzzle puzzle = hanoi_book_puzzle_of(entry);

    g_assert_true(hanoi_book_find(&puzzle) == entry);
    g_assert_true(g_hash_table_add(keys, (char *) entry->key));
    g_assert_true(g_hash_table_add(names, (char *) entry->name));
  }

  /* Players' marks are stored under the keys, so none may go. */
  g_assert_cmpuint(g_hash_table_size(keys), ==, G_N_ELEMENTS(claims));
}

static void
test_the_size_buttons_towers_are_left_out(void)
{
  for (guint n_discs = 3; n_discs <= 10; n_discs++) {
    const HanoiPuzzle tower = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), n_discs);

    g_assert_null(hanoi_book_find(&tower));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const HanoiBookEntry *entry = first_entry(); entry; entry = hanoi_book_next(entry)) {
    g_autofree char *path = g_strconcat("/book/idea/", entry->key, NULL);

    g_test_add_data_func(path, entry, test_idea);
  }
  g_test_add_func("/book/chapters-begin-gently", test_chapters_begin_gently);
  g_test_add_func("/book/every-puzzle-is-found-once", test_every_puzzle_is_found_once);
  g_test_add_func("/book/plain-towers-are-left-out", test_the_size_buttons_towers_are_left_out);
  return g_test_run();
}
