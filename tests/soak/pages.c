/* What the monkey does on the other pages, and to the window. */
#include <glib/gstdio.h>

#include "hanoi-opening.h"
#include "hanoi-preferences.h"
#include "monkey.h"

void
escape(void)
{
  press("Escape");
  if (seat_page(seat) == HANOI_TYPE_PLAY_PAGE) {
    seat->shadow.held = -1;
    return;
  }
  ui_settle();
  seat_go_back(seat);
}

void
press_idle_key(void)
{
  static const char *const keys[] = {"Tab", "shift+Tab", "Left", "Right", "b",     "m",
                                     "x",   "ctrl+c",    "w",    "c",     "ctrl+2"};

  press(keys[roll(G_N_ELEMENTS(keys))]);
}

void
press_lesson_key(void)
{
  static const char *const keys[] = {
      "p",     "p",    "Right",       "Right",        "Left", "Home", "End", "f", "s",      "Down",
      "Prior", "Next", "bracketleft", "bracketright", "o",    "i",    "d",   "u", "shift+d"};

  press(keys[roll(G_N_ELEMENTS(keys))]);
}

void
open_page(void)
{
  const gboolean reviews = roll(2);

  ui_keys(reviews ? "ctrl+e" : "ctrl+l");
  if (!reviews || seat->shadow.n_played > 0) {
    seat_open_page(seat, HANOI_TYPE_LEARN_PAGE);
    seat->is_reviewing_game = reviews;
  }
}

void
mark_class(void)
{
  static const char *const lists[] = {"A->B A->C B->C", "A->C A->B C->B B->C", "A->B A->B A->C"};
  g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "class", NULL);

  g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(folder), 0700));
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autofree char *path = g_strdup_printf("%s/%u.txt", g_file_peek_path(folder), i);

    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS) ||
                  g_file_set_contents(path, lists[i], -1, NULL));
  }
  hanoi_open_files(seat->window, &folder, 1);
  UI_WAIT_FOR(ui_page(seat->window) == HANOI_TYPE_MARKING_PAGE);
  seat_open_page(seat, HANOI_TYPE_PLAY_PAGE);
  seat_open_page(seat, HANOI_TYPE_MARKING_PAGE);
  ui_settle();
}

void
open_answer(void)
{
  GtkWidget *list = ui_find(seat->window, GTK_TYPE_LIST_VIEW);
  GListModel *answers = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list)));

  UI_WAIT_FOR(g_list_model_get_n_items(answers) == 3);

  const guint row = roll(3);
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(answers, row);

  UI_WAIT_FOR(hanoi_answer_get_verdict(answer));
  gtk_widget_activate_action(list, "list.activate-item", "u", row);
  seat_open_page(seat, HANOI_TYPE_LEARN_PAGE);
  seat->is_reviewing_game = FALSE;
  ui_settle();
}

/* The last two change what a press means, so they are on for idle keys only. */
void
change_preference(void)
{
  static const char *const keys[] = {"brief-speech", "keep-games", "tones", "one-switch",
                                     "ignore-repeats"};
  const guint choice = roll(G_N_ELEMENTS(keys));

  g_settings_set_boolean(hanoi_preferences_get(), keys[choice], choice >= 3 || roll(2));
  ui_settle();
  press_idle_key();
  if (choice >= 3)
    g_settings_reset(hanoi_preferences_get(), keys[choice]);
  ui_settle();
}

void
play_from_here(void)
{
  if (!seat->is_reviewing_game)
    return;

  seat_play_from(seat, hanoi_replay_get_step(ui_replay(seat->window)));
  g_signal_emit_by_name(ui_find_button(seat->window, "Play from Here"), "clicked");
  ui_settle();
}

void
resize(void)
{
  ui_resize(seat->window, 360 + (int) roll(700), 400 + (int) roll(400));
}

void
restyle(void)
{
  ui_set_animations(roll(4) > 0);
  gtk_widget_set_default_direction(roll(4) > 0 ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
  ui_set_style(roll(2) == 0, roll(3) == 0);
}

void
glance_at_menu_or_dialog(void)
{
  if (roll(2)) {
    ui_keys("F10");
    ui_keys("1 u Down Escape");
  } else {
    ui_keys(roll(2) ? "ctrl+shift+slash" : "ctrl+comma");
    ui_wait_for_dialog(seat->window);
    ui_keys("1 u Escape");
  }
  ui_wait_for_no_dialog(seat->window);
}
