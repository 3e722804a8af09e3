#include "promise.h"

#include "hanoi-preferences.h"
#include "kept-folder.h"

static GArray *of_closed_windows; /* Shadow */

static GArray *
new_shadows(void)
{
  GArray *shadows = g_array_new(FALSE, FALSE, sizeof(Shadow));

  g_array_set_clear_func(shadows, (GDestroyNotify) shadow_clear);
  return shadows;
}

static gboolean
is_remembering(void)
{
  return g_settings_get_boolean(hanoi_preferences_get(), "keep-games");
}

static void
drop_unpromised(GArray *shadows)
{
  for (guint i = shadows->len; i > 0 && !is_remembering(); i--)
    if (g_array_index(shadows, Shadow, i - 1).history->len / 2 < 16)
      g_array_remove_index(shadows, i - 1);
}

gboolean
promise_must_ask(const Seat *seat)
{
  g_autoptr(GArray) shadows = new_shadows();

  seat_list_unfinished(seat, shadows);
  drop_unpromised(shadows);
  return shadows->len > 0 && !is_remembering();
}

void
promise_follow_preference(void)
{
  if (!of_closed_windows)
    of_closed_windows = new_shadows();
  drop_unpromised(of_closed_windows);
}

void
promise_note_closing(const Seat *seat)
{
  seat_list_unfinished(seat, of_closed_windows);
  drop_unpromised(of_closed_windows);
}

static int
compare_lines(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *) a, *(char *const *) b);
}

static char *
join_sorted(GPtrArray *lines)
{
  g_ptr_array_sort(lines, compare_lines);
  g_ptr_array_add(lines, NULL);
  return g_strjoinv("\n", (char **) lines->pdata);
}

char *
promise_list_games(GPtrArray *seats)
{
  g_autoptr(GArray) shadows = new_shadows();
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < seats->len; i++)
    seat_list_unfinished(seats->pdata[i], shadows);
  drop_unpromised(shadows);
  for (guint i = 0; i < shadows->len; i++)
    g_ptr_array_add(lines, shadow_describe(&g_array_index(shadows, Shadow, i)));
  for (guint i = 0; i < of_closed_windows->len; i++)
    g_ptr_array_add(lines, shadow_describe(&g_array_index(of_closed_windows, Shadow, i)));
  return join_sorted(lines);
}

static void
add_games_of_file(const char *path, GPtrArray *lines)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();

  /* It may have gone just now. */
  g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);

  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);

  for (char **group = groups; *group; group++) {
    g_autofree char *puzzle = g_key_file_get_value(keys, *group, "Puzzle", NULL);
    g_autofree char *moves = g_key_file_get_value(keys, *group, "Moves", NULL);
    g_autofree char *played = g_key_file_get_value(keys, *group, "Played", NULL);

    if (puzzle)
      g_ptr_array_add(lines, g_strjoin(" | ", puzzle, moves, played, NULL));
  }
}

char *
promise_list_games_on_disk(void)
{
  g_autoptr(GPtrArray) paths = list_kept(".ini");
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < paths->len; i++)
    add_games_of_file(paths->pdata[i], lines);
  return join_sorted(lines);
}
