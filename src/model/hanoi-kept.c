#include "hanoi-kept.h"

#include <glib/gi18n.h>

#include "hanoi-game.h"

#define FORMAT 1
#define HEADING "Kept games"
#define SUFFIX ".ini"

static char *
find_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "hanoi", "kept", NULL);
}

static int
compare_paths(gconstpointer a, gconstpointer b)
{
  return strcmp(g_file_peek_path(*(GFile **) a), g_file_peek_path(*(GFile **) b));
}

GPtrArray *
hanoi_kept_list(void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *folder = find_folder();
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);

  for (const char *name = NULL; names && (name = g_dir_read_name(names));)
    if (g_str_has_suffix(name, SUFFIX))
      g_ptr_array_add(files, g_file_new_build_filename(folder, name, NULL));
  g_ptr_array_sort(files, compare_paths);
  return files;
}

GFile *
hanoi_kept_new_file(void)
{
  g_autofree char *folder = find_folder();
  g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT SUFFIX, g_get_real_time());

  return g_file_new_build_filename(folder, name, NULL);
}

static void
write_game(GKeyFile *keys, const char *group, const HanoiRecord *record)
{
  g_autofree char *puzzle = hanoi_puzzle_to_string(&record->puzzle);
  g_autofree int *moves = g_new(int, record->moves->len);

  for (guint i = 0; i < record->moves->len; i++) {
    const HanoiMove move = hanoi_record_get_moves(record)[i];

    moves[i] = 10 * (move.from + 1) + move.to + 1;
  }
  g_key_file_set_string(keys, group, "Puzzle", puzzle);
  g_key_file_set_integer_list(keys, group, "Moves", moves, record->moves->len);
  g_key_file_set_uint64(keys, group, "Played", record->n_played);
  g_key_file_set_uint64(keys, group, "Undone", record->moves->len - record->n_played);
}

char *
hanoi_kept_to_string(GPtrArray *records)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();

  g_key_file_set_integer(keys, HEADING, "Format", FORMAT);
  g_key_file_set_uint64(keys, HEADING, "Games", records->len);
  for (guint i = 0; i < records->len; i++) {
    g_autofree char *group = g_strdup_printf("Game %u", i + 1);

    write_game(keys, group, records->pdata[i]);
  }
  return g_key_file_to_data(keys, NULL, NULL);
}

/* The two counts give away a file that was cut short. */
static HanoiRecord *
read_game(GKeyFile *keys, const char *group)
{
  gsize n_moves = 0;
  g_autofree char *text = g_key_file_get_string(keys, group, "Puzzle", NULL);
  g_autofree int *moves = g_key_file_get_integer_list(keys, group, "Moves", &n_moves, NULL);
  const guint64 n_played = g_key_file_get_uint64(keys, group, "Played", NULL);
  const guint64 n_undone = g_key_file_get_uint64(keys, group, "Undone", NULL);
  HanoiPuzzle puzzle;

  if (!text || !moves || n_played > n_moves || n_undone != n_moves - n_played ||
      !hanoi_puzzle_parse(text, &puzzle, NULL) || puzzle.start.n_discs > HANOI_MAX_GAME_DISCS)
    return NULL;

  g_autoptr(HanoiRecord) record = hanoi_record_new(&puzzle, NULL, 0);
  HanoiPosition position = puzzle.start;

  for (gsize i = 0; i < n_moves; i++) {
    const guint from = moves[i] / 10 - 1;
    const guint to = moves[i] % 10 - 1;

    if (MAX(from, to) >= position.n_pegs ||
        hanoi_rules_check(puzzle.rules, &position, from, to) != HANOI_LEGAL)
      return NULL;

    const HanoiMove move = {hanoi_position_top(&position, from), from, to};

    hanoi_position_apply(&position, move);
    g_array_append_val(record->moves, move);
  }
  record->n_played = n_played;
  return g_steal_pointer(&record);
}

static GPtrArray *
refuse(GError **error, const char *cause)
{
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return NULL;
}

GPtrArray *
hanoi_kept_read(GFile *file, GError **error)
{
  const char *damaged = _("The file is damaged.");
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) cause = NULL;
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_record_free);

  if (!g_key_file_load_from_file(keys, g_file_peek_path(file), G_KEY_FILE_NONE, &cause))
    return refuse(error, cause->domain == G_FILE_ERROR ? cause->message : damaged);
  if (g_key_file_get_integer(keys, HEADING, "Format", NULL) > FORMAT)
    return refuse(error, _("It was kept by a later version of the game."));

  do {
    g_autofree char *group = g_strdup_printf("Game %u", records->len + 1);
    HanoiRecord *record = read_game(keys, group);

    if (!record)
      return refuse(error, damaged);
    g_ptr_array_add(records, record);
  } while (records->len < g_key_file_get_uint64(keys, HEADING, "Games", NULL));
  return g_steal_pointer(&records);
}
