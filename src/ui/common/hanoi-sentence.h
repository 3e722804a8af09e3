#pragma once

#include <gtk/gtk.h>

/* Shows plain @text, and never breaks a line between a number and the word before it: "peg 3". */
void hanoi_sentence_show(GtkLabel *label, const char *text);
