#pragma once

#include "hanoi-parts.h"

/* A recipe's lines, in words or as Python. The caller frees what is not const. */

/* "To move n discs from START to HOME:" */
const char *hanoi_part_text_opening(gboolean as_code);

/* What @part is, in words: "1. Move the smaller discs". */
char *hanoi_part_text_caption(HanoiPart part, const HanoiRecipe *recipe);

/* What @recipe has for it: "START to REST", or "tower(n-1, start, rest, home)". */
char *hanoi_part_text_value(HanoiPart part, const HanoiRecipe *recipe, gboolean as_code);

/* Whether that is a whole line of the function as code, which needs no caption. */
gboolean hanoi_part_text_is_statement(HanoiPart part);

/* Both as one line, to be spoken. */
char *hanoi_part_text_line(HanoiPart part, const HanoiRecipe *recipe, gboolean as_code);
