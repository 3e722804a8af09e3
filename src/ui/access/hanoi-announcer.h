#pragma once

#include <gtk/gtk.h>

/* The one way to the screen reader. docs/accessibility.md gives the reasons for its techniques. */

/* Gives @window an announcer, for as long as it lives. */
void hanoi_announcer_attach(GtkWindow *window);

/* Speaks @message once, in the window of @widget, as soon as that is active and its focus is at
 * rest. */
void hanoi_announcer_say(GtkWidget *widget, const char *message);

/* A message that comes with this change of @slider is spoken as its value, where the reader can. */
void hanoi_announcer_note_new_value(GtkWidget *slider);

/* Speaks that window's last message again. */
void hanoi_announcer_repeat(GtkWidget *widget);

/* Has the reader write its braille line anew, without a word, if the button @widget has the focus.
 */
void hanoi_announcer_redisplay(GtkWidget *widget);

/* What a reader says when @widget gets the focus. A reader speaks any change to the focused
 * widget, so that one takes its new description only when the focus leaves. */
void hanoi_announcer_describe(GtkWidget *widget, const char *description);
