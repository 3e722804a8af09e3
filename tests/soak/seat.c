#include "seat.h"

static void
clear_aside_game(gpointer game)
{
  shadow_clear(&((AsideGame *) game)->shadow);
}

static Shadow
shadow_of_puzzle(const HanoiPuzzle *puzzle)
{
  g_autofree char *start = hanoi_position_to_string(&puzzle->start);
  g_autofree char *goal = hanoi_position_to_string(&puzzle->goal);
  Shadow shadow = {0};

  shadow_start(&shadow, puzzle->rules->key, start, goal);
  return shadow;
}

static Shadow
shadow_of_record(const HanoiRecord *record)
{
  Shadow shadow = shadow_of_puzzle(&record->puzzle);

  for (guint i = 0; i < record->moves->len; i++) {
    const HanoiMove move = hanoi_record_get_moves(record)[i];

    g_byte_array_append(shadow.history, (guint8[]){move.from, move.to}, 2);
  }
  while (shadow.n_played < record->n_played)
    shadow_redo(&shadow);
  return shadow;
}

Seat *
seat_new(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);
  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(game);
  Seat *self = g_new(Seat, 1);

  *self = (Seat){.window = window,
                 .shadow = shadow_of_record(hanoi_game_get_record(game)),
                 .aside = g_array_new(FALSE, FALSE, sizeof(AsideGame)),
                 .trail = g_array_new(FALSE, FALSE, sizeof(GType))};
  g_array_set_clear_func(self->aside, clear_aside_game);
  for (guint i = 0; i < records->len; i++)
    if (records->pdata[i] != hanoi_game_get_record(game))
      g_array_append_vals(self->aside, &(AsideGame){shadow_of_record(records->pdata[i]), FALSE}, 1);
  seat_open_page(self, HANOI_TYPE_PLAY_PAGE);
  return self;
}

void
seat_free(Seat *self)
{
  shadow_clear(&self->shadow);
  g_array_unref(self->aside);
  g_array_unref(self->trail);
  g_free(self);
}

GType
seat_page(const Seat *self)
{
  return g_array_index(self->trail, GType, self->trail->len - 1);
}

void
seat_open_page(Seat *self, GType page)
{
  guint place = 0;

  while (place < self->trail->len && g_array_index(self->trail, GType, place) != page)
    place++;
  g_array_set_size(self->trail, place);
  g_array_append_val(self->trail, page);
}

void
seat_go_back(Seat *self)
{
  g_array_set_size(self->trail, self->trail->len - 1);
}

static gboolean
has_size_button(const Shadow *shadow)
{
  static const char *const towers[] = {"3,2,1//",       "4,3,2,1//",       "5,4,3,2,1//",
                                       "6,5,4,3,2,1//", "7,6,5,4,3,2,1//", NULL};

  return g_str_equal(shadow->rules, "classic") && g_strv_contains(towers, shadow->start) &&
         g_str_has_prefix(shadow->goal, "//");
}

/* The promise: whatever was on the board can be had again. */
static void
replace(Seat *self, Shadow next, guint place)
{
  const Shadow *old = &self->shadow;

  if (old->history->len > 0 || !(has_size_button(old) || shadow_has_same_puzzle(old, &next)))
    g_array_insert_vals(self->aside, place, &(AsideGame){shadow_copy(old), FALSE}, 1);
  shadow_clear(&self->shadow);
  self->shadow = next;
  seat_open_page(self, HANOI_TYPE_PLAY_PAGE);
}

void
seat_start(Seat *self, const HanoiPuzzle *puzzle)
{
  replace(self, shadow_of_puzzle(puzzle), 0);
}

void
seat_restart(Seat *self)
{
  Shadow next = {0};

  shadow_start(&next, self->shadow.rules, self->shadow.start, self->shadow.goal);
  replace(self, next, 0);
}

void
seat_play_from(Seat *self, guint step)
{
  Shadow next = shadow_copy(&self->shadow);

  shadow_rewind(&next, step);
  replace(self, next, 0);
}

void
seat_bring_back(Seat *self)
{
  if (self->aside->len == 0)
    return;

  replace(self, shadow_copy(&g_array_index(self->aside, AsideGame, 0).shadow), self->aside->len);
  g_array_remove_index(self->aside, 0);
}

void
seat_note_finish(Seat *self)
{
  for (guint i = 0; i < self->aside->len; i++) {
    AsideGame *game = &g_array_index(self->aside, AsideGame, i);

    game->was_solved_since |= shadow_has_same_puzzle(&game->shadow, &self->shadow);
  }
}

static void
add_if_unfinished(const Shadow *shadow, GArray *shadows)
{
  if (shadow->history->len > 0 && !shadow_is_finished(shadow))
    g_array_append_vals(shadows, (Shadow[]){shadow_copy(shadow)}, 1);
}

void
seat_list_unfinished(const Seat *self, GArray *shadows)
{
  add_if_unfinished(&self->shadow, shadows);
  for (guint i = 0; i < self->aside->len; i++)
    if (!g_array_index(self->aside, AsideGame, i).was_solved_since)
      add_if_unfinished(&g_array_index(self->aside, AsideGame, i).shadow, shadows);
}

static void
check_aside(const Seat *self)
{
  const HanoiRecord *previous = hanoi_game_get_previous(hanoi_window_get_game(self->window));

  g_assert_cmpint(previous != NULL, ==, self->aside->len > 0);
  if (!previous)
    return;

  const Shadow *shadow = &g_array_index(self->aside, AsideGame, 0).shadow;
  const HanoiPosition position = hanoi_record_find_position(previous);
  g_autofree char *expected = shadow_to_string(shadow, 0);

  assert_position(&position, expected);
  g_assert_cmpuint(previous->moves->len, ==, shadow->history->len / 2);
}

static void
check_lesson(const Seat *self, guint loose)
{
  HanoiPosition position = *hanoi_replay_get_position(ui_replay(self->window));
  g_autofree char *drawn = ui_drawn(self->window);
  g_autofree char *whole = hanoi_position_to_string(&position);

  /* Parsing finds a missing or repeated disc. */
  position = position_from(whole);
  if (loose > 0)
    position.stacks[hanoi_position_peg_of(&position, loose)] &= ~(1U << (loose - 1));
  assert_position(&position, drawn);
}

void
seat_check(const Seat *self)
{
  const Shadow *shadow = &self->shadow;
  HanoiWindow *window = self->window;
  HanoiGame *game = hanoi_window_get_game(window);
  const guint loose = ui_loose_disc(window);
  g_autofree char *position = shadow_to_string(shadow, 0);
  g_autofree char *resting = shadow_to_string(shadow, loose);
  g_autofree char *count = g_strdup_printf("%u", shadow->n_played);

  assert_position(hanoi_game_get_position(game), position);
  g_assert_cmpint(hanoi_game_get_selected_peg(game), ==, shadow->held);
  g_assert_cmpstr(g_type_name(ui_page(window)), ==, g_type_name(seat_page(self)));
  g_assert_true(ui_focus(window) && gtk_widget_get_mapped(ui_focus(window)));
  g_assert_true(gtk_widget_is_sensitive(ui_focus(window)));
  check_aside(self);
  if (seat_page(self) == HANOI_TYPE_LEARN_PAGE)
    check_lesson(self, loose);
  if (seat_page(self) != HANOI_TYPE_PLAY_PAGE)
    return;

  assert_text(ui_drawn(window), resting);
  if (shadow->held >= 0)
    g_assert_cmpuint(loose, ==, shadow_top(shadow, shadow->held));
  else if (loose > 0)
    g_assert_true(ui_is_landing(window));
  g_assert_cmpstr(ui_counter(window, "moves"), ==, count);
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "undo_button")), ==,
                  shadow->n_played > 0);
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "redo_button")), ==,
                  shadow_can_redo(shadow));
  g_assert_cmpint(gtk_widget_is_sensitive(ui_find_id(window, "hint_button")), ==,
                  !shadow_is_finished(shadow));
  g_assert_cmpint(gtk_widget_get_visible(ui_find_id(window, "result_label")), ==,
                  shadow_is_finished(shadow));
}
