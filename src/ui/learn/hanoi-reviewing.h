#pragma once

#include "hanoi-answer.h"
#include "hanoi-pages.h"

/* Opens the review of a judged @answer, or tells in an alert why the window cannot show it. Back
 * leads to the marking only if the answer @is_marked there. */
void hanoi_review_answer(HanoiPages *pages, HanoiAnswer *answer, gboolean is_marked);
