#pragma once

#include <gtk/gtk.h>

#include "hanoi-answer.h"

/* What a list view's item shows of an answer: whose it is, and its verdict in a sign and in words.
 */
#define HANOI_TYPE_ANSWER_ROW (hanoi_answer_row_get_type())
G_DECLARE_FINAL_TYPE(HanoiAnswerRow, hanoi_answer_row, HANOI, ANSWER_ROW, GtkBox)

/* @answer may be NULL. It also names the item around the row, which is what a screen reader speaks.
 */
void hanoi_answer_row_set_answer(HanoiAnswerRow *self, HanoiAnswer *answer);
HanoiAnswer *hanoi_answer_row_get_answer(HanoiAnswerRow *self);
