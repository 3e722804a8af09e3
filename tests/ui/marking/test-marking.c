/* Marking a class in the window. */
#include "../../marking/class.h"
#include "fixture.h"
#include "hanoi-answer-row.h"
#include "hanoi-learn-page.h"
#include "hanoi-marking-page.h"
#include "hanoi-opening.h"
#include "hanoi-saving.h"
#include "hanoi-totals.h"

#define TOTALS "1 perfect, 1 solved, 1 unfinished, 1 illegal, 1 unreadable"

static GFile *
hand_in_class(void)
{
  g_object_unref(hand_in("class/ann <b>&", PERFECT));
  g_object_unref(hand_in("class/bo", "Hanoi\n0 1\n0 1\n1 2\n"));
  g_object_unref(hand_in("class/cy", ON_THE_MIDDLE));
  g_object_unref(hand_in("class/di", DETOUR));
  g_object_unref(hand_in("class/ed", ""));
  return hand_in("class", NULL);
}

static void
open_file(HanoiWindow *window, GFile *file)
{
  hanoi_open_files(window, &file, 1);
}

/* "1 perfect, 2 illegal", without the button for all. */
static gboolean
has_totals(HanoiWindow *window, const char *totals)
{
  g_autoptr(GPtrArray) buttons =
      ui_find_all(ui_find(window, HANOI_TYPE_TOTALS), GTK_TYPE_TOGGLE_BUTTON);
  g_autoptr(GString) shown = g_string_new(NULL);

  for (guint i = 1; i < buttons->len; i++)
    g_string_append_printf(shown, "%s%s", i > 1 ? ", " : "",
                           gtk_button_get_label(buttons->pdata[i]));
  return g_str_equal(shown->str, totals);
}

static void
wait_for_totals(HanoiWindow *window, const char *totals)
{
  UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_MARKING_PAGE && has_totals(window, totals));
  ui_settle();
}

static void
wait_for_review(HanoiWindow *window, const char *name)
{
  UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_LEARN_PAGE && ui_shows(window, name));
  ui_settle();
}

static void
open_class(HanoiWindow *window)
{
  g_autoptr(GFile) folder = hand_in_class();

  open_file(window, folder);
  wait_for_totals(window, TOTALS);
}

static GtkWidget *
get_row(HanoiWindow *window, guint position)
{
  g_autoptr(GPtrArray) rows = ui_find_all(window, HANOI_TYPE_ANSWER_ROW);

  g_assert_cmpuint(position, <, rows->len);
  return rows->pdata[position];
}

static char *
read_row(HanoiWindow *window, guint position)
{
  GtkWidget *row = get_row(window, position);

  return g_strjoin(" | ", ui_text(row, "sign_label"), ui_text(row, "name_label"),
                   ui_text(row, "status_label"), NULL);
}

/* "" unless a row has the focus. */
static const char *
get_focused_name(HanoiWindow *window)
{
  GtkWidget *child = gtk_widget_get_first_child(ui_focus(window));

  return HANOI_IS_ANSWER_ROW(child) ? ui_text(child, "name_label") : "";
}

static const char *
get_task(HanoiWindow *window)
{
  return ui_text(window, "task_label");
}

static void
choose(HanoiDialog *dialog, const char *row_id, const char *text)
{
  AdwComboRow *row = ui_find_id(dialog, row_id);
  GtkStringList *choices = GTK_STRING_LIST(adw_combo_row_get_model(row));
  guint i = 0;

  while (g_strcmp0(gtk_string_list_get_string(choices, i), text) != 0)
    g_assert_nonnull(gtk_string_list_get_string(choices, i++));
  adw_combo_row_set_selected(row, i);
}

static const char *
get_choice(HanoiDialog *dialog, const char *row_id)
{
  return gtk_string_object_get_string(adw_combo_row_get_selected_item(ui_find_id(dialog, row_id)));
}

static HanoiDialog *
open_task(HanoiWindow *window)
{
  ui_click(ui_find_id(window, "task_button"));
  return ui_wait_for_dialog(window);
}

static void
apply(HanoiWindow *window, HanoiDialog *dialog)
{
  ui_click(ui_find_button(dialog, "Apply"));
  ui_wait_for_no_dialog(window);
}

static void
test_each_row_has_a_sign_and_words(HanoiWindow *window)
{
  open_class(window);
  g_assert_true(ui_shows(window, "5 Lists"));
  assert_text(read_row(window, 0), "✓ | ann <b>& | Perfect, 3 moves.");
  assert_text(read_row(window, 1), "✕ | bo | Illegal: move 2, on line 3.");
  assert_text(read_row(window, 2), "… | cy | Unfinished: the tower ends on peg B.");
  assert_text(read_row(window, 3), "(✓) | di | Solved in 4 moves, 1 too many.");
  g_assert_true(g_str_has_prefix(ui_text(get_row(window, 4), "status_label"), "Unreadable. "));
}

static void
test_a_row_opens_its_review_and_back(HanoiWindow *window)
{
  ui_keys("1 2");
  open_class(window);
  ui_click(get_row(window, 1));
  wait_for_review(window, "bo");
  ui_keys("Escape");
  g_assert_cmpstr(get_focused_name(window), ==, "bo");
  ui_keys("Down Down Return");
  wait_for_review(window, "di");
  ui_keys("Escape Escape");
  ui_assert_drawn(window, "4,3,2/1/");
}

static void
test_tab_reaches_the_totals_and_the_rows(HanoiWindow *window)
{
  open_class(window);
  g_assert_true(ui_focus(window) == ui_find_id(window, "task_button"));
  ui_keys("Tab Tab");
  g_assert_true(ui_focus(window) == ui_find_button(window, "1 perfect"));
  ui_keys("Tab Tab Tab Tab Tab Tab");
  g_assert_cmpstr(get_focused_name(window), ==, "bo");
}

static char *
list_names(HanoiWindow *window)
{
  g_autoptr(GPtrArray) rows = ui_find_all(window, HANOI_TYPE_ANSWER_ROW);
  GString *names = g_string_new(NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf(names, "%s%s", i > 0 ? " " : "", ui_text(rows->pdata[i], "name_label"));
  return g_string_free(names, FALSE);
}

static void
open_mixed_class(HanoiWindow *window)
{
  g_autoptr(GFile) folder = hand_in("mixed", NULL);

  g_object_unref(hand_in("mixed/ann/out.txt", ILLEGAL));
  g_object_unref(hand_in("mixed/bo/out.txt", PERFECT));
  g_object_unref(hand_in("mixed/cy/out.txt", ILLEGAL));
  g_object_unref(hand_in("mixed/di/out.txt", WITH_A_TITLE));
  open_file(window, folder);
  wait_for_totals(window, "2 perfect, 2 illegal, 1 with a warning");
}

static void
test_the_totals_filter_the_rows(HanoiWindow *window)
{
  open_mixed_class(window);
  ui_click(ui_find_button(window, "2 illegal"));
  assert_text(list_names(window), "ann cy");
  ui_click(ui_find_button(window, "1 with a warning"));
  assert_text(read_row(window, 0), "! | di | Perfect, 3 moves. Warning: look at line 1.");
  g_assert_cmpstr(ui_text(get_row(window, 0), "file_label"), ==, "out.txt");

  g_autoptr(HanoiExport) export = hanoi_page_export(ui_find(window, HANOI_TYPE_MARKING_PAGE));

  g_assert_nonnull(strstr(export->for_clipboard, "\nann/out.txt\tillegal\t"));
  ui_click(ui_find_button(window, "All"));
  assert_text(list_names(window), "ann bo cy di");
}

static void
test_keys_lead_from_student_to_student(HanoiWindow *window)
{
  ui_keys("ctrl+l n");
  g_assert_true(ui_shows(window, "No class is being marked."));

  open_mixed_class(window);
  ui_click(ui_find_button(window, "2 illegal"));
  ui_keys("n");
  wait_for_review(window, "ann");
  ui_keys("n");
  wait_for_review(window, "cy");
  ui_keys("n");
  g_assert_true(ui_shows(window, "There is no next student."));
  ui_keys("Escape");
  g_assert_cmpstr(get_focused_name(window), ==, "cy");
  ui_keys("Up shift+n");
  g_assert_true(ui_shows(window, "There is no previous student."));
  ui_keys("Return");
  wait_for_review(window, "ann");
  ui_keys("Escape");
  g_assert_false(ui_shows(window, "There is no previous student."));
}

static void
test_an_empty_folder(HanoiWindow *window)
{
  g_autoptr(GFile) litter = hand_in("empty/Thumbs.db", "");
  g_autoptr(GFile) folder = g_file_get_parent(litter);

  open_file(window, folder);
  UI_WAIT_FOR(ui_shows(window, "This Folder Is Empty"));
  g_assert_true(ui_focus(window) == ui_find_button(window, "Choose a Folder…"));
  ui_keys("ctrl+c");
  g_assert_true(ui_shows(window, "There is nothing to save or copy."));

  open_class(window);
  g_assert_false(ui_shows(window, "This Folder Is Empty"));
  g_assert_true(ui_focus(window) == ui_find_id(window, "task_button"));
}

static void
test_the_teachers_pattern(HanoiWindow *window)
{
  g_autoptr(GFile) file = hand_in("backwards/ann/out.txt", "B gets A\nC gets A\nC gets B\n");
  g_autoptr(GFile) folder = hand_in("backwards", NULL);

  open_file(window, folder);
  UI_WAIT_FOR(ui_shows(window, "1 List"));
  ui_settle();

  HanoiDialog *dialog = open_task(window);

  gtk_widget_grab_focus(ui_find_id(dialog, "pattern_entry"));
  ui_type("{to} gets ");
  ui_keys("Return");
  g_assert_true(gtk_widget_get_mapped(ui_find_id(dialog, "pattern_fault_label")));
  g_assert_nonnull(strstr(ui_text(dialog, "pattern_fault_label"), "{from}"));
  ui_type("{from}");
  ui_keys("Tab");
  ui_type("{from} to {to}");
  ui_keys("Return");
  ui_wait_for_no_dialog(window);
  wait_for_totals(window, "1 perfect");
  g_assert_true(g_str_has_suffix(get_task(window), "read by your patterns"));

  dialog = open_task(window);
  g_assert_cmpstr(gtk_editable_get_text(ui_find_id(dialog, "second_entry")), ==, "{from} to {to}");
}

static void
test_the_task_holds_for_every_list(HanoiWindow *window)
{
  open_class(window);

  HanoiDialog *dialog = open_task(window);

  choose(dialog, "discs_row", "2");
  choose(dialog, "goal_row", "Any peg");
  apply(window, dialog);
  wait_for_totals(window, "2 perfect, 1 solved, 1 illegal, 1 unreadable");
  assert_text(read_row(window, 2), "✓ | cy | Perfect, 3 moves.");

  dialog = open_task(window);
  g_assert_cmpstr(get_choice(dialog, "goal_row"), ==, "Any peg");
  choose(dialog, "rules_row", "Five Pegs");
  choose(dialog, "start_row", "Peg 5");
  choose(dialog, "rules_row", "One Way Round");
  g_assert_cmpstr(get_choice(dialog, "start_row"), ==, "Peg 1");
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  g_assert_cmpstr(get_task(window), ==, "2 discs, to any peg");
}

static void
test_the_task_of_a_single_list(HanoiWindow *window)
{
  g_autoptr(GFile) file = hand_in("single", "B -> C\nB -> A\nC -> A\n");

  open_file(window, file);
  UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_LEARN_PAGE);
  gtk_widget_grab_focus(ui_find_button(window, "Set the Task…"));
  ui_keys("space");
  wait_for_totals(window, "1 illegal");

  HanoiDialog *dialog = open_task(window);

  choose(dialog, "rules_row", "Four Pegs");
  choose(dialog, "start_row", "Peg 2");
  choose(dialog, "goal_row", "Peg 1");
  apply(window, dialog);
  wait_for_totals(window, "1 perfect");
  g_assert_cmpstr(get_task(window), ==, "Any number of discs, Four Pegs, from peg 2, to peg 1");
  ui_click(get_row(window, 0));
  ui_assert_drawn(window, "/2,1//");
}

static void
test_a_shared_puzzle_as_the_task(HanoiWindow *window)
{
  open_class(window);

  HanoiDialog *dialog = open_task(window);

  gtk_widget_grab_focus(ui_find_id(dialog, "entry"));
  ui_type("2,1// to /1");
  ui_keys("Return");
  g_assert_true(gtk_widget_get_mapped(ui_find_id(dialog, "fault_label")));
  g_assert_nonnull(strstr(ui_text(dialog, "fault_label"), "must list 3 pegs"));
  g_assert_false(gtk_widget_is_sensitive(ui_find_id(dialog, "discs_row")));
  ui_keys("slash 2 Return");
  ui_wait_for_no_dialog(window);
  wait_for_totals(window, "3 unfinished, 1 illegal, 1 unreadable");
  g_assert_cmpstr(get_task(window), ==, "2,1// to /1/2");

  dialog = open_task(window);
  g_assert_cmpstr(gtk_editable_get_text(ui_find_id(dialog, "entry")), ==, "2,1// to /1/2");
  ui_keys("ctrl+a Delete Return");
  ui_wait_for_no_dialog(window);
  wait_for_totals(window, TOTALS);
}

static void
test_the_sheet(HanoiWindow *window)
{
  g_autoptr(GFile) file = hand_in("marks.csv", NULL);
  g_autofree char *sheet = NULL;

  open_class(window);
  hanoi_save_to_file(window, file);
  UI_WAIT_FOR(ui_shows(window, "Sheet saved as “marks.csv”."));
  g_assert_true(g_file_load_contents(file, NULL, &sheet, NULL, NULL, NULL));
  g_assert_true(g_pattern_match_simple("\uFEFFfile,verdict,*\nann <b>&,perfect,*\nbo,illegal,*\n"
                                       "cy,unfinished,*\ndi,solved,*\ned,unreadable,*\n",
                                       sheet));
}

static void
test_several_files_make_one_list(HanoiWindow *window)
{
  g_autoptr(GFile) first = hand_in("ann/out.txt", PERFECT);
  g_autoptr(GFile) second = hand_in("bo/out.txt", STOPS_EARLY);
  GFile *files[] = {second, first};

  hanoi_open_files(window, files, G_N_ELEMENTS(files));
  wait_for_totals(window, "1 perfect, 1 unfinished");
  assert_text(read_row(window, 1), "… | bo/out.txt | Unfinished: 1 move to go.");

  g_object_unref(hand_in("bo/out.txt", DETOUR));
  g_application_open(G_APPLICATION(ui_application()), files, G_N_ELEMENTS(files), "");
  wait_for_totals(window, "1 perfect, 1 solved");
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(ui_application())), ==, 1);
}

/* A stall would come from judging in the main thread, or from a widget for every file. */
static void
test_a_thousand_files(HanoiWindow *window)
{
  g_autoptr(GFile) folder = hand_in_many("thousand", 1000, PERFECT);
  g_autoptr(HanoiMarking) marking = hanoi_marking_new_for_files(&folder, 1);
  HanoiPages *pages = hanoi_window_get_pages(window);

  hanoi_marking_page_show(hanoi_pages_open(pages, HANOI_TYPE_MARKING_PAGE), marking);
  g_assert_null(hanoi_page_export(hanoi_pages_get_shown(pages)));
  g_assert_true(g_str_has_prefix(ui_text(window, "message_label"), "The lists are still being"));
  wait_for_totals(window, "1000 perfect");

  g_autoptr(GListModel) items = gtk_widget_observe_children(ui_find(window, GTK_TYPE_LIST_VIEW));

  g_assert_cmpuint(g_list_model_get_n_items(items), <, 300);
  ui_keys("shift+n");
  wait_for_review(window, "1000");
  ui_keys("Escape");
  g_assert_cmpstr(get_focused_name(window), ==, "1000");
  ui_keys("Up");
  g_assert_cmpstr(get_focused_name(window), ==, "999");

  /* The window is closed in the middle of this. */
  hanoi_marking_set_task(marking, &(HanoiAssumptions){.n_discs = 3});
}

static void
test_a_long_name_fits_a_phone(HanoiWindow *window)
{
  g_autofree char *name = g_strnfill(200, 'W');
  g_autofree char *path = g_build_filename("long", name, NULL);
  g_autoptr(GFile) file = hand_in(path, PERFECT);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  int width = 0;

  open_file(window, folder);
  wait_for_totals(window, "1 perfect");
  gtk_widget_measure(ui_find(window, HANOI_TYPE_MARKING_PAGE), GTK_ORIENTATION_HORIZONTAL, -1,
                     &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, 340);
}

static void
test_all_totals_are_in_view_on_a_phone(HanoiWindow *window)
{
  graphene_rect_t bounds;

  ui_resize(window, 360, 600);
  open_class(window);

  GtkWidget *totals = ui_find(window, HANOI_TYPE_TOTALS);

  g_assert_true(gtk_widget_compute_bounds(ui_find_button(window, "1 unreadable"), totals, &bounds));
  g_assert_cmpfloat(bounds.origin.y, >, 0);
  g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=,
                    (float) gtk_widget_get_height(totals));
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/marking/rows", test_each_row_has_a_sign_and_words);
  ui_add("/marking/review", test_a_row_opens_its_review_and_back);
  ui_add("/marking/tab", test_tab_reaches_the_totals_and_the_rows);
  ui_add("/marking/filter", test_the_totals_filter_the_rows);
  ui_add("/marking/next-student", test_keys_lead_from_student_to_student);
  ui_add("/marking/empty", test_an_empty_folder);
  ui_add("/marking/pattern", test_the_teachers_pattern);
  ui_add("/marking/task", test_the_task_holds_for_every_list);
  ui_add("/marking/single-list", test_the_task_of_a_single_list);
  ui_add("/marking/shared-puzzle", test_a_shared_puzzle_as_the_task);
  ui_add("/marking/sheet", test_the_sheet);
  ui_add("/marking/several-files", test_several_files_make_one_list);
  ui_add("/marking/thousand", test_a_thousand_files);
  ui_add("/marking/long-name", test_a_long_name_fits_a_phone);
  ui_add("/marking/phone", test_all_totals_are_in_view_on_a_phone);
  return ui_run();
}
