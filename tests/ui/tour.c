#include "tour.h"

#include "hanoi-learn-page.h"
#include "hanoi-marking-page.h"
#include "hanoi-opening.h"
#include "hanoi-turn-page.h"

static TourVisit visitor;

static void
visit(gpointer shown, const char *name)
{
  ui_settle();
  ui_settle();
  visitor(shown, name);
}

static void
visit_dialog(HanoiWindow *window, const char *name)
{
  visit(ui_wait_for_dialog(window), name);
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
}

/* The note about the game before would be in the way. A change of page ends it. */
static void
start(HanoiWindow *window, HanoiRulesId rules, const char *puzzle)
{
  ui_start(window, rules, puzzle);
  ui_keys("ctrl+b Escape");
  UI_WAIT_FOR(!ui_lookup(window, g_type_from_name("AdwToastWidget")));
}

static void
tour_play(HanoiWindow *window)
{
  visit(window, "play");
  ui_keys("h");
  visit(window, "hint");
  start(window, HANOI_RULES_FIVE_PEGS, "6,5,4,3,2,1//// to 1/6,2/3/4/5");
  ui_keys("w");
  visit(window, "plan");
  start(window, HANOI_RULES_CLASSIC, "3/2/1 to 1/2/3");
  visit(window, "book-puzzle");
  ui_keys("3 2 1 3 2 1");
  visit(window, "perfect-finish");
  start(window, HANOI_RULES_CLASSIC, "1/2/");
  ui_keys("1 3 3 1 2 3 1 3");
  visit(window, "finish");
}

static void
tour_learning(HanoiWindow *window)
{
  start(window, HANOI_RULES_CLASSIC, "9,8,7,6,5,4,3,2,1//");
  ui_keys("1 2 2 3 ctrl+e");
  visit(window, "review");
  g_signal_emit_by_name(ui_find_id(window, "map_button"), "clicked");
  visit(window, "review-with-map");
  g_signal_emit_by_name(ui_find_id(window, "map_button"), "clicked");
  ui_keys("ctrl+l Right Right");
  visit(window, "learn");

  hanoi_turn_page_open(ui_find(window, HANOI_TYPE_LEARN_PAGE), NULL);

  g_autoptr(GPtrArray) tasks = ui_find_all(ui_find_id(window, "strip"), GTK_TYPE_BUTTON);

  for (guint i = 0; i < tasks->len; i++) {
    g_autofree char *name = g_strdup_printf("your-turn-%u", i + 1);

    g_signal_emit_by_name(tasks->pdata[i], "clicked");
    gtk_widget_grab_focus(ui_find(window, HANOI_TYPE_TURN_PAGE));
    visit(window, name);
  }
}

static GFile *
hand_in(const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename(g_get_home_dir(), name, NULL);

  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  return file;
}

static void
tour_marking(HanoiWindow *window)
{
  static const char *const names[] = {"larger-on-smaller.txt", "detour.txt", "sentences.txt",
                                      "stops-early.txt"};
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    g_ptr_array_add(files, g_file_new_for_path(
                               g_test_get_filename(G_TEST_DIST, "cli", "samples", names[i], NULL)));
  g_ptr_array_add(files, hand_in("unreadable.txt", "Dear teacher,\nmy dog ate it.\n"));
  g_ptr_array_add(files, hand_in("with-a-cause.txt", "3 discs\n"
                                                     "disc 1: A -> C\ndisc 2: A -> C\n"
                                                     "disc 1: B -> C\ndisc 3: A -> C\n"
                                                     "disc 1: B -> C\ndisc 2: B -> C\n"
                                                     "disc 1: A -> C\n"));
  hanoi_open_files(window, (GFile **) files->pdata, files->len);

  GtkListView *list = ui_find(ui_find(window, HANOI_TYPE_MARKING_PAGE), GTK_TYPE_LIST_VIEW);

  UI_WAIT_FOR(g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(list))) == files->len);
  visit(window, "marking");
  gtk_widget_activate_action(GTK_WIDGET(list), "marking.set-task", NULL);
  visit_dialog(window, "task");
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_strdup_printf("student-%u", i + 1);

    gtk_widget_activate_action(GTK_WIDGET(list), "list.activate-item", "u", i);
    UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_LEARN_PAGE);
    visit(window, name);
    ui_keys("Escape");
  }
}

static void
tour_dialogs(HanoiWindow *window)
{
  static const char *const dialogs[][2] = {
      {"ctrl+n", "new-puzzle"}, {"ctrl+comma", "preferences"}, {"ctrl+shift+slash", "shortcuts"}};

  for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    ui_keys(dialogs[i][0]);
    visit_dialog(window, dialogs[i][1]);
  }
  start(window, HANOI_RULES_CLASSIC, "4,3,2,1//");
  play_moves(hanoi_window_get_game(window), "12 21 12 21 12 21 12 21 12 21 12 21 12 21 12 21");
  ui_keys("ctrl+w");
  visit_dialog(window, "closing");
  ui_keys("ctrl+r");
  visit(window, "put-aside");
}

void
tour_everything(HanoiWindow *window, TourVisit on_each)
{
  visitor = on_each;
  ui_set_animations(FALSE);
  tour_play(window);
  ui_keys("ctrl+b");
  visit(window, "book");
  tour_learning(window);
  tour_marking(window);
  tour_dialogs(window);
}
