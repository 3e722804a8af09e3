#include "hanoi-kept.h"

#include <glib/gi18n.h>

#include "hanoi-game.h"

#define FORMAT 1
#define HEADING "Kept games"

HanoiKept *
hanoi_kept_new(void)
{
  HanoiKept *self = g_new0(HanoiKept, 1);

  self->records = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_record_free);
  return self;
}

void
hanoi_kept_free(HanoiKept *self)
{
  g_ptr_array_unref(self->records);
  g_free(self);
}

static void
write_puzzle(GKeyFile *keys, const char *group, const char *key, const HanoiPuzzle *puzzle)
{
  g_autofree char *text = hanoi_puzzle_to_string(puzzle);

  g_key_file_set_string(keys, group, key, text);
}

static void
write_game(GKeyFile *keys, const char *group, const HanoiRecord *record)
{
  g_autofree int *moves = g_new(int, record->moves->len);

  for (guint i = 0; i < record->moves->len; i++) {
    const HanoiMove move = hanoi_record_get_moves(record)[i];

    moves[i] = 10 * (move.from + 1) + move.to + 1;
  }
  write_puzzle(keys, group, "Puzzle", &record->puzzle);
  g_key_file_set_integer_list(keys, group, "Moves", moves, record->moves->len);
  g_key_file_set_uint64(keys, group, "Played", record->n_played);
  g_key_file_set_uint64(keys, group, "Undone", record->moves->len - record->n_played);
  if (record->n_saved > 0)
    g_key_file_set_uint64(keys, group, "Saved", record->n_saved);
}

char *
hanoi_kept_to_string(const HanoiKept *self)
{
  const GPtrArray *records = self->records;
  g_autoptr(GKeyFile) keys = g_key_file_new();

  g_key_file_set_integer(keys, HEADING, "Format", FORMAT);
  g_key_file_set_uint64(keys, HEADING, "Games", records->len);
  if (self->chosen.rules)
    write_puzzle(keys, HEADING, "Chosen", &self->chosen);
  for (guint i = 0; i < records->len; i++) {
    g_autofree char *group = g_strdup_printf("Game %u", i + 1);

    write_game(keys, group, records->pdata[i]);
  }
  return g_key_file_to_data(keys, NULL, NULL);
}

static gboolean
read_puzzle(GKeyFile *keys, const char *group, const char *key, HanoiPuzzle *puzzle)
{
  g_autofree char *text = g_key_file_get_string(keys, group, key, NULL);

  return text && hanoi_puzzle_parse(text, puzzle, NULL) &&
         puzzle->start.n_discs <= HANOI_MAX_GAME_DISCS;
}

/* The two counts give away a file that was cut short. */
static HanoiRecord *
read_game(GKeyFile *keys, const char *group)
{
  gsize n_moves = 0;
  g_autofree int *moves = g_key_file_get_integer_list(keys, group, "Moves", &n_moves, NULL);
  const guint64 n_played = g_key_file_get_uint64(keys, group, "Played", NULL);
  const guint64 n_undone = g_key_file_get_uint64(keys, group, "Undone", NULL);
  HanoiPuzzle puzzle;

  if (!moves || n_played > n_moves || n_undone != n_moves - n_played ||
      !read_puzzle(keys, group, "Puzzle", &puzzle))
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
  record->n_saved = MIN(g_key_file_get_uint64(keys, group, "Saved", NULL), n_moves);
  return g_steal_pointer(&record);
}

static HanoiKept *
refuse(GError **error, const char *cause)
{
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return NULL;
}

HanoiKept *
hanoi_kept_read(const char *path, GError **error)
{
  const char *damaged = _("The file is damaged.");
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) cause = NULL;
  g_autoptr(HanoiKept) self = hanoi_kept_new();
  GPtrArray *records = self->records;
  HanoiPuzzle chosen;

  if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, &cause))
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
  if (read_puzzle(keys, HEADING, "Chosen", &chosen))
    self->chosen = chosen;
  return g_steal_pointer(&self);
}
