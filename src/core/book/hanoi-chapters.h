#pragma once

#include "hanoi-book.h"

/* The book's contents, for hanoi-book.c alone. */
extern const HanoiBookChapter hanoi_chapters[];
extern const guint hanoi_n_chapters;
