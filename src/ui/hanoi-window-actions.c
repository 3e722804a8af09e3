#include "hanoi-window-actions.h"

#include <glib/gi18n.h>

#include "hanoi-about.h"
#include "hanoi-announcer.h"
#include "hanoi-book-page.h"
#include "hanoi-help.h"
#include "hanoi-learn-page.h"
#include "hanoi-opening.h"
#include "hanoi-preferences-dialog.h"
#include "hanoi-puzzle-dialog.h"
#include "hanoi-saving.h"
#include "hanoi-shortcuts-dialog.h"

static gpointer
open_page(HanoiWindow *window, GType type)
{
  return hanoi_pages_open(hanoi_window_get_pages(window), type);
}

static void
open_book(HanoiWindow *window)
{
  hanoi_book_page_show(open_page(window, HANOI_TYPE_BOOK_PAGE), hanoi_window_get_starter(window),
                       hanoi_keeper_get_progress(hanoi_window_get_keeper(window)));
}

static void
on_puzzle_chosen(HanoiWindow *window, HanoiSolver *solver)
{
  hanoi_window_show_game(window);
  hanoi_game_start(hanoi_window_get_game(window), solver);
}

static void
new_puzzle(HanoiWindow *window)
{
  HanoiPuzzleDialog *dialog = hanoi_puzzle_dialog_new(hanoi_window_get_game(window));

  g_signal_connect_object(dialog, "chosen", G_CALLBACK(on_puzzle_chosen), window,
                          G_CONNECT_SWAPPED);
  hanoi_dialog_present(HANOI_DIALOG(dialog), GTK_WIDGET(window));
}

static void
previous_game(HanoiWindow *window)
{
  hanoi_window_show_game(window);
  hanoi_starter_bring_back(hanoi_window_get_starter(window));
}

static void
refuse_previous_game(HanoiWindow *window)
{
  hanoi_window_tell(window, _("There is no previous game."));
}

static void
learn(HanoiWindow *window)
{
  hanoi_learn_page_show_solution(open_page(window, HANOI_TYPE_LEARN_PAGE),
                                 hanoi_game_get_solver(hanoi_window_get_game(window)));
}

static void
review(HanoiWindow *window)
{
  HanoiGame *game = hanoi_window_get_game(window);

  if (hanoi_game_get_moves(game) == 0)
    hanoi_window_tell(window, _("There are no moves to review."));
  else
    hanoi_learn_page_review_game(open_page(window, HANOI_TYPE_LEARN_PAGE), game);
}

static void
play_from_here(HanoiWindow *window)
{
  HanoiPage *page = hanoi_pages_get_shown(hanoi_window_get_pages(window));
  HanoiReplay *replay =
      HANOI_IS_LEARN_PAGE(page) ? hanoi_learn_page_get_replay(HANOI_LEARN_PAGE(page)) : NULL;

  if (replay && hanoi_replay_is_review(replay)) {
    hanoi_window_show_game(window);
    hanoi_game_resume(hanoi_window_get_game(window), hanoi_replay_get_solver(replay),
                      hanoi_replay_get_record(replay));
  }
}

static void
go_back(HanoiWindow *window)
{
  hanoi_pages_go_back(hanoi_window_get_pages(window));
}

static void
toggle_fullscreen(GtkWindow *window)
{
  g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(window), NULL);
}

static void
show_preferences(GtkWidget *window)
{
  hanoi_dialog_present(g_object_new(HANOI_TYPE_PREFERENCES_DIALOG, NULL), window);
}

static void
show_shortcuts(GtkWidget *window)
{
  hanoi_shortcuts_dialog_show(window, FALSE);
}

void
hanoi_window_actions_add(HanoiWindow *window)
{
  static const struct {
    const char *name;
    GCallback activate; /* gets the window */
  } commands[] = {
      {"book", G_CALLBACK(open_book)},
      {"new-puzzle", G_CALLBACK(new_puzzle)},
      {"previous-game", G_CALLBACK(previous_game)},
      {"refuse-previous-game", G_CALLBACK(refuse_previous_game)},
      {"learn", G_CALLBACK(learn)},
      {"review", G_CALLBACK(review)},
      {"play-from-here", G_CALLBACK(play_from_here)},
      {"show-marking", G_CALLBACK(hanoi_open_marking_of_review)},
      {"next-student", G_CALLBACK(hanoi_open_next_student)},
      {"previous-student", G_CALLBACK(hanoi_open_previous_student)},
      {"back", G_CALLBACK(go_back)},
      {"open", G_CALLBACK(hanoi_open_chosen_files)},
      {"open-folder", G_CALLBACK(hanoi_open_chosen_folder)},
      {"paste", G_CALLBACK(hanoi_open_clipboard)},
      {"save", G_CALLBACK(hanoi_save_to_chosen_file)},
      {"copy", G_CALLBACK(hanoi_save_to_clipboard)},
      {"repeat", G_CALLBACK(hanoi_announcer_repeat)},
      {"fullscreen", G_CALLBACK(toggle_fullscreen)},
      {"preferences", G_CALLBACK(show_preferences)},
      {"shortcuts", G_CALLBACK(show_shortcuts)},
      {"help", G_CALLBACK(hanoi_help_show)},
      {"about", G_CALLBACK(hanoi_about_show)},
  };
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);

    g_signal_connect_object(action, "activate", commands[i].activate, window, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  g_object_bind_property(hanoi_window_get_game(window), "has-previous",
                         g_action_map_lookup_action(G_ACTION_MAP(group), "previous-game"),
                         "enabled", G_BINDING_SYNC_CREATE);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "win", G_ACTION_GROUP(group));
}
