#include "hanoi-key-table.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static const HanoiKey keys[] = {
    {HANOI_KEYS_PLAY, HANOI_KEY_NUMBERED | HANOI_KEY_PLAYS, "1 2 3 4 5", "play.peg",
     N_("Choose a peg"), NULL},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS, "Left Right", NULL, N_("Move between the pegs"), NULL},
    {HANOI_KEYS_PLAY, 0, "Up", NULL, N_("Lift a disc"), NULL},
    {HANOI_KEYS_PLAY, 0, "Down", NULL, N_("Put the disc down"), NULL},
    {HANOI_KEYS_PLAY, 0, "Return space", NULL, N_("Choose the focused peg"), NULL},
    {HANOI_KEYS_PLAY, HANOI_KEY_PLAYS, "Escape", "play.cancel", N_("Put the disc back"), NULL},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS | HANOI_KEY_PLAYS, "u <Control>z", "play.undo", N_("Undo"),
     "play.refuse-undo"},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS | HANOI_KEY_PLAYS, "<Control><Shift>z", "play.redo",
     N_("Redo"), "play.refuse-redo"},
    {HANOI_KEYS_PLAY, HANOI_KEY_PLAYS, "h", "play.hint", N_("A little hint"), "play.refuse-help"},
    {HANOI_KEYS_PLAY, HANOI_KEY_PLAYS, "w", "play.plan", N_("Show the plan"), "play.refuse-help"},
    {HANOI_KEYS_PLAY, HANOI_KEY_PLAYS, "<Control>r", "play.restart", N_("Restart"), NULL},
    {HANOI_KEYS_PLAY, HANOI_KEY_NUMBERED, "<Control>1 <Control>2 <Control>3 <Control>4 <Control>5",
     "play.read-peg", N_("Read one peg"), NULL},
    {HANOI_KEYS_PLAY, 0, "c", "play.read-counts", N_("Read the counts"), NULL},

    /* Translators: to play is here to run the solution, as one plays a film. */
    {HANOI_KEYS_LEARN, 0, "p", "learn.toggle", N_("Play or pause"), NULL},
    {HANOI_KEYS_LEARN, HANOI_KEY_REPEATS | HANOI_KEY_MIRRORED, "Right Page_Down", "learn.step(1)",
     N_("Next step"), NULL},
    {HANOI_KEYS_LEARN, HANOI_KEY_REPEATS | HANOI_KEY_MIRRORED, "Left Page_Up", "learn.step(-1)",
     N_("Previous step"), NULL},
    {HANOI_KEYS_LEARN, 0, "Home", "learn.seek-end(false)", N_("First step"), NULL},
    {HANOI_KEYS_LEARN, 0, "End", "learn.seek-end(true)", N_("Last step"), NULL},
    /* Translators: a call is one of the recursion. */
    {HANOI_KEYS_LEARN, 0, "o", "learn.step-over", N_("Step over a call"), NULL},
    {HANOI_KEYS_LEARN, 0, "i", "learn.step-into", N_("Open a call"), NULL},
    {HANOI_KEYS_LEARN, 0, "f plus", "learn.change-speed(true)", N_("Faster"), NULL},
    {HANOI_KEYS_LEARN, 0, "s minus", "learn.change-speed(false)", N_("Slower"), NULL},
    {HANOI_KEYS_LEARN, 0, "bracketright <Control>plus", "learn.change-size(1)", N_("More discs"),
     NULL},
    {HANOI_KEYS_LEARN, 0, "bracketleft <Control>minus", "learn.change-size(-1)", N_("Fewer discs"),
     NULL},
    {HANOI_KEYS_LEARN, 0, "d", "learn.seek-detour(true)", N_("Next detour"), NULL},
    {HANOI_KEYS_LEARN, 0, "<Shift>d", "learn.seek-detour(false)", N_("Previous detour"), NULL},
    {HANOI_KEYS_MARKING | HANOI_KEYS_LEARN, 0, "n", "win.next-student",
     N_("Next student of a class"), NULL},
    {HANOI_KEYS_MARKING | HANOI_KEYS_LEARN, 0, "<Shift>n", "win.previous-student",
     N_("Previous student of a class"), NULL},
    {HANOI_KEYS_TURN, HANOI_KEY_NUMBERED, "1 2 3", "turn.peg", N_("Choose a peg in Your Turn"),
     NULL},
    {HANOI_KEYS_TURN, 0, "Escape", "turn.cancel", N_("Put the disc back in Your Turn"), NULL},
    {HANOI_KEYS_LEARN | HANOI_KEYS_MARKING | HANOI_KEYS_BOOK, 0, "Escape", "win.back",
     N_("Go back"), NULL},

    /* Translators: to say where every disc is. */
    {HANOI_KEYS_PAGES, 0, "b", "page.read-board", N_("Read the board"), NULL},
    {HANOI_KEYS_PAGES, 0, "m", "win.repeat", N_("Repeat the last message"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>b", "win.book", N_("Puzzles"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>n", "win.new-puzzle", N_("New puzzle"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control><Shift>t", "win.previous-game",
     N_("Bring back the previous game"), "win.refuse-previous-game"},
    {HANOI_KEYS_PAGES, 0, "<Control>l", "win.learn", N_("Learn"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>e", "win.review", N_("Review the game"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>o", "win.open", N_("Open games or lists of moves"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control><Shift>o", "win.open-folder", N_("Mark a class"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>s", "win.save", N_("Save what is shown"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>c", "win.copy", N_("Copy what is shown"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>v", "win.paste", N_("Paste moves or a puzzle"), NULL},
    {HANOI_KEYS_PAGES, 0, "F1", "win.help", N_("Help"), NULL},
    {HANOI_KEYS_PAGES, 0, "F10", NULL, N_("Main menu"), NULL},
    {HANOI_KEYS_PAGES, 0, "F11", "win.fullscreen", N_("Full screen"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>comma", "win.preferences", N_("Preferences"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control>question", "win.shortcuts", N_("Keyboard shortcuts"), NULL},
    {HANOI_KEYS_PAGES, 0, "<Control><Shift>n", "app.new-window", N_("New window"), NULL},
    {HANOI_KEYS_PAGES | HANOI_KEYS_DIALOG, 0, "<Control>w", "window.close", N_("Close the window"),
     NULL},
    {HANOI_KEYS_PAGES | HANOI_KEYS_DIALOG, 0, "<Control>q", "app.close-all", N_("Quit"), NULL},
    {0},
};

const HanoiKey *
hanoi_key_table_get(void)
{
  return keys;
}

GStrv
hanoi_key_get_accelerators(const HanoiKey *self)
{
  GStrv accelerators = g_strsplit(self->accelerators, " ", -1);

  if (self->flags & HANOI_KEY_MIRRORED && gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL) {
    g_autofree char *arrow = accelerators[0];

    accelerators[0] = g_strdup(g_str_equal(arrow, "Left") ? "Right" : "Left");
  }
  return accelerators;
}
