#pragma once

#include "hanoi-answer.h"
#include "hanoi-folder.h"

/* What one student handed in, and which of it makes a row. Nobody is left without one:
 *
 *     ann/output.txt   perfect       beside hanoi.py and report.pdf, which make no rows
 *     bo/out-3.txt     perfect
 *     bo/out-4.txt     unreadable    empty, but named like the list beside it
 *     cy               unreadable    only hanoi.py
 */

/* How deep a student's folder is searched, counting that folder itself. */
#define HANOI_MAX_FOLDER_DEPTH 5

typedef struct {
  char *name;         /* NULL if the rows go by their paths alone */
  GPtrArray *entries; /* HanoiEntry: the student's part of the class's folder */
  HanoiAnswer *only;  /* in place of the entries */
} HanoiStudent;

HanoiStudent *hanoi_student_new(void);

/* Whose one row is a copy of @answer. */
HanoiStudent *hanoi_student_new_for_answer(HanoiAnswer *answer);
void hanoi_student_free(HanoiStudent *self);

/* Blocks, and changes nothing. At least one checked HanoiAnswer. Which files hold a list depends on
 * the patterns of @task. */
GPtrArray *hanoi_student_check(const HanoiStudent *self, const HanoiAssumptions *task,
                               GCancellable *cancellable);
