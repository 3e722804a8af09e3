#pragma once

#include "hanoi-text.h"

/* Takes a terminal's codes and HTML out of a text, and writes its digits and marks in ASCII:
 *
 *     <li>Scheibe ２: A ⟶ C</li>     becomes     Scheibe 2: A -> C
 *
 * What is then outside ASCII is part of a word, in whatever encoding. Lines keep their numbers,
 * and pictures their widths. */

/* If @text then points into a copy, that is returned for the caller to free. */
char *hanoi_plain_make(HanoiSpan *text);

/* Only takes the codes out. @text may then point into a new @copy, and the old one is freed. */
void hanoi_plain_drop_codes(HanoiSpan *text, char **copy);
