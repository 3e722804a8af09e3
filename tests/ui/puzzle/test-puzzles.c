#include "choosing.h"

static const char *
subtitle(HanoiWindow *window)
{
  return adw_window_title_get_subtitle(ui_find(window, ADW_TYPE_WINDOW_TITLE));
}

static void
test_four_pegs(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  await_minimum(dialog, "The minimum is 15 moves.");
  ui_keys("Tab Tab Tab Tab Tab Tab Tab space space space space space space space");
  await_minimum(dialog, "The minimum is 1023 moves.");
  ui_keys("Tab Tab Tab space");
  await_minimum(dialog, "The minimum is 49 moves.");
  press(dialog, "Play");
  ui_wait_for_no_dialog(window);

  g_assert_cmpstr(subtitle(window), ==, "Four Pegs");
  g_assert_cmpstr(ui_counter(window, "minimum"), ==, "49");
  for (char size[] = "3"; size[0] <= '7'; size[0]++)
    g_assert_false(gtk_toggle_button_get_active(ui_find_button(window, size)));

  ui_start(window, HANOI_RULES_FOUR_PEGS, "3,2,1///");
  ui_keys("1 2 1 3 1 4 3 4");
  ui_drag(ui_peg(window, 2), ui_peg(window, 4));
  g_assert_cmpstr(ui_status(window), ==, "3 discs in 5 moves. A perfect path.");

  /* The fourth peg goes away while it has the focus. */
  gtk_widget_grab_focus(ui_peg(window, 4));
  dialog = open_dialog(window);
  press(dialog, "Classic");
  ui_keys("alt+p");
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

static HanoiPuzzle
parse(const char *text)
{
  HanoiPuzzle puzzle;

  g_assert_true(hanoi_puzzle_parse(text, &puzzle, NULL));
  return puzzle;
}

static void
test_a_scramble_is_kept_and_can_be_shared(HanoiWindow *window)
{
  g_autofree char *copied = NULL;

  ui_resize(window, 800, 800);

  HanoiDialog *dialog = open_dialog(window);

  press(dialog, "Scramble the goal");
  press(dialog, "Scramble the start");
  g_assert_false(ui_shows(dialog, puzzle_text(dialog)));
  press(dialog, "Share");
  g_assert_true(ui_shows(dialog, puzzle_text(dialog)));
  press(dialog, "Copy the puzzle");
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(dialog)), NULL, on_text_read,
                                &copied);
  UI_WAIT_FOR(copied);
  g_assert_cmpstr(copied, ==, puzzle_text(dialog));

  const HanoiPuzzle puzzle = parse(copied);
  g_autofree char *start = hanoi_position_to_string(&puzzle.start);

  g_assert_cmpstr(start, !=, "4,3,2,1//");
  g_assert_cmpint(hanoi_puzzle_home(&puzzle), ==, HANOI_NO_PEG);
  press(dialog, "Play");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, start);

  HanoiWindow *classmate = ui_open_window();

  dialog = open_dialog(classmate);
  ui_keys("ctrl+v");
  UI_WAIT_FOR(g_str_equal(puzzle_text(dialog), copied));
  ui_keys("alt+p");
  ui_wait_for_no_dialog(classmate);
  ui_assert_drawn(classmate, start);
  g_assert_cmpstr(puzzle_text(open_dialog(classmate)), ==, copied);
}

static void
test_the_buttons_make_the_puzzle(HanoiWindow *window)
{
  static const char *const steps[][2] = {
      {"Fewer discs", "3,2,1// to //3,2,1"},
      {"Make the start a tower", "/3,2,1/ to //3,2,1"},
      {"Make the goal a tower", "/3,2,1/ to 3,2,1//"},
      {"Five Pegs", "five-pegs: /3,2,1/// to 3,2,1////"},
      {"More discs", "five-pegs: /4,3,2,1/// to 4,3,2,1////"},
      {"One Way Round", "cyclic: /4,3,2,1/ to 4,3,2,1//"},
      {"Scramble the goal", NULL},
      {"Make the goal a tower", "cyclic: /4,3,2,1/ to //4,3,2,1"},
      {"Four Pegs", "four-pegs: /4,3,2,1// to ///4,3,2,1"},
  };
  HanoiDialog *dialog = open_dialog(window);

  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    press(dialog, steps[i][0]);
    UI_WAIT_FOR(can_start(dialog));
    if (steps[i][1])
      g_assert_cmpstr(puzzle_text(dialog), ==, steps[i][1]);
  }

  press(dialog, "Make the start a tower");
  press(dialog, "Make the start a tower");
  g_assert_cmpstr(ui_text(dialog, "minimum_label"), ==, "The start is already the goal.");
  g_assert_false(can_start(dialog));
  press(dialog, "Scramble the start");
  UI_WAIT_FOR(can_start(dialog));
  g_assert_true(g_str_has_suffix(puzzle_text(dialog), " to ///4,3,2,1"));
}

static void
test_a_typed_puzzle_sets_the_buttons(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  set_puzzle_text(dialog, "Try “adjacent: 3/2/1 to B”.");
  UI_WAIT_FOR(can_start(dialog));
  g_assert_true(is_chosen(dialog, "No Jumping"));
  g_assert_true(ui_shows(dialog, "3 discs"));

  press(dialog, "More discs");
  g_assert_cmpstr(puzzle_text(dialog), ==, "adjacent: 4,3/2/1 to /4,3,2,1/");
  g_assert_cmpstr(gtk_editable_get_text(ui_find_id(dialog, "entry")), ==, "");

  set_puzzle_text(dialog, "Try `2/1/`");
  g_assert_cmpstr(puzzle_text(dialog), ==, "adjacent: 2/1/ to //2,1");
  set_puzzle_text(dialog, "2/1//");
  g_assert_true(is_chosen(dialog, "Four Pegs"));
  set_puzzle_text(dialog, "2/1");
  g_assert_cmpstr(ui_text(dialog, "note_label"), ==,
                  "The position must list 4 pegs, separated by slashes, as in 4,3/2/1/.");
  set_puzzle_text(dialog, "");
  await_minimum(dialog, "The minimum is 2 moves.");
  set_puzzle_text(dialog, "2/1/ to C");
  g_assert_true(is_chosen(dialog, "Classic"));
}

static void
test_a_faulty_paste_shows_its_fault(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  press(dialog, "Classic");
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(dialog)), "“3,1// to B”");
  ui_keys("ctrl+v");
  UI_WAIT_FOR(ui_shows(dialog, "In the start: Disc 2 is missing."));
  g_assert_true(gtk_widget_is_focus(ui_find_button(dialog, "Share")));
}

static void
test_a_sent_line_is_pasted_into_the_game(HanoiWindow *window)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                         "Hi!\nTry “3/2,1/\u00a0to\u00a02,1/3/”.\n");
  ui_keys("ctrl+v");
  UI_WAIT_FOR(g_str_equal(ui_counter(window, "minimum"), "5"));
  ui_assert_drawn(window, "3/2,1/");
}

static void
test_a_low_window_opens_on_the_pictures(HanoiWindow *window)
{
  ui_resize(window, 640, 360);

  GtkWidget *scroller = ui_find(open_dialog(window), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t picture;

  g_assert_true(
      gtk_widget_compute_bounds(ui_find_id(scroller, "goal_picture"), scroller, &picture));
  g_assert_cmpfloat(picture.origin.y, >=, 0);
  g_assert_cmpfloat(picture.origin.y + picture.size.height, <=, gtk_widget_get_height(scroller));
}

static void
test_a_bad_start_is_refused_in_place(HanoiWindow *window)
{
  static const char *const cases[][2] = {
      {"3,1//", "Disc 2 is missing."},
      {"//2,1", "This position is already solved: every disc is on HOME."},
      {"11,10,9,8,7,6/5,4,3/2,1", "A puzzle can have 10 discs at most."},
      {"2/1/ to 2/1/", "This puzzle is already solved: its start is its goal."},
      {"2/1/ to 3/2/1", "The start has 2 discs, but the goal has 3."},
      {"2/1/ to 2//", "In the goal: Disc 1 is missing."},
      {"<b>//", "“<b>” is not a disc number from 1 to 64."},
  };

  ui_keys("1 2");

  HanoiDialog *dialog = open_dialog(window);

  press(dialog, "Share");
  gtk_widget_grab_focus(ui_find_id(dialog, "entry"));
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    set_puzzle_text(dialog, cases[i][0]);
    g_assert_false(can_start(dialog));
    ui_keys("Return");
    g_assert_true(ui_wait_for_dialog(window) == dialog);
    g_assert_cmpstr(ui_text(dialog, "note_label"), ==, cases[i][1]);
    g_assert_cmpstr(gtk_editable_get_text(ui_find_id(dialog, "entry")), ==, cases[i][0]);
  }
  ui_assert_drawn(window, "4,3,2/1/");

  ui_keys("ctrl+a");
  ui_type("3/2/1");
  await_minimum(dialog, "The minimum is 5 moves.");
  ui_keys("Return");
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "3/2/1");
}

static void
begin_the_largest_search(HanoiDialog *dialog)
{
  set_puzzle_text(dialog, "10,9,8,7,6,5,4,3,2,1////");
  g_assert_cmpstr(ui_text(dialog, "minimum_label"), ==, "Counting the moves…");
  g_assert_false(can_start(dialog));
}

static void
test_giving_up_a_search(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  begin_the_largest_search(dialog);
  g_assert_true(gtk_widget_get_visible(ui_find_id(dialog, "spinner")));
  g_signal_emit_by_name(ui_find_button(dialog, "Classic"), "clicked");
  g_assert_cmpstr(ui_text(dialog, "minimum_label"), ==, "The minimum is 1023 moves.");
  g_assert_false(gtk_widget_get_visible(ui_find_id(dialog, "spinner")));

  begin_the_largest_search(dialog);
  g_signal_emit_by_name(ui_find_id(dialog, "start_button"), "clicked");

  hanoi_dialog_close(dialog);
  ui_wait_for_no_dialog(window);
  ui_assert_drawn(window, "4,3,2,1//");

  /* The window closes in mid-search. */
  begin_the_largest_search(open_dialog(window));
}

static void
test_enter_outwaits_a_search(HanoiWindow *window)
{
  HanoiDialog *dialog = open_dialog(window);

  press(dialog, "Share");
  gtk_widget_grab_focus(ui_find_id(dialog, "entry"));
  ui_send_keys("Return");
  set_puzzle_text(dialog, "five-pegs: 9,8,7,6,5,4,3,2,1////");
  g_assert_false(can_start(dialog));
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(ui_counter(window, "minimum"), ==, "27");
}

static void
test_a_position_reads_from_the_left(HanoiWindow *window)
{
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  g_assert_cmpint(
      gtk_widget_get_direction(ui_find(ui_find_id(open_dialog(window), "entry"), GTK_TYPE_TEXT)),
      ==, GTK_TEXT_DIR_LTR);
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
  ui_add("/puzzles/buttons", test_the_buttons_make_the_puzzle);
  ui_add("/puzzles/typed", test_a_typed_puzzle_sets_the_buttons);
  ui_add("/puzzles/a-faulty-paste", test_a_faulty_paste_shows_its_fault);
  ui_add("/puzzles/a-sent-line", test_a_sent_line_is_pasted_into_the_game);
  ui_add("/puzzles/a-low-window", test_a_low_window_opens_on_the_pictures);
  ui_add("/puzzles/giving-up-a-search", test_giving_up_a_search);
  ui_add("/puzzles/enter-outwaits-a-search", test_enter_outwaits_a_search);
  return ui_run();
}
