#pragma once

#include "hanoi-tokens.h"

/* The vocabulary of move lists. Sets the kind and the value of @token for a word in any case. */
void hanoi_words_look_up(HanoiSpan word, HanoiToken *token);
