#include "seat.h"

#include "hanoi-stage.h"

static void
clear_aside_game(gpointer game)
{
  shadow_clear(&((AsideGame *) game)->shadow);
}

void
seat_init(Seat *self, HanoiWindow *window)
{
  *self = (Seat){.window = window, .aside = g_array_new(FALSE, FALSE, sizeof(AsideGame))};
  g_array_set_clear_func(self->aside, clear_aside_game);
  shadow_start(&self->shadow, "classic", "4,3,2,1//", "//4,3,2,1");
}

void
seat_clear(Seat *self)
{
  shadow_clear(&self->shadow);
  g_array_unref(self->aside);
}

static void
put_aside_at(Seat *self, guint place)
{
  if (self->shadow.history->len > 0)
    g_array_insert_vals(self->aside, place, &(AsideGame){shadow_copy(&self->shadow), FALSE}, 1);
  self->page = HANOI_TYPE_PLAY_PAGE;
  self->is_marking = FALSE;
}

void
seat_put_aside(Seat *self)
{
  put_aside_at(self, 0);
}

void
seat_bring_back(Seat *self)
{
  if (self->aside->len == 0)
    return;

  put_aside_at(self, self->aside->len);
  shadow_clear(&self->shadow);
  self->shadow = shadow_copy(&g_array_index(self->aside, AsideGame, 0).shadow);
  g_array_remove_index(self->aside, 0);
}

void
seat_note_move(Seat *self)
{
  for (guint i = 0; i < self->aside->len && shadow_is_finished(&self->shadow); i++)
    g_array_index(self->aside, AsideGame, i).is_outdone = TRUE;
}

static gboolean
is_long(const Shadow *shadow)
{
  return shadow->history->len / 2 >= 16 && !shadow_is_finished(shadow);
}

gboolean
seat_has_long_game(const Seat *self)
{
  for (guint i = 0; i < self->aside->len; i++) {
    const AsideGame *game = &g_array_index(self->aside, AsideGame, i);

    if (!game->is_outdone && is_long(&game->shadow))
      return TRUE;
  }
  return is_long(&self->shadow);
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
  const guint loose = hanoi_stage_get_loose_disc(ui_find(window, HANOI_TYPE_STAGE));
  g_autofree char *position = shadow_to_string(shadow, 0);
  g_autofree char *resting = shadow_to_string(shadow, loose);
  g_autofree char *count = g_strdup_printf("%u", shadow->n_played);

  assert_position(hanoi_game_get_position(game), position);
  g_assert_cmpint(hanoi_game_get_selected_peg(game), ==, shadow->held);
  g_assert_cmpint(ui_page(window), ==, self->page);
  g_assert_true(ui_focus(window) && gtk_widget_get_mapped(ui_focus(window)));
  g_assert_true(gtk_widget_is_sensitive(ui_focus(window)));
  check_aside(self);
  if (self->page == HANOI_TYPE_LEARN_PAGE)
    check_lesson(self, loose);
  if (self->page != HANOI_TYPE_PLAY_PAGE)
    return;

  assert_text(ui_drawn(window), resting);
  if (shadow->held >= 0)
    g_assert_cmpuint(loose, ==, shadow_top(shadow, shadow->held));
  else if (loose > 0)
    g_assert_true(hanoi_stage_is_animating(ui_find(window, HANOI_TYPE_STAGE)));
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
