#pragma once

#include <gtk/gtk.h>

/* The one way to the screen reader. docs/accessibility.md gives the reasons for its techniques. */

/* Gives @window an announcer, for as long as it lives. */
void hanoi_announcer_attach(GtkWindow *window);

/* Speaks @message once, in the window of @widget, as soon as that is active and its focus is at
 * rest. */
void hanoi_announcer_say(GtkWidget *widget, const char *message);

/* The same for a message that ends a game, and so has to stay on a braille display. */
void hanoi_announcer_conclude(GtkWidget *widget, const char *message);

/* These speak only where the screen reader would not tell of the thing by itself. @focus is where a
 * dialog that has just been presented puts the focus, or NULL. */
void hanoi_announcer_say_spin_value(GtkSpinButton *spin, const char *message);
void hanoi_announcer_say_toast(GtkWidget *widget, const char *title);
void hanoi_announcer_say_dialog(GtkWidget *focus, const char *title);

/* A message that comes with this change of @slider is spoken as its value, where the screen reader
 * can. */
void hanoi_announcer_note_new_value(GtkWidget *slider);

/* Speaks that window's last message again. */
void hanoi_announcer_repeat(GtkWidget *widget);

/* Has the screen reader write its braille line anew, without a word, if the button @widget has the
 * focus.
 */
void hanoi_announcer_redisplay(GtkWidget *widget);

/* What a screen reader says when @widget gets the focus. A screen reader speaks any change to the
 * focused widget, so that one takes its new description only when the focus leaves. */
void hanoi_announcer_describe(GtkWidget *widget, const char *description);
