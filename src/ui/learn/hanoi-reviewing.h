#pragma once

#include "hanoi-answer.h"
#include "hanoi-pages.h"

/* Fetches the text of a judged @answer in a thread, and then opens its review, unless another
 * answer or another page is asked for first. If the answer @is_marked, Back leads to the marking.
 * If it is not, and has no text to show, an alert tells why. */
void hanoi_review_answer(HanoiPages *pages, HanoiAnswer *answer, gboolean is_marked);
