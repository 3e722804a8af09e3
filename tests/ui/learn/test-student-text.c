/* A student's text beside the board, and the card of its likely cause. */
#include "hanoi-learn-page.h"
#include "hanoi-opening.h"
#include "hanoi-text-row.h"
#include "hanoi-turn-page.h"
#include "looking.h"

/* Its first recursive call aims at the goal. */
static const char faulty[] = "Hanoi, homework 4\nHow many discs? 3\n"
                             "disc 1: A -> C\ndisc 2: A -> C\ndisc 1: B -> C\ndisc 3: A -> C\n"
                             "disc 1: B -> C\ndisc 2: B -> C\ndisc 1: A -> C\nDone.\n";

/* The list's item for that line if all of it is in view, or NULL. */
static GtkWidget *
find_line(HanoiWindow *window, guint number)
{
  GtkWidget *text = ui_find_id(window, "text");
  g_autoptr(GPtrArray) rows = ui_find_all(text, HANOI_TYPE_TEXT_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (hanoi_text_row_get_number(rows->pdata[i]) == number && is_within(rows->pdata[i], text))
      return gtk_widget_get_parent(rows->pdata[i]);
  return NULL;
}

static GtkWidget *
line(HanoiWindow *window, guint number)
{
  UI_WAIT_FOR(find_line(window, number));
  return find_line(window, number);
}

static gboolean
line_is(HanoiWindow *window, guint number, const char *style)
{
  return gtk_widget_has_css_class(line(window, number), style);
}

static void
append_solution(GString *text, int n, char from, char to, char spare)
{
  if (n == 0)
    return;
  append_solution(text, n - 1, from, spare, to);
  g_string_append_printf(text, "%c -> %c\n", from, to);
  append_solution(text, n - 1, spare, to, from);
}

static void
test_each_line_says_what_it_was_taken_for(HanoiWindow *window)
{
  review_list(window, faulty);
  g_assert_true(ui_shows(line(window, 4), "disc 2: A -> C"));
  g_assert_true(ui_shows(line(window, 4), "✕ move 2"));
  g_assert_true(line_is(window, 4, "faulty") && !line_is(window, 3, "faulty"));
  g_assert_true(ui_shows(line(window, 3), "move 1"));

  ui_keys("Home");
  g_assert_true(ui_shows(line(window, 1), "skipped"));
  g_assert_true(ui_shows(line(window, 2), "count"));

  ui_click(ui_find_id(window, "map_button"));
  g_assert_true(is_shown(window, "map") && !is_shown(window, "text"));
  ui_click(ui_find_id(window, "map_button"));
  gtk_test_accessible_assert_property(line(window, 1), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "Line 1, skipped: Hanoi, homework 4");
}

static void
test_steps_and_lines_follow_each_other(HanoiWindow *window)
{
  g_autoptr(GString) text = g_string_new("Here we go\n");

  append_solution(text, 10, 'A', 'C', 'B');
  review_list(window, text->str);
  ui_keys("End");
  g_assert_true(line_is(window, 1024, "just-made"));
  ui_keys("Left");
  g_assert_true(line_is(window, 1023, "just-made") && !line_is(window, 1024, "just-made"));

  ui_click(line(window, 1020));
  g_assert_cmpstr(step(window), ==, "Step 1019 of 1023");
  ui_keys("Up Up Return");
  g_assert_cmpstr(step(window), ==, "Step 1017 of 1023");

  /* The text is one stop for Tab, which enters at the step's line. */
  ui_keys("shift+Tab");
  g_assert_true(ui_focus(window) == ui_find_id(window, "map_button"));
  ui_keys("Home Right Right Tab");
  g_assert_true(ui_focus(window) == line(window, 3));
  ui_keys("Tab");
  g_assert_false(gtk_widget_is_ancestor(ui_focus(window), ui_find_id(window, "text")));
}

static void
test_a_million_lines(HanoiWindow *window)
{
  g_autoptr(GString) text = g_string_new("20 discs\n");

  append_solution(text, 20, 'A', 'C', 'B');
  g_string_append(text, "A -> B\n");
  review_list(window, text->str);
  g_assert_cmpstr(caption(window), ==, "This list has 20 discs, and the board shows 10 at most.");
  g_assert_true(line_is(window, 1048577, "faulty"));
  g_assert_true(ui_shows(line(window, 1048576), "move 1048575"));

  g_autoptr(GPtrArray) rows = ui_find_all(ui_find_id(window, "text"), HANOI_TYPE_TEXT_ROW);

  g_assert_cmpuint(rows->len, <, 1000);
}

static void
test_an_unreadable_text(HanoiWindow *window)
{
  review_list(window, "A -> B\nA -> C\nB -> C\n");
  review_list(window, "Dear teacher,\nmy <b>dog</b> ate it\n");
  g_assert_true(ui_shows(line(window, 2), "my <b>dog</b> ate it"));
  g_assert_true(g_str_has_prefix(ui_text(window, "verdict_label"), "No moves were found."));
  g_assert_false(is_shown(window, "transport") || is_shown(window, "map_button"));
  g_assert_true(gtk_widget_get_mapped(ui_focus(window)));

  /* The list before it is not played unseen. */
  ui_keys("p End b");
  g_assert_cmpuint(hanoi_replay_get_step(ui_replay(window)), ==, 0);
  g_assert_cmpstr(caption(window), ==, "There are no moves to show on the board.");
  ui_keys("ctrl+c");
  g_assert_cmpstr(caption(window), ==, "Only moves that the board shows can be saved or copied.");

  ui_keys("ctrl+l Right");
  g_assert_cmpstr(step(window), ==, "Step 1 of 15");
  g_assert_true(ui_focus(window) == ui_find_id(window, "play_button"));
}

static void
test_the_cause_opens_in_your_turn(HanoiWindow *window)
{
  review_list(window, "3 discs\nA -> C\n");
  g_assert_false(is_shown(window, "cause_card"));
  g_assert_nonnull(strstr(ui_text(window, "verdict_label"), "should take"));

  review_list(window, faulty);
  g_assert_cmpstr(ui_text(window, "cause_label"), ==,
                  "The first recursive call sends the smaller discs to the goal. They should go to "
                  "the spare peg.");
  ui_click(ui_find_button(window, "Try It in Your Turn"));
  g_assert_true(ui_page(window) == HANOI_TYPE_TURN_PAGE);
  g_assert_true(gtk_widget_get_mapped(ui_find_button(window, "Run")));
  ui_keys("Escape");
  g_assert_true(line_is(window, 4, "faulty"));
}

static void
test_only_the_last_wish_opens(HanoiWindow *window)
{
  g_autoptr(HanoiAnswer) first = ask_for_review(window, "first", faulty);
  g_autoptr(HanoiAnswer) second = ask_for_review(window, "second", "A -> C\n");

  /* A fetch holds its answer until it has ended. */
  UI_WAIT_FOR(G_OBJECT(first)->ref_count == 1);
  wait_for_review(window, second);

  g_autoptr(HanoiAnswer) third = ask_for_review(window, "third", faulty);

  gtk_widget_activate_action(GTK_WIDGET(window), "win.back", NULL);
  UI_WAIT_FOR(G_OBJECT(third)->ref_count == 1);
  g_assert_true(ui_is_playing(window));
}

static GFile *
hand_in(const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename(g_get_home_dir(), name, NULL);

  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  return file;
}

static void
wait_for_title(HanoiWindow *window, const char *title)
{
  UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_LEARN_PAGE && ui_shows(window, title));
  ui_settle();
}

static void
test_from_student_to_student(HanoiWindow *window)
{
  g_autoptr(GFile) ann = hand_in("ann.txt", faulty);
  g_autoptr(GFile) bob = hand_in("bob.txt", "");
  g_autoptr(GFile) cem = hand_in("cem.txt", "A -> C\n");

  hanoi_open_files(window, (GFile *[]){ann, bob, cem}, 3);
  UI_WAIT_FOR(ui_shows(window, "cem.txt"));
  ui_keys("n");
  wait_for_title(window, "ann.txt");

  GtkWidget *next = ui_find_button(window, "Next Student");

  ui_click(next);
  wait_for_title(window, "bob.txt");
  g_assert_true(ui_focus(window) == next);
  ui_keys("Return");
  wait_for_title(window, "cem.txt");
  g_assert_true(ui_focus(window) == next);
  ui_click(ui_find_button(window, "Previous Student"));
  wait_for_title(window, "bob.txt");

  review_list(window, faulty);
  g_assert_false(gtk_widget_get_mapped(next));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/student-text/each-line", test_each_line_says_what_it_was_taken_for);
  ui_add("/student-text/following", test_steps_and_lines_follow_each_other);
  ui_add("/student-text/a-million-lines", test_a_million_lines);
  ui_add("/student-text/unreadable", test_an_unreadable_text);
  ui_add("/student-text/the-cause", test_the_cause_opens_in_your_turn);
  ui_add("/student-text/the-last-wish", test_only_the_last_wish_opens);
  ui_add("/student-text/students", test_from_student_to_student);
  return ui_run();
}
