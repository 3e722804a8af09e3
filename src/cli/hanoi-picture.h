#pragma once

#include "hanoi-position.h"

/* The pegs side by side in ASCII, with their letters underneath. */

guint hanoi_picture_width(const HanoiPosition *position);
guint hanoi_picture_height(const HanoiPosition *position);
void hanoi_picture_append(GString *text, const HanoiPosition *position);
