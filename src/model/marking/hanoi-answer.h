#pragma once

#include <gio/gio.h>

#include "hanoi-transcript.h"

/* One list of moves that was handed in: its name, where its text is, and its verdict. Once it has
 * a verdict it never changes, so threads may share it. */
#define HANOI_TYPE_ANSWER (hanoi_answer_get_type())
G_DECLARE_FINAL_TYPE(HanoiAnswer, hanoi_answer, HANOI, ANSWER, GObject)

/* @path may hold any bytes. A file's text is not kept: it is read each time it is needed. */
HanoiAnswer *hanoi_answer_new_for_file(const char *path, GFile *file);
HanoiAnswer *hanoi_answer_new_for_bytes(const char *path, GBytes *bytes);

/* Has no text, and is unreadable under any task. Takes @refusal over. */
HanoiAnswer *hanoi_answer_new_refused(const char *path, HanoiVerdict *refusal);

/* The same answer without a verdict, to be checked under another task. */
HanoiAnswer *hanoi_answer_copy(HanoiAnswer *self);

/* The path as it was given. */
const char *hanoi_answer_get_path(HanoiAnswer *self);

/* Each is one line of printable UTF-8. The name is the whole path. In a class the title is the
 * student, "Ann Lee", and the subtitle the file, "output.txt". Otherwise the title is the name, and
 * the subtitle is empty. */
const char *hanoi_answer_get_name(HanoiAnswer *self);
const char *hanoi_answer_get_title(HanoiAnswer *self);
const char *hanoi_answer_get_subtitle(HanoiAnswer *self);
void hanoi_answer_set_titles(HanoiAnswer *self, const char *title, const char *subtitle);

/* Either of these gives the answer its verdict. The first blocks, and @task may be NULL. The second
 * takes over a verdict that was reached without a task. */
void hanoi_answer_check(HanoiAnswer *self, const HanoiAssumptions *task, GCancellable *cancellable);
void hanoi_answer_take_verdict(HanoiAnswer *self, HanoiVerdict *verdict);

/* Its solver may be gone, since the verdicts of a class would hold megabytes each. Fetch one. */
const HanoiVerdict *hanoi_answer_get_verdict(HanoiAnswer *self);

/* What hanoi_cause_find() says of that verdict. */
const GArray *hanoi_answer_get_causes(HanoiAnswer *self);

/* Reads the text again, and judges it under the same task. Returns a new verdict, which has a
 * solver unless it is unreadable, and differs from the answer's own if the file has changed. The
 * caller owns it and *@transcript, which is NULL if there is no text to be had.
 *
 * The first blocks; @solvers are as in HanoiAssumptions. The others work in a thread, and give NULL
 * if it was cancelled; the callback's data may then be gone. */
HanoiVerdict *hanoi_answer_fetch(HanoiAnswer *self, GPtrArray *solvers, GCancellable *cancellable,
                                 HanoiTranscript **transcript);
void hanoi_answer_fetch_async(HanoiAnswer *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
HanoiVerdict *hanoi_answer_fetch_finish(GAsyncResult *result, HanoiTranscript **transcript);
