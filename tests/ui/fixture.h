#pragma once

#include "hanoi-application.h"
#include "hanoi-dialog.h"
#include "hanoi-replay.h"
#include "hanoi-window.h"
#include "playing.h"

/* Runs the real application inside the test's process, on the desktop that with-desktop makes.
 * fixture.c has its life and the waits, fixture-find.c the look-ups, fixture-game.c what is
 * particular to the game, and fixture-input.c the input. */

/* In place of g_test_init() and g_test_run(). */
void ui_init(int *argc, char ***argv);
int ui_run(void);

/* Adds a test that gets a fresh window with the keyboard's focus. Afterwards every window is closed
 * and must be finalized, and the keyboard, the pointer and the settings are put back. Kept games
 * go. */
typedef void (*UiTest)(HanoiWindow *window);
void ui_add(const char *path, UiTest test);

GtkApplication *ui_application(void);

/* Returns once it has the keyboard's focus. */
HanoiWindow *ui_open_window(void);

/* Closes @window without a question, and fails unless it is finalized. */
void ui_close_window(gpointer window);
void ui_close_all_windows(void);

/* Runs the main loop until @condition holds, or fails after $HANOI_TEST_TIMEOUT seconds. */
#define UI_WAIT_FOR(condition)                                                                     \
  for (const gint64 ui_deadline = ui_new_deadline(); !(condition);)                                \
  ui_wait_a_turn(ui_deadline, G_STRLOC ": " #condition)

gint64 ui_new_deadline(void);
void ui_wait_a_turn(gint64 deadline, const char *what);

/* Returns when all input sent so far is handled and every window has been laid out after it. It
 * does not wait for a flight, a thread or a new window: UI_WAIT_FOR those. */
void ui_settle(void);

/* The same without waiting for a frame, which takes far longer. */
void ui_flush(void);

/* The window that has the keyboard's focus, or NULL. */
GtkWindow *ui_active_window(void);

/* Waits until a window other than @window has the focus, and returns it. */
GtkWindow *ui_wait_for_other_window(gpointer window);
void ui_wait_until_active(gpointer window);

/* The topmost dialog of @window, once it has the keyboard's focus and has come to rest. */
gpointer ui_wait_for_dialog(gpointer window);

/* Until @window's dialogs are gone and it has the keyboard's focus again. */
void ui_wait_for_no_dialog(gpointer window);

/* Gives the focus to @window and raises it, as a task switcher would. */
void ui_activate(gpointer window);

/* Resizes from outside, as far as the window's minimum allows. */
void ui_resize(gpointer window, int width, int height);

/* These search @root and what lies under it, shown widgets first. All fail if nothing is found, but
 * for ui_lookup(). A button's or a label's @text is its own, or else its tooltip. */
gpointer ui_lookup(gpointer root, GType type);
gpointer ui_find(gpointer root, GType type);
gpointer ui_find_id(gpointer root, const char *template_id);
gpointer ui_find_button(gpointer root, const char *text);

/* Every shown widget of @type, in the tree's order. */
GPtrArray *ui_find_all(gpointer root, GType type);

/* Whether a shown label has exactly this text. */
gboolean ui_shows(gpointer root, const char *text);

/* The text of the label with that template id. */
const char *ui_text(gpointer root, const char *template_id);

/* Pegs count from 1 here, as on the screen. */
GtkWidget *ui_peg(gpointer window, guint number);
const char *ui_status(gpointer window);
const char *ui_counter(gpointer window, const char *template_id);
GtkWidget *ui_focus(gpointer window);
HanoiReplay *ui_replay(gpointer window);
gboolean ui_is_playing(gpointer window);

/* The type of the page that is shown. */
GType ui_page(gpointer window);

/* What the shown page's peg views draw, in the position form. A disc off its peg is left out. */
char *ui_drawn(gpointer window);

/* Waits for any flight to end first. */
#define ui_assert_drawn(window, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    ui_wait_for_landing(window);                                                                   \
    assert_text(ui_drawn(window), expected);                                                       \
  }                                                                                                \
  G_STMT_END

/* The disc that is lifted, carried or in flight, or 0. */
guint ui_loose_disc(gpointer window);
gboolean ui_is_landing(gpointer window);
void ui_wait_for_landing(gpointer window);

/* Starts a game without the dialog. */
void ui_start(HanoiWindow *window, HanoiRulesId rules, const char *position);

/* As the desktop's settings would. */
void ui_set_animations(gboolean enabled);
void ui_set_text_scale(double scale);
void ui_set_style(gboolean is_dark, gboolean high_contrast);

/* Input goes through the X server's XTEST extension, as xdotool's does, so GTK cannot tell it from
 * a person's. The ui_send functions return at once; the others then call ui_settle(). */

/* Keys by their X names on a US keyboard, or by hardware code: "1 Tab ctrl+shift+z #24". */
void ui_send_keys(const char *keys);
void ui_keys(const char *keys);
void ui_type(const char *ascii);

/* It repeats until ui_reset_input(). */
void ui_hold_key(const char *key);

/* @x and @y count from @widget's corner, and may lie outside it. */
void ui_send_motion(gpointer widget, double x, double y);
void ui_send_button(guint button, gboolean down);
void ui_point_at(gpointer widget);
void ui_press(void);
void ui_release(void);

/* In the middle of @widget, which must be in view. */
void ui_click(gpointer widget);

/* Clicks the button or menu item with that text, once it has slid into its place. */
void ui_choose(gpointer window, const char *text);

/* Presses on @from and slides to @to. Only ui_drag() lets go. */
void ui_carry(gpointer from, gpointer to);
void ui_drag(gpointer from, gpointer to);

/* Lets go of every key and button, and takes the pointer off the windows. */
void ui_reset_input(void);

/* Runs a program to its end, with the main loop running, and fails unless it succeeds. */
void ui_run_program(const char *program, ...) G_GNUC_NULL_TERMINATED;
