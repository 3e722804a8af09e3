/* What the monkey does on the other pages, and to the window. */
#include <glib/gstdio.h>

#include "hanoi-book-card.h"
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

  /* In Your Turn the key may only have put a disc back. */
  if (seat_page(seat) == HANOI_TYPE_TURN_PAGE && ui_page(seat->window) == HANOI_TYPE_TURN_PAGE)
    ui_keys("Escape");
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
  GtkWidget *list = ui_find(ui_find(seat->window, HANOI_TYPE_MARKING_PAGE), GTK_TYPE_LIST_VIEW);
  GListModel *answers = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list)));

  UI_WAIT_FOR(g_list_model_get_n_items(answers) == 3);
  gtk_widget_activate_action(list, "list.activate-item", "u", roll(3));
  UI_WAIT_FOR(ui_page(seat->window) == HANOI_TYPE_LEARN_PAGE);
  seat_open_page(seat, HANOI_TYPE_LEARN_PAGE);
  seat->is_reviewing_game = FALSE;
  ui_settle();
}

/* Only while a class is open does it lead anywhere, and then not past either end. */
void
step_student(void)
{
  HanoiPages *pages = hanoi_window_get_pages(seat->window);
  HanoiLearnPage *review = hanoi_pages_find_open(pages, HANOI_TYPE_LEARN_PAGE);

  ui_keys(roll(2) ? "n" : "shift+n");
  if (review && hanoi_learn_page_get_answer(review))
    seat->is_reviewing_game = FALSE;
}

void
open_book(void)
{
  ui_keys("ctrl+b");
  seat_open_page(seat, HANOI_TYPE_BOOK_PAGE);
}

static gpointer
choose_shown(gpointer root, GType type)
{
  g_autoptr(GPtrArray) widgets = ui_find_all(root, type);

  return widgets->pdata[roll(widgets->len)];
}

void
choose_in_book(void)
{
  g_signal_emit_by_name(ui_find_button(seat->window, (char[]){(char) ('1' + roll(6)), '\0'}),
                        "clicked");
  ui_settle();

  HanoiBookCard *card = choose_shown(seat->window, HANOI_TYPE_BOOK_CARD);
  const HanoiPuzzle puzzle = hanoi_book_puzzle_of(hanoi_book_card_get_entry(card));

  click(GTK_WIDGET(card));
  wait_for_search();
  seat_start(seat, &puzzle);
}

void
open_your_turn(void)
{
  hanoi_turn_page_open(ui_find(seat->window, HANOI_TYPE_LEARN_PAGE), NULL);
  seat_open_page(seat, HANOI_TYPE_TURN_PAGE);
  ui_settle();
}

void
press_turn_key(void)
{
  press((char[]){(char) ('1' + roll(3)), '\0'});
}

static gboolean
shows_choices(GtkWidget *body)
{
  g_autoptr(GPtrArray) popovers = ui_find_all(body, GTK_TYPE_POPOVER);

  return popovers->len > 0;
}

/* If the button opens a list of choices, that is answered by keys. */
void
press_turn_button(void)
{
  ui_settle();

  GtkWidget *body = ui_find(ui_find(seat->window, HANOI_TYPE_TURN_PAGE), GTK_TYPE_VIEWPORT);
  GtkWidget *button = choose_shown(body, GTK_TYPE_BUTTON);

  if (!gtk_widget_is_sensitive(button))
    return;
  g_signal_emit_by_name(button, "clicked");
  ui_settle();
  if (!shows_choices(body))
    return;

  for (guint n = roll(6); n > 0; n--)
    press("Down");
  press(roll(5) > 0 ? "Return" : "Escape");
  UI_WAIT_FOR(!shows_choices(body));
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
