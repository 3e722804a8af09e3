/* The marks in the book. */
#include "hanoi-config.h"
#include "hanoi-progress.h"
#include "playing.h"

static GSettings *settings;

static const HanoiBookEntry *
get_entry(guint index)
{
  guint n_chapters = 0;

  return &hanoi_book_get_chapters(&n_chapters)->entries[index];
}

static void
solve(HanoiProgress *progress, const HanoiBookEntry *entry, gboolean is_perfect)
{
  g_autoptr(HanoiGame) game = hanoi_game_new();

  hanoi_progress_watch(progress, game);
  start_at(game, HANOI_RULES_CLASSIC, entry->line);
  if (!is_perfect) {
    const guint peg = hanoi_position_peg_of(hanoi_game_get_position(game), 1);
    const guint other = peg == 1 ? 0 : 1;

    play_moves(game, (char[]){(char) ('1' + peg), (char) ('1' + other), (char) ('1' + other),
                              (char) ('1' + peg), '\0'});
  }
  while (!hanoi_game_get_finished(game)) {
    hanoi_game_hint(game);
    hanoi_game_choose_peg(game, hanoi_game_get_hint_peg(game));
  }
}

static HanoiMark
get_mark_at_next_launch(const HanoiBookEntry *entry)
{
  g_autoptr(HanoiProgress) progress = hanoi_progress_new(settings);

  return hanoi_progress_get_mark(progress, entry);
}

static void
test_a_mark_only_gets_better(void)
{
  g_autoptr(HanoiProgress) progress = hanoi_progress_new(settings);
  const HanoiBookEntry *entry = get_entry(1);

  g_assert_cmpint(hanoi_progress_get_mark(progress, entry), ==, HANOI_MARK_NONE);
  solve(progress, entry, FALSE);
  g_assert_cmpint(hanoi_progress_get_mark(progress, entry), ==, HANOI_MARK_SOLVED);
  solve(progress, entry, TRUE);
  solve(progress, entry, FALSE);
  g_assert_cmpint(hanoi_progress_get_mark(progress, entry), ==, HANOI_MARK_PERFECT);
  g_assert_cmpint(hanoi_progress_get_mark(progress, get_entry(0)), ==, HANOI_MARK_NONE);
  g_assert_null(g_settings_get_user_value(settings, "solved-puzzles"));
  g_assert_null(g_settings_get_user_value(settings, "last-puzzle"));
}

static void
test_marks_are_stored_only_while_remembered(void)
{
  g_autoptr(HanoiProgress) progress = hanoi_progress_new(settings);
  g_autoptr(HanoiProgress) other_login = hanoi_progress_new(settings);

  solve(progress, get_entry(0), TRUE);
  g_settings_set_boolean(settings, "keep-games", TRUE);
  solve(other_login, get_entry(1), FALSE);
  solve(progress, get_entry(0), TRUE);
  g_assert_cmpint(get_mark_at_next_launch(get_entry(0)), ==, HANOI_MARK_PERFECT);
  g_assert_cmpint(get_mark_at_next_launch(get_entry(1)), ==, HANOI_MARK_SOLVED);

  g_settings_reset(settings, "keep-games");
  g_assert_null(g_settings_get_user_value(settings, "solved-puzzles"));
  g_assert_null(g_settings_get_user_value(settings, "last-puzzle"));
  g_assert_cmpint(hanoi_progress_get_mark(progress, get_entry(0)), ==, HANOI_MARK_PERFECT);
}

static void
test_no_stored_puzzle_locks_a_player_out(void)
{
  static const char *const texts[] = {"nonsense", "//2,1", "11,10,9,8,7,6,5,4,3,2,1//"};
  g_autoptr(HanoiProgress) progress = hanoi_progress_new(settings);

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_settings_set_string(settings, "last-puzzle", texts[i]);
    g_assert_null(hanoi_progress_get_last_puzzle(progress).rules);
  }
  g_settings_reset(settings, "last-puzzle");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  settings = g_settings_new(HANOI_APP_ID);
  g_test_add_func("/progress/only-better", test_a_mark_only_gets_better);
  g_test_add_func("/progress/only-while-remembered", test_marks_are_stored_only_while_remembered);
  g_test_add_func("/progress/bad-puzzle", test_no_stored_puzzle_locks_a_player_out);
  return g_test_run();
}
