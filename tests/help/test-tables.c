/* The guide's tables, replayed against the model. */
#include "hanoi-game.h"
#include "hanoi-key-table.h"
#include "playing.h"

static GStrv
find_all(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(GMatchInfo) match = NULL;

  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *found = g_match_info_fetch(match, 1);

    g_strv_builder_add(builder, found);
  }
  return g_strv_builder_end(builder);
}

/* Each row under the headings, as the markup of its cells. */
static GPtrArray *
read_rows(const char *page)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "..", "help", "C", page, NULL),
                                    &text, NULL, NULL));

  const char *body = strstr(text, "<tbody");
  g_auto(GStrv) lines = find_all("<tr>(.*?)</tr>", body ? body : text);

  for (char **line = lines; *line; line++)
    g_ptr_array_add(rows, find_all("<td><p>(.*?)</p></td>", *line));
  return rows;
}

static guint
number(const char *cell)
{
  guint64 value = 0;

  g_assert_true(g_ascii_string_to_unsigned(cell, 10, 1, G_MAXUINT, &value, NULL));
  return value;
}

/* Three cells, each with the discs of a peg. */
static void
assert_pegs(const HanoiPosition *position, char **cells)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s/%s/%s", cells[0], cells[1], cells[2]);
  g_string_replace(text, " ", "", 0);
  g_string_replace(text, "–", "", 0);
  assert_position(position, text->str);
}

static void
test_first_game(void)
{
  g_autoptr(GPtrArray) rows = read_rows("first-game.page");
  g_autoptr(HanoiGame) game = hanoi_game_new();

  start_tower(game, 3);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];

    hanoi_game_choose_peg(game, number(cells[2]) - 1);
    hanoi_game_choose_peg(game, number(cells[3]) - 1);
    g_assert_cmpuint(hanoi_game_get_moves(game), ==, number(cells[0]));
    g_assert_cmpuint(hanoi_record_get_moves(hanoi_game_get_record(game))[i].disc, ==,
                     number(cells[1]));

    assert_pegs(hanoi_game_get_position(game), cells + 4);
  }
  g_assert_true(hanoi_game_get_finished(game));
  g_assert_cmpuint(rows->len, ==, hanoi_game_get_minimum(game));
}

static void
test_minimums(void)
{
  g_autoptr(GPtrArray) rows = read_rows("strategy.page");
  g_autoptr(HanoiGame) game = hanoi_game_new();

  g_assert_cmpuint(rows->len, ==, 5);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];

    start_tower(game, number(cells[0]));
    hanoi_game_hint(game);
    g_assert_cmpuint(hanoi_game_get_minimum(game), ==, number(cells[1]));
    g_assert_cmpuint(hanoi_game_get_hint_peg(game) + 1, ==, number(cells[2]));
  }
}

static void
test_minimums_under_other_rules(void)
{
  g_autoptr(GPtrArray) rows = read_rows("other-rules.page");

  g_assert_cmpuint(rows->len, ==, HANOI_MAX_GAME_DISCS);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];

    g_assert_cmpuint(g_strv_length(cells), ==, 1 + HANOI_N_RULES);
    for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
      g_autoptr(HanoiSolver) solver = solver_for(id, number(cells[0]));

      g_assert_cmpuint(hanoi_solver_get_minimum(solver), ==, number(cells[1 + id]));
    }
  }
}

static void
test_typed_puzzles(void)
{
  g_autoptr(GPtrArray) rows = read_rows("other-starts.page");

  g_assert_cmpuint(rows->len, ==, 3);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];
    g_auto(GStrv) lines = find_all("<code>(.*)</code>", cells[0]);
    HanoiPuzzle puzzle;

    g_assert_true(hanoi_puzzle_parse(lines[0], &puzzle, NULL));

    g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

    g_assert_cmpuint(hanoi_solver_get_minimum(solver), ==, number(cells[2]));
  }
}

/* "<Control>z u" as the guide writes it. */
static char *
keys_as_markup(const char *accelerators)
{
  static const char *const spellings[][2] = {
      {"<Control>", "Ctrl|"}, {"<Shift>", "Shift|"}, {"<Alt>", "Alt|"},  {"Left", "←"},
      {"Right", "→"},         {"Return", "Enter"},   {"space", "Space"}, {"Escape", "Esc"},
      {"plus", "+"},          {"minus", "-"},        {"question", "?"},  {"comma", ","},
      {"bracketright", "]"},  {"bracketleft", "["},  {"_", " "},         {"|", "</key><key>"},
  };
  g_auto(GStrv) keys = g_strsplit(accelerators, " ", -1);

  for (char **key = keys; *key; key++) {
    g_autoptr(GString) text = g_string_new(*key);
    const gboolean is_sequence = **key == '<';

    if (text->len == 1 || text->str[text->len - 2] == '>')
      text->str[text->len - 1] = g_ascii_toupper(text->str[text->len - 1]);
    if (g_str_equal(*key, "Up") || g_str_equal(*key, "Down"))
      g_string_assign(text, **key == 'U' ? "↑" : "↓");
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++)
      g_string_replace(text, spellings[i][0], spellings[i][1], 0);
    g_free(*key);
    *key = g_strdup_printf(is_sequence ? "<keyseq><key>%s</key></keyseq>" : "<key>%s</key>",
                           text->str);
  }
  return g_strjoinv(", ", keys);
}

static void
test_keys(void)
{
  g_autoptr(GPtrArray) rows = read_rows("keys.page");
  guint n_keys = 0;
  const HanoiKey *keys = hanoi_key_table_get();

  while (keys[n_keys].title)
    n_keys++;

  g_assert_cmpuint(rows->len, ==, n_keys);
  for (guint i = 0; i < n_keys; i++) {
    char **cells = rows->pdata[i];

    g_assert_cmpstr(cells[0], ==, keys[i].title);
    assert_text(keys_as_markup(keys[i].accelerators), cells[1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/help/first-game", test_first_game);
  g_test_add_func("/help/minimums", test_minimums);
  g_test_add_func("/help/minimums-under-other-rules", test_minimums_under_other_rules);
  g_test_add_func("/help/typed-puzzles", test_typed_puzzles);
  g_test_add_func("/help/keys", test_keys);
  return g_test_run();
}
