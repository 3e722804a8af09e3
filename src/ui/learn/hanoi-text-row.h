#pragma once

#include <gtk/gtk.h>

#include "hanoi-transcript.h"

/* One line of a student's text: its number, the text, and what it was taken for. It is the child
 * of a list view's item, which it names and styles. */
#define HANOI_TYPE_TEXT_ROW (hanoi_text_row_get_type())
G_DECLARE_FINAL_TYPE(HanoiTextRow, hanoi_text_row, HANOI, TEXT_ROW, GtkBox)

void hanoi_text_row_show(HanoiTextRow *self, const HanoiTranscript *transcript, guint number);
guint hanoi_text_row_get_number(HanoiTextRow *self);
