#include "fixture.h"

static HanoiDialog *
open_dialog(HanoiWindow *window)
{
  ui_keys("ctrl+n");
  return ui_wait_for_dialog(window);
}

static void
await_minimum(HanoiDialog *dialog, const char *text)
{
  UI_WAIT_FOR(g_str_equal(ui_text(dialog, "minimum_label"), text));
}

static const char *
subtitle(HanoiWindow *window)
{
  return adw_window_title_get_subtitle(ui_find(window, ADW_TYPE_WINDOW_TITLE));
}

static void
type_position(HanoiDialog *dialog, const char *text)
{
  gtk_widget_grab_focus(ui_find_id(dialog, "entry"));
  ui_keys("ctrl+a");
  ui_type(text);
}

static void
test_four_pegs(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  await_minimum(dialog, "The minimum is 15 moves.");
  ui_keys("End");
  ui_click(ui_find_button(dialog, "Four Pegs"));
  await_minimum(dialog, "The minimum is 49 moves.");
  ui_click(ui_find_button(dialog, "Start"));
  ui_wait_for_no_dialog(window);

  g_assert_cmpstr(subtitle(window), ==, "Four Pegs");
  g_assert_cmpstr(ui_counter(window, "minimum"), ==, "49");
  for (char size[] = "3"; size[0] <= '7'; size[0]++)
    g_assert_false(gtk_toggle_button_get_active(ui_find_button(window, size)));

  ui_click(ui_find_button(window, "3"));
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "5"));
  ui_keys("1 2 1 3 1 4 3 4");
  ui_drag(ui_peg(window, 2), ui_peg(window, 4));
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 5 moves. A perfect path.");

  /* The fourth peg goes away while it has the focus. */
  gtk_widget_grab_focus(ui_peg(window, 4));
  dialog = open_dialog(window);
  ui_click(ui_find_button(dialog, "Classic"));
  ui_keys("Return");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(subtitle(window), ==, "");
  g_assert_true(ui_focus(window) == ui_peg(window, 1));
}

static void
test_a_refusal_names_the_rule(HanoiWindow *window)
{
  ui_start(window, HANOI_RULES_CYCLIC, "3,2,1//");
  ui_keys("1 3");
  g_assert_true(g_str_has_prefix(ui_status(window), "A disc cannot go that way: only from peg 1"));
  ui_keys("2 u");
  ui_assert_drawn(window, "3,2,1//");
}

static void
on_text_read(GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void
test_a_scramble_is_kept_and_can_be_shared(HanoiWindow *window)
{
  g_autofree char *copied = NULL;

  ui_resize(window, 800, 800);

  HanoiDialog *dialog = open_dialog(window);

  ui_click(ui_find_button(dialog, "Scrambled"));
  ui_click(ui_find_button(dialog, "Scramble again"));
  ui_click(ui_find_button(dialog, "Copy the position"));
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(dialog)), NULL, on_text_read,
                                &copied);
  UI_WAIT_FOR(copied);
  g_assert_cmpstr(copied, !=, "4,3,2,1//");
  ui_click(ui_find_button(dialog, "Start"));
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(subtitle(window), ==, "Classic, scrambled");
  ui_assert_drawn(window, copied);

  ui_keys("h 1 2 3 ctrl+r");
  ui_assert_drawn(window, copied);

  HanoiWindow *classmate = ui_open_window();

  gtk_widget_grab_focus(ui_find_id(open_dialog(classmate), "entry"));
  ui_keys("ctrl+v");
  UI_WAIT_FOR(g_str_equal(gtk_editable_get_text(ui_find_id(ui_wait_for_dialog(classmate), "entry")),
                          copied));
  ui_keys("Return");
  ui_wait_for_no_dialog(classmate);
  ui_assert_drawn(classmate, copied);
}

static void
test_a_bad_start_is_refused_in_place(HanoiWindow *window)
{
  static const char *const cases[][2] = {
      {"3,1//", "Disc 2 is missing."},
      {"//2,1", "This position is already solved: every disc is on HOME."},
      {"11,10,9,8,7,6/5,4,3/2,1", "A puzzle can have 10 discs at most."},
      {"<b>//", "“<b>” is not a disc number from 1 to 64."},
  };

  ui_keys("1 2");

  HanoiDialog *dialog = open_dialog(window);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    gtk_editable_set_text(ui_find_id(dialog, "entry"), cases[i][0]);
    ui_click(ui_find_button(dialog, "Start"));
    g_assert_true(ui_wait_for_dialog(window) == dialog);
    g_assert_cmpstr(ui_text(dialog, "note_label"), ==, cases[i][1]);
    g_assert_cmpstr(gtk_editable_get_text(ui_find_id(dialog, "entry")), ==, cases[i][0]);
  }
  ui_assert_drawn(window, "4,3,2/1/");

  type_position(dialog, "3/2/1");
  await_minimum(dialog, "The minimum is 5 moves.");
  ui_keys("Return");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "3/2/1");
}

static void
begin_the_largest_search(HanoiDialog *dialog)
{
  gtk_range_set_value(ui_find_id(dialog, "discs"), 10);
  gtk_check_button_set_active(ui_find_button(dialog, "Four Pegs"), TRUE);
  g_assert_cmpstr(ui_text(dialog, "minimum_label"), ==, "Counting the moves…");
}

static void
test_starting_and_closing_in_mid_search(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  begin_the_largest_search(dialog);
  hanoi_dialog_close(dialog);
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "4,3,2,1//");

  dialog = open_dialog(window);
  begin_the_largest_search(dialog);
  g_signal_emit_by_name(ui_find_button(dialog, "Start"), "clicked");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "49"));

  begin_the_largest_search(open_dialog(ui_open_window()));
}

static void
test_a_position_reads_from_the_left(HanoiWindow *window)
{
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  g_assert_cmpint(gtk_widget_get_direction(ui_find(open_dialog(window), GTK_TYPE_TEXT)), ==,
                  GTK_TEXT_DIR_LTR);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/puzzles/four-pegs", test_four_pegs);
  ui_add("/puzzles/a-refusal-names-the-rule", test_a_refusal_names_the_rule);
  ui_add("/puzzles/scrambles", test_a_scramble_is_kept_and_can_be_shared);
  ui_add("/puzzles/a-bad-start", test_a_bad_start_is_refused_in_place);
  ui_add("/puzzles/right-to-left", test_a_position_reads_from_the_left);
  ui_add("/puzzles/mid-search", test_starting_and_closing_in_mid_search);
  return ui_run();
}
