#include "hanoi-window-actions.h"

#include <glib/gi18n.h>

#include "hanoi-about.h"
#include "hanoi-announcer.h"
#include "hanoi-help.h"
#include "hanoi-opening.h"
#include "hanoi-preferences-dialog.h"
#include "hanoi-puzzle-dialog.h"
#include "hanoi-saving.h"
#include "hanoi-shortcuts-dialog.h"

static GtkWindow *
get_window(HanoiPages *pages)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(pages)));
}

static void
on_puzzle_chosen(HanoiPages *pages, HanoiSolver *solver)
{
  hanoi_pages_show_game(pages);
  hanoi_game_start(hanoi_pages_get_game(pages), solver);
}

static void
new_puzzle(HanoiPages *pages)
{
  HanoiPuzzleDialog *dialog = hanoi_puzzle_dialog_new(hanoi_pages_get_game(pages));

  g_signal_connect_object(dialog, "chosen", G_CALLBACK(on_puzzle_chosen), pages, G_CONNECT_SWAPPED);
  hanoi_dialog_present(HANOI_DIALOG(dialog), GTK_WIDGET(pages));
}

static void
previous_game(HanoiPages *pages)
{
  hanoi_pages_show_game(pages);
  hanoi_starter_bring_back(hanoi_pages_get_starter(pages));
}

static void
refuse_previous_game(HanoiPages *pages)
{
  hanoi_pages_tell(pages, _("There is no previous game."));
}

static void
show_marking(HanoiPages *pages)
{
  hanoi_pages_show_marking(pages, NULL);
}

static void
toggle_fullscreen(HanoiPages *pages)
{
  g_object_set(get_window(pages), "fullscreened", !gtk_window_is_fullscreen(get_window(pages)),
               NULL);
}

static void
show_preferences(GtkWidget *pages)
{
  hanoi_dialog_present(g_object_new(HANOI_TYPE_PREFERENCES_DIALOG, NULL), pages);
}

static void
show_shortcuts(GtkWidget *pages)
{
  hanoi_shortcuts_dialog_show(pages, FALSE);
}

static void
show_help(HanoiPages *pages)
{
  hanoi_help_show(get_window(pages));
}

void
hanoi_window_actions_add(GtkWindow *window, HanoiPages *pages)
{
  static const struct {
    const char *name;
    GCallback activate; /* gets the pages */
  } commands[] = {
      {"new-puzzle", G_CALLBACK(new_puzzle)},
      {"previous-game", G_CALLBACK(previous_game)},
      {"refuse-previous-game", G_CALLBACK(refuse_previous_game)},
      {"learn", G_CALLBACK(hanoi_pages_show_solution)},
      {"review", G_CALLBACK(hanoi_pages_review_game)},
      {"play-from-here", G_CALLBACK(hanoi_pages_play_from_here)},
      {"show-marking", G_CALLBACK(show_marking)},
      {"back", G_CALLBACK(hanoi_pages_go_back)},
      {"open", G_CALLBACK(hanoi_open_chosen_files)},
      {"open-folder", G_CALLBACK(hanoi_open_chosen_folder)},
      {"paste", G_CALLBACK(hanoi_open_clipboard)},
      {"save", G_CALLBACK(hanoi_save_to_chosen_file)},
      {"copy", G_CALLBACK(hanoi_save_to_clipboard)},
      {"repeat", G_CALLBACK(hanoi_announcer_repeat)},
      {"fullscreen", G_CALLBACK(toggle_fullscreen)},
      {"preferences", G_CALLBACK(show_preferences)},
      {"shortcuts", G_CALLBACK(show_shortcuts)},
      {"help", G_CALLBACK(show_help)},
      {"about", G_CALLBACK(hanoi_about_show)},
  };
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);

    g_signal_connect_object(action, "activate", commands[i].activate, pages, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  g_object_bind_property(hanoi_pages_get_game(pages), "has-previous",
                         g_action_map_lookup_action(G_ACTION_MAP(group), "previous-game"),
                         "enabled", G_BINDING_SYNC_CREATE);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "win", G_ACTION_GROUP(group));
}
