#include <glib/gstdio.h>
#include <sys/stat.h>

#include "fixture.h"
#include "hanoi-saving.h"

#define DETOUR "Move 1 from A to B\nMove 1 from B to C\nMove 2 from A to B\nMove 1 from A to B\n"

/* In the private desktop's home. It holds @text, unless that is NULL. */
static GFile *
new_file(const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename(g_get_home_dir(), name, NULL);

  if (text)
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  return file;
}

static void
launch_with(GFile *file)
{
  g_application_open(G_APPLICATION(ui_application()), &file, 1, "");
}

static void
dismiss_failure(HanoiWindow *window, const char *heading, const char *cause)
{
  HanoiDialog *dialog = ui_wait_for_dialog(window);
  g_autoptr(GPtrArray) labels = ui_find_all(dialog, GTK_TYPE_LABEL);

  g_assert_cmpstr(gtk_label_get_text(labels->pdata[0]), ==, heading);
  g_assert_nonnull(strstr(gtk_label_get_text(labels->pdata[1]), cause));
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
}

static void
test_saving_and_reopening_under_every_rule(HanoiWindow *window)
{
  g_autoptr(GFile) file = new_file("<i>&.txt", NULL);

  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    const guint n_spare = hanoi_rules_get(id)->n_pegs - 3;
    g_autofree char *start = g_strdup_printf("3,1/2/%.*s", n_spare, "//");
    g_autofree char *end = g_strdup_printf("3/1/2%.*s", n_spare, "//");

    ui_start(window, id, start);
    ui_keys("2 3 1 2");
    hanoi_save_to_file(window, file);
    UI_WAIT_FOR(g_str_equal(ui_status(window), "Game saved as “<i>&.txt”."));
    ui_start(window, HANOI_RULES_CLASSIC, "2,1//");
    launch_with(file);
    UI_WAIT_FOR(g_str_equal(ui_counter(window, "moves"), "2"));
    g_assert_true(hanoi_game_get_puzzle(hanoi_window_get_game(window))->rules ==
                  hanoi_rules_get(id));
    ui_assert_drawn(window, end);
    ui_keys("u u");
    ui_assert_drawn(window, start);
  }
}

static void
test_copying_and_pasting(HanoiWindow *window)
{
  ui_keys("1 2 1 3 ctrl+c ctrl+r ctrl+v");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "moves"), "2"));
  ui_assert_drawn(window, "4,3/1/2");

  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "A->B A->C B->C");
  ui_keys("ctrl+v");
  UI_WAIT_FOR(!ui_is_playing(window));
  g_assert_true(g_str_has_prefix(ui_text(window, "verdict_label"), "Solved in 3 moves, the few"));

  /* Not by key: meanwhile X11 may make the clipboard a remote one, whose failed read GTK leaks. */
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL);
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.paste", NULL));
  dismiss_failure(window, "Could Not Paste Moves", "holds no text");
}

static void
test_a_list_plays_up_to_its_illegal_move(HanoiWindow *window)
{
  g_autoptr(GFile) file = new_file("<b>list", DETOUR);

  ui_keys("1 2");
  launch_with(file);
  UI_WAIT_FOR(!ui_is_playing(window));
  UI_WAIT_FOR(ui_shows(window, "<b>list"));
  g_assert_true(g_str_has_prefix(ui_text(window, "verdict_label"), "Move 4, on line 4, is not"));
  ui_keys("End");
  g_assert_cmpstr(ui_text(window, "step_label"), ==, "Move 4 is not allowed");
  g_assert_cmpuint(hanoi_replay_get_step(ui_replay(window)), ==, 3);

  /* The player's own game is put aside. */
  ui_click(ui_find_button(window, "Play from Here"));
  ui_assert_drawn(window, "/2/1");
  ui_keys("ctrl+shift+t");
  ui_assert_drawn(window, "4,3,2/1/");
}

static void
assert_clipboard(HanoiWindow *window, const char *expected)
{
  ui_run_program("sh", "-c", "xclip -out -selection clipboard >\"$HOME/copied\"", NULL);

  g_autoptr(GFile) file = new_file("copied", NULL);
  g_autofree char *text = NULL;

  g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull(strstr(text, expected));
}

static void
test_save_and_copy_take_what_is_shown(HanoiWindow *window)
{
  g_autoptr(GFile) list = new_file("list", DETOUR);
  g_autoptr(GFile) illegal = new_file("illegal", "Move 1 from A to A\nMove 2 from A to C\n");
  g_autoptr(GFile) saved = new_file("saved", NULL);
  g_autofree char *text = NULL;

  launch_with(list);
  UI_WAIT_FOR(!ui_is_playing(window));
  ui_keys("Home ctrl+c");
  assert_clipboard(window, "End of saved game: 3 moves.");
  hanoi_save_to_file(window, saved);
  UI_WAIT_FOR(ui_shows(window, "3 moves saved as “saved”."));
  g_assert_true(g_file_load_contents(saved, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull(strstr(text, "Start: 2,1//\n1. Move disc 1 from peg 1 to peg 2\n"));

  launch_with(illegal);
  UI_WAIT_FOR(hanoi_replay_get_n_steps(ui_replay(window)) == 0);
  ui_keys("ctrl+s");
  g_assert_true(ui_shows(window, "This list has no legal move to save or copy."));
}

/* Disc 1 goes to and fro. */
static void
resume_long_game(HanoiWindow *window, guint n_moves)
{
  HanoiGame *game = hanoi_window_get_game(window);
  g_autoptr(HanoiRecord) record = hanoi_record_new(hanoi_game_get_puzzle(game), NULL, 0);

  for (; record->n_played < n_moves; record->n_played++) {
    const HanoiMove move = {1, record->n_played % 2, 1 - record->n_played % 2};

    g_array_append_val(record->moves, move);
  }
  hanoi_game_resume(game, hanoi_game_get_solver(game), record);
}

static void
test_long_games(HanoiWindow *window)
{
  g_autoptr(GFile) file = new_file("long", NULL);

  resume_long_game(window, 20000);
  ui_keys("ctrl+c");
  assert_clipboard(window, "End of saved game: 20000 moves.");

  resume_long_game(window, 1700000);
  hanoi_save_to_file(window, file);
  dismiss_failure(window, "Too Many Moves", "more than 64 MiB");
  g_assert_false(g_file_query_exists(file, NULL));
}

static void
paste(HanoiWindow *window, const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  ui_keys("ctrl+v");
}

static void
test_puzzles_as_text(HanoiWindow *window)
{
  ui_keys("1 2 ctrl+l");
  paste(window, "3/2,1/ to 2,1/3/\n");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "5"));
  g_assert_true(ui_is_playing(window));
  paste(window, "4,1/3/2");
  UI_WAIT_FOR(hanoi_game_get_n_discs(hanoi_window_get_game(window)) == 4);
  ui_assert_drawn(window, "4,1/3/2");

  g_action_group_activate_action(G_ACTION_GROUP(ui_application()), "open-puzzle",
                                 g_variant_new_string("cyclic: 2,1// to /2,1/"));
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "5"));
  paste(window, "1,2// to //2,1");
  dismiss_failure(window, "Could Not Start the Puzzle", "isc 2");
  ui_assert_drawn(window, "2,1//");
}

static void
test_failures_leave_the_game_alone(HanoiWindow *window)
{
  static const char *const cases[][2] = {
      {"Move disc 1 from A to C\nMove disc 2 from A to <big>\n", "to <big>”"},
      {"Tower of Hanoi saved game, format 1\nRules: classic\n", "incomplete"},
  };
  g_autoptr(GFile) empty = new_file("a & <b>", "");
  g_autoptr(GFile) nowhere = new_file("missing/game", NULL);

  ui_keys("1 2");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GFile) file = new_file("unreadable", cases[i][0]);

    launch_with(file);
    UI_WAIT_FOR(!ui_is_playing(window));
    g_assert_nonnull(strstr(ui_text(window, "verdict_label"), cases[i][1]));
    ui_keys("Escape");
    g_assert_true(ui_is_playing(window));
  }
  launch_with(empty);
  dismiss_failure(window, "Could Not Open “a & <b>”", "empty");
  hanoi_save_to_file(window, nowhere);
  dismiss_failure(window, "Could Not Save “game”", "does not exist");
  ui_assert_drawn(window, "4,3,2/1/");
}

static void
test_a_failure_fits_a_name_of_any_length(HanoiWindow *window)
{
  for (guint length = 1; length <= 200; length += 1 + length / 4) {
    g_autofree char *name = g_strnfill(length, 'x');
    g_autofree char *heading = g_strdup_printf("Could Not Open “%s”", name);
    g_autoptr(GFile) file = new_file(name, NULL);

    launch_with(file);
    g_assert_cmpint(gtk_widget_get_width(ui_wait_for_dialog(window)), <=,
                    gtk_widget_get_width(GTK_WIDGET(window)));
    dismiss_failure(window, heading, "No such file");
  }
}

static void
test_reading_does_not_freeze_the_window(HanoiWindow *window)
{
  g_autoptr(GFile) silent = new_file("pipe", NULL);

  g_assert_no_errno(mkfifo(g_file_peek_path(silent), 0600));
  launch_with(silent);
  ui_keys("1 3");
  ui_assert_drawn(window, "4,3,2//1");
  UI_WAIT_FOR(ui_shows(window, "Reading the moves…"));
  gtk_widget_activate(ui_find_button(window, "Cancel"));
  UI_WAIT_FOR(!ui_shows(window, "Reading the moves…"));
}

static void
test_help_without_a_viewer(HanoiWindow *window)
{
  ui_keys("1 2 F1");

  HanoiDialog *dialog = ui_wait_for_dialog(window);

  g_assert_true(ui_shows(dialog, "Rules and Keys"));
  gtk_test_accessible_assert_property(ui_find(dialog, GTK_TYPE_LIST_BOX_ROW),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "Move the whole tower from START to HOME.");
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "4,3,2/1/");
}

/* Hides every installed program, so that there is no help viewer or browser. */
static void
hide_applications(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "applications", NULL);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
    g_autofree char *system = g_build_filename(*data, "applications", NULL);
    g_autoptr(GDir) entries = g_dir_open(system, 0, NULL);

    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
      g_autofree char *path = g_build_filename(folder, name, NULL);

      g_assert_true(g_file_set_contents(path, "[Desktop Entry]\nHidden=true\n", -1, NULL));
    }
  }
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  hide_applications();
  ui_add("/files/saving-and-reopening", test_saving_and_reopening_under_every_rule);
  ui_add("/files/copying-and-pasting", test_copying_and_pasting);
  ui_add("/files/an-illegal-move", test_a_list_plays_up_to_its_illegal_move);
  ui_add("/files/what-is-shown", test_save_and_copy_take_what_is_shown);
  ui_add("/files/long-games", test_long_games);
  ui_add("/files/puzzles-as-text", test_puzzles_as_text);
  ui_add("/files/failures", test_failures_leave_the_game_alone);
  ui_add("/files/long-names", test_a_failure_fits_a_name_of_any_length);
  ui_add("/files/help-without-a-viewer", test_help_without_a_viewer);
  ui_add("/files/reading-does-not-freeze", test_reading_does_not_freeze_the_window);
  return ui_run();
}
