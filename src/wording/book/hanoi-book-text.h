#pragma once

#include "hanoi-progress.h"

/* The words of the book's page. The caller frees each text. */

/* "8 moves", with the rules where a picture cannot show them: "8 moves · No Jumping". */
char *hanoi_book_text_detail(const HanoiSolver *solver);

/* A card by ear: "To and Fro. 8 moves. No Jumping. Solved." @solver is NULL while it is sought. */
char *hanoi_book_text_card(const HanoiBookEntry *entry, const HanoiSolver *solver, HanoiMark mark);

/* "Chapter 3: Patterns" */
char *hanoi_book_text_chapter_title(const HanoiBookChapter *chapter);

/* The title, the summary, and how many of its puzzles are solved. */
char *hanoi_book_text_chapter(const HanoiBookChapter *chapter, HanoiProgress *progress);
