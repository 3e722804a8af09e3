#pragma once

#include <gio/gio.h>

#include "hanoi-verdict.h"

/* One list among those being marked: its name, where its text is, and its verdict once that is
 * known. The property "verdict" notifies. */
#define HANOI_TYPE_ANSWER (hanoi_answer_get_type())
G_DECLARE_FINAL_TYPE(HanoiAnswer, hanoi_answer, HANOI, ANSWER, GObject)

#define HANOI_TYPE_VERDICT (hanoi_verdict_get_type())
GType hanoi_verdict_get_type(void);

/* @name may hold any bytes. A file's text is not kept: it is read each time it is judged. */
HanoiAnswer *hanoi_answer_new_for_file(const char *name, GFile *file);
HanoiAnswer *hanoi_answer_new_for_text(const char *name, const char *text);

/* Stands for a folder that gave no files, and is unreadable under any task. */
HanoiAnswer *hanoi_answer_new_for_error(const char *name, const GError *error);

/* One line of printable UTF-8. */
const char *hanoi_answer_get_name(HanoiAnswer *self);

/* Blocks, and changes nothing, so any thread may call it. */
HanoiVerdict *hanoi_answer_judge(HanoiAnswer *self, const HanoiAssumptions *task,
                                 GCancellable *cancellable);

/* NULL while it waits to be judged. The setter takes @verdict over. */
const HanoiVerdict *hanoi_answer_get_verdict(HanoiAnswer *self);
void hanoi_answer_take_verdict(HanoiAnswer *self, HanoiVerdict *verdict);
